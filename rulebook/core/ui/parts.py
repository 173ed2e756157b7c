"""The pieces that boards are made of.

Every move makes, copies and compares hundreds, which tuples do far quicker than dataclasses.
"""

from typing import Literal, NamedTuple

type Tone = Literal["", "ally", "foe", "gold", "secret", "dim"]
type Style = Literal["", "primary", "quiet", "danger", "pill", "lit", "spent"]

MOST_SHORTCUTS = 8
"""How many of a list's choices get buttons of their own."""


class Action(NamedTuple):
    """A button. It gives its command, asks for the rest of it, or opens a figure's menu.

    In a menu, neighbours with the same `group` share a row, under that heading.
    """

    label: str
    value: str = ""
    does: Literal["give", "ask", "open", "nothing"] = "nothing"
    style: Style = ""
    refusal: str = ""
    aside: str = ""
    spoken: str = ""
    shortcut: str = ""
    tone: Tone = ""
    group: str = ""
    repeats: bool = False


class Fact(NamedTuple):
    """A few words in a card's second line."""

    text: str
    tone: Tone = ""
    chip: bool = False


class Detail(NamedTuple):
    """One labelled line about a person."""

    label: str
    text: str
    tone: Tone = ""
    strong: bool = False


class Recollection(NamedTuple):
    """A memory, with the button that ticks it off if it is an open promise."""

    key: str
    text: str
    night: int
    is_known: bool
    is_promise: bool
    is_open: bool
    tick: Action | None = None


class TieLine(NamedTuple):
    """A tie as a sentence, with its other end as a link, and whether they are in the scene."""

    text: str
    is_here: bool
    is_known: bool


class Stepper(NamedTuple):
    """A place on a scale, between the buttons that move it."""

    label: str
    tone: Tone
    down: Action
    up: Action


class Ring(NamedTuple):
    """A clock face. With `filled` unknown, its progress is hidden."""

    segments: int
    filled: int | None


class Meter(NamedTuple):
    label: str
    value: int
    most: int
    action: Action | None = None


class Pips(NamedTuple):
    """A small supply, such as actions left."""

    label: str
    filled: int
    most: int


class Banner(NamedTuple):
    """A strip across a card: "Engaged with", then whom, then the small print."""

    lead: str
    subject: str = ""
    tone: Tone = ""
    detail: str = ""
    actions: tuple[Action, ...] = ()


class Card(NamedTuple):
    """A figure or a clock. `corner` sits beside the name; `actions`, tags among them, below."""

    key: str
    name: str
    tone: Tone = ""
    ring: Ring | None = None
    badge: str = ""
    portrait: str = ""
    facts: tuple[Fact, ...] = ()
    brief: tuple[Fact, ...] = ()
    memory: Recollection | None = None
    initiative: str = ""
    meter: Meter | None = None
    stepper: Stepper | None = None
    pips: tuple[Pips, ...] = ()
    corner: tuple[Action, ...] = ()
    actions: tuple[Action, ...] = ()
    banner: Banner | None = None
    footnote: str = ""
    up: bool = False
    out: bool = False
    secret: bool = False
    selectable: bool = False

    def with_facts(self, *facts: Fact, at: int | None = None) -> Card:
        """After those that it has, or at a place among them."""
        at = len(self.facts) if at is None else at
        return self._replace(facts=(*self.facts[:at], *facts, *self.facts[at:]))

    def with_actions(self, *actions: Action) -> Card:
        return self._replace(actions=(*self.actions, *actions))

    def with_corner(self, action: Action) -> Card:
        """It comes first, so that the menu's button stays at the edge."""
        return self._replace(corner=(action, *self.corner))


class Pool(NamedTuple):
    """A number that the whole table watches."""

    name: str
    value: int
    most: int | None = None
    tone: Tone = "gold"
    actions: tuple[Action, ...] = ()


class Panel(NamedTuple):
    """A part of the board that a system or an add-on brings."""

    key: str
    title: str
    lines: tuple[Fact, ...] = ()
    cards: tuple[Card, ...] = ()
    actions: tuple[Action, ...] = ()
    leads: bool = False
