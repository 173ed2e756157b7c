"""The numbers of a 2d20 person or ship."""

from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    Field,
    SerializerFunctionWrapHandler,
    model_serializer,
    model_validator,
)

from rulebook.core import limits
from rulebook.core.model import Label, Model, Name, Sentence, labelled
from rulebook.core.state import profile as core

type Harm = Literal["deadly", "stun", "either"]
type Effect = Literal[
    "custom", "proficiency", "familiarity", "threatening", "guidance", "substitution"
]
type Crew = Literal["basic", "proficient", "talented", "exceptional", "players"]
type ShipSystem = Literal[
    "communications", "computers", "engines", "sensors", "structure", "weapons"
]

LEVELS: dict[core.Tier, int] = {"minor": 1, "notable": 4, "major": 8}
SCALES = range(1, 8)
ESCALATION_PRICE = 1
HARMS: dict[Harm, str] = {"deadly": "deadly", "stun": "stun", "either": "stun or deadly"}
EFFECTS: dict[Effect, str] = {
    "custom": "your own",
    "proficiency": "the first bought die is free",
    "familiarity": "Difficulty 2 lower",
    "threatening": "a reroll when dice are bought with Threat",
    "guidance": "a reroll when assisting",
    "substitution": "use another skill",
}
CREW_RATINGS: dict[Crew, tuple[int, int]] = {
    "basic": (8, 1),
    "proficient": (9, 2),
    "talented": (10, 3),
    "exceptional": (11, 4),
}
CREWS = {crew: f"{crew.title()} {a}/{s}" for crew, (a, s) in CREW_RATINGS.items()}
CREWS["players"] = "The players"
SYSTEMS: tuple[ShipSystem, ...] = (
    "communications",
    "computers",
    "engines",
    "sensors",
    "structure",
    "weapons",
)
DEPARTMENTS = ("Command", "Conn", "Engineering", "Medicine", "Science", "Security")


def _alphabetical(ratings: dict[str, int]) -> dict[str, int]:
    """PostgreSQL does not keep the order of a JSON object's keys."""
    return dict(sorted(ratings.items(), key=lambda rating: rating[0].casefold()))


Rating = Annotated[int, Field(ge=0, le=99)]
Ratings = Annotated[
    dict[Name, Rating], Field(max_length=limits.ROWS), AfterValidator(_alphabetical)
]


class Attack(Model):
    name: Name = Field(title="Attack’s name")
    severity: Rating = Field(default=2, title="Severity or damage")
    harm: Harm = Field(
        default="deadly",
        title="Injury",
        json_schema_extra=labelled({key: text.capitalize() for key, text in HARMS.items()}),
    )
    qualities: Label = Field(default="", title="Qualities")


class SpecialRule(Model):
    name: Label = Field(default="", title="Rule’s name")
    effect: Effect = Field(
        default="custom",
        title="Effect",
        json_schema_extra=labelled({key: f"{key.title()}: {it}" for key, it in EFFECTS.items()}),
    )
    text: Sentence = Field(default="", title="For which tasks, or what it does")
    skill: Label = Field(default="", title="Skill to substitute")
    cost: Rating = Field(default=0, title="Threat cost")

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if self.effect == "custom" and not self.name:
            raise ValueError("a rule of your own needs a name")
        if self.effect == "substitution" and not self.skill:
            raise ValueError("Substitution needs the skill to use instead")
        return self

    @property
    def title(self) -> str:
        return self.name or self.effect.title()


class Escalation(Model):
    name: Name = Field(title="Option")
    protection: Rating = Field(default=0, title="Adds protection")
    trait: Label = Field(default="", title="Adds a trait")
    attack: Attack | None = None
    rule: SpecialRule | None = None


class Systems(Model):
    communications: Rating = 8
    computers: Rating = 8
    engines: Rating = 8
    sensors: Rating = 8
    structure: Rating = 8
    weapons: Rating = 8


def _rows(title: str, description: str | None = None) -> Any:
    return Field(default=[], title=title, description=description, max_length=limits.ROWS)


def _ratings(title: str, column: str) -> Any:
    return Field(default={}, title=title, json_schema_extra={"columns": [column, "Rating"]})


PERSON_FIELDS = ("attributes", "skills", "specializations", "protection")
SHIP_FIELDS = ("scale", "crew", "systems", "departments", "shields", "resistance")


class Sheet(core.Sheet):
    """A person, or with a Scale, a ship."""

    role: Label = Field(default="", title="Role or class")
    traits: list[Name] = _rows("Traits", "A species is one.")

    attributes: Ratings = _ratings("Attributes", "Attribute")
    skills: Ratings = _ratings("Skills", "Skill")
    specializations: list[Name] = _rows("Specializations")
    protection: Rating = Field(default=0, title="Protection")

    scale: int | None = Field(default=None, ge=SCALES[0], le=SCALES[-1], title="Scale")
    crew: Crew = Field(
        default="proficient", title="Crew Quality", json_schema_extra=labelled(CREWS)
    )
    systems: Systems = Systems()
    departments: Ratings = _ratings("Departments", "Department")
    shields: Rating = Field(default=0, title="Shields")
    resistance: Rating = Field(default=0, title="Resistance")

    values: list[Name] = _rows("Values")
    personal_threat: Rating | None = Field(
        default=None,
        title="Personal Threat points",
        description="Leave empty for the tier’s usual.",
    )
    attacks: list[Attack] = _rows("Attacks")
    special_rules: list[SpecialRule] = _rows("Special rules")
    escalations: list[Escalation] = _rows(
        "Escalation options", "Each costs 1 Threat as they enter. Fill in only what it adds."
    )

    @model_serializer(mode="wrap")
    def _leave_out_the_other_kind(self, dump: SerializerFunctionWrapHandler) -> dict[str, Any]:
        """A person's file has no empty Scale in it, nor a ship's any empty attributes."""
        others = PERSON_FIELDS if self.scale else SHIP_FIELDS
        unused = {it for it in others if getattr(self, it) == Sheet.model_fields[it].default}
        return {name: value for name, value in dump(self).items() if name not in unused}


NO_SHEET = Sheet()


class Profile(core.Profile):
    sheet: Sheet | None = None

    @model_validator(mode="after")
    def _level_follows_tier(self) -> Self:
        # Assigning would run this validator again.
        self.__dict__["level"] = LEVELS[self.tier]
        return self

    @property
    def personal_threat(self) -> int:
        sheet = self.sheet or NO_SHEET
        if sheet.personal_threat is not None:
            return sheet.personal_threat
        return 0 if sheet.scale else usual_personal_threat(self.tier, len(sheet.values))


def usual_personal_threat(tier: core.Tier, values: int) -> int:
    """A Minor has none, a Notable 3, and a Major 6 and one more for each value."""
    return {"minor": 0, "notable": 3, "major": 6 + values}[tier]
