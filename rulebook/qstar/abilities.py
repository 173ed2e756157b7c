"""Attributes and skills, each a die from d4 to d12, and what it costs to raise them."""

from typing import Annotated, Any, Literal

from pydantic import Field, model_validator

from rulebook.core.model import Model, labelled

DICE = {sides: f"d{sides}" for sides in (4, 6, 8, 10, 12)}
Die = Annotated[Literal[4, 6, 8, 10, 12], Field(json_schema_extra=labelled(DICE))]


def key_for(name: str) -> str:
    return "_".join(name.casefold().replace("-", " ").split())


def title(key: str) -> str:
    return key.replace("_", " ").title()


class Abilities(Model):
    @model_validator(mode="before")
    @classmethod
    def _however_spelled(cls, given: Any) -> Any:
        """“Light Weapons” is `light_weapons`."""
        if isinstance(given, dict):
            return {key_for(str(name)): sides for name, sides in given.items()}
        return given


class Attributes(Abilities):
    body: Die = 4
    mind: Die = 4
    soul: Die = 4


class Skills(Abilities):
    """Eight for each attribute, in the attributes' order."""

    athletics: Die = 4
    force: Die = 4
    heavy_weapons: Die = 4
    light_weapons: Die = 4
    lockpick: Die = 4
    melee: Die = 4
    operate: Die = 4
    stealth: Die = 4

    engineering: Die = 4
    explosives: Die = 4
    linguistics: Die = 4
    medicine: Die = 4
    politics: Die = 4
    science: Die = 4
    search: Die = 4
    survival: Die = 4

    bluffing: Die = 4
    command: Die = 4
    commerce: Die = 4
    empathy: Die = 4
    intimidate: Die = 4
    perform: Die = 4
    persuade: Die = 4
    tactics: Die = 4


ATTRIBUTES = tuple(Attributes.model_fields)
ATTRIBUTE_OF = {skill: ATTRIBUTES[at // 8] for at, skill in enumerate(Skills.model_fields)}


def steps(sides: int) -> int:
    """How far a die is above d4."""
    return (sides - 4) // 2


def skill_cost(sides: int, attribute: int) -> int:
    """A step costs 1, or 2 if it takes the skill above its attribute."""
    return steps(sides) + max(steps(sides) - steps(attribute), 0)
