"""A maze that can be played, for Play and the lessons."""
