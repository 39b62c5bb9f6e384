"""What every part of the window shares: preferences, theme, language and workers."""
