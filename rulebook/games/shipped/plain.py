"""Any other game: strangers for any road, and The Drowned Road, a demo for one player and no GM."""

from typing import Any

from rulebook.core.commands.adding import Add
from rulebook.core.commands.clocks import AddClock
from rulebook.core.commands.demo_steps import reveal
from rulebook.core.commands.notes import Narrate
from rulebook.core.engine.addon import Preset
from rulebook.core.engine.demo import Demo, DemoCharacter, DemoEncounter, key_of
from rulebook.core.state.profile import Tier
from rulebook.core.state.scene import Scene
from rulebook.games.models import Profile
from rulebook.games.system import GameSystem

DEMO_ALIAS = "solo"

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


def starters(system: GameSystem) -> list[Profile]:
    return [
        system.profile_type(
            name=name,
            calling=calling,
            manner=manner,
            want=want,
            tier=tier,
            level=level,
            tags=[tag],
            public_notes=look,
            sheet=system.profile_type.sheet_type.model_validate({"text": text, "hp": hp}),
        )
        for name, tier, level, hp, tag, text, look, calling, manner, want in _STARTERS
    ]


MULE: dict[str, Any] = {
    "name": "Thistle the mule",
    "calling": "Bearer of the medicine",
    "manner": "Stops dead a little before anything goes wrong.",
    "want": "dry hooves, and the apple in Wren’s pocket",
    "attitude": "loyal",
    "tags": ["Sure-Footed", "Smells Trouble"],
    "in_party": True,
    "public_notes": "Carries the medicine, and knows it.",
}
FERRYWOMAN: dict[str, Any] = {
    "name": "Oda the ferrywoman",
    "calling": "Marsh pilot",
    "manner": "Names each field as the boat passes over it.",
    "want": "the bell from her drowned kitchen door",
    "attitude": "friendly",
    "level": 2,
    "tags": ["Knows the Channels"],
    "public_notes": "Poles a flat boat over what used to be her fields.",
    "sheet": {"text": "Boathook. Never out of her depth.", "hp": 7},
}
REEVE: dict[str, Any] = {
    "name": "The Drowned Reeve",
    "calling": "Keeper of the causeway",
    "manner": "Speaks in bubbles, and holds out a dripping palm.",
    "want": "forty years of tolls, so that the books can be closed",
    "attitude": "hostile",
    "tier": "notable",
    "level": 5,
    "tags": ["Still Collects the Toll"],
    "public_notes": "Went under with the road, forty years ago.",
    "sheet": {"text": "A rusted chain, with a long reach. Cannot leave the water.", "hp": 14},
}
CAUSEWAY = DemoEncounter(
    "The Causeway",
    [
        Add(text=FERRYWOMAN["name"], side="ally"),
        Add(text=REEVE["name"]),
        reveal(FERRYWOMAN["name"], REEVE["name"]),
        AddClock(name="Miles to Saint Orrin’s", segments=8, counts_down=True),
    ],
)
OPENING = (
    "There is fever at Saint Orrin’s, and the only road there lies under the marsh. "
    "Wren leads the mule down to the first milestone, and into the water."
)


def _wake_the_world(scene: Scene) -> Preset:
    """As plain data, since a system never imports an add-on."""
    oda = {"key": "oda", "name": FERRYWOMAN["name"], "figure": key_of(scene, FERRYWOMAN["name"])}
    reeve = {"key": "reeve", "name": REEVE["name"], "figure": key_of(scene, REEVE["name"])}
    world = {
        "aspects": [
            {"key": "tide", "name": "The tide", "shown": True},
            {"key": "fog", "name": "The fog", "temper": "foul", "shown": True},
        ],
        "entities": [
            {**oda, "stance": "friend", "interest": "engaged", "shown": True},
            {**reeve, "interest": "engaged", "distance": "far", "chance": 4, "shown": True},
            {"key": "eelers", "name": "A band of eel poachers", "shown": True},
        ],
        "tokens": [
            {"key": "lantern", "kind": "boon", "name": "A dry lantern"},
            {"key": "boots", "kind": "bane", "name": "Sodden boots"},
        ],
    }
    return Preset.model_validate({"addon": "demiurge", "state": world})


def demo(system: GameSystem) -> Demo:
    return Demo(
        name="The Drowned Road",
        characters=[DemoCharacter("Wren", 10)],
        roster=[system.profile_type(**it) for it in (MULE, FERRYWOMAN, REEVE)],
        encounters=[CAUSEWAY],
        opening=[_wake_the_world, Narrate(text=OPENING)],
        house_rules={"addons": {"demiurge": {"mode": "gmless"}}},
    )
