"""The questions that a command asks, and a figure's menu."""

from dataclasses import dataclass
from typing import Literal

from rulebook.core.ui.parts import Action, Card, Detail, Recollection, TieLine
from rulebook.core.ui.stat_blocks import StatBlock

type Control = Literal["text", "long", "number", "switch", "one", "many"]


@dataclass(frozen=True)
class Input:
    """One field of a command. A dotted name, as in `split.abc`, fills one entry of a mapping."""

    name: str
    label: str
    control: Control
    value: object = ""
    choices: tuple[tuple[str, str], ...] = ()
    suggestions: tuple[str, ...] = ()
    hint: str = ""
    narrow: bool = False
    takes_links: bool = False

    def answer(self) -> str:
        """Its label and its value, or nothing if it was left empty."""
        if self.control == "switch":
            return self.label if self.value else ""
        values = self.value if isinstance(self.value, tuple) else (self.value,)
        said = [dict(self.choices).get(str(it), str(it)) for it in values if it not in ("", 0)]
        return f"{self.label}: {', '.join(said)}" if said else ""


@dataclass(frozen=True)
class Submit:
    """A button that sends a prompt, and may set one more field as it does."""

    label: str
    name: str = ""
    value: str = ""


@dataclass(frozen=True)
class Prompt:
    """A form for one command, with `options` that answer it in a single tap.

    A `live` prompt is asked again at each change, so its `lines` can give the odds. `rulings`
    names the game and the heading in docs/rulings.md that stand behind its `help`.

    Where the options answer only some inputs, `options_answer` names those, and the rest are sent
    as they stand in the form.
    """

    title: str
    command: str
    inputs: tuple[Input, ...] = ()
    submits: tuple[Submit, ...] = ()
    options: tuple[Action, ...] = ()
    options_answer: tuple[str, ...] = ()
    lines: tuple[str, ...] = ()
    help: str = ""
    rulings: str = ""
    live: bool = False
    stays_open: bool = False
    seen: str = ""
    """For a prompt that edits stored text, its fingerprint: see `rulebook.core.merging`."""

    def offers(self, name: str, value: str) -> bool:
        """Whether its form could send this answer."""
        return any(
            it.name == name and (it.control != "one" or value in dict(it.choices))
            for it in self.inputs
        )


@dataclass(frozen=True)
class Memories:
    """Someone's open promises and latest memories."""

    lines: tuple[Recollection, ...]
    has_more: bool


@dataclass(frozen=True)
class Menu:
    """All about one figure, and all that can be done with it. `notes` are headed Markdown.

    The GM has `actions` at hand, and `more` a tap further on.
    """

    card: Card
    actions: tuple[Action, ...] = ()
    prompts: tuple[Prompt, ...] = ()
    stat_block: StatBlock | None = None
    summary: str = ""
    """In place of that, for a player to whom its numbers are open."""
    ties: tuple[TieLine, ...] = ()
    details: tuple[Detail, ...] = ()
    memories: Memories | None = None
    box: Prompt | None = None
    """A line to write and send with Enter: a memory, or a whisper."""
    notes: tuple[tuple[str, str], ...] = ()
    more: tuple[Action, ...] = ()
    ref: str = ""
