"""What the games in the box share: NPCs written as cards, and a demo made of a few of them."""

from collections.abc import Sequence

from rulebook.core.commands.adding import Add
from rulebook.core.commands.clocks import AddClock
from rulebook.core.commands.demo_steps import reveal
from rulebook.core.commands.mode import SetFight
from rulebook.core.commands.notes import SetNotes
from rulebook.core.engine.demo import DemoEncounter
from rulebook.core.state.profile import from_card
from rulebook.games.models import Profile
from rulebook.games.system import GameSystem


def from_cards(system: GameSystem, deck: str) -> list[Profile]:
    """Blank lines divide them."""
    return [from_card(card, system.read) for card in deck.strip().split("\n\n")]


def companion(
    name: str, tags: Sequence[str], calling: str, manner: str, want: str
) -> dict[str, object]:
    person = {"calling": calling, "manner": manner, "want": want, "attitude": "friendly"}
    return {"name": name, "tags": tags, "in_party": True, **person}


def fight(
    name: str, foes: dict[str, int], lurker: str, clock: str, read_aloud: str
) -> DemoEncounter:
    """So many of each of the `foes` in plain sight, and one more who is hidden."""
    steps = [
        SetFight(),
        *(Add(text=f"{count} {foe}" if count > 1 else foe) for foe, count in foes.items()),
        Add(text=lurker),
        reveal(*foes),
        AddClock(name=clock, segments=6),
        SetNotes(read_aloud=read_aloud),
    ]
    return DemoEncounter(name, steps)
