"""The moves of a delve take one or two taps."""

from rulebook.bx.crawl.lights import KindleLight
from rulebook.core.commands.mode import SetFight
from tests.rulebook.table import Table
from tests.rulebook.test_taps import counted, reach


def exploring(monkeypatch):
    """`reach` is given the demo with its fight called off, and a lantern lit."""
    table = Table.demo("bx")
    for command in (SetFight(on=False), KindleLight(light="lantern")):
        table.play(command)
    monkeypatch.setattr(Table, "demo", lambda system: table)


def test_a_gm_passes_ten_minutes_in_one_tap_and_hires_and_pays_in_two(monkeypatch):
    exploring(monkeypatch)
    actions = [
        (1, "ten_minutes", "False"),
        (1, "ten_minutes", "True"),
        (1, "kindle_light", "torch"),
        (1, "tend_light"),
        (1, "order_sides"),
        (1, "check_loyalty"),
        (2, "hire"),
        (2, "pay_retainers"),
        (2, "leave_dungeon"),
    ]
    assert counted(actions, reach("bx", as_gm=True)) == actions


def test_a_gm_runs_a_retainer_in_two_taps():
    actions = [(2, "attack", "Hob Tallow", "Goblin 2"), (1, "check_loyalty"), (1, "order_sides")]
    assert counted(actions, reach("bx", as_gm=True)) == actions


def test_an_employer_runs_their_retainer_in_two_taps_and_lights_a_torch_in_one():
    actions = [
        (2, "attack", "Hob Tallow", "Goblin 3"),
        (2, "save", "Hob Tallow", "breath"),
        (2, "change_hp", "Hob Tallow"),
        (1, "kindle_light", "torch"),
    ]
    assert counted(actions, reach("bx", as_gm=False)) == actions
