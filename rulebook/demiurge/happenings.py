"""What an entity did or an aspect became, and the sentence for it."""

from string.templatelib import Template
from typing import Annotated, Literal

from pydantic import Field

from rulebook.core.model import Model
from rulebook.core.state.events import NEWS, Public, Who, WithWorking
from rulebook.demiurge import tables
from rulebook.demiurge.grammar import agreeing, is_plural
from rulebook.demiurge.tables import Aim, Distance, Stance, Temper

Chance = Annotated[int, Field(ge=0, le=6)]
FaceOrNone = Annotated[int, Field(ge=0, le=6)]
"""A face of the d6, with 0 for none."""

_DONE: dict[Aim, str] = {
    "boon": "<brings> a boon into play",
    "bane": "<brings> a bane into play",
    "talk": "<starts> talking, to learn what the party needs",
    "taunt": "<taunts> the party or <demands> a ransom",
    "lift": "<lifts> a bane",
    "wreck": "<wrecks> a boon",
}


class Deed(Model):
    """An entity's action. `detail` is the face for its method, or for what it prepares.

    `token` is the name of the boon or bane that is suggested for it.
    """

    stance: Public[Stance]
    face: Public[int]
    detail: Public[int] = 0
    now: Public[Distance | Literal["gone"] | None] = None
    worked: Public[bool] = True
    planned: Public[bool] = False
    close: Public[bool] = False
    token: Public[str] = ""

    @property
    def aim(self) -> Aim:
        return tables.AIMS[self.stance][self.face]

    def phrase(self, name: str) -> str:
        return agreeing(self._verbs(), name) + (self.token and f", perhaps “{self.token}”")

    def _verbs(self) -> str:
        if self.now == "gone":
            return f"{'<slips> away' if self.stance == 'friend' else '<retreats>'}, and <is> gone"
        if self.now:
            moves = "<comes> closer" if self.aim == "approach" else "<draws> off"
            return f"{moves}, and <is> now {self.now}"
        if self.aim == "prepare":
            return f"<gets> ready to {tables.plan(self.stance, self.detail, close=self.close)}"
        does, to_do = self._attempted()
        return does if self.worked else f"<tries> to {to_do}, but <fails>"

    def _attempted(self) -> tuple[str, str]:
        if self.aim != "approach":
            return _DONE[self.aim], tables.PLANS[self.aim]
        verb = tables.plan(self.stance, self.face, close=True)
        method = tables.METHODS[self.stance][self.detail]
        return f"<{verb}s> {method}", f"{verb} {method}"


class Meeting(Model):
    name: Public[str]
    manner: Public[int]
    intent: Public[int]


class Change(Model):
    """An aspect's roll. `detail` is the face for its catch or twist."""

    face: Public[int]
    detail: Public[int] = 0
    now: Public[Temper | None] = None
    met: Meeting | None = None

    def phrase(self, name: str) -> str:
        if met := self.met:
            mood = tables.attitude(met.manner, met.intent)
            return f"{agreeing('<brings>', name)} an encounter: {met.name}, {mood}"
        if tables.SHIFTS[self.face] == "steady":
            return "stay as they are" if is_plural(name) else "stays as it is"
        return agreeing(self._verbs(), name)

    def _verbs(self) -> str:
        now = f" to {self.now}" if self.now else " further"
        match tables.SHIFTS[self.face]:
            case "improves":
                return f"<improves>{now}"
            case "catch":
                return f"<improves>{now}, but {tables.CATCHES[self.detail]}"
            case "twist":
                return f"<worsens>{now}, and {tables.TWISTS[self.detail]}"
            case _:
                return f"<worsens>{now}"


class Happened(WithWorking, kind="demiurge.happened"):
    importance = NEWS

    who: Who
    what: Deed | Change

    def words(self) -> Template:
        planned = ", as planned," if isinstance(self.what, Deed) and self.what.planned else ""
        return t"{self.who}{planned} {self.what.phrase(self.who.name)}."

    def introduces(self) -> list[Who]:
        if isinstance(self.what, Deed):
            return [self.who]
        return [Who(name=self.what.met.name)] if self.what.met else []
