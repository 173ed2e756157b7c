"""A game as its GM writes it. The titles label the editor. `checking` looks for mistakes."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Annotated, Any, Literal, Self, cast

from pydantic import ConfigDict, Field
from pydantic.json_schema import SkipJsonSchema

from rulebook.core import limits
from rulebook.core.model import Amount, Count, Label, Level, Model, Name, Note, Signed, labelled
from rulebook.core.state.roles import Genre
from rulebook.core.state.scene import ORDERS, Order

FORMAT, VERSION = "retinue-game", 1
MOST_FIELDS, MOST_TRACKS, MOST_POOLS, MOST_ROLLS, MOST_LABELS = 100, 20, 10, 50, 20
LEFT_OVER, LEVEL = "text", "level"
"""Ids that every game has: for the text that no field holds, and for the NPC's level."""

type Kind = Literal["number", "text", "dice", "choice", "entries"]
type Reset = Literal["never", "turn", "round", "scene", "rest"]

KINDS = {
    "number": "Number",
    "text": "Text",
    "dice": "Dice",
    "choice": "One of a list",
    "entries": "Named paragraphs",
}
BESTIARIES = {"": "No other game", "forged": "Forged in the Dark", "plain": "Any other game"}
RESETS = {
    "never": "Never",
    "turn": "On their turn",
    "round": "Each round",
    "scene": "Each scene",
    "rest": "With a rest",
}


def _titled(title: str, description: str | None = None, **extra: Any) -> Any:
    """A list `in_one_box` is typed with commas. What is `folded` waits under "More"."""
    return Field(title=title, description=description, json_schema_extra=extra)


Id = Annotated[str, Field(max_length=30)]
Short = Annotated[Name, Field(max_length=60)]
Roll = Annotated[Label, Field(max_length=limits.FORMULA)]
Also = Annotated[
    list[Short], Field(max_length=MOST_LABELS), _titled("Also written", in_one_box=True)
]


class Part(Model):
    model_config = ConfigDict(
        frozen=True, validate_by_name=True, serialize_by_alias=True, coerce_numbers_to_str=True
    )


class Labelled(Part):
    """A field or a track: one key of a sheet."""

    label: Short
    id: Annotated[Id, _titled("In formulas", folded=True)] = ""
    also: Also = []
    retired: SkipJsonSchema[bool] = False
    """Removed from the game, though sheets still hold its values."""

    @property
    def is_number(self) -> bool:
        return True


Derived = Annotated[Roll, _titled("If empty, work it out as", folded=True)]
New = Annotated[str, Field(max_length=limits.LINE), _titled("A new NPC gets", folded=True)]


class SheetField(Labelled):
    kind: Annotated[Kind, _titled("Kind", **labelled(KINDS))] = "number"
    on_card: Annotated[bool, _titled("On the card")] = False
    formula: Derived = ""
    new: New = ""
    signed: Annotated[bool, _titled("Written with + or −", folded=True)] = False
    choices: Annotated[
        list[Short], Field(max_length=limits.ROWS), _titled("Choices", in_one_box=True, folded=True)
    ] = []
    least: Annotated[Signed | None, _titled("Least", folded=True)] = None
    most: Annotated[Signed | None, _titled("Most", folded=True)] = None
    after: Annotated[Id, _titled("Written after", folded=True)] = ""
    """Another field or a track, as hit dice follow hit points in brackets."""
    spends: Annotated[Id, _titled("Each paragraph spends", folded=True)] = ""
    unlabelled: Annotated[bool, _titled("Written with no label", folded=True)] = False

    @property
    def is_number(self) -> bool:
        return self.kind == "number"


class SheetTrack(Labelled):
    health: Annotated[bool, _titled("Is health")] = False
    resets: Annotated[Reset, _titled("Comes back", **labelled(RESETS))] = "never"
    on_card: Annotated[bool, _titled("On the card")] = True
    formula: Derived = ""
    new: New = ""
    then: Annotated[Id, _titled("Damage past 0 comes off", folded=True)] = ""


class GamePool(Part):
    label: Short
    id: Annotated[Id, _titled("Id", folded=True)] = ""
    most: Amount | None = None
    starts_at: Count = 0
    spent_by: Annotated[
        Literal["gm", "players"], _titled("Spent by", **labelled({"gm": "The GM"}))
    ] = "gm"
    resets: Annotated[
        Literal["never", "round", "scene", "rest"], _titled("Starts again", **labelled(RESETS))
    ] = "never"


class RollOutcome(Part):
    least: Annotated[Signed | None, Field(alias="from", title="From")] = None
    text: Annotated[Name, Field(title="Outcome")]
    showing: Annotated[Amount | None, _titled("On so many dice", folded=True)] = None
    """It needs that many dice that each show `least` or more, as two sixes make a critical."""


class GameRoll(Part):
    label: Short
    dice: Annotated[Roll, Field(min_length=1)]
    outcomes: Annotated[
        list[RollOutcome], Field(max_length=MOST_LABELS), _titled("Outcomes", ordered=True)
    ] = []
    field: Annotated[Id, _titled("Is a button on", folded=True)] = ""
    damage: Annotated[Roll, _titled("Is an attack, for", folded=True)] = ""
    with_no_dice: Annotated[Roll, _titled("With no dice, roll", folded=True)] = ""
    save: Annotated[bool, _titled("Is a save", folded=True)] = False
    for_players: Annotated[bool, _titled("Players roll it too", folded=True)] = False
    by_margin: Annotated[bool, _titled("Outcomes count from a number to beat", folded=True)] = False

    @property
    def has_number_to_beat(self) -> bool:
        return self.by_margin or not self.outcomes


