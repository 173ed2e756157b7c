"""Treasure coming into the party's hands, or being put aside."""

from string.templatelib import Template

from rulebook.bx.scene import Find, Move, Scene
from rulebook.bx.sheet import MOST_POINTS
from rulebook.bx.treasure import Treasure
from rulebook.core.engine.command import Command
from rulebook.core.model import Key
from rulebook.core.refusals import Refusal
from rulebook.core.state.events import Bookkeeping, GmOnly, Public, Reward


class TreasureFound(Reward, kind="bx.treasure_found"):
    """Players are told one of their own, which `hand_over` makes."""

    treasure: Public[str]
    worth: Public[int]
    source: Public[str] = ""

    def words(self) -> Template:
        return t"Treasure{self.source and f' of {self.source}'}: {self.treasure:b}"

    def detail(self) -> str:
        return f"Worth {self.worth:,} gp" if self.worth else ""


class TreasureDiscarded(GmOnly, Bookkeeping, kind="bx.treasure_discarded"):
    source: str

    def words(self) -> Template:
        return t"The treasure of {self.source} is put aside"


def hide(move: Move, treasure: Treasure, source: str) -> None:
    move.scene.finds.append(Find(key=move.dice.key(), source=source, treasure=treasure))


def pass_to_campaign(move: Move) -> None:
    """Each gets a new key, since copies of one encounter hold the same finds."""
    scene = move.scene
    while scene.finds:
        changes = {"key": move.dice.key(), "scene_title": scene.title}
        scene.lasting.finds.append(scene.finds.pop(0).model_copy(update=changes))


def hand_over(move: Move, treasure: Treasure, source: str) -> None:
    """Players learn neither what the magic items are nor whose they were."""
    told = TreasureFound(treasure=str(treasure), worth=treasure.worth, source=source)
    seen = TreasureFound(treasure=treasure.unidentified, worth=treasure.worth)
    move.tell_apart(told, to_players=seen)
    if move.scene.retainers:
        move.scene.lasting.haul = min(move.scene.lasting.haul + treasure.worth, MOST_POINTS)


class FindTreasure(Command[Scene]):
    any_round = True

    find: Key

    def take(self, scene: Scene) -> Find:
        for finds in (scene.finds, scene.lasting.finds):
            if find := next((it for it in finds if it.key == self.find), None):
                finds.remove(find)
                return find
        raise Refusal("That treasure is already gone.")

    def apply(self, move: Move) -> None:
        find = self.take(move.scene)
        hand_over(move, find.treasure, find.source)


class DiscardTreasure(FindTreasure):
    for_prep = True

    def apply(self, move: Move) -> None:
        move.tell(TreasureDiscarded(source=self.take(move.scene).source))
