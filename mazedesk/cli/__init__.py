"""The command line: a thin door to the same code that the window uses."""
