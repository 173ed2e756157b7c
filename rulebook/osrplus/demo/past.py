"""The nights before the demo opens, so that Tonight and the notebook have something in them."""

from rulebook.core.commands.adding import Add
from rulebook.core.commands.demo_steps import reveal
from rulebook.core.commands.goals import TimePasses
from rulebook.core.commands.memories import Remember
from rulebook.core.commands.notes import Narrate
from rulebook.core.engine.demo import DemoEncounter, DemoPast, Step, key_of
from rulebook.osrplus.sheet import Profile


def _scene(name: str, *people: str) -> DemoEncounter:
    return DemoEncounter(name, [*(Add(text=it) for it in people), reveal(*people)])


_FARRIER = Profile(
    name="Big Tansy",
    calling="Farrier",
    manner="Talks to your boots, and prices them.",
    want="her anvil back from the gatehouse",
    attitude="friendly",
    public_notes="One eyebrow has never grown back.",
)
_FIRST_NIGHT: list[Step] = [
    Narrate(text="[[Big Tansy]] shoes the mule on credit, and asks for news of the gate."),
]
_SECOND_NIGHT: list[Step] = [
    Narrate(text="[[Hesper Quill]] hires the party to take one cart to the sea, unopened."),
    lambda scene: Remember(
        figure=key_of(scene, "Hesper Quill"),
        text="A quarter of whatever the cart fetches.",
        promise=True,
        known=True,
    ),
    Narrate(text="Three miles out, one of the sacks sneezes. It is [[Pip]]."),
]

PAST = DemoPast(
    roster=[_FARRIER],
    nights=[
        (_scene("A lame mule", "Big Tansy"), _FIRST_NIGHT),
        (_scene("Loading at Saltmarket", "Hesper Quill", "Odo Fenn"), _SECOND_NIGHT),
    ],
    note=("Corvin", "Hesper Quill", "Never said what is in the cart."),
    since=TimePasses(dice="6 3 2 4 1 3 2"),
)
