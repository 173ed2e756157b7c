"""Korg, and whoever he is up against."""

from rulebook.osrplus.contests import MoveClock
from rulebook.osrplus.engagements import Engage
from tests.rulebook.table import Table

HEART, FRIEND = "Heart of a Golden Retriever", "Friend of the Forest"
WIN, LOSE = (5, 2), (2, 5)


def table_with_korg(**house_rules):
    """Korg's attack and defence are +6, like everyone's from `npc`, so the dice alone decide."""
    table = Table(**house_rules)
    companion(table, "Korg", 3, tags=[HEART, FRIEND], calling="Fighter", stance="Barber Surgery")
    return table


def npc(table, name, level, *, tags=(), in_party=False, hidden=False, **sheet):
    usual = {"hp": 5, "defence": 6, "attacks": [{"name": "Sword", "bonus": 6}]}
    return table.add(
        name, level=level, tags=list(tags), in_party=in_party, hidden=hidden, sheet=usual | sheet
    )


def companion(table, name, level, **more):
    return npc(table, name, level, in_party=True, **more)


def foes(table, *levels):
    return [npc(table, f"Foe {'ABCDE'[at]}", level) for at, level in enumerate(levels)]


def engage(table, figure, *targets):
    return table.play(Engage(figure=figure, targets=list(targets)))


def contest(table, figure, target, dice, **more):
    return table.play(MoveClock(figure=figure, target=target, **more), dice=dice)


def opponents(table, key):
    return [figure.key for figure in table.scene.opponents(table[key])]