class LevelScale(Part):
    label: Annotated[Short, Field(title="Called")] = "Level"
    also: Also = []
    notable: Annotated[Level, Field(ge=1, title="Notable from")] = 3
    major: Annotated[Level, Field(title="Major from")] = 7
    highest: Annotated[Level | None, Field(title="Highest")] = None
    field: Annotated[Id, _titled("Follows the field", "Such as a challenge rating.")] = ""


class TierNames(Part):
    minor: Annotated[Label, Field(title="Minor NPCs are called")] = ""
    notable: Annotated[Label, Field(title="Notable ones")] = ""
    major: Annotated[Label, Field(title="Major ones")] = ""


class Game(Part):
    name: Name
    level: LevelScale = LevelScale()
    tiers: TierNames = TierNames()
    fields: Annotated[
        list[SheetField],
        Field(max_length=MOST_FIELDS),
        _titled(
            "Fields",
            "What a sheet holds. Its labels also find it in what you import.",
            ordered=True,
        ),
    ] = []
    tracks: Annotated[
        list[SheetTrack],
        Field(max_length=MOST_TRACKS),
        _titled(
            "Tracks", "Numbers that an NPC spends and gets back, such as hit points.", ordered=True
        ),
    ] = []
    pools: Annotated[
        list[GamePool],
        Field(max_length=MOST_POOLS),
        _titled("Pools", "Numbers that belong to the whole table."),
    ] = []
    defence: Annotated[Id, _titled("Defence", "The field that an attack must reach.")] = ""
    armour: Annotated[Id, _titled("Armour", "A field that is taken off damage.")] = ""
    initiative: Annotated[Roll, _titled("Initiative", "Such as d20 + dex.")] = ""
    attack: Annotated[Roll, _titled("Attack", "What a bare “+4” is added to, such as d20.")] = ""
    advantage: Annotated[Roll, _titled("With advantage", "Such as 2d20kh1.")] = ""
    disadvantage: Annotated[Roll, _titled("With disadvantage")] = ""
    critical: Annotated[
        Signed | None, _titled("Critical from", "Always hits, with twice the damage dice.")
    ] = None
    fumble: Annotated[Signed | None, _titled("Always misses up to")] = None
    best_die: Annotated[bool, _titled("Damage of d8+d8 means the higher die")] = False
    turns: Annotated[
        Order | None,
        _titled("Turn order", "If empty, numeric for a game with initiative.", **labelled(ORDERS)),
    ] = None
    rolls: Annotated[
        list[GameRoll],
        Field(max_length=MOST_ROLLS),
        _titled("Rolls", "List outcomes from the best down, and leave the last “From” empty."),
    ] = []
    conditions: Annotated[
        list[Short], Field(max_length=limits.ROWS), _titled("Conditions", in_one_box=True)
    ] = []
    tag_grant: Annotated[Name, _titled("A story tag grants")] = "an advantage"
    tags: Annotated[Label, _titled("Story tags are written as", "Such as Aspects.")] = ""
    worth: Annotated[Id, _titled("Prep adds up", "A field such as XP.")] = ""
    genre: Annotated[Genre, _titled("New people are", **labelled({"scifi": "Science fiction"}))] = (
        "fantasy"
    )
    bestiary: Annotated[
        Literal["", "5e", "cairn", "forged", "fate", "plain"],
        _titled("Uses the bestiary of", **labelled(BESTIARIES)),
    ] = ""
    credit: Note = ""

    def model_copy(self, *, update: Mapping[str, Any] | None = None, deep: bool = False) -> Self:
        """Without what was worked out from the original."""
        given = {it: getattr(self, it) for it in type(self).model_fields} | dict(update or {})
        return cast("Self", self.model_construct(**given))

    @cached_property
    def parts(self) -> dict[str, SheetField | SheetTrack]:
        """By id, the fields and tracks that are in use. Health comes first."""
        ordered = sorted(self.all_parts, key=lambda it: not getattr(it, "health", False))
        return {it.id: it for it in ordered if not it.retired}

    @property
    def all_parts(self) -> list[SheetField | SheetTrack]:
        """The retired too."""
        return [*self.tracks, *self.fields]

    @cached_property
    def tracks_in_use(self) -> list[SheetTrack]:
        return [it for it in self.tracks if not it.retired]

    @cached_property
    def health(self) -> SheetTrack | None:
        return next((it for it in self.tracks_in_use if it.health), None)

    @property
    def spendable_tracks(self) -> list[SheetTrack]:
        return [it for it in self.tracks_in_use if not it.health]

    @property
    def turn_order(self) -> Order:
        return self.turns or ("numeric" if self.initiative else "acted")

    def of_kind(self, *kinds: Kind) -> Iterator[SheetField]:
        return (it for it in self.fields if it.kind in kinds and not it.retired)

    def written_after(self, key: str) -> list[SheetField]:
        return [it for it in self.fields if it.after == key and not it.retired]

    @cached_property
    def hit_dice(self) -> SheetField | None:
        after_health = self.written_after(self.health.id) if self.health else []
        return next((it for it in after_health if it.kind == "dice"), None)

    def stored(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_defaults=True)
