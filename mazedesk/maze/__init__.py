"""Makes, checks and measures mazes. Knows no Qt and no files."""
