"""The Drowned Road: a demo campaign for one player and no GM."""

from rulebook.core.commands.adding import Add
from rulebook.core.commands.clocks import AddClock
from rulebook.core.commands.demo_steps import reveal
from rulebook.core.commands.notes import Narrate
from rulebook.core.engine.addon import Preset
from rulebook.core.engine.demo import Demo, DemoCharacter, DemoEncounter, key_of
from rulebook.core.state.scene import Scene
from rulebook.plain.models import Profile, Sheet

MULE = Profile(
    name="Thistle the mule",
    calling="Bearer of the medicine",
    manner="Stops dead a little before anything goes wrong.",
    want="dry hooves, and the apple in Wren’s pocket",
    attitude="loyal",
    tags=["Sure-Footed", "Smells Trouble"],
    in_party=True,
    public_notes="Carries the medicine, and knows it.",
)
FERRYWOMAN = Profile(
    name="Oda the ferrywoman",
    calling="Marsh pilot",
    manner="Names each field as the boat passes over it.",
    want="the bell from her drowned kitchen door",
    attitude="friendly",
    level=2,
    tags=["Knows the Channels"],
    public_notes="Poles a flat boat over what used to be her fields.",
    sheet=Sheet(text="Boathook. Never out of her depth.", hp=7),
)
REEVE = Profile(
    name="The Drowned Reeve",
    calling="Keeper of the causeway",
    manner="Speaks in bubbles, and holds out a dripping palm.",
    want="forty years of tolls, so that the books can be closed",
    attitude="hostile",
    tier="notable",
    level=5,
    tags=["Still Collects the Toll"],
    public_notes="Went under with the road, forty years ago.",
    sheet=Sheet(text="A rusted chain, with a long reach. Cannot leave the water.", hp=14),
)
CAUSEWAY = DemoEncounter(
    "The Causeway",
    [
        Add(text=FERRYWOMAN.name, side="ally"),
        Add(text=REEVE.name),
        reveal(FERRYWOMAN.name, REEVE.name),
        AddClock(name="Miles to Saint Orrin’s", segments=8, counts_down=True),
    ],
)
OPENING = (
    "There is fever at Saint Orrin’s, and the only road there lies under the marsh. "
    "Wren leads the mule down to the first milestone, and into the water."
)


def _wake_the_world(scene: Scene) -> Preset:
    """As plain data, since a system never imports an add-on."""
    oda = {"key": "oda", "name": FERRYWOMAN.name, "figure": key_of(scene, FERRYWOMAN.name)}
    reeve = {"key": "reeve", "name": REEVE.name, "figure": key_of(scene, REEVE.name)}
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


def demo() -> Demo:
    return Demo(
        name="The Drowned Road",
        characters=[DemoCharacter("Wren", 10)],
        roster=[MULE, FERRYWOMAN, REEVE],
        encounters=[CAUSEWAY],
        opening=[_wake_the_world, Narrate(text=OPENING)],
        house_rules={"addons": {"demiurge": {"mode": "gmless"}}},
    )
