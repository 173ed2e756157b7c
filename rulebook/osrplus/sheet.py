"""An OSR+ NPC's numbers."""

import re
from typing import Annotated, Literal

from pydantic import Field

from rulebook.core import limits
from rulebook.core.model import Amount, Count, Label, Model, Name, Note, labelled
from rulebook.core.state import profile as core

EDGES = {"": "Neither", "advantage": "Advantage", "disadvantage": "Disadvantage"}
Edge = Annotated[Literal["", "advantage", "disadvantage"], Field(json_schema_extra=labelled(EDGES))]
Bonus = Annotated[int, Field(ge=-99, le=99)]
ATTRIBUTES = ("mighty", "deft", "smart")
SKILL = 2
"""What a fitting skill adds to a roll."""


class Skill(Model):
    name: Name = Field(title="Skill")
    bonus: Bonus = Field(default=SKILL, title="Total bonus")
    edge: Edge = Field(default="", title="Rolls with")
    starred: bool = Field(default=False, title="Explodes on 5")


class Attack(Model):
    name: Name = Field(title="Attack")
    bonus: Bonus = Field(default=SKILL, title="Total bonus")
    edge: Edge = Field(default="", title="Rolls with")
    damage: Label = Field(default="", title="Damage")


class Sheet(core.Sheet):
    """Left as it is, this is a non-adventurer: 1 HP and a bare d6."""

    origin: Label = Field(default="", title="Origin")
    calling: Label = Field(default="", title="Class or trade")
    kit: Label = Field(default="", title="Kit")
    monster_type: Label = Field(default="", title="Or a monster type")

    mighty: Bonus = Field(default=0, title="Mighty")
    deft: Bonus = Field(default=0, title="Deft")
    smart: Bonus = Field(default=0, title="Smart")
    mighty_edge: Edge = Field(default="", title="Mighty rolls with")
    deft_edge: Edge = Field(default="", title="Deft rolls with")
    smart_edge: Edge = Field(default="", title="Smart rolls with")

    hp: Amount = Field(default=1, title="HP")
    ap: Count = Field(default=0, title="AP")
    defence: Bonus = Field(default=0, title="Defence")
    mp: Count = Field(default=0, title="MP")
    soak: Count = Field(default=0, title="Soak")
    initiative: Bonus | None = Field(default=None, title="Initiative")
    apr: Count = Field(default=1, title="Actions per round")

    skills: list[Skill] = Field(default=[], title="Skills", max_length=limits.ROWS)
    attacks: list[Attack] = Field(default=[], title="Attacks", max_length=limits.ROWS)
    stance: Label = Field(
        default="",
        title="Stance",
        description="Its name, a colon, and what it does. Needs level 2, or a level 1 Daredevil.",
    )
    boss: bool = Field(default=False, title="A boss: no clock, and cannot be engaged")
    lines: Note = Field(default="", title="Gear, abilities and spells")

    @property
    def stance_name(self) -> str:
        return self.stance.partition(": ")[0]

    @property
    def stance_effect(self) -> str:
        """What follows its name and a colon, in the stance itself or among the free lines."""
        named = rf"(?<!\w){re.escape(self.stance_name)}: +(.+)"
        found = self.stance and re.search(named, f"{self.stance}\n{self.lines}", re.IGNORECASE)
        return found[1][: limits.LINE] if found else ""


class Profile(core.Profile):
    sheet: Sheet | None = None


NON_ADVENTURER = Sheet()


def may_have_stance(level: int, sheet: Sheet) -> bool:
    """A stance needs level 2 or more, or a level 1 Daredevil."""
    daredevil = "daredevil" in f"{sheet.calling} {sheet.kit}".casefold()
    return level >= 2 or (level == 1 and daredevil)
