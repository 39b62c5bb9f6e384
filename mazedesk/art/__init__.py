"""Draws a maze as a display list. The only place where walls are painted."""
