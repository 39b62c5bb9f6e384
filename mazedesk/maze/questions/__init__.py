"""Question mazes: boxes joined by labeled paths, where the right answer leads on."""
