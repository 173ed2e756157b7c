"""The Humming Crate: a demo campaign, with a boarding fight and then a ship battle."""

from rulebook.core.commands.adding import Add
from rulebook.core.commands.clocks import AddClock
from rulebook.core.commands.demo_steps import reveal
from rulebook.core.commands.mode import SetFight
from rulebook.core.commands.notes import AddTrait, SetNotes
from rulebook.core.commands.pools import ChangePool
from rulebook.core.engine.demo import Demo, DemoCharacter, DemoEncounter, cast, key_of
from rulebook.core.state.profile import from_card
from rulebook.twod20 import reader
from rulebook.twod20.entrances import Escalate, SetPrice
from rulebook.twod20.starters import starters

SHIP = """Second Chance
Notable ship: freighter
Scale: 3
Crew Quality: The players
Systems: Communications 8, Computers 8, Engines 10, Sensors 9, Structure 9, Weapons 7
Departments: Command 1, Conn 3, Engineering 3, Medicine 1, Science 2, Security 2
Shields: 12
Resistance: 2
Attacks:
- Mining laser: damage 5
> Yours, after only two hundred more payments.
Calling: Tramp freighter
Manner: Rattles at any speed but the one that she likes.
Wants: a new port coupling, and will keep mentioning it"""


BOARDING = DemoEncounter(
    "Boarders at the Aft Lock",
    [
        SetFight(),
        Add(text="3 Pirate Boarders"),
        Add(text="Bosun Krail"),
        Add(text="Captain Ysolde Marrow"),
        Add(text="Sentry Drone"),
        reveal("Pirate Boarder", "Bosun Krail", "Captain Ysolde Marrow"),
        lambda scene: SetPrice(figure=key_of(scene, "Sentry Drone"), price=1),
        lambda scene: Escalate(figure=key_of(scene, "Sentry Drone"), option="Live rounds"),
        AddTrait(name="Failing gravity"),
        AddClock(name="They cut into the hold", segments=4, each_round=True),
        AddClock(name="The frigate closes in", segments=6, visibility="secret"),
        SetNotes(
            read_aloud="The aft lock glows red, then white, then falls in. Boots follow it. The "
            "last pair belongs to someone in a mirrored helmet, who wipes them on your mat.",
            notes="They want one crate, the one that hums. Reveal the drone when the party has "
            "the upper hand. The captain leaves once her Personal Threat is gone.",
        ),
    ],
)

BATTLE = DemoEncounter(
    "The Run for the Gate",
    [
        SetFight(),
        Add(text="Widow’s Due"),
        Add(text="Pirate Skiff"),
        Add(text="Customs Corvette", side="ally"),
        reveal("Widow’s Due", "Customs Corvette"),
        lambda scene: SetPrice(figure=key_of(scene, "Pirate Skiff"), price=2),
        AddTrait(name="Ring debris"),
        AddClock(name="The gate spins up", segments=4, each_round=True),
        SetNotes(
            read_aloud="The gate is four minutes off. A frigate slides out of the ring’s shadow, "
            "and for the first time in your lives you are glad to be hailed by Customs.",
            notes="The frigate aims for Engines. The skiff is waiting in the debris.",
        ),
    ],
)


def demo() -> Demo:
    templates = {profile.name: profile for profile in starters()}

    return Demo(
        name="The Humming Crate",
        characters=[DemoCharacter(name) for name in ("Imani", "Joss", "Renn", "Sable")],
        roster=[
            cast(
                templates["Chief Engineer"],
                name="Odile Tarn",
                calling="Ship’s engineer",
                manner="Hums the same note as the crate, and stops when noticed.",
                want="the crate delivered before it changes key",
                attitude="loyal",
                in_party=True,
                tags=["Give Me Ten Minutes", "Knows Every Crawlway"],
                private_notes="She knows what is in the crate, because she built it.",
            ),
            cast(from_card(SHIP, reader.read), in_party=True),
            cast(
                templates["Boarding Sergeant"],
                name="Bosun Krail",
                calling="Leader of the boarding party",
                manner="Calls the boarders “children”, and counts them often.",
                want="the crate, and nobody hurt on the captain’s whim",
                attitude="hostile",
            ),
            cast(
                templates["Pirate Captain"],
                name="Captain Ysolde Marrow",
                calling="Master of the raiders",
                manner="Runs a glove along the bulkhead, and frowns at the dust.",
                want="the crate today, and not a scratch on this ship",
                attitude="wary",
                alias="Mirrored helmet",
                private_notes="The first owner of the Second Chance. She wants it back unharmed.",
            ),
            cast(
                templates["Raider Frigate"],
                name="Widow’s Due",
                calling="Raider out of the rings",
                manner="Fires one shot wide, and hails you to say that it was meant.",
                want="your engines cold before the gate opens",
                attitude="hostile",
            ),
        ],
        extras=[
            templates[name]
            for name in ("Pirate Boarder", "Sentry Drone", "Pirate Skiff", "Customs Corvette")
        ],
        encounters=[BOARDING, BATTLE],
        opening=[ChangePool(pool="momentum", amount=2, reason="Forewarned")],
        house_rules={"players_roll_allies": True},
    )
