"""The Book screen."""
