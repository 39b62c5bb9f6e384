"""The picture library and the stories told with it, as data."""
