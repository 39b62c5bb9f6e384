"""The Make screen: settings, one maze, and its figures."""
