"""Puts mazes on pages, and pages into documents."""
