"""A small system that is made at run time, from the core alone."""

from pydantic import Field, create_model

from rulebook.core.commands.health import meet_fate
from rulebook.core.engine.command import Command
from rulebook.core.engine.demo import Demo
from rulebook.core.engine.move import Rules
from rulebook.core.engine.system import System
from rulebook.core.model import Key
from rulebook.core.state.figure import Figure
from rulebook.core.state.levels import Levels
from rulebook.core.state.profile import Profile, Sheet
from rulebook.core.state.scene import HouseRules, Scene
from rulebook.core.ui.stat_blocks import Stat, StatBlock


class Banish(Command):
    figure: Key

    def apply(self, move):
        meet_fate(move, move.npc(self.figure), "fled", "banished")


def make_system(name, number):
    """A game whose sheets hold one number, and whose one rule is that NPCs can be banished."""
    sheet = create_model("Sheet", __base__=Sheet, number=(int, Field(default=1, title=number)))
    profile = create_model("Profile", __base__=Profile, sheet=(sheet | None, None))
    figure = create_model("Figure", __base__=Figure, profile=(profile, ...))
    levels = Levels({"minor": range(2), "notable": range(2, 4), "major": range(4, 6)}, "Rank")
    return System(
        key=name.lower(),
        name=name,
        house_rules=HouseRules,
        sheet_type=sheet,
        profile_type=profile,
        figure_type=figure,
        scene_type=Scene[figure],
        levels=levels,
        suggested_tier=levels.tier_of,
        summary=lambda it: f"Rank {it.level}",
        typeset=lambda it: StatBlock.of([Stat(number, str((it.sheet or sheet()).number))]),
        stat_block=lambda it: f"{it.name}: {number} {(it.sheet or sheet()).number}",
        generate=lambda level, role, dice: sheet(number=10 * level),
        tag_grant=lambda scene: "a light",
        commands=(Banish,),
        rules=Rules(menu=lambda sight, it: [sight.button("Banish", Banish(figure=it.key))]),
        demo=lambda: Demo("The Crypt", characters=(), roster=()),
    )
