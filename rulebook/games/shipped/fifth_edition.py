"""5e: the SRD's monsters, and The Sluice, a demo."""

from collections.abc import Iterator
from functools import cache

from rulebook.core.commands.initiative import RollInitiative, initiative_step
from rulebook.core.engine.demo import Demo, DemoCharacter, cast
from rulebook.games.models import Profile
from rulebook.games.shipped.cards import companion, fight
from rulebook.games.system import GameSystem

PEOPLE = {
    "Acolyte": (
        "Junior of the temple",
        "Quotes a superior in place of any opinion.",
        "one sign that anybody is listening",
    ),
    "Assassin": (
        "Settler of accounts",
        "Is the dullest guest at the table, on purpose.",
        "to learn who is really paying",
    ),
    "Bandit": (
        "Toll-taker without a licence",
        "Has rehearsed the threat, and loses the thread of it.",
        "enough to winter indoors",
    ),
    "Bandit Captain": (
        "Chief of the road",
        "Remembers every victim’s name, and asks after them.",
        "a pardon with a title attached",
    ),
    "Commoner": (
        "Neighbour",
        "Answers, and then asks who wants to know.",
        "the hay in before the rain",
    ),
    "Cultist": (
        "Recent convert",
        "Smiles as though you will understand soon.",
        "to be told the next secret",
    ),
    "Guard": (
        "Watcher at the gate",
        "Looks at your boots to see how far you have come.",
        "a quiet end to this shift",
    ),
    "Knight": (
        "Sworn sword",
        "Apologises first, and then does it anyway.",
        "release from one foolish oath",
    ),
    "Mage": (
        "Consulting wizard",
        "Corrects your pronunciation in mid-crisis.",
        "a book that a rival borrowed",
    ),
    "Noble": (
        "Heir to something",
        "Speaks to you through a servant who is not there.",
        "the debts kept quiet until the wedding",
    ),
    "Priest": (
        "Keeper of the parish",
        "Lets a silence run until you fill it.",
        "a new roof, and no questions about the money",
    ),
    "Spy": (
        "Dealer in ribbons",
        "Gets one fact wrong, to hear you put it right.",
        "a way out before the next report is due",
    ),
}
"""The calling, manner and want of those who are people. The SRD gives them only numbers."""

MISPRINTS = {"Kraken": ("+7 to hit", "+17 to hit")}
"""Its Strength and proficiency give +17."""


@cache
def starters(system: GameSystem) -> list[Profile]:
    return list(_monsters(system))


def _monsters(system: GameSystem, *indexes: str) -> Iterator[Profile]:
    from dnd5e_db.srd import SRD

    from rulebook.games.fifth_edition_json import as_labelled
    from rulebook.games.reading.filling import Filling
    from rulebook.games.reading.labels import labels_of

    labels = labels_of(system.profile_type)
    with SRD.open() as srd:
        for monster in [srd.monsters[it] for it in indexes] or srd.monsters:
            given = as_labelled(monster.model_dump(mode="json", by_alias=True))
            filling = Filling(labels)
            for label, value in given.items():
                text = str(value).replace(*MISPRINTS.get(monster.name, ("", "")))
                if keys := labels.find_key(label):
                    filling.take(tuple(keys), text, f"{label} {text}")
            person = dict(
                zip(("calling", "manner", "want"), PEOPLE.get(monster.name, ()), strict=False)
            )
            notes = {"name": monster.name, "private_notes": given.get("Description", "")}
            profile = system.profile_type.model_validate(filling.fields() | notes | person)
            yield profile.model_copy(update={"tier": system.suggested_tier(profile)})


def demo(system: GameSystem) -> Demo:
    veteran, guard, mastiff, wyrmling = _monsters(
        system, "veteran", "guard", "mastiff", "black-dragon-wyrmling"
    )
    holt = cast(
        veteran,
        name="Sergeant Holt",
        calling="The reeve’s sergeant",
        manner="Sighs before each order.",
        want="no blood on his watch",
    )
    minnow = companion(
        "Minnow",
        ["Lucky", "Fits Through Anything"],
        "Lock-keeper’s daughter",
        "Is already where you told her not to go.",
        "her father out of the reeve’s cellar",
    )
    sluice = fight(
        "The Sluice",
        {holt.name: 1, guard.name: 3, mastiff.name: 2},
        wyrmling.name,
        "The water rises",
        "The sluice gate groans. On the walkway above it, a tired sergeant asks you to go home.",
    )
    party = {"Ysolde": (24, 15, 21), "Garrow": (30, 18, 16), "Fitch": (17, 13, 11)}
    return Demo(
        name="The Reeve’s Water",
        characters=[DemoCharacter(name, hp, ac) for name, (hp, ac, _) in party.items()],
        roster=[system.profile_type.model_validate(minnow), holt],
        extras=[guard, mastiff, wyrmling],
        encounters=[sluice],
        opening=[*(initiative_step(name, it[2]) for name, it in party.items()), RollInitiative()],
    )
