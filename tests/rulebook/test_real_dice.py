"""Whatever rolls at the table takes real dice instead, or has a reason here for not doing so."""

import ast
from pathlib import Path

import pytest

import rulebook
from rulebook.core.engine.move import Move
from rulebook.registry import SYSTEMS
from tests.rulebook.monkey import Monkey, command
from tests.rulebook.table import Table

ROOT = Path(rulebook.__file__).parent
ROLLED_HERE = {
    "core/commands/adding.py": "How many come. Whoever rolled real dice types that number.",
    "demiurge/commands/strangers.py": "How many come, likewise.",
    "bx/system.py": "Hit points on arrival. Set numbers then takes real Hit Dice.",
    "bx/retainers/terms.py": "A d4 of hit points. Whoever rolled a real one types that number.",
    "bx/wandering.py": "The seed of a generated band. The table's own dice are real ones.",
    "games/harm.py": "Hit points on arrival. Set hit points… then takes what real dice gave.",
    "games/tracks.py": "A recharge comes by itself. A house rule leaves it to a real die.",
    "demiurge/results.py": "Picks a name to suggest, which is no roll.",
    "demiurge/commands/fights.py": "A pause comes by itself. Real dice can redo its rolls.",
}

SHORTCUTS = {
    "ask_anything": "Yes or no… and Roll on… make the same rolls with real dice.",
    "ask_openly": "Roll on… makes the same roll with real dice.",
}


def takes_the_apps_dice(path):
    """Whether it uses `move.dice` for anything but making a key."""
    nodes = [it for it in ast.walk(ast.parse(path.read_text())) if isinstance(it, ast.Attribute)]
    for_keys = {it.value for it in nodes if it.attr == "key"}
    return any(ast.unparse(it) == "move.dice" for it in set(nodes) - for_keys if it.attr == "dice")


def test_every_roll_goes_through_move_rolling_or_has_a_reason():
    found = {
        it.relative_to(ROOT).as_posix() for it in ROOT.rglob("*.py") if takes_the_apps_dice(it)
    }
    assert found == ROLLED_HERE.keys()


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_command_that_rolls_asks_for_real_dice(system, monkeypatch):
    rolls, rolling, checked = [], Move.rolling, set()
    monkeypatch.setattr(Move, "rolling", lambda *given: rolls.append(given) or rolling(*given))
    table = Table.demo(system)
    monkey = Monkey(table)
    for _ in range(120):
        before = table.sight(monkey.anyone())
        rolls.clear()
        if (request := monkey.step(before.actor)) and rolls and request["do"] not in SHORTCUTS:
            inputs = command(table.ruleset, request).prompt(before).inputs
            assert any("dice" in it.name and it.control == "text" for it in inputs), request
            checked.add(request["do"])
    assert checked
