"""The window. Only this package imports widgets."""
