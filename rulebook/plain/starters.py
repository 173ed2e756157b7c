"""A few strangers for any road, described in words that suit any rules."""

from rulebook.core.state.profile import Tier
from rulebook.plain.models import Profile, Sheet

_STARTERS: tuple[tuple[str, Tier, int, int, str, str, str, str, str, str], ...] = (
    ("Pedlar", "minor", 0, 3, "Has Just the Thing", "Haggles well. Runs from any fight.",
     "Bent under a pack that clinks.",
     "Seller of pins and remedies", "Has it unwrapped and in your hand before you can refuse.",
     "company as far as the next town, for no stated reason"),
    ("Pilgrim", "minor", 0, 3, "Has Walked This Way", "Shares food and rumours. Carries a staff.",
     "Dusty to the knees, with a badge from every shrine.",
     "Walker of the shrine road", "Takes whatever you say as a sign.",
     "someone to carry a sealed confession the last ten miles"),
    ("Bandit", "minor", 1, 5, "Knows the Hiding Places", "Knife and sling. Flees when hurt.",
     "Thin and watchful, in someone else’s boots.",
     "Deserter, living off the road", "Looks at your food more than at your purse.",
     "a way home that avoids the gallows"),
    ("Guard", "minor", 1, 6, "Orders Are Orders", "Spear and shield. Shouts for help first.",
     "Bored, and hoping to stay so.",
     "Keeper of the town gate", "Points to the notice, and cannot read it either.",
     "a reason to let you through that will satisfy the sergeant"),
    ("Wild dog", "minor", 1, 4, "Keen Nose", "Bites and drags down. Bold only in a pack.",
     "All ribs and ears, just out of reach.",
     "", "Creeps closer whenever nobody is looking.",
     "a fire to lie near, as it once did"),
    ("Smuggler", "minor", 2, 6, "Owed a Favour", "Cudgel. Would sooner bribe than fight.",
     "Friendly, and standing in front of the cart.",
     "Carter of turnips", "Answers a different question, warmly.",
     "the bridge watchman kept talking for five minutes"),
    ("Hedge witch", "notable", 3, 7, "Reads the Signs", "Curses, cures, and always names a price.",
     "Smells of smoke and mint, and was expecting you.",
     "Herb-wife", "Asks her goat for a second opinion.",
     "something that you will not miss until later"),
    ("Restless dead", "notable", 3, 10, "Never Tires", "A cold grip. Slow, and afraid of fire.",
     "Still in its burial clothes.",
     "Former neighbour", "Mouths one word, over and over.",
     "the right name cut on its stone"),
    ("Bounty hunter", "notable", 4, 12, "Never Loses a Trail", "Net and crossbow. Takes captives.",
     "Checks each face against a folded paper.",
     "Taker of runaways", "Asks you to turn your head a little to the left.",
     "to be wrong about the face on the paper"),
    ("Warlord", "major", 8, 24, "Feared for Miles", "Heavy armour. Is never met alone.",
     "Speaks softly, since everyone is listening.",
     "Protector of the valley, unasked", "Gives gifts that cannot safely be refused.",
     "an heir who is not afraid to argue"),
)  # fmt: skip


def starters() -> list[Profile]:
    return [
        Profile(
            name=name,
            calling=calling,
            manner=manner,
            want=want,
            tier=tier,
            level=level,
            tags=[tag],
            public_notes=look,
            sheet=Sheet(text=text, hp=hp),
        )
        for name, tier, level, hp, tag, text, look, calling, manner, want in _STARTERS
    ]
