"""What each role is good at and carries. None of this is in the source."""

from dataclasses import dataclass

from rulebook.qstar.features import Perk
from rulebook.qstar.gear import Weapon


@dataclass(frozen=True)
class Role:
    """`lean` weighs Body, Mind and Soul. Skills come best first, and gear worst first."""

    name: str
    lean: tuple[int, int, int]
    skills: str
    perks: str
    weapons: tuple[tuple[Weapon, ...], ...]
    armour: tuple[tuple[str, int], ...] = (("", 0), ("Lined coat", 1), ("Mesh undersuit", 2))
    kit: str = ""
    purse: int = 1


def _series(skill: str, *models: tuple[str, int], natural: bool = False) -> tuple[Weapon, ...]:
    fields = {"skill": skill, "natural": natural}
    return tuple(
        Weapon.model_validate(fields | {"name": name, "damage": damage}) for name, damage in models
    )


PISTOLS = _series("light_weapons", ("Holdout pistol", 3), ("Slug pistol", 4), ("Arc pistol", 5))
RIFLES = _series("light_weapons", ("Carbine", 4), ("Pulse rifle", 6), ("Coil rifle", 8))
CANNON = _series("heavy_weapons", ("Rivet gun", 5), ("Rotary gun", 7), ("Plasma lance", 9))
BLADES = _series("melee", ("Knife", 2), ("Boarding blade", 4), ("Filament sword", 6))
CLUBS = _series("melee", ("Pry bar", 3), ("Shock baton", 5), ("Piston maul", 7))
JAWS = _series("melee", ("Bite", 3), ("Tusks", 5), ("Crushing jaws", 8), natural=True)
LASHES = _series("melee", ("Barbs", 4), ("Tendrils", 6), ("Rending limbs", 9), natural=True)
PLATES = (("Flak vest", 1), ("Combat plate", 3), ("Powered shell", 4))
HIDES = (("", 0), ("Thick hide", 1), ("Bony plates", 3))
_WILD = "athletics search survival stealth force intimidate empathy tactics perform"

PERKS = {
    perk.name: perk
    for perk in (
        *(Perk(name=name) for name in ("Light-footed", "Lightning Reflexes", "Resourceful")),
        *(Perk(name=name) for name in ("Scientist", "Wealthy")),
        Perk(name="Watchful", changes="perception", by=1),
        Perk(name="Long Stride", changes="pace", by=1),
        Perk(name="Steady Aim", changes="light_weapons", by=1),
        Perk(name="Braced", changes="heavy_weapons", by=1),
        Perk(name="Scrapper", changes="melee", by=1),
        Perk(name="Sinewy", changes="force", by=1),
        Perk(name="Cold Stare", changes="intimidate", by=1),
        Perk(name="Calm Hands", changes="medicine", by=1),
        Perk(name="Tinkerer", changes="engineering", by=1),
        Perk(name="Born Flier", changes="operate", by=1),
        Perk(name="Haggler", changes="commerce", by=1),
        Perk(name="Disarming", changes="persuade", by=1),
        Perk(name="Straight Face", changes="bluffing", by=1),
        Perk(name="Carrying Voice", changes="command", by=1),
        Perk(name="Tracker", changes="survival", by=1),
    )
}

ROLES = {
    "soldier": Role(
        "Soldier",
        (5, 2, 2),
        "light_weapons melee athletics tactics search explosives force stealth intimidate medicine",
        "Steady Aim, Lightning Reflexes, Scrapper, Watchful, Long Stride, Cold Stare",
        (RIFLES, BLADES),
        PLATES,
    ),
    "brute": Role(
        "Brute",
        (6, 1, 2),
        "melee heavy_weapons force intimidate athletics explosives survival search operate "
        "bluffing",
        "Scrapper, Sinewy, Braced, Cold Stare, Long Stride, Lightning Reflexes",
        (CLUBS, CANNON),
        PLATES,
    ),
    "officer": Role(
        "Officer",
        (3, 2, 5),
        "command light_weapons tactics persuade politics intimidate melee search operate empathy",
        "Carrying Voice, Cold Stare, Steady Aim, Wealthy, Watchful, Resourceful",
        (PISTOLS, BLADES),
        PLATES,
        "Command key",
        2,
    ),
    "scout": Role(
        "Scout",
        (4, 4, 1),
        "stealth light_weapons search survival athletics melee operate medicine tactics science",
        "Light-footed, Watchful, Tracker, Steady Aim, Long Stride, Lightning Reflexes",
        (RIFLES, BLADES),
        kit="Field glasses",
    ),
    "pilot": Role(
        "Pilot",
        (4, 3, 2),
        "operate engineering light_weapons search heavy_weapons bluffing tactics science commerce "
        "athletics",
        "Born Flier, Lightning Reflexes, Watchful, Tinkerer, Steady Aim, Straight Face",
        (PISTOLS,),
        kit="Route charts",
    ),
    "smuggler": Role(
        "Smuggler",
        (4, 2, 4),
        "bluffing stealth light_weapons lockpick commerce operate search melee persuade athletics",
        "Straight Face, Light-footed, Haggler, Resourceful, Lightning Reflexes, Watchful",
        (PISTOLS, BLADES),
        kit="Lock spoofer",
        purse=2,
    ),
    "medic": Role(
        "Medic",
        (2, 5, 3),
        "medicine empathy science search persuade survival athletics light_weapons operate command",
        "Calm Hands, Scientist, Watchful, Disarming, Resourceful, Long Stride",
        (PISTOLS,),
        kit="Trauma kit",
    ),
    "engineer": Role(
        "Engineer",
        (3, 5, 1),
        "engineering operate explosives science lockpick search force melee commerce survival",
        "Tinkerer, Resourceful, Scientist, Sinewy, Watchful, Born Flier",
        (CLUBS,),
        kit="Tool roll",
    ),
    "scientist": Role(
        "Scientist",
        (1, 6, 2),
        "science search linguistics medicine engineering persuade politics survival operate "
        "empathy",
        "Scientist, Resourceful, Watchful, Tinkerer, Calm Hands, Wealthy",
        (PISTOLS,),
        kit="Hand scanner",
    ),
    "trader": Role(
        "Trader",
        (1, 3, 5),
        "commerce persuade bluffing empathy linguistics politics search operate perform "
        "light_weapons",
        "Haggler, Wealthy, Resourceful, Disarming, Straight Face, Watchful",
        (PISTOLS,),
        kit="Sample case",
        purse=4,
    ),
    "diplomat": Role(
        "Diplomat",
        (1, 3, 6),
        "persuade politics empathy linguistics bluffing perform command commerce intimidate search",
        "Disarming, Wealthy, Straight Face, Carrying Voice, Watchful, Resourceful",
        (),
        kit="Letters of passage",
        purse=3,
    ),
    "beast": Role(
        "Beast",
        (6, 2, 1),
        f"melee {_WILD}",
        "Long Stride, Watchful, Tracker, Light-footed, Scrapper, Lightning Reflexes",
        (JAWS,),
        HIDES,
    ),
    "monster": Role(
        "Monster",
        (5, 1, 3),
        f"melee {_WILD}",
        "Cold Stare, Sinewy, Scrapper, Lightning Reflexes, Light-footed, Watchful",
        (LASHES, JAWS),
        HIDES,
    ),
}
ANIMALS = ("beast", "monster")
