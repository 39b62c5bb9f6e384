"""Measures text and turns it into outlines, the same way for every output."""
