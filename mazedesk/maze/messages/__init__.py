"""Letters or numbers along the solution, and decoys on the wrong turns."""
