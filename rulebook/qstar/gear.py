"""What an NPC fights with, and what it leaves behind."""

from collections import Counter
from typing import Annotated, Literal

from pydantic import Field

from rulebook.core import limits
from rulebook.core.model import Count, Model, Name
from rulebook.core.state.events import Public
from rulebook.qstar.features import Modifier

type AttackSkill = Literal[
    "melee", "light_weapons", "heavy_weapons", "explosives", "force", "athletics", "operate"
]
Small = Annotated[int, Field(ge=0, le=99)]


class Weapon(Model):
    name: Name = Field(title="Attack")
    skill: AttackSkill = "melee"
    to_hit: Modifier = 0
    damage: Small = 3
    natural: bool = Field(default=False, title="Natural")

    @property
    def is_melee(self) -> bool:
        return self.skill in {"melee", "force"}


UNARMED = Weapon(name="Unarmed", damage=1, natural=True)


class Drops(Model):
    loot: Count = Field(default=0, title="LOOT")
    credits: Count = 0
    ammunition: Count = Field(default=6, title="Ammo")
    meat: Count = 0
    hides: Count = 0
    items: list[Name] = Field(default=[], title="Other things it carries", max_length=limits.ROWS)
    nothing: bool = Field(default=False, title="It drops nothing at all")


type ThingKind = Literal["loot", "credits", "ammunition", "meat", "hides", "item"]
KINDS: dict[ThingKind, str] = {
    "item": "An item",
    "loot": "LOOT",
    "credits": "Credits",
    "ammunition": "ammunition",
    "meat": "meat",
    "hides": "hides",
}


class Thing(Model):
    """So much of one kind. Only an item has a name, and only an item breaks."""

    kind: Public[ThingKind] = "item"
    name: Public[str] = ""
    amount: Public[int] = Field(default=1, ge=1)
    broken: Public[bool] = False

    def __str__(self) -> str:
        if self.kind != "item":
            noun = KINDS[self.kind]
            return f"{self.amount:,} {noun.removesuffix('s') if self.amount == 1 else noun}"
        count = f"{self.amount:,} × " if self.amount > 1 else ""
        return f"{count}{self.name}{' (broken)' * self.broken}"

    def is_like(self, other: Thing) -> bool:
        return (self.kind, self.name, self.broken) == (other.kind, other.name, other.broken)

    def portion(self, amount: int) -> Thing:
        return Thing(kind=self.kind, name=self.name, amount=amount, broken=self.broken)


def without(things: list[Thing], gone: list[Thing]) -> list[Thing]:
    """What is left of `things` when as many like things as `gone` holds are taken from them."""
    owed = Counter[tuple[ThingKind, str]]()
    for thing in gone:
        owed[thing.kind, thing.name] += thing.amount
    left = []
    for thing in things:
        taken = min(owed[thing.kind, thing.name], thing.amount)
        owed[thing.kind, thing.name] -= taken
        if taken < thing.amount:
            left.append(thing.portion(thing.amount - taken))
    return left
