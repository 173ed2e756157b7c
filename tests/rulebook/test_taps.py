"""Every common action takes one or two taps, in each system's demo."""

import pytest

from rulebook.core.engine.move import GM
from tests.rulebook.table import Table
from tests.rulebook.taps import within_reach

# The taps, the command, and whatever it must be given. A figure goes by its name.
EVERY_GM = [(1, "next_round"), (1, "set_fight"), (1, "tick"), (2, "roll"), (2, "narrate")]
IN_A_FIGHT = [(1, "mark_acted")]
EVERY_PLAYER = [(1, "use_tag"), (1, "mark_acted"), (2, "add_condition"), (2, "set_fate", "out")]
GMS = {
    "osrplus": [
        (1, "reveal", "Crossbow on the roof"),
        (1, "unmask"),
        (2, "use_tag", "Pip", "Maud"),
        (2, "change_hp", "Guard 2"),
        (2, "add_condition", "Guard 2"),
        (2, "set_fate", "Guard 2", "out"),
        (2, "attack", "Toll Knight", "Maud"),
        (2, "strike", "Tam", "Guard 2"),
        (2, "spend_track", "Duke Aldemar", "mp", "2"),
        (2, "check", "Toll Knight", "smart"),
        (2, "engage", "Brannoch", "Toll Knight"),
        (2, "engage", "Toll Knight", "Pip"),
        (2, "move_clock", "Guard 1", "Pip"),
    ],
    "bx": [
        (1, "reaction"),
        (1, "order_sides"),
        (1, "check_morale"),
        (2, "attack", "Goblin 2", "Sable"),
        (2, "attack", "Sister Orrin", "Goblin 3"),
        (2, "attack", "Nim", "Goblin 3"),
        (2, "save", "Goblin 2", "breath"),
        (2, "save", "Sister Orrin", "wands"),
        (2, "save", "Goblin 1", "Goblin 4", "spells"),
        (2, "roll_treasure", "Goblin 1"),
        (2, "cast", "Sister Orrin"),
        (2, "wander"),
    ],
    "qstar": [
        (1, "next_turn"),
        (1, "take_action", "Pirate 1"),
        (2, "attack", "Pirate 1", "Sable"),
        (2, "check", "Pirate 1", "melee"),
        (2, "strike", "Marek", "Pirate 2"),
    ],
    "2d20": [
        (1, "change_pool", "threat", "spend"),
        (2, "task", "Bosun Krail"),
        (2, "task", "Pirate Boarder 1", "Fight"),
        (2, "assist", "Pirate Boarder 2"),
        (2, "injure", "Bosun Krail"),
        (2, "spend", "Captain Ysolde Marrow"),
        (2, "escalate", "Pirate Boarder 1"),
        (2, "hit", "Second Chance"),
    ],
    "5e": [
        (1, "next_turn"),
        (2, "attack", "Guard 1", "Ysolde"),
        (2, "set_edge", "Guard 1", "advantage"),
        (2, "check", "Guard 1", "DEX save"),
        (2, "change_hp", "Guard 1"),
    ],
    "cairn": [(2, "attack"), (2, "check", "STR save"), (2, "check", "Morale")],
    "forged": [(2, "check", "Fortune"), (1, "change_pool", "heat")],
    "fate": [(2, "check", "Action"), (2, "spend_track", "stress")],
    "plain": [
        (1, "worlds_turn"),
        (1, "ask_anything"),
        (2, "try_chance"),
        (1, "judge_outcome"),
        (1, "set_fight"),
        (1, "roll_attitude", "The Drowned Reeve"),
        (2, "roll_attitude", "The Drowned Reeve", "Oda the ferrywoman"),
        (2, "roll_attitude", "eelers", "Oda the ferrywoman"),
    ],
}
PLAYERS = {
    "osrplus": [
        (1, "use_stance"),
        (2, "strike", "Guard 2"),
        (2, "aid"),
        (2, "engage", "Brannoch", "Guard 2"),
        (2, "move_clock", "Old Wenna", "Toll Knight"),
        (2, "check", "Ilse"),
        (2, "change_hp", "Ilse"),
    ],
    "bx": [(2, "attack", "Goblin 3"), (2, "roll")],
    "5e": [(2, "attack", "Guard 1"), (2, "roll")],
    "cairn": [(2, "attack"), (2, "check")],
    "qstar": [(2, "strike", "Pirate 2"), (2, "check", "Juno")],
    "2d20": [
        (1, "change_pool", "momentum", "spend"),
        (1, "change_pool", "threat", "add"),
        (2, "task", "Odile Tarn"),
        (2, "assist", "Odile Tarn"),
        (2, "hit", "Second Chance"),
        (2, "task", "Imani"),
    ],
    "plain": [
        *GMS["plain"],
        (2, "next_round"),
        (2, "narrate"),
        (2, "change_hp", "The Drowned Reeve"),
        (2, "set_fate", "The Drowned Reeve", "out"),
    ],
}


def reach(system, *, as_gm):
    """The taps for each command, and all that it says: its kind, its values and whom it names."""
    table = Table.demo(system)
    names = {figure.key: figure.name for figure in table.scene.figures}
    found = []
    for taps, command in within_reach(table.sight(GM if as_gm else table.players[0])):
        values = (it if isinstance(it, list) else [it] for _, it in command)
        said = {names.get(str(one), str(one)) for several in values for one in several}
        found.append((taps, {command.kind(), *said}))
    return found


def counted(actions, found):
    """The same actions with the taps that they really take, or None if that is over two."""
    return [
        (next((taps for taps, said in found if said >= set(wanted)), None), *wanted)
        for _, *wanted in actions
    ]


@pytest.mark.parametrize("system", GMS)
def test_what_a_gm_does_often_takes_two_taps_at_most(system):
    actions = [*EVERY_GM, *IN_A_FIGHT * Table.demo(system).scene.is_fight, *GMS[system]]
    assert counted(actions, reach(system, as_gm=True)) == actions


@pytest.mark.parametrize("system", PLAYERS)
def test_what_a_player_does_often_takes_two_taps_at_most(system):
    actions = [*EVERY_PLAYER, *PLAYERS[system]]
    assert counted(actions, reach(system, as_gm=False)) == actions
