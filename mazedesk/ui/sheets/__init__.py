"""The Worksheets screen."""
