"""A 2d20 table, and the people and ships that tests put at it."""

from rulebook.core.ui.parts import Pips
from tests.rulebook.monkey import parts
from tests.rulebook.table import Table

RATINGS = {"attributes": {"Brawn": 9, "Will": 7}, "skills": {"Fight": 2, "Talk": 1}}


class Deck(Table):
    def __init__(self, threat=0, momentum=0, **house_rules):
        super().__init__("2d20", **house_rules)
        self.scene.lasting.threat, self.scene.lasting.momentum = threat, momentum

    def person(self, name, tier="minor", sheet=None, **state):
        return self.add(name, tier=tier, sheet=RATINGS | (sheet or {}), **state)

    def ship(self, name="Raider", scale=4, sheet=None, **state):
        numbers = {"scale": scale, "crew": "talented", "departments": {"Conn": 1, "Security": 2}}
        return self.add(name, sheet=numbers | (sheet or {}), **state)

    @property
    def threat(self):
        return self.scene.lasting.threat

    @property
    def momentum(self):
        return self.scene.lasting.momentum

    def prompt(self, command):
        return command.prompt(self.sight())

    def pips(self, key, by):
        return [(it.label, it.filled, it.most) for it in parts(self.card(key, by), Pips)]

    def told_players(self):
        return [str(event.line()) for event in self.outcome.players_events]
