"""The rules of the game. Knows no Qt and no files."""
