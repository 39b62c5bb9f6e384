"""Turns users' files and typed words into plain data."""
