"""The games in the box. Each is a file like any GM's, with a few NPCs and a demo beside it."""

from importlib.resources import files

from rulebook.games.definition import Game
from rulebook.games.files import unchecked
from rulebook.games.shipped import cairn, fate, fifth_edition, forged, plain
from rulebook.games.system import GameSystem, system_for

_MODULES = {"5e": fifth_edition, "cairn": cairn, "forged": forged, "fate": fate, "plain": plain}


def text_of(key: str) -> str:
    return files(__name__).joinpath(f"{key}.yaml").read_text(encoding="utf-8")


def _shipped(key: str) -> GameSystem:
    """Its formulas are checked by a test, which keeps their grammar out of every start."""
    module, game = _MODULES[key], Game.model_validate(unchecked(text_of(key)))
    system: GameSystem = system_for(
        key,
        game,
        starters=lambda: module.starters(system),
        demo=lambda: module.demo(system),
        demo_alias=getattr(module, "DEMO_ALIAS", ""),
    )
    return system


GAMES = tuple(map(_shipped, _MODULES))
