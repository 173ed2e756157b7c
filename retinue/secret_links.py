"""Links that let their holder in, and so must never be written down."""

import logging
import re

SECRET_LINK = re.compile(r"(/(?:join|setup|invitation)/)[^/\s'\"]+")


class RedactingFormatter(logging.Formatter):
    """Works on the finished text, so that tracebacks are covered too."""

    def format(self, record: logging.LogRecord) -> str:
        return SECRET_LINK.sub(r"\1[secret]", super().format(record))
