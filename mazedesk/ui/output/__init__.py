"""Previewing, printing, saving and copying."""
