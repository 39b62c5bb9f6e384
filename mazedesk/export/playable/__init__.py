"""One HTML file that plays a maze, or a set of them, in any browser."""
