"""The core's models, narrowed for a game whose rules Retinue does not know."""

from pydantic import Field

from rulebook.core.model import Amount, Name, Note
from rulebook.core.state import figure, profile, scene


class Sheet(profile.Sheet):
    text: Note = Field(default="", title="Stat block", description="As your game writes it.")
    hp: Amount | None = Field(
        default=None, title="Hit points", description="Leave empty if you do not track them."
    )


class Profile(profile.Profile):
    sheet: Sheet | None = None


class Figure(figure.Figure):
    profile: Profile

    @property
    def max_hp(self) -> int | None:
        return self.profile.sheet.hp if self.profile.sheet else super().max_hp


class HouseRules(scene.HouseRules):
    tag_grant: Name = Field(default="an advantage", title="A story tag grants")


class Scene(scene.Scene[Figure]):
    house_rules: HouseRules = HouseRules()
