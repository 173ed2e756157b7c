"""A game's sheet: a model made from its fields and tracks, whose keys are their ids."""

from typing import Annotated, Any, ClassVar, Literal

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    SerializerFunctionWrapHandler,
    create_model,
    model_serializer,
    model_validator,
)
from pydantic.json_schema import SkipJsonSchema

from rulebook.core import limits
from rulebook.core.formula import Formula
from rulebook.core.model import Amount, Count, Label, Model, Note, Sentence
from rulebook.core.refusals import Refusal
from rulebook.core.state import profile
from rulebook.games.definition import LEFT_OVER, Game, SheetField, SheetTrack
from rulebook.games.entries import as_entries, as_text


class Paragraph(Model):
    name: Label = ""
    text: Note = ""


def is_blank(value: object) -> bool:
    return value is None or value in ("", [])


class Sheet(profile.Sheet):
    game: ClassVar[Game]

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, given: Any) -> Any:
        """A blank is a blank in any kind of field, even in one that the game no longer has."""
        if not isinstance(given, dict):
            return given
        return {key: value for key, value in given.items() if not is_blank(value)}

    @model_serializer(mode="wrap")
    def _what_is_filled_in(self, dump: SerializerFunctionWrapHandler):  # type: ignore[no-untyped-def]
        always = {LEFT_OVER, self.game.health and self.game.health.id}
        return {key: it for key, it in dump(self).items() if key in always or not is_blank(it)}

    def __getitem__(self, key: str) -> Any:
        return self.__dict__.get(key)


def _text(value: Any) -> Any:
    """A field may have been of another kind when this was stored."""
    if isinstance(value, list) and all(isinstance(it, dict) for it in value):
        return as_text((it.get("name", ""), it.get("text", "")) for it in value)
    return str(value) if type(value) is int else value


def _paragraphs(value: Any) -> Any:
    if isinstance(value, str | int):
        return [{"name": name, "text": text} for name, text in as_entries(str(value))]
    return value


def _formula(text: str) -> str:
    try:
        return text and Formula.read(text).text
    except Refusal as refusal:
        raise ValueError(str(refusal)) from None


def _type_of(part: SheetField | SheetTrack) -> tuple[Any, Any]:
    """With its default."""
    if isinstance(part, SheetTrack):
        return (Amount if part.health and not part.then else Count) | None, None
    written = BeforeValidator(_text)
    match part.kind:
        case "number":
            least = -limits.TOTAL if part.least is None else part.least
            most = limits.TOTAL if part.most is None else part.most
            return Annotated[int, Field(ge=least, le=most)] | None, None
        case "dice":
            return Annotated[Label, written, AfterValidator(_formula)], ""
        case "choice":
            choices: Any = Literal
            return Annotated[choices[tuple(part.choices)] | None, written], None
        case "entries":
            paragraphs = Annotated[list[Paragraph], Field(max_length=limits.ROWS)]
            return Annotated[paragraphs, BeforeValidator(_paragraphs)], []
    return Annotated[Sentence, written], ""


def asked_only_if(applies: bool, kind: Any) -> Any:
    """What does nothing in this game is still stored, but no form asks for it."""
    unasked: Any = SkipJsonSchema
    return kind if applies else unasked[kind]


def _field(part: SheetField | SheetTrack) -> tuple[Any, Any]:
    kind, default = _type_of(part)
    extra: dict[str, Any] = {"placeholder": "auto"} if part.formula else {}
    if choices := getattr(part, "choices", None):
        extra["labels"] = {it: it for it in choices}
    return asked_only_if(not part.retired, kind), Field(
        default=default, title=part.label, json_schema_extra=extra
    )


def sheet_type(game: Game) -> type[Sheet]:
    fields: dict[str, Any] = {it.id: _field(it) for it in game.all_parts}
    has_words = any(game.of_kind("text", "entries"))
    title, about = "Stat block", "As your game writes it. Dice in it become buttons."
    left_over = Field(default="", title="Anything else" if has_words else title, description=about)
    fields[LEFT_OVER] = (Note, left_over)
    made = create_model("Sheet", __base__=Sheet, **fields)
    made.game = game
    return made
