"""What books put in brackets."""

import re

OUTSIDE = r"(?![^(]*\))"
"""A pattern that matches nowhere between brackets."""


def unbracketed(text: str) -> str:
    """Without a pair round the whole of it. "(a) or (b)" has none."""
    text = text.strip(" ,")
    match = re.fullmatch(r"\(((?:[^()]|\([^()]*\))*)\)", text)
    return match[1] if match else text
