"""What books put in brackets."""

import re

_BALANCED = r"(?:[^()]++|\([^()]*+\))*+"

OUTSIDE = rf"(?!{_BALANCED}\))"
"""A pattern that matches nowhere between brackets."""


def unbracketed(text: str) -> str:
    """Without a pair round the whole of it. "(a) or (b)" has none."""
    text = text.strip(" ,")
    match = re.fullmatch(rf"\(({_BALANCED})\)", text)
    return match[1] if match else text
