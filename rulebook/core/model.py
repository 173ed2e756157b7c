"""The base of every stored model, and the kinds of field they share."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError
from pydantic.config import JsonDict
from pydantic_core import ErrorDetails

from rulebook.core import limits
from rulebook.core.refusals import Refusal


class Model(BaseModel):
    """Refuses unknown fields and checks assignments, so bad state is never stored."""

    model_config = ConfigDict(
        extra="forbid", validate_assignment=True, str_strip_whitespace=True, defer_build=True
    )


def _storable(text: str) -> str:
    if "\0" in text:
        raise ValueError("it holds a NUL character, which cannot be stored")
    return text.replace("\r\n", "\n")


def _one_line(text: str) -> str:
    return " ".join(_storable(text).split())


def _some_words(text: str) -> str:
    """Python counts more characters as blank than pydantic strips."""
    if words := _one_line(text):
        return words
    raise ValueError("it is blank")


Key = Annotated[str, Field(max_length=64, pattern=r"^[\w.-]*$")]
Label = Annotated[str, Field(max_length=limits.NAME), AfterValidator(_one_line)]
Name = Annotated[str, Field(min_length=1, max_length=limits.NAME), AfterValidator(_some_words)]
Sentence = Annotated[str, Field(max_length=limits.LINE), AfterValidator(_one_line)]
Note = Annotated[str, Field(max_length=limits.NOTE), AfterValidator(_storable)]
Count = Annotated[int, Field(ge=0, le=limits.NUMBER)]
Amount = Annotated[int, Field(ge=1, le=limits.NUMBER)]
Signed = Annotated[int, Field(ge=-limits.NUMBER, le=limits.NUMBER)]
Level = Annotated[int, Field(ge=0, le=limits.LEVEL)]


def labelled(choices: Mapping[Any, str]) -> JsonDict:
    """A field's `json_schema_extra`, giving forms the words for each of its choices."""
    return {"labels": dict(choices)}


_WORDING = {
    "missing": "is missing",
    "string_too_short": "cannot be empty",
    "string_too_long": "can have {max_length:,} characters at most",
    "too_short": "needs at least {min_length}",
    "too_long": "can have {max_length:,} at most",
    "int_type": "needs a whole number",
    "int_parsing": "needs a whole number",
    "int_parsing_size": "is far too large",
    "greater_than_equal": "must be {ge:,} or more",
    "less_than_equal": "must be {le:,} or less",
    "extra_forbidden": "is not expected here",
    "value_error": "is refused: {error}",
}


def _spoken(field: str) -> str:
    """Names as short as `hp` and `ac` are initials."""
    return (
        field.upper() if len(field) == 2 and field != "by" else field.replace("_", " ").capitalize()
    )


def explain(error: ValidationError, labels: dict[str, str] | None = None) -> str:
    """The first thing that is wrong, as a sentence that names the field."""
    first = error.errors()[0]
    names = [part for part in first["loc"] if isinstance(part, str)] or ["that"]
    labels = labels or {}
    field = labels.get(".".join(names)) or labels.get(names[0]) or _spoken(names[-1])
    return f"“{field}”{' ' if first['type'] in _WORDING else ': '}{_worded(first)}."


def _worded(error: ErrorDetails) -> str:
    wording = _WORDING.get(error["type"])
    return wording.format(**error.get("ctx", {})) if wording else error["msg"]


def complaint(error: ErrorDetails) -> str:
    """One thing that is wrong, as a sentence about a value that has been named already."""
    return f"{'It ' * (error['type'] in _WORDING)}{_worded(error)}."


@contextmanager
def refusing_invalid(subject: str = "") -> Iterator[None]:
    """Turn a model's complaint into a refusal, which begins with the `subject` if there is one."""
    try:
        yield
    except ValidationError as error:
        raise Refusal(f"{subject}: {explain(error)}" if subject else explain(error)) from error
