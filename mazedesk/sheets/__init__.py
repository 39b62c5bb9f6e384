"""Sets of worksheets: which mazes they hold, who gets them, and their pages and files."""
