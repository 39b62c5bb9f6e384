"""Whole jobs, from mazes to finished files, shared by the window and the command line."""
