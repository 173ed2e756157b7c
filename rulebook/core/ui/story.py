"""A table that is played as a story: its log in the middle, and under it all that moves it on."""

from dataclasses import dataclass

from rulebook.core.ui.parts import Action, Card


@dataclass(frozen=True)
class Story:
    """It has one box. What is typed there is the `text` of `write`, `ask`, `chances` or `ideas`."""

    cards: tuple[Card, ...]
    """What waits for a decision, after the last line."""
    hint: str
    write: str
    """The command that adds a line. It has no button of its own, as it needs words."""
    ask: Action
    """It stands in for `write` once the box holds a question."""
    chances_label: str
    chances: tuple[Action, ...]
    ideas: tuple[Action, ...]
    more: Action
    steps: tuple[Action, ...]
    """The last is the next step. They take the place of the GM's usual ones."""
