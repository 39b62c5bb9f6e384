"""Animations on a maze and their controls, for Watch it build and the lessons."""
