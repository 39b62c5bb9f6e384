"""Watch it build."""
