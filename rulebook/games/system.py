"""A game as the core sees it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any

from pydantic_core import to_json

from rulebook.core import limits
from rulebook.core.dice import Dice
from rulebook.core.engine.demo import Demo
from rulebook.core.engine.move import CommandLike, Rules
from rulebook.core.engine.system import System
from rulebook.core.formula import Rolled
from rulebook.core.refusals import Refusal
from rulebook.core.state.levels import Levels, tiered
from rulebook.core.state.tracks import PoolTrack
from rulebook.core.words import counted
from rulebook.games import buttons, harm, hits, making, printing, tracks, typesetting
from rulebook.games.attacks import Attack, SetEdge
from rulebook.games.definition import Game
from rulebook.games.models import Figure, Models, Move, Profile, Scene
from rulebook.games.rolls import Check
from rulebook.games.saves import Save, saves_of

MAJOR_LEVELS = 6
"""How many the major tier has, unless the game says."""


@dataclass(frozen=True, kw_only=True, eq=False)
class GameSystem(System[Profile, Figure, Scene]):
    game: Game


def stored_system(key: str, stored: dict[str, Any]) -> GameSystem:
    """For a game that was checked as it was stored. Its models are made once."""
    return _stored_system(key, to_json(stored))


@lru_cache(maxsize=100)
def _stored_system(key: str, stored: bytes) -> GameSystem:
    return system_for(key, Game.model_validate_json(stored))


def system_for(
    key: str,
    game: Game,
    starters: Callable[[], Sequence[Profile]] = tuple,
    demo: Callable[[], Demo] | None = None,
    demo_alias: str = "",
) -> GameSystem:
    models, levels = Models(game), _levels(game)
    strength = {"strength": partial(_strength, game)} if game.worth else {}
    return GameSystem(
        key=key,
        name=game.name,
        game=game,
        credit=game.credit,
        borrows=game.bestiary,
        house_rules=models.house_rules,
        sheet_type=models.sheet,
        profile_type=models.profile,
        figure_type=models.figure,
        scene_type=models.scene,
        levels=levels,
        suggested_tier=levels.tier_of,
        summary=typesetting.summary,
        typeset=typesetting.typeset,
        stat_block=printing.stat_block,
        read=partial(_read, models, levels),
        genre=game.genre,
        generate=partial(making.generate, models.sheet),
        adopt=partial(making.adopt, models.sheet),
        with_hit_points=making.with_hit_points,
        tracks_for=tracks.tracks_for,
        pools=list(_pools(game)),
        conditions=game.conditions,
        armour=game.parts[game.armour].label if game.armour and not game.defence else "",
        direct_damage="Ignores armour" if game.armour else "",
        tag_grant=lambda scene: scene.house_rules.tag_grant,
        initiative=_initiative,
        commands=(Attack, Check, Save, SetEdge, harm.SetHitPoints, hits.DealHit),
        rules=_rules(game),
        starters=starters,
        demo=demo or (lambda: Demo(game.name, (), ())),
        demo_alias=demo_alias,
        **strength,  # type: ignore[arg-type]
    )


def _read(models: Models, levels: Levels, text: str) -> list[Profile]:
    from rulebook.games.reading import read_profiles

    return tiered(read_profiles(models.profile, text), levels.tier_of)


def _levels(game: Game) -> Levels:
    scale = game.level
    highest = max(scale.highest or scale.major + MAJOR_LEVELS - 1, scale.major)
    major = range(scale.major, min(highest, limits.LEVEL) + 1)
    minor, notable = range(scale.notable), range(scale.notable, scale.major)
    return Levels({"minor": minor, "notable": notable, "major": major}, scale.label)


def _pools(game: Game) -> list[PoolTrack]:
    return [
        PoolTrack(
            it.id,
            it.label,
            it.most,
            starts_at=it.starts_at,
            resets=[] if it.resets == "never" else [it.resets],
            spent_by=it.spent_by,
        )
        for it in game.pools
    ]


def _initiative(figure: Figure, dice: Dice) -> Rolled:
    """A game with no initiative of its own rolls a d6, if the GM asks for numbers."""
    try:
        formula = tracks.numbers_now(figure).formula(figure.profile.game.initiative or "d6")
    except Refusal as refusal:
        return Rolled(0, str(refusal))
    rolled = formula.roll(dice)
    total = max(min(rolled.total, limits.NUMBER), -limits.NUMBER)
    return Rolled(total, f"{formula}: {rolled.working}")


def _strength(game: Game, friends: Sequence[Profile], foes: Sequence[Profile]) -> str:
    worth = sum(it.numbers[game.worth] or 0 for it in foes)
    return f"{counted(len(foes), 'foe')}, worth {worth:,} {game.parts[game.worth].label}"


def _settle(move: Move) -> None:
    hits.forget_needless(move.scene)
    tracks.begin_turns(move)


def _rules(game: Game) -> Rules[Figure, Scene]:
    for_selected: dict[str, CommandLike] = {}
    if saves_of(game):
        for_selected["Saves" if any(it.save for it in game.rolls) else "Roll"] = Save()
    if game.health:
        for_selected["Set hit points"] = harm.SetHitPoints()
    return Rules(
        enter=harm.roll_hit_points,
        end_scene=hits.let_lapse,
        settle=_settle,
        gm_card=buttons.gm_card,
        player_card=buttons.player_card,
        stat_block=buttons.stat_block,
        menu=buttons.menu,
        panels=hits.panels,
        for_selected=for_selected,
        hurt=harm.hurt,
        usual_roll=buttons.usual_roll,
    )
