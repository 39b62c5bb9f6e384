"""What MazeDesk remembers: preferences, runs and records."""
