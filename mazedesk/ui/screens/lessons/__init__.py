"""How to play: a first maze with a guide, and two ways of solving any maze."""
