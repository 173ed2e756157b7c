"""A Q* NPC's numbers, most of which follow from its Difficulty."""

from typing import Any, Self

from pydantic import (
    Field,
    ModelWrapValidatorHandler,
    ValidationError,
    ValidatorFunctionWrapHandler,
    computed_field,
    field_validator,
    model_validator,
)

from rulebook.core import limits
from rulebook.core.model import Label, Level, Model, Name, Note, Signed
from rulebook.core.state import profile as core
from rulebook.qstar.abilities import ATTRIBUTES, Attributes, Skills
from rulebook.qstar.features import ACQUISITIONS, STATISTICS, Feature, Flaw, Perk
from rulebook.qstar.gear import Drops, Small, Thing, ThingKind, Weapon

DIFFICULTY_RANGE = f"Difficulty must be a whole number from 1 to {limits.LEVEL}."
DERIVED = (*STATISTICS, *ACQUISITIONS)


class Adjustments(Model):
    """The GM's plus or minus on each derived number."""

    health: Signed = 0
    parry: Signed = 0
    perception: Signed = 0
    pace: Signed = 0
    initiative: Signed = 0
    loot: Signed = 0
    spare_time: Signed = 0
    influence: Signed = 0
    resources: Signed = 0
    technology: Signed = 0


class Sheet(core.Sheet):
    """`difficulty` is a copy of the profile's level, which the profile keeps up to date."""

    difficulty: Level = 1
    role: Label = Field(default="", title="Role or trade")
    race: Label = ""
    animal: bool = Field(default=False, title="An animal: yields meat or hides, not gear")
    languages: list[Name] = Field(default=[], max_length=limits.ROWS)

    attributes: Attributes = Attributes()
    skills: Skills = Skills()
    adjustments: Adjustments = Adjustments()
    traits: list[Feature] = Field(default=[], max_length=limits.ROWS)
    perks: list[Perk] = Field(default=[], max_length=limits.ROWS)
    flaws: list[Flaw] = Field(default=[], max_length=limits.ROWS)

    attacks: list[Weapon] = Field(default=[], max_length=limits.ROWS)
    armour: Label = ""
    reduction: Small = Field(default=0, title="Armour’s reduction")
    drops: Drops = Drops()
    lines: Note = Field(default="", title="Anything else")

    @model_validator(mode="wrap")
    @classmethod
    def _keep_stated_numbers(cls, given: Any, build: ModelWrapValidatorHandler[Self]) -> Self:
        """A file or a stat block that says “Health 25” gets the adjustment that makes it so."""
        if not isinstance(given, dict):
            return build(given)
        sheet = build({name: it for name, it in given.items() if name not in DERIVED})
        for name in (name for name in DERIVED if name in given):
            if type(given[name]) is not int:
                raise ValueError(f"its {name} needs a whole number")
            if given[name] != sheet.number(name):
                setattr(sheet.adjustments, name, given[name] - sheet._unadjusted(name))
        return sheet

    @computed_field  # type: ignore[prop-decorator]
    @property
    def health(self) -> int:
        return self.number("health")

    @computed_field  # type: ignore[prop-decorator]
    @property
    def parry(self) -> int:
        return self.number("parry")

    def number(self, name: str) -> int:
        """A derived number, with every change made. Only initiative can be negative."""
        total: int = self._unadjusted(name) + getattr(self.adjustments, name)
        return total if name == "initiative" else max(total, 1 if name == "health" else 0)

    def _unadjusted(self, name: str) -> int:
        usual = {
            "health": 10 + 5 * self.difficulty,
            "parry": 2 + self.difficulty,
            "perception": 2 + self.difficulty,
            "pace": self.attributes.body // 2,
            "initiative": 0,
        }
        return usual.get(name, self.difficulty) + self.change_to(name)

    def change_to(self, name: str) -> int:
        """What traits, perks and flaws add to a number."""
        changes = (it.change for it in (*self.traits, *self.perks, *self.flaws))
        return sum(change.by for change in changes if change and change.number == name)

    def die(self, ability: str) -> int:
        sides: int = getattr(self.attributes if ability in ATTRIBUTES else self.skills, ability)
        return sides

    def bonus(self, ability: str) -> int:
        """Search is the skill that a change “to see” bears on."""
        return self.change_to(ability) + (self.change_to("sight") if ability == "search" else 0)

    @property
    def protection(self) -> int:
        return max(self.reduction + self.change_to("armour"), 0)

    @property
    def belongings(self) -> list[Thing]:
        """What it drops: ammunition if it shoots, and from an animal meat or hides for gear."""
        drops = self.drops
        weapons = [] if self.animal else [it for it in self.attacks if not it.natural]
        amounts: dict[ThingKind, int] = {
            "loot": drops.loot,
            "credits": drops.credits,
            "ammunition": drops.ammunition if any(not it.is_melee for it in weapons) else 0,
            "meat": drops.meat or int(self.animal and not drops.hides),
            "hides": drops.hides,
        }
        worn = [self.armour] if self.armour and not self.animal else []
        names = [*(it.name for it in weapons), *worn, *drops.items]
        things = [Thing(kind=kind, amount=amount) for kind, amount in amounts.items() if amount]
        return [] if drops.nothing else [*things, *(Thing(name=name) for name in names)]


class Profile(core.Profile):
    sheet: Sheet | None = None

    @field_validator("level", mode="wrap")
    @classmethod
    def _in_range(cls, given: Any, read: ValidatorFunctionWrapHandler) -> Any:
        try:
            return read(given)
        except ValidationError:
            raise ValueError(DIFFICULTY_RANGE.removesuffix(".")) from None

    @model_validator(mode="before")
    @classmethod
    def _state_numbers_at_this_level(cls, given: Any) -> Any:
        if isinstance(given, dict) and isinstance(sheet := given.get("sheet"), dict):
            return given | {"sheet": {"difficulty": given.get("level") or 1} | sheet}
        return given

    @model_validator(mode="after")
    def _keep_the_sheet_at_this_level(self) -> Self:
        difficulty = max(self.level, 1)
        if self.sheet and self.sheet.difficulty != difficulty:
            self.sheet = self.sheet.model_copy(update={"difficulty": difficulty}, deep=True)
        return self
