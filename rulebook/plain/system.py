"""Any other game, as the core sees it."""

import re
from collections.abc import Sequence

from rulebook.core.dice import Dice
from rulebook.core.engine.move import Sight
from rulebook.core.engine.system import System
from rulebook.core.model import refusing_invalid
from rulebook.core.ui.parts import Action
from rulebook.plain import demo, starters
from rulebook.plain.by_hand import SetHitPoints
from rulebook.plain.models import Figure, HouseRules, Profile, Scene, Sheet

_HEADING = re.compile(
    r"(?P<name>.{1,200}) \(level (?P<level>[0-9]{1,2})(?:, (?P<hp>[1-9][0-9]{0,3}) HP)?\)"
)


class Plain(System[Profile, Figure, Scene]):
    key = "plain"
    name = "Any other game"
    credit = ""
    demo_alias = "solo"

    house_rules = HouseRules
    sheet_type = Sheet
    profile_type = Profile
    figure_type = Figure
    scene_type = Scene

    tier_levels = {"minor": range(3), "notable": range(3, 7), "major": range(7, 13)}
    conditions = ("Afraid", "Exhausted", "Hidden", "Prone", "Stunned", "Wounded")

    commands = (SetHitPoints,)
    for_selected = {"Hit points": SetHitPoints()}

    starters = staticmethod(starters.starters)
    demo = staticmethod(demo.demo)

    def summary(self, profile: Profile) -> str:
        return f"Level {profile.level}"

    def stat_block(self, profile: Profile) -> str:
        sheet = profile.sheet or Sheet()
        hp = f", {sheet.hp} HP" if sheet.hp else ""
        return f"{profile.name} (level {profile.level}{hp})\n{sheet.text}".strip()

    def read(self, text: str) -> list[Profile]:
        """Each heading such as "Bog hound (level 1, 5 HP)" starts an NPC."""
        return self.tiered([_profile(heading, lines) for heading, lines in _blocks(text)])

    def generate(self, level: int, role: str, dice: Dice) -> Sheet:
        """The numbers are the GM's to write, since only they know the game."""
        return Sheet()

    def tag_grant(self, scene: Scene) -> str:
        return scene.house_rules.tag_grant

    def menu(self, sight: Sight[Scene], figure: Figure) -> Sequence[Action]:
        if not (sight.is_gm and figure.kind == "extra"):
            return ()
        as_now = SetHitPoints(figures=[figure.key], hp=figure.max_hp or 1)
        return (sight.prompt_button("Hit points…", as_now),)


def _blocks(text: str) -> list[tuple[re.Match[str], list[str]]]:
    blocks: list[tuple[re.Match[str], list[str]]] = []
    for line in text.splitlines():
        if heading := _HEADING.fullmatch(line.strip()):
            blocks.append((heading, []))
        elif blocks:
            blocks[-1][1].append(line)
    return blocks


def _profile(heading: re.Match[str], lines: list[str]) -> Profile:
    sheet = {"text": "\n".join(lines), "hp": heading["hp"]}
    fields = {"name": heading["name"], "level": heading["level"], "sheet": sheet}
    with refusing_invalid():
        return Profile.model_validate(fields)
