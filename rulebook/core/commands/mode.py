"""A scene is talk or a fight. Nothing is forbidden in either: the mode decides what is in front."""

from string.templatelib import Template

from rulebook.core.commands.sides import take_side
from rulebook.core.engine.command import Command
from rulebook.core.engine.move import Move, Sight
from rulebook.core.refusals import Refusal
from rulebook.core.state.events import VITAL, Event, Public
from rulebook.core.state.scene import Scene


class FightMarked(Event, kind="fight_marked"):
    importance = VITAL

    on: Public[bool]

    def words(self) -> Template:
        return t"{'A fight breaks out' if self.on else 'The fight is over':b}"


def start_fight(move: Move) -> None:
    if not move.scene.is_open_fight:
        move.scene.is_fight, move.scene.is_ambush = True, False
        move.tell(FightMarked(on=True))
        _draw_up_sides(move)


def lay_ambush(scene: Scene) -> None:
    """A prepared fight would give away those in hiding, so to players it starts as talk."""
    lurking = any(figure.hidden and not figure.friendly for figure in scene.figures)
    scene.is_ambush = scene.is_fight and lurking and not _foe_in_sight(scene)


def spring_ambush(move: Move) -> None:
    if move.scene.is_ambush and _foe_in_sight(move.scene):
        start_fight(move)


def _foe_in_sight(scene: Scene) -> bool:
    return any(it.side == "foe" and not (it.hidden or it.in_party) for it in scene.figures)


def _draw_up_sides(move: Move) -> None:
    """The hostile become foes. In prep with no foe yet, so does whoever is no friend."""
    strangers = [it for it in move.scene.figures if not it.in_party]
    is_unopposed = move.scene.in_prep and not any(it.side == "foe" for it in strangers)
    willing = {"hostile", "wary", "neutral"} if is_unopposed else {"hostile"}
    for figure in strangers:
        if figure.side == "neutral" and figure.in_action and figure.profile.attitude in willing:
            take_side(move, figure, "foe")


class SetFight(Command):
    """Initiatives stay as they are, so a fight that stopped for a parley goes on where it was."""

    for_prep = True
    any_round = True

    on: bool = True

    def require(self, sight: Sight) -> None:
        if self.on and sight.scene.is_open_fight:
            raise Refusal("This is already a fight.")
        if not (self.on or sight.is_fight):
            raise Refusal("The fight is already over.")

    def apply(self, move: Move) -> None:
        if self.on:
            start_fight(move)
        else:
            move.tell(FightMarked(on=False), secret=move.scene.is_ambush)
            move.scene.is_fight = move.scene.is_ambush = False
