"""A few strangers for any road, described in words that suit any rules."""

from rulebook.core.state.profile import Tier
from rulebook.plain.models import Profile, Sheet

_STARTERS: tuple[tuple[str, Tier, int, int, str, str, str], ...] = (
    ("Pedlar", "minor", 0, 3, "Has Just the Thing", "Haggles well. Runs from any fight.",
     "Bent under a pack that clinks."),
    ("Pilgrim", "minor", 0, 3, "Has Walked This Way", "Shares food and rumours. Carries a staff.",
     "Dusty to the knees, with a badge from every shrine."),
    ("Bandit", "minor", 1, 5, "Knows the Hiding Places", "Knife and sling. Flees when hurt.",
     "Thin and watchful, in someone else’s boots."),
    ("Guard", "minor", 1, 6, "Orders Are Orders", "Spear and shield. Shouts for help first.",
     "Bored, and hoping to stay so."),
    ("Wild dog", "minor", 1, 4, "Keen Nose", "Bites and drags down. Bold only in a pack.",
     "All ribs and ears, just out of reach."),
    ("Smuggler", "minor", 2, 6, "Owed a Favour", "Cudgel. Would sooner bribe than fight.",
     "Friendly, and standing in front of the cart."),
    ("Hedge witch", "notable", 3, 7, "Reads the Signs", "Curses, cures, and always names a price.",
     "Smells of smoke and mint, and was expecting you."),
    ("Restless dead", "notable", 3, 10, "Never Tires", "A cold grip. Slow, and afraid of fire.",
     "Still in its burial clothes."),
    ("Bounty hunter", "notable", 4, 12, "Never Loses a Trail", "Net and crossbow. Takes captives.",
     "Checks each face against a folded paper."),
    ("Warlord", "major", 8, 24, "Feared for Miles", "Heavy armour. Is never met alone.",
     "Speaks softly, since everyone is listening."),
)  # fmt: skip


def starters() -> list[Profile]:
    return [
        Profile(
            name=name,
            tier=tier,
            level=level,
            tags=[tag],
            public_notes=look,
            sheet=Sheet(text=text, hp=hp),
        )
        for name, tier, level, hp, tag, text, look in _STARTERS
    ]
