"""Reads pupils from a class list."""
