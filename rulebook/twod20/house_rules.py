"""What a 2d20 campaign may set for itself."""

from typing import Literal, Self

from pydantic import Field, model_validator

from rulebook.core.model import Name, labelled
from rulebook.core.state import scene as core

type Names = tuple[str, ...]

NAMES: dict[str, tuple[Names, Names]] = {
    "agility": (
        ("Agility", "Brawn", "Coordination", "Insight", "Reason", "Will"),
        ("Fight", "Know", "Move", "Operate", "Survive", "Talk"),
    ),
    "control": (
        ("Control", "Daring", "Fitness", "Insight", "Presence", "Reason"),
        ("Command", "Conn", "Engineering", "Medicine", "Science", "Security"),
    ),
}
_LABELS = {key: " / ".join(map(", ".join, names)) for key, names in NAMES.items()}


class HouseRules(core.HouseRules):
    names: Literal["agility", "control", "own"] = Field(
        default="agility",
        title="Attributes and skills",
        description="What new sheets start with. A sheet keeps the names it was written with.",
        json_schema_extra=labelled({**_LABELS, "own": "Your own twelve, below"}),
    )
    own_attributes: list[Name] = Field(default=[], title="Your own attributes", max_length=6)
    own_skills: list[Name] = Field(default=[], title="Your own skills", max_length=6)
    players_roll_allies: bool = Field(
        default=False,
        title="Players roll allies’ tasks and choose their spends",
        description="You can also allow or stop it for one ally, in their menu.",
    )
    tag_grant: Name = Field(default="reroll one d20", title="A story tag gives")

    @model_validator(mode="after")
    def _has_twelve_names(self) -> Self:
        if self.names == "own" and any(len(set(it)) != 6 for it in self.rating_names):
            raise ValueError("Your own names need six different attributes and six skills.")
        return self

    @property
    def rating_names(self) -> tuple[Names, Names]:
        """The attributes, and the skills."""
        return NAMES.get(self.names) or (tuple(self.own_attributes), tuple(self.own_skills))
