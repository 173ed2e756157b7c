"""Traits, perks and flaws: a name, the GM's text, and perhaps a change to one number."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, field_validator, model_validator

from rulebook.core.model import Model, Name, Sentence, labelled
from rulebook.qstar.abilities import ATTRIBUTE_OF, key_for, title

Modifier = Annotated[int, Field(ge=-99, le=99)]

STATISTICS = ("health", "parry", "perception", "pace", "initiative")
ACQUISITIONS = ("loot", "spare_time", "influence", "resources", "technology")
NUMBERS = {
    **{key: title(key) for key in (*STATISTICS, "armour")},
    "sight": "to see",
    "attribute_points": "attribute point",
    "skill_points": "skill point",
    **{key: title(key) for key in (*ACQUISITIONS, *sorted(ATTRIBUTE_OF))},
}

type Purchase = Literal["skills", "attribute", "perk"]
PURCHASES: dict[Purchase, str] = {
    "skills": "3 skill points",
    "attribute": "an attribute point",
    "perk": "a perk",
}


@dataclass(frozen=True)
class Change:
    number: str
    by: int

    def __str__(self) -> str:
        plural = self.number.endswith("points") and abs(self.by) != 1
        return f"{self.by:+} {NUMBERS[self.number]}{'s' * plural}"


class Feature(Model):
    """One that has a suggested name, and no change of its own, makes the suggested change."""

    suggested: ClassVar[Mapping[str, Change]] = {}

    name: Name
    changes: str = Field(
        default="",
        json_schema_extra={"enum": ["", *NUMBERS], **labelled({"": "—", **NUMBERS})},
    )
    by: Modifier = 0
    text: Sentence = Field(default="", title="What it means")

    @field_validator("changes")
    @classmethod
    def _a_number_on_the_sheet(cls, number: str) -> str:
        if number and number not in NUMBERS:
            raise ValueError(f"“{number}” is not a number on the sheet")
        return number

    @model_validator(mode="after")
    def _has_something_to_change(self) -> Self:
        if self.by and not self.change:
            raise ValueError(f"Choose which number {self.name} changes")
        return self

    @property
    def change(self) -> Change | None:
        if self.changes:
            return Change(self.changes, self.by)
        named = (it for name, it in self.suggested.items() if key_for(name) == key_for(self.name))
        usual = next(named, None)
        return usual and Change(usual.number, self.by or usual.by)


class Perk(Feature):
    suggested = {
        "Healthy": Change("health", 5),
        "Versatile": Change("skill_points", 1),
        "Light-footed": Change("stealth", 1),
        "Lightning Reflexes": Change("initiative", 2),
        "Resourceful": Change("resources", 1),
        "Scientist": Change("technology", 1),
        "Wealthy": Change("influence", 1),
    }


class Flaw(Feature):
    suggested = {
        "Lame": Change("pace", -2),
        "One-eyed": Change("sight", -2),
        "Blind": Change("sight", -4),
        "Incurious": Change("technology", -1),
        "Poor": Change("influence", -1),
        "Unimaginative": Change("resources", -1),
    }

    buys: Purchase = Field(default="skills", json_schema_extra=labelled(PURCHASES))
