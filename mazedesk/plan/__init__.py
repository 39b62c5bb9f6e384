"""Chooses the mazes of a set of worksheets or a book. Knows no Qt and no files."""
