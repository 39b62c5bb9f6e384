"""Lays out the pages and the cover of a book."""
