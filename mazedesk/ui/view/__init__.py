"""Shows a maze of any size smoothly: fit, zoom and pan over a cache of tiles."""
