"""A file's bytes as text."""

import re

from rulebook.core.refusals import Refusal

ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "cp1252": "Western (Windows-1252)",
    "cp1250": "Central European (Windows-1250)",
    "cp1251": "Cyrillic (Windows-1251)",
    "mac-roman": "Western (Mac)",
}
_LIKELY = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"]
NOT_TEXT = "This is not text. Save it as UTF-8 text."


def text_of(data: bytes, encoding: str = "") -> str:
    """With one kind of line end, and none of DOS's end-of-file mark."""
    import chardet

    if not data:
        raise Refusal("The file is empty.")
    found = (
        encoding or chardet.detect(data, max_bytes=len(data), include_encodings=_LIKELY)["encoding"]
    )
    try:
        text = data.decode(found or "utf-8")
    except UnicodeError:
        raise Refusal(
            f"This is not {ENCODINGS[encoding]} text." if encoding else NOT_TEXT
        ) from None
    if "\0" in text:
        raise Refusal(NOT_TEXT)
    return re.sub("\r\n?", "\n", text).strip("\ufeff\x1a")
