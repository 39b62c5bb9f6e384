"""Tidies text that users type."""

import re


def clean_text(text: str) -> str:
    """On one line, without control characters or stray spaces."""
    return " ".join(re.sub("[\x00-\x1f\x7f-\x9f\ud800-\udfff]", " ", text).split())
