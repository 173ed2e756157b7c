"""A table with the Demiurge switched on."""

from rulebook.core.engine.move import GM
from rulebook.demiurge.commands.aspects import SetAspect
from rulebook.demiurge.commands.decisions import DecideResult
from rulebook.demiurge.commands.entities import AddEntity
from rulebook.demiurge.commands.redoing import RedoResult
from rulebook.demiurge.commands.tokens import AddToken
from rulebook.demiurge.commands.turn import WorldsTurn
from rulebook.demiurge.state import World
from tests.rulebook.table import Table


class WorldTable(Table):
    is_fight = False

    def __init__(self, mode="gmless", *, boons=(), banes=()):
        super().__init__("plain", addons={"demiurge": {"mode": mode}})
        for name in (*boons, *banes):
            self.play(AddToken(name=name, is_bane=name in banes))

    @property
    def world(self):
        return World.of(self.scene)

    @property
    def tokens(self):
        return [it.name + " (running out)" * it.fading for it in self.world.tokens]

    def entity(self, name, stance="foe", **settings):
        self.play(AddEntity(name=name, stance=stance, **settings))
        return self

    def aspect(self, name, temper="neutral"):
        self.play(SetAspect(name=name, temper=temper))
        return self

    def turn(self, *dice, by=GM):
        """Returns the sentences for the aspects and entities."""
        lines = self.play(WorldsTurn(), by, dice=dice)
        return lines[lines.index("The world’s turn") + 1 :]

    def redo(self, at, *dice, **by_hand):
        return self.play(RedoResult(result=self.world.results[at].key, **by_hand), dice=dice)[-1]

    def decide(self, at, answer="", **more):
        """`answer` may be a token's name."""
        answer = {it.name: it.key for it in self.world.tokens}.get(answer, answer)
        return self.play(DecideResult(result=self.world.results[at].key, answer=answer, **more))

    def panel(self, key, by=GM):
        return next((it for it in self.board(by).panels if it.key == key), None)

    def offers(self, by=GM):
        """The cards that wait for a decision."""
        return (self.board(by).story or self.panel("worlds-turn", by)).cards

    def lines(self, key, by=GM):
        panel = self.panel(key, by)
        return [line.text for line in panel.lines] if panel else []
