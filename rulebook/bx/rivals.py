"""A rival adventuring party: the library's band for a seed, with names and a goal of ours."""

from dataclasses import dataclass
from typing import Any

from rulebook.bx.classes import xp_of
from rulebook.bx.sheet import LEVELS, Book, Membership, Profile
from rulebook.bx.treasure import Treasure
from rulebook.core.dice import Dice
from rulebook.core.people.callings import calling_named
from rulebook.core.people.decks import Hand
from rulebook.core.people.names import personal_names
from rulebook.core.people.vocabulary import vocabulary
from rulebook.core.refusals import Refusal

KINDS: dict[Book, str] = {"basic": "Basic", "expert": "Expert"}
LARGEST = 50
HIGHEST_SEED = 2**128 - 1
BAD_SIZE = f"A rival party has from 1 to {LARGEST} members."
BAD_SEED = "A seed is a whole number, from 0 up to 38 digits long."

_SORTS = (
    *("Ashen", "Brass", "Crooked", "Drowned", "Gilded", "Hungry", "Iron", "Last", "Merry"),
    *("Midnight", "Patient", "Ragged", "Red", "Salt", "Second", "Silent", "Tallow", "Unpaid"),
)
_EMBLEMS = (
    *("Badgers", "Bells", "Candles", "Crowbars", "Crows", "Foxes", "Gauntlets", "Hounds", "Keys"),
    *("Ladders", "Lanterns", "Magpies", "Moths", "Pilgrims", "Shovels", "Spurs", "Thorns"),
)
_GOALS = (
    "Reach the deepest vault first, and sell the way there twice.",
    "Bring back the body of their old captain, and the map sewn into his coat.",
    "Pay off a moneylender by the new moon, with anyone’s gold.",
    "Take a monster alive for a collector who pays by the tooth.",
    "Find the member they abandoned here, before she finds them.",
    "Let someone else clear the traps, then meet them at the exit.",
    "Return a cursed idol to its plinth, and tell nobody that they took it.",
    "Chart every stair for a baron who means to move in.",
    "Fill one flask at a spring that is said to cure their patron.",
    "Win a deed worth a song. They have already paid the singer.",
    "Seal a door that they should never have opened.",
    "Collect the bounty on someone who looks a lot like one of the party.",
    "Get out. They have been lost for nine days and will not admit it.",
    "Prove that a dead heir is dead, by bringing home the ring.",
    "Strike a bargain with whatever rules the level below.",
    "Earn enough to buy an inn, on this one last delve.",
)


@dataclass(frozen=True)
class Band:
    kind: Book
    seed: int
    key: str
    name: str
    goal: str
    alignment: str
    members: list[Profile]
    treasure: Treasure

    @property
    def xp(self) -> int:
        return sum(map(xp_of, self.members))

    @property
    def summary(self) -> str:
        return (
            f"{KINDS[self.kind]} party of {len(self.members)} · {self.alignment} · {self.xp:,} XP"
        )


def _as_a_person(hand: Hand) -> dict[str, Any]:
    """The band has one goal, and each member has a want of their own besides."""
    words, calling = vocabulary("fantasy", "person"), calling_named("fantasy", "Adventurer")
    return {
        "calling": calling.name,
        "manner": words.manner(hand, calling),
        "want": words.want(hand, calling),
        "secret": words.secret(hand, calling),
    }


def new_seed(dice: Dice) -> int:
    return dice.between(1, 999_999)


def roll_band(kind: Book, seed: int, size: int | None = None) -> Band:
    """Names and a rolled size come from dice of our own, and leave the library's undisturbed.

    A kind and a seed make one band, with one key and one treasure, whatever its size.
    """
    from rulebook.bx import library

    if size is not None and not 1 <= size <= LARGEST:
        raise Refusal(BAD_SIZE)
    if not 0 <= seed <= HIGHEST_SEED:
        raise Refusal(BAD_SEED)
    size = size or library.party_size(kind, Dice(f"size {seed}"))
    sheets, treasure = library.party(kind, size, seed)
    dice = Dice(f"{kind} {seed}")
    name = f"The {dice.pick(_SORTS)} {dice.pick(_EMBLEMS)}"
    goal, key = dice.pick(_GOALS), dice.key()
    members, names = [], personal_names(dice)
    for place, (level, sheet) in enumerate(sheets, 1):
        sheet.band = Membership(key=key, name=name, size=size, place=place, treasure=treasure)
        called, notes = next(names), f"One of {name}. Their goal: {goal}"
        members.append(
            Profile(
                name=called,
                **_as_a_person(Hand(key, place)),
                tier=LEVELS.tier_at(level),
                level=level,
                private_notes=notes,
                sheet=sheet,
            )
        )
    return Band(kind, seed, key, name, goal, sheets[0][1].alignment, members, treasure)
