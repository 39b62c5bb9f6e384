"""Buttons that share a panel's width, and so need no padding of their own."""

from PySide6.QtWidgets import QPushButton


def narrowed(widget: QPushButton) -> QPushButton:
    widget.setStyleSheet("QPushButton { padding-left: 0; padding-right: 0; min-width: 1em }")
    return widget
