"""The Long Haul: a demo campaign, opening with a boarding in Cargo Bay Four."""

from rulebook.core.commands.adding import Add
from rulebook.core.commands.clocks import AddClock
from rulebook.core.commands.demo_steps import reveal
from rulebook.core.commands.initiative import initiative_step
from rulebook.core.commands.mode import SetFight
from rulebook.core.commands.notes import AddReminder, SetNotes
from rulebook.core.engine.demo import Demo, DemoCharacter, DemoEncounter, cast
from rulebook.qstar.starters import starters

INITIATIVE = {
    "Pirate 1": 9,
    "Juno": 7,
    "Captain Orsolya Venn": 6,
    "Marek": 6,
    "Sable": 4,
    "Pirate 2": 3,
    "Sentry Drone": 2,
}


BOARDING = DemoEncounter(
    "Cargo Bay Four",
    [
        SetFight(),
        Add(text="2 pirates"),
        Add(text="Captain Orsolya Venn"),
        Add(text="Sentry Drone"),
        reveal("Pirate", "Captain Orsolya Venn"),
        AddClock(name="The bay vents", segments=6, counts_down=True, each_round=True),
        AddClock(name="A patrol answers", segments=4, visibility="secret"),
        AddReminder(text="The drone slips out of the ceiling duct, behind the party", round=2),
        SetNotes(
            read_aloud="The outer door glows, sags and falls in. Two figures in patched suits step "
            "over it. A third waits behind them, reading your manifest.",
            notes="They want one crate and nothing else. Venn withdraws if both pirates fall.",
        ),
    ],
)

SALVAGE = DemoEncounter(
    "The Wreck on the Ridge",
    [
        SetFight(),
        Add(text="3 ridge wolves"),
        Add(text="Glass Stalker"),
        AddClock(name="Nightfall", segments=4, each_round=True),
        SetNotes(
            read_aloud="The freighter lies on its side in the frost. Something has been denning "
            "in the hold, and something else has been eating it."
        ),
    ],
)


def demo() -> Demo:
    bestiary = {profile.name: profile for profile in starters()}

    return Demo(
        name="The Long Haul",
        characters=[
            DemoCharacter("Juno", 25, 5),
            DemoCharacter("Marek", 30, 6),
            DemoCharacter("Sable", 20, 4),
        ],
        roster=[
            cast(
                bestiary["Ship’s Doctor"],
                name="Doc Imani",
                calling="Ship’s surgeon",
                manner="Grows calmer as things get worse, and is very calm now.",
                want="the cargo kept above freezing, and no questions",
                attitude="friendly",
                in_party=True,
                tags=["Not on My Table", "Has Seen Worse"],
                private_notes="She signed for the crate, and knows that it is breathing.",
            ),
            cast(
                bestiary["Dog"],
                name="Biscuit",
                calling="Ship’s dog",
                manner="Sits on the foot of whoever is most afraid.",
                want="to be let in to sleep beside the crate",
                attitude="loyal",
                in_party=True,
                public_notes="On the manifest as a sensor.",
            ),
            cast(
                bestiary["Pirate Captain"],
                name="Captain Orsolya Venn",
                calling="Privateer",
                manner="Ducks under the low beam without looking.",
                want="one crate, unopened and unshaken",
                attitude="hostile",
                alias="Visored stranger",
                private_notes="This was her ship once. The crate holds her brother, asleep.",
            ),
        ],
        extras=[bestiary[it] for it in ("Pirate", "Sentry Drone", "Ridge Wolf", "Glass Stalker")],
        encounters=[BOARDING, SALVAGE],
        opening=[initiative_step(name, number) for name, number in INITIATIVE.items()],
    )
