"""Any other game: strangers for any road, and The Drowned Road, a demo for one player and no GM."""

from typing import Any

from rulebook.core.commands.adding import Add
from rulebook.core.commands.clocks import AddClock
from rulebook.core.commands.demo_steps import reveal
from rulebook.core.commands.notes import Narrate
from rulebook.core.engine.addon import Preset
from rulebook.core.engine.demo import Demo, DemoCharacter, DemoEncounter, key_of
from rulebook.core.state.scene import Scene
from rulebook.games.models import Profile
from rulebook.games.shipped.cards import from_cards
from rulebook.games.system import GameSystem

DEMO_ALIAS = "solo"

_DECK = """
Pedlar (level 0, 3 HP)
Haggles well. Runs from any fight.
> Bent under a pack that clinks.
Calling: Seller of pins and remedies
Manner: Has it unwrapped and in your hand before you can refuse.
Wants: company as far as the next town, for no stated reason

Pilgrim (level 0, 3 HP)
Shares food and rumours. Carries a staff.
> Dusty to the knees, with a badge from every shrine.
Calling: Walker of the shrine road
Manner: Takes whatever you say as a sign.
Wants: someone to carry a sealed confession the last ten miles

Bandit (level 1, 5 HP)
Knife and sling. Flees when hurt.
> Thin and watchful, in someone else’s boots.
Calling: Deserter, living off the road
Manner: Looks at your food more than at your purse.
Wants: a way home that avoids the gallows

Guard (level 1, 6 HP)
Spear and shield. Shouts for help first.
> Bored, and hoping to stay so.
Calling: Keeper of the town gate
Manner: Points to the notice, and cannot read it either.
Wants: a reason to let you through that will satisfy the sergeant

Wild dog (level 1, 4 HP)
Bites and drags down. Bold only in a pack.
> All ribs and ears, just out of reach.
Manner: Creeps closer whenever nobody is looking.
Wants: a fire to lie near, as it once did

Smuggler (level 2, 6 HP)
Cudgel. Would sooner bribe than fight.
> Friendly, and standing in front of the cart.
Calling: Carter of turnips
Manner: Answers a different question, warmly.
Wants: the bridge watchman kept talking for five minutes

Hedge witch (level 3, 7 HP)
Curses, cures, and always names a price.
> Smells of smoke and mint, and was expecting you.
Calling: Herb-wife
Manner: Asks her goat for a second opinion.
Wants: something that you will not miss until later

Restless dead (level 3, 10 HP)
A cold grip. Slow, and afraid of fire.
> Still in its burial clothes.
Calling: Former neighbour
Manner: Mouths one word, over and over.
Wants: the right name cut on its stone

Bounty hunter (level 4, 12 HP)
Net and crossbow. Takes captives.
> Checks each face against a folded paper.
Calling: Taker of runaways
Manner: Asks you to turn your head a little to the left.
Wants: to be wrong about the face on the paper

Warlord (level 8, 24 HP)
Heavy armour. Is never met alone.
> Speaks softly, since everyone is listening.
Calling: Protector of the valley, unasked
Manner: Gives gifts that cannot safely be refused.
Wants: an heir who is not afraid to argue
"""
_TAGS = {
    "Pedlar": "Has Just the Thing",
    "Pilgrim": "Has Walked This Way",
    "Bandit": "Knows the Hiding Places",
    "Guard": "Orders Are Orders",
    "Wild dog": "Keen Nose",
    "Smuggler": "Owed a Favour",
    "Hedge witch": "Reads the Signs",
    "Restless dead": "Never Tires",
    "Bounty hunter": "Never Loses a Trail",
    "Warlord": "Feared for Miles",
}


def starters(system: GameSystem) -> list[Profile]:
    return [it.model_copy(update={"tags": [_TAGS[it.name]]}) for it in from_cards(system, _DECK)]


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
