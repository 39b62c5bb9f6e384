"""Cuts a board to an outline, a picture or a word."""
