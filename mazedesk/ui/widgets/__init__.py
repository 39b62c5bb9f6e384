"""Controls and layouts that know nothing of mazes."""
