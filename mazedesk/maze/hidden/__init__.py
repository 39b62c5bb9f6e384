"""Mazes whose route, once shaded, draws a picture."""
