"""What is remembered of someone, as the GM has it at the table."""

from collections.abc import Mapping

from rulebook.core.commands.memories import TickPromise
from rulebook.core.engine.move import Sight
from rulebook.core.state.figure import Figure
from rulebook.core.state.rows import MemoryRow
from rulebook.core.ui.parts import Action, Card, Fact, Recollection
from rulebook.core.ui.prompts import Memories

PROMISES, LATEST = 5, 3
"""How many open promises, and how many other memories, an opened person shows."""


def last_met(figure: Figure) -> list[Fact]:
    """Once they are in sight, their latest night is this one. A companion is always there."""
    if figure.in_party:
        return []
    nights = figure.lasting.nights[:-1] if figure.appeared else figure.lasting.nights
    return [Fact(f"last met night {night}") for night in nights[-1:]]


def on_cards(sight: Sight, cards: Mapping[str, Card]) -> dict[str, Card]:
    """By figure, the cards that gain an open promise or the latest memory. It asks only once."""
    keys = {figure.ref: figure.key for figure in sight.scene.figures if figure.kind == "npc"}
    foremost = sight.ruleset.library.foremost_memories(list(keys))

    def with_memory(card: Card, memory: MemoryRow) -> Card:
        in_words = _recollection(memory)._replace(text=sight.directory.in_words(memory.text))
        return card._replace(memory=in_words)

    return {keys[ref]: with_memory(cards[keys[ref]], it) for ref, it in foremost.items()}


def in_panel(sight: Sight, figure: Figure) -> Memories | None:
    if figure.is_character:
        return None
    library = sight.ruleset.library
    promises = library.memories(figure.ref, is_open=True, most=PROMISES + 1)
    others = library.memories(figure.ref, is_open=False, most=LATEST + 1)
    shown = (*promises[:PROMISES], *others[:LATEST])
    return Memories(
        lines=tuple(_with_tick(sight, figure, memory) for memory in shown),
        has_more=len(shown) < len(promises) + len(others),
    )


def _recollection(memory: MemoryRow, tick: Action | None = None) -> Recollection:
    return Recollection(**memory.model_dump(exclude={"about"}), tick=tick)


def _with_tick(sight: Sight, figure: Figure, memory: MemoryRow) -> Recollection:
    if sight.scene.in_prep or not memory.is_open:
        return _recollection(memory)
    tick = TickPromise(figure=figure.key, memory=memory.key)
    spoken = f"Tick off: {sight.directory.in_words(memory.text)}"
    return _recollection(memory, sight.button("☐ open", tick, spoken=spoken))
