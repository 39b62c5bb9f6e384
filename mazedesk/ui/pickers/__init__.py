"""Choosing an outline, a picture or a word for the maze."""
