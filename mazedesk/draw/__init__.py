"""Lays out pictures and pages as display lists. Knows no Qt and no file format."""
