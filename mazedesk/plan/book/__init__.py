"""What goes into a book, and on which page."""
