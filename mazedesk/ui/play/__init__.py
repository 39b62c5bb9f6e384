"""The Play screen, and the board that lessons share with it."""
