"""Treasure coming into the party's hands, or being put aside."""

from string.templatelib import Template

from rulebook.bx.scene import Find, Move, Scene, Sight
from rulebook.bx.treasure import Treasure
from rulebook.core.command import Command
from rulebook.core.events import Bookkeeping, Reward
from rulebook.core.model import Key
from rulebook.core.refusals import Refusal


class TreasureFound(Reward, kind="bx.treasure_found"):
    treasure: str
    worth: int
    source: str = ""

    def words(self) -> Template:
        return t"Treasure{self.source and f' of {self.source}'}: {self.treasure:b}"

    def detail(self) -> str:
        return f"Worth {self.worth:,} gp" if self.worth else ""


class TreasureDiscarded(Bookkeeping, kind="bx.treasure_discarded"):
    source: str

    def words(self) -> Template:
        return t"The treasure of {self.source} is put aside"


def hand_over(move: Move, treasure: Treasure, source: str, *, secret: bool = False) -> None:
    """Players learn neither what the magic items are nor whose they were."""
    told = TreasureFound(treasure=str(treasure), worth=treasure.worth, source=source)
    if secret:
        move.tell(told, secret=True)
    else:
        seen = TreasureFound(treasure=treasure.unidentified, worth=treasure.worth)
        move.tell_apart(told, to_players=seen)


class FindTreasure(Command[Scene]):
    any_round = True

    find: Key

    def found(self, sight: Sight) -> Find:
        for find in sight.scene.finds:
            if find.key == self.find:
                return find
        raise Refusal("That treasure is already gone.")

    def apply(self, move: Move) -> None:
        move.scene.finds.remove(find := self.found(move))
        hand_over(move, find.treasure, find.source)


class DiscardTreasure(FindTreasure):
    for_prep = True

    def apply(self, move: Move) -> None:
        move.scene.finds.remove(find := self.found(move))
        move.tell(TreasureDiscarded(source=find.source), secret=True)
