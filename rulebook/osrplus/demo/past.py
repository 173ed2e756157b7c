"""The night before the demo opens, so that Tonight and the notebook have something in them."""

from rulebook.core.commands.adding import Add
from rulebook.core.commands.demo_steps import reveal
from rulebook.core.commands.goals import TimePasses
from rulebook.core.commands.memories import Remember
from rulebook.core.commands.notes import Narrate
from rulebook.core.engine.demo import DemoEncounter, DemoPast, key_of

CAST = ("Hesper Quill", "Odo Fenn")

PAST = DemoPast(
    DemoEncounter("Loading at Saltmarket", [*(Add(text=it) for it in CAST), reveal(*CAST)]),
    play=[
        Narrate(text="[[Hesper Quill]] hires the party to take one cart to the sea, unopened."),
        lambda scene: Remember(
            figure=key_of(scene, "Hesper Quill"),
            text="Is owed a quarter of whatever the cart fetches.",
            promise=True,
            known=True,
        ),
        Narrate(text="Three miles out, one of the sacks sneezes. It is [[Pip]]."),
    ],
    note=("Corvin", "Hesper Quill", "Never said what is in the cart."),
    since=TimePasses(dice="6 3 2 4 1 3 2"),
)
