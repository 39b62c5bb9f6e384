"""MazeDesk makes mazes to print and to play."""
