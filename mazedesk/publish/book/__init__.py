"""Makes the files of a book, and checks them as the printer will."""
