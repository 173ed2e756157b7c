"""Saying what is wrong with an archive, and where."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core import exceptions
from django.utils.text import Truncator
from pydantic import ValidationError

from rulebook.core.model import explain
from rulebook.core.refusals import Refusal


class BadArchive(Refusal):
    """Its message is complete: it names the place and the cause."""


@contextmanager
def blaming(place: str) -> Iterator[None]:
    try:
        yield
    except BadArchive:
        raise
    except ValidationError as error:
        raise BadArchive(f"{place}: {quoted(explain(error), 300)}") from error
    except exceptions.ValidationError as error:
        raise BadArchive(f"{place}: {error.messages[0]}") from error
    except Refusal as refusal:
        raise BadArchive(f"{place}: {refusal}") from refusal


@contextmanager
def trying(what: str) -> Iterator[None]:
    """Whatever the rules trip over now, they would trip over on a page later."""
    try:
        yield
    except ValidationError, Refusal:
        raise
    except Exception as error:
        raise Refusal(f"{what} makes no sense to the rules ({quoted(repr(error))}).") from error


def quoted(value: object, length: int = 60) -> str:
    """An archive's own text, short and with no control characters, to put in a message."""
    text = Truncator(str(value)[: length + 1]).chars(length)
    return "".join(letter if letter.isprintable() else "?" for letter in text)
