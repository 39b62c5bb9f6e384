"""What every saved file carries so that it can be reopened. docs/files.md specifies it."""

FORMAT = 1
"""Raised only when an older release could no longer read the files correctly."""

FORMAT_KEY = "MazeDeskFormat"
CODE_KEY = "MazeDeskCode"
FORMAT_ATTRIBUTE = "data-mazedesk-format"
CODE_ATTRIBUTE = "data-mazedesk-code"


def stamp(code: str) -> dict[str, str]:
    """The entries of a PNG's text chunks and of a PDF's document information."""
    return {FORMAT_KEY: str(FORMAT), CODE_KEY: code}
