"""A B/X table: Ilse has AC 4 and 8 hit points, and Corvin has neither number."""

from rulebook.bx import library
from rulebook.bx.crawl.turns import TenMinutes, is_check_next
from rulebook.bx.retainers.terms import SetTerms
from rulebook.bx.rivals import roll_band
from rulebook.core.commands.health import ChangeHp
from rulebook.core.engine.move import GM
from rulebook.core.ui.parts import Action
from tests.rulebook.monkey import command, parts
from tests.rulebook.table import Table


class Dungeon(Table):
    def __init__(self, **house_rules):
        super().__init__("bx", characters=(), **house_rules)
        self.add("Ilse", kind="character", pc={"max_hp": 8, "defence": 4})
        self.add("Corvin", kind="character")

    def monster(self, which, name=None, **state):
        profile = library.bestiary()[which]
        return self.add(name or profile.name, kind="extra", profile=profile, **state)

    def goblins(self, names="ABCD"):
        return [self.monster("goblin", name) for name in names]

    def band(self, seed=1, size=3):
        return [self.add(it.name, profile=it) for it in roll_band("basic", seed, size).members]

    def retainer(self, name):
        """Ilse's, with 4 hit points and loyalty 7."""
        key = self.add(name, in_party=True)
        self.play(SetTerms(figure=key, employer="ilse", hp=4))
        return key

    def slay(self, *keys):
        return self.play(ChangeHp(figures=keys, amount=999))

    def panel_cards(self, key):
        return [card for it in self.board(GM).panels if it.key == key for card in it.cards]

    def press(self, card, label, **how):
        [action] = [it for it in parts(card, Action) if it.label == label]
        return self.play(command(self.ruleset, action.value), **how)

    @property
    def detail(self):
        return self.outcome.events[0].detail()

    @property
    def players_got(self):
        return [(str(it.line()), it.detail()) for it in self.outcome.players_events]


class Delve(Dungeon):
    """The same, between fights."""

    is_fight = False

    def explore(self, turns):
        """Every wandering check comes to nothing. Returns the last turn's lines."""
        for _ in range(turns):
            lines = self.play(TenMinutes(), dice=[6] * is_check_next(self.scene))
        return lines
