"""What happened: facts, with the names in use at the time, and how much of them players get."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from string.templatelib import Template
from types import NoneType
from typing import (
    Annotated,
    Any,
    ClassVar,
    Literal,
    Self,
    TypeAliasType,
    TypeVar,
    Union,
    get_args,
    get_origin,
)

from pydantic import ConfigDict, Field

from rulebook.core import links
from rulebook.core.model import Model
from rulebook.core.words import roll_call

T = TypeVar("T")
_PUBLIC = object()

Public = Annotated[T, _PUBLIC]
"""A plain value in an event, which players get whenever they get the event."""


ROUTINE, COLOUR, NEWS, VITAL = range(4)
"""How much an event matters to a story. A recap leaves out the routine, such as rolls."""


class Who(Model):
    """A figure as the log names it."""

    name: str
    ref: str = ""
    seen_as: Who | None = Field(default=None, exclude=True)

    def __str__(self) -> str:
        return self.name


class Numbers(Model):
    """Arithmetic or a stat, which players get only once the GM has opened its owner's numbers."""

    text: str = ""
    open: bool = Field(default=False, exclude=True)

    def __str__(self) -> str:
        return self.text

    def __bool__(self) -> bool:
        return bool(self.text)


@dataclass(frozen=True)
class Span:
    text: str
    strong: bool = False
    ref: str = ""
    """The key of whom or what it names."""


@dataclass(frozen=True)
class Line:
    spans: tuple[Span, ...]
    detail: str
    secret: bool

    def __str__(self) -> str:
        return "".join(span.text for span in self.spans)


def _unmarked_fields(model: type[Model], seen: set[type[Model]]) -> Iterator[str]:
    """`Public` does not reach into a model, or a field added to that model would be public too."""
    seen.add(model)
    for name, field in model.model_fields.items():
        for part, is_public in _parts(field.rebuild_annotation()):
            if isinstance(part, type) and issubclass(part, Model):
                if part not in seen:
                    yield from _unmarked_fields(part, seen)
            elif not (is_public and part in {str, int, float, bool, Literal}):
                yield f"{model.__name__}.{name}"


def _parts(hint: Any, is_public: bool = False) -> Iterator[tuple[Any, bool]]:
    """The types inside the containers that `_as_seen` opens, and whether each is `Public`."""
    origin, arguments = get_origin(hint), get_args(hint)
    if isinstance(hint, TypeAliasType):
        yield from _parts(hint.__value__, is_public)
    elif origin is Annotated:
        yield from _parts(arguments[0], is_public or _PUBLIC in arguments)
    elif origin in {Union, list, tuple, dict}:
        for argument in arguments:
            yield from _parts(argument, is_public)
    elif hint not in {Who, Numbers, NoneType, ...}:
        yield origin or hint, is_public


class Event(Model):
    """One fact for the log. `kind` is stored for ever, so it is never renamed.

    Each field, however deep, is a `Who`, `Numbers` or `Public`, which says what players get of it.
    They get nothing of an event that names a hidden figure, or is told secretly.
    """

    model_config = ConfigDict(str_strip_whitespace=False)

    kinds: ClassVar[dict[str, type[Event]]] = {}
    kind: ClassVar[str]
    importance: ClassVar[int] = ROUTINE
    secret: Public[bool] = False

    def __init_subclass__(cls, kind: str = "", **options: Any) -> None:
        super().__init_subclass__(**options)
        if kind:
            if kind in Event.kinds:
                raise TypeError(f"Two events are called {kind!r}.")
            cls.kind = kind
            Event.kinds[kind] = cls

    @classmethod
    def __pydantic_init_subclass__(cls, **options: Any) -> None:
        if unmarked := next(_unmarked_fields(cls, set()), None):
            raise TypeError(
                f"{cls.__name__} does not say whether players may know {unmarked}. "
                "Make it a `Who` for a figure, `Numbers` for a stat, or `Public[...]` for text or "
                "a number that anyone may know. An event that players never get is `GmOnly`."
            )

    def words(self) -> Template:
        """The sentence. Figures stand out, and so does anything formatted as `{this:b}`."""
        raise NotImplementedError

    def detail(self) -> str:
        """The small print, such as a roll's arithmetic."""
        return ""

    def line(self) -> Line:
        return Line(tuple(spans(self.words())), self.detail(), self.secret)

    def retold(self) -> Template:
        """The sentence for a recap, without what mattered only at the table."""
        return self.words()

    def introduces(self) -> Sequence[Who]:
        """Those whom the party meets by it."""
        return ()

    def takes_back(self, earlier: Event) -> bool:
        """A story leaves out the latest event of which this is true."""
        return False

    def for_players(self) -> Self | None:
        try:
            return self.model_copy(update={name: _as_seen(value) for name, value in self})
        except _Unseen:
            return None

    def stored(self) -> dict[str, Any]:
        return {"kind": self.kind, **self.model_dump(mode="json", exclude_defaults=True)}

    @staticmethod
    def load(stored: dict[str, Any]) -> Event:
        facts = dict(stored)
        return Event.kinds[facts.pop("kind")].model_validate(facts)


class GmOnly(Event):
    """Never reaches players, however it is told, so its fields may be of any type."""

    @classmethod
    def __pydantic_init_subclass__(cls, **options: Any) -> None:
        pass

    def for_players(self) -> None:
        return None


class WithWorking(Event):
    """An event whose small print is its arithmetic."""

    working: Numbers = Numbers()

    def detail(self) -> str:
        return str(self.working)


class Reward(Event):
    """Loot or experience, which recaps gather. Each system words its own."""

    importance = NEWS


class Bookkeeping(Event):
    """Of use during play, and left out when the chronicle tells the story."""


class _Unseen(Exception):
    pass


def _as_seen(value: object) -> object:
    match value:
        case Who(seen_as=None):
            raise _Unseen
        case Who():
            return value.seen_as
        case Numbers(open=False):
            return Numbers()
        case str():
            return links.plain(value)
        case list() | tuple():
            return type(value)(map(_as_seen, value))
        case dict():
            return {key: _as_seen(item) for key, item in value.items()}
        case Model():
            return value.model_copy(update={name: _as_seen(item) for name, item in value})
    return value


def spans(words: Template) -> list[Span]:
    pieces = []
    for part in words:
        if isinstance(part, str):
            pieces.append(Span(part))
        elif isinstance(part.value, Template):
            pieces += spans(part.value)
        elif isinstance(part.value, Who):
            pieces.append(Span(part.value.name, strong=True, ref=part.value.ref))
        elif isinstance(part.value, list):
            pieces += _roll_call(part.value)
        elif part.format_spec == "b":
            pieces.append(Span(str(part.value), strong=True))
        else:
            pieces += map(_piece, links.pieces(format(part.value, part.format_spec)))
    return pieces


def _roll_call(everyone: list[Who]) -> list[Span]:
    """Copies share their name, and whoever has a page keeps the way to it."""
    pieces, rest = [], roll_call(everyone)
    for who in everyone:
        if who.ref and who.name in rest:
            before, _, rest = rest.partition(who.name)
            pieces += [Span(before, strong=True), Span(who.name, strong=True, ref=who.ref)]
    return [it for it in (*pieces, Span(rest, strong=True)) if it.text]


def _piece(piece: str | links.Link) -> Span:
    return Span(piece) if isinstance(piece, str) else Span(piece.plain, strong=True, ref=piece.key)
