"""Watch it build, and the animation and its controls, which the lessons also use."""
