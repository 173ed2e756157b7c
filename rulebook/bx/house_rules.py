"""A B/X campaign's settings."""

from typing import Literal

from pydantic import Field

from rulebook.bx import armour
from rulebook.core.model import Name, labelled
from rulebook.core.state import scene as scenes


class HouseRules(scenes.HouseRules):
    turn_order: scenes.TurnOrder = "sides"
    armour_class: armour.Scale = Field(
        default="both",
        title="Armour class at the table",
        description="If a character’s defence could run either way, the table asks you which.",
        json_schema_extra=labelled(armour.SCALES),
    )
    hit_points: Literal["rolled", "average"] = Field(
        default="rolled",
        title="Monsters’ hit points",
        json_schema_extra=labelled({"rolled": "Rolled for each copy", "average": "The average"}),
    )
    tag_grant: Name = Field(default="+2", title="What a retainer’s story tag grants")
    wandering_every: int = Field(
        default=2,
        ge=0,
        le=144,
        title="Turns between wandering checks",
        description="A turn is ten minutes. With 0, there are no checks.",
    )
    wandering_chance: int = Field(default=1, ge=1, le=6, title="Wandering monsters’ chance in 6")

    def checks_at(self, turn: int) -> bool:
        return bool(self.wandering_every) and turn % self.wandering_every == 0
