"""The loot list, beside the figures."""

from rulebook.core.ui.parts import Action, Card, Fact, Panel, Tone
from rulebook.core.words import listed
from rulebook.qstar.loot import AddLoot, ChangeLoot, GiveLoot, LeaveLoot
from rulebook.qstar.scene import Pile, Sight


def panels(sight: Sight) -> list[Panel]:
    """Players learn of loot only as it is handed out."""
    taken = sorted(f"{it.name}: {listed(it.things)}" for it in sight.scene.shares.values())
    shares = tuple(map(Fact, taken))
    piles = sight.scene.lasting.loot if sight.is_gm else []
    if sight.scene.in_prep or not (shares or piles):
        return []
    leave = (sight.button("Leave the rest behind", LeaveLoot(), "quiet"),) if piles else ()
    return [Panel("loot", "Loot", shares, tuple(_pile(sight, it) for it in piles), leave)]


def _pile(sight: Sight, pile: Pile) -> Card:
    give = sight.prompt_button("Give…", GiveLoot(pile=pile.key), spoken=f"Give {pile}")
    change = sight.prompt_button("⋯", ChangeLoot(pile=pile.key), "quiet", spoken=f"Change {pile}")
    tone: Tone = "dim" if pile.broken else "gold"
    return Card(pile.key, str(pile), tone, badge="◆", corner=(give, change))


def tools(sight: Sight) -> list[Action]:
    return [sight.prompt_button("Add loot", AddLoot())]
