"""The conversation that follows the toll gate, and the people in it."""

from rulebook.core.commands.adding import Add
from rulebook.core.commands.clocks import AddClock
from rulebook.core.commands.demo_steps import reveal
from rulebook.core.commands.notes import SetNotes
from rulebook.core.engine.demo import DemoEncounter, cast
from rulebook.osrplus.sheet import Profile
from rulebook.osrplus.starters import starters

GUESTS = ("Hesper Quill", "Widow Marl", "Odo Fenn", "Brother Ansel")

SUPPER = DemoEncounter(
    "Supper at the Last Well",
    [
        *(Add(text=name) for name in (*GUESTS, "Finch")),
        reveal(*GUESTS),
        AddClock(name="Hesper’s patience", segments=4),
        SetNotes(
            read_aloud="One lamp, one pot of mutton, and a cup of water each, measured. "
            "The talk stops as you come in.",
            notes="[[Hesper Quill]] wants the party to run the gate again, with her carts behind. "
            "[[Finch]] is in the hayloft, and bolts if anyone looks up.",
        ),
    ],
)


def roster() -> list[Profile]:
    common = {it.name: it for it in starters()}
    return [
        cast(
            common["Merchant"],
            name="Hesper Quill",
            calling="Guild mistress",
            manner="Writes down whatever you promise, and reads it back.",
            want="the toll broken before the guild is",
            secret="She has already pledged the guild’s mules against a loan.",
            attitude="wary",
            tier="notable",
            public_notes="Sun-cracked and upright, with ink on one cuff.",
        ),
        cast(
            common["Assassin"],
            name="Widow Marl",
            calling="Keeper of the well",
            manner="Refills your cup only when you have told her something.",
            want="the toll to stay high, since smuggling pays",
            secret="Her well is dry. The water comes by night, with the salt.",
            attitude="hostile",
            public_notes="Black shawl, bare feet, and the only key to the well.",
        ),
        cast(
            common["Porter"],
            name="Odo Fenn",
            calling="Carter",
            manner="Agrees with whoever spoke last.",
            want="to get through supper without taking a side",
            secret="He tells the gate which carts are worth stopping.",
            attitude="friendly",
            public_notes="Very large, and sorry about it.",
        ),
        cast(
            common["Priest"],
            name="Brother Ansel",
            calling="Pilgrim",
            manner="Blesses things that are about to be eaten, one by one.",
            want="an escort to the sea",
            secret="He drew up the Duke’s deeds, and knows that they lack a seal.",
            public_notes="Walks with a staff that he plainly does not need.",
        ),
        cast(
            common["Urchin"],
            name="Finch",
            calling="Stable child",
            manner="Repeats what she overhears, voices and all.",
            want="to hear something that she can sell",
            public_notes="Has straw in her hair, and somebody else’s boots.",
        ),
    ]
