"""Any other game, as the core sees it."""

import re
from collections.abc import Sequence
from functools import partial

from rulebook.core.commands.health import SetHitPoints
from rulebook.core.dice import Dice
from rulebook.core.engine.move import Rules, Sight
from rulebook.core.engine.system import System
from rulebook.core.model import refusing_invalid
from rulebook.core.state.levels import Levels, tiered
from rulebook.core.ui.parts import Action
from rulebook.core.ui.stat_blocks import HIT_POINTS, Section, Stat, StatBlock, paragraphs
from rulebook.core.view.stat_blocks import with_written_rolls
from rulebook.plain import demo, starters
from rulebook.plain.models import Figure, HouseRules, Profile, Scene, Sheet

LEVELS = Levels({"minor": range(3), "notable": range(3, 7), "major": range(7, 13)})
_HEADING = re.compile(
    r"(?P<name>.{1,200}) \(level (?P<level>[0-9]{1,2})(?:, (?P<hp>[1-9][0-9]{0,3}) HP)?\)"
)


def _summary(profile: Profile) -> str:
    return f"Level {profile.level}"


def _typeset(profile: Profile) -> StatBlock:
    sheet = profile.sheet or Sheet()
    hit_points = Stat("HP", str(sheet.hp or ""), HIT_POINTS)
    return StatBlock.of([hit_points], sections=[Section.of("", paragraphs(sheet.text))])


def _stat_block(profile: Profile) -> str:
    sheet = profile.sheet or Sheet()
    hp = f", {sheet.hp} HP" if sheet.hp else ""
    return f"{profile.name} (level {profile.level}{hp})\n{sheet.text}".strip()


def _read(text: str) -> list[Profile]:
    """Each heading such as "Bog hound (level 1, 5 HP)" starts an NPC."""
    return tiered([_profile(heading, lines) for heading, lines in _blocks(text)], LEVELS.tier_of)


def _generate(level: int, role: str, dice: Dice) -> Sheet:
    """The numbers are the GM's to write, since only they know the game."""
    return Sheet()


def _menu(sight: Sight[Scene], figure: Figure) -> Sequence[Action]:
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


PLAIN: System[Profile, Figure, Scene] = System(
    key="plain",
    name="Any other game",
    house_rules=HouseRules,
    sheet_type=Sheet,
    profile_type=Profile,
    figure_type=Figure,
    scene_type=Scene,
    levels=LEVELS,
    suggested_tier=LEVELS.tier_of,
    summary=_summary,
    typeset=_typeset,
    stat_block=_stat_block,
    read=_read,
    generate=_generate,
    conditions=("Afraid", "Exhausted", "Hidden", "Prone", "Stunned", "Wounded"),
    tag_grant=lambda scene: scene.house_rules.tag_grant,
    commands=(SetHitPoints,),
    rules=Rules(
        stat_block=partial(with_written_rolls, kind="attack"),
        menu=_menu,
        for_selected={"Hit points": SetHitPoints()},
    ),
    starters=starters.starters,
    demo=demo.demo,
    demo_alias="solo",
)
