"""Q* as the core sees it."""

from collections.abc import Mapping, Sequence

from rulebook.core.dice import Dice
from rulebook.core.engine.system import System
from rulebook.core.formula import Rolled
from rulebook.core.state.profile import Guideline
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
from rulebook.qstar.attacks import Attack, Strike
from rulebook.qstar.by_hand import SetArmour, SetNumbers
from rulebook.qstar.checks import Check
from rulebook.qstar.roles import ANIMALS, ROLES
from rulebook.qstar.rolls import AbilityRoll
from rulebook.qstar.scene import Figure, HouseRules, Move, Scene
from rulebook.qstar.sheet import DIFFICULTY_RANGE, Profile, Sheet


class QStar(System[Profile, Figure, Scene]):
    key = "qstar"
    name = "Q*"
    credit = "Q*, “Non-Player Characters” (github.com/ehrpg/qstar)"
    genre = "scifi"

    house_rules = HouseRules
    sheet_type = Sheet
    profile_type = Profile
    figure_type = Figure
    scene_type = Scene

    level_name = "Difficulty"
    tier_levels = {"minor": range(1, 4), "notable": range(4, 8), "major": range(8, 13)}
    roles = {key: role.name for key, role in ROLES.items()}
    role_natures = dict.fromkeys(ANIMALS, "creature")
    conditions = ("Blinded", "Burning", "Grappled", "In cover", "Prone", "Stunned", "Suffocating")
    direct_damage = "Ignores armour"
    commands = (
        *(Attack, Check, Strike, TakeAction, SetArmour, SetNumbers),
        *(loot.AddLoot, loot.BreakLoot, loot.ChangeLoot),
        *(loot.DropThings, loot.GiveLoot, loot.LeaveLoot),
    )

    stat_block = staticmethod(stat_block.write)
    generate = staticmethod(generator.generate)
    role_of = staticmethod(generator.role_of)
    starters = staticmethod(starters.starters)
    demo = staticmethod(demo.demo)
    heal = staticmethod(harm.heal)
    rest = staticmethod(harm.rest)
    settle = staticmethod(spoils.gather)
    gm_card = staticmethod(cards.gm_card)
    player_card = staticmethod(cards.player_card)
    menu = staticmethod(cards.menu)
    tools = staticmethod(panels.tools)
    panels = staticmethod(panels.panels)

    def summary(self, profile: Profile) -> str:
        sheet = profile.sheet
        calling = (sheet.role or sheet.race) if sheet else ""
        return f"Difficulty {max(profile.level, 1)} {calling}".strip()

    def read(self, text: str) -> list[Profile]:
        return self.tiered(reader.read(text))

    def faults(self, profile: Profile) -> Mapping[str, str]:
        return {"level": DIFFICULTY_RANGE} if profile.sheet and not profile.level else {}

    def guidelines(self, profile: Profile) -> Sequence[Guideline]:
        return budgets.guidelines(profile.sheet) if profile.sheet and profile.level else ()

    def tag_grant(self, scene: Scene) -> str:
        return scene.house_rules.tag_grant

    def hurt(self, move: Move, figure: Figure, amount: int, *, direct: bool) -> None:
        harm.take_damage(move, figure, amount, 0 if direct else figure.reduction)

    def usual_roll(self, scene: Scene, character: Figure) -> Check:
        return Check(figure=character.key)

    def initiative(self, figure: Figure, dice: Dice) -> Rolled:
        """A Mind roll."""
        roll = AbilityRoll(figure.sheet.die("mind"), figure.sheet.number("initiative"))
        result = roll.throw(dice)
        return Rolled(result.total, f"Mind {roll}: {result}")

    def fate_changed(self, move: Move, figure: Figure) -> None:
        if figure.in_action and not figure.is_character:
            harm.stand_up(figure)
            spoils.pick_up(move, figure)
