"""The print preview, and the way from it to a printer."""
