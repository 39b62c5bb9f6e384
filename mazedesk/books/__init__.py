"""Puzzle books: recipes, the search for their mazes, their pages and the printer's rules."""
