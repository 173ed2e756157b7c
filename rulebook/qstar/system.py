"""Q* as the core sees it."""

from collections.abc import Mapping, Sequence

from rulebook.core.dice import Dice
from rulebook.core.engine.move import Rules
from rulebook.core.engine.system import System
from rulebook.core.formula import Rolled
from rulebook.core.state.levels import Levels, tiered
from rulebook.core.state.profile import Guideline
from rulebook.core.state.roles import Roles
from rulebook.qstar import (
    budgets,
    cards,
    demo,
    generator,
    harm,
    loot,
    panels,
    reader,
    spoils,
    starters,
    stat_block,
)
from rulebook.qstar.actions import TakeAction
from rulebook.qstar.armour import SetArmour
from rulebook.qstar.attacks import Attack, Strike
from rulebook.qstar.checks import Check
from rulebook.qstar.roles import ANIMALS, ROLES
from rulebook.qstar.rolls import AbilityRoll
from rulebook.qstar.scene import ACTIONS, HEALTH, Figure, HouseRules, Move, Scene
from rulebook.qstar.sheet import DIFFICULTY_RANGE, Profile, Sheet

LEVELS = Levels({"minor": range(1, 4), "notable": range(4, 8), "major": range(8, 13)}, "Difficulty")


def _summary(profile: Profile) -> str:
    sheet = profile.sheet
    calling = (sheet.role or sheet.race) if sheet else ""
    return f"Difficulty {max(profile.level, 1)} {calling}".strip()


def _read(text: str) -> list[Profile]:
    return tiered(reader.read(text), LEVELS.tier_of)


def _faults(profile: Profile) -> Mapping[str, str]:
    return {"level": DIFFICULTY_RANGE} if profile.sheet and not profile.level else {}


def _guidelines(profile: Profile) -> Sequence[Guideline]:
    return budgets.guidelines(profile.sheet) if profile.sheet and profile.level else ()


def _hurt(move: Move, figure: Figure, amount: int, direct: bool) -> None:
    harm.take_damage(move, figure, amount, 0 if direct else figure.reduction)


def _usual_roll(scene: Scene, character: Figure) -> Check:
    return Check(figure=character.key)


def _initiative(figure: Figure, dice: Dice) -> Rolled:
    """A Mind roll."""
    roll = AbilityRoll(figure.sheet.die("mind"), figure.sheet.number("initiative"))
    result = roll.throw(dice)
    return Rolled(result.total, f"Mind {roll}: {result}")


def _fate_changed(move: Move, figure: Figure) -> None:
    if figure.in_action and not figure.is_character:
        harm.stand_up(figure)
        spoils.pick_up(move, figure)


QSTAR: System[Profile, Figure, Scene] = System(
    key="qstar",
    name="Q*",
    credit="Q*, “Non-Player Characters” (github.com/ehrpg/qstar)",
    house_rules=HouseRules,
    sheet_type=Sheet,
    profile_type=Profile,
    figure_type=Figure,
    scene_type=Scene,
    levels=LEVELS,
    suggested_tier=LEVELS.tier_of,
    summary=_summary,
    typeset=stat_block.typeset,
    stat_block=stat_block.write,
    read=_read,
    faults=_faults,
    guidelines=_guidelines,
    genre="scifi",
    roles=Roles(
        labels={key: role.name for key, role in ROLES.items()},
        natures=dict.fromkeys(ANIMALS, "creature"),
        of=generator.role_of,
    ),
    generate=generator.generate,
    tracks=(HEALTH, ACTIONS),
    conditions=("Blinded", "Burning", "Grappled", "In cover", "Prone", "Stunned", "Suffocating"),
    direct_damage="Ignores armour",
    tag_grant=lambda scene: scene.house_rules.tag_grant,
    initiative=_initiative,
    commands=(
        *(Attack, Check, Strike, TakeAction, SetArmour, harm.SetNumbers),
        *(loot.AddLoot, loot.BreakLoot, loot.ChangeLoot),
        *(loot.DropThings, loot.GiveLoot, loot.LeaveLoot),
    ),
    rules=Rules(
        fate_changed=_fate_changed,
        rest=harm.rest,
        settle=spoils.drop_for_the_defeated,
        gm_card=cards.gm_card,
        player_card=cards.player_card,
        stat_block=cards.stat_block,
        menu=cards.menu,
        tools=panels.tools,
        panels=panels.panels,
        hurt=_hurt,
        heal=harm.heal,
        usual_roll=_usual_roll,
    ),
    starters=starters.starters,
    demo=demo.demo,
)
