"""Morale and flight."""

from itertools import groupby
from string.templatelib import Template

from pydantic import Field

from rulebook.bx import odds
from rulebook.bx.for_npcs import ForNpcs
from rulebook.bx.scene import Alarm, Figure, Move, Scene, Sight
from rulebook.bx.sheet import Morale
from rulebook.core.dice import Thrown
from rulebook.core.engine.command import Command
from rulebook.core.model import Key, Label
from rulebook.core.refusals import Refusal
from rulebook.core.state.events import Bookkeeping, Event, GmOnly, Numbers, Public, Who, WithWorking
from rulebook.core.state.figure import SIDES, Side
from rulebook.core.ui.prompts import Prompt
from rulebook.core.words import percent, roll_call


class MoraleChecked(WithWorking, kind="bx.morale_checked"):
    who: list[Who]
    held: Public[bool]

    def words(self) -> Template:
        one, many = ("fights on", "fight on") if self.held else ("turns to flee", "turn to flee")
        return t"{roll_call(self.who):b} {many if self.who[1:] else one}"


class Rallied(Event, kind="bx.rallied"):
    who: Who

    def words(self) -> Template:
        return t"{self.who} stops fleeing"


class MoraleWaived(GmOnly, Bookkeeping, kind="bx.morale_waived"):
    def words(self) -> Template:
        return t"No morale check this time"


class CheckMorale(ForNpcs):
    """One 2d6 for them all: those whose morale it beats flee. 2 always does, and 12 never."""

    score: Morale | None = None
    modifier: int = Field(default=0, ge=-2, le=2)
    dice: Label = ""
    private: bool = False

    def morale(self, figure: Figure) -> int:
        return self.score or figure.sheet.morale or 0

    def prompt(self, sight: Sight) -> Prompt:
        scores = sorted({self.morale(figure) for figure in self.chosen(sight)} - {0})
        return self.form(
            "Morale check",
            self.figures_input(sight, "Who checks"),
            self.input("score", "Morale", hint="Empty uses each one’s own."),
            self.input("modifier", "Added to the roll", hint="From −2, winning, to 2, losing."),
            self.dice_input(),
            self.input("private", "Keep the roll from the players"),
            submit="Roll 2d6",
            lines=tuple(
                f"Morale {it}: {percent(odds.to_hold(it, self.modifier))} to hold" for it in scores
            ),
            help="They flee if the roll is over their morale. 2 always flees, and 12 never does.",
            live=True,
            rulings="B/X: Morale",
        )

    def apply(self, move: Move) -> None:
        chosen = self.at_least_one(move)
        if not (checking := [figure for figure in chosen if self.morale(figure)]):
            raise Refusal(f"{chosen[0].name} has no morale score. Type one for this check.")
        with move.rolling(self.dice) as dice:
            faces = [dice.roll(6), dice.roll(6)]

        def alike(figure: Figure) -> tuple[bool, int]:
            return figure.hidden, self.morale(figure)

        for (_, score), figures in groupby(sorted(checking, key=alike), alike):
            self._resolve(move, list(figures), score, faces)

    def _resolve(self, move: Move, figures: list[Figure], score: int, faces: list[int]) -> None:
        from rulebook.bx import library

        held = library.morale_holds(score, self.modifier, Thrown(faces))
        for figure in figures:
            figure.fleeing = not held and figure.in_action
            if not (figure.in_party or figure.hidden):
                move.scene.morale_due.pop(figure.side, None)
        text = f"{odds.two_dice(faces, self.modifier)} against morale {score}"
        working = Numbers(text=text, open=all(figure.is_open for figure in figures))
        told = MoraleChecked(who=[it.who for it in figures], held=held, working=working)
        move.tell(told, secret=self.private)


class WaiveMorale(Command[Scene]):
    side: Side

    def apply(self, move: Move) -> None:
        move.scene.morale_due.pop(self.side, None)
        move.tell(MoraleWaived())


class Rally(Command[Scene]):
    figure: Key

    def require(self, sight: Sight) -> None:
        if not (figure := sight.figure(self.figure)).fleeing:
            raise Refusal(f"{figure.name} is not fleeing.")

    def apply(self, move: Move) -> None:
        figure = move.figure(self.figure)
        figure.fleeing = False
        move.tell(Rallied(who=figure.who))


def standing(scene: Scene, side: Side) -> list[Figure]:
    return [it for it in scene.side(side) if it.in_action and not it.fleeing]


def watch_losses(scene: Scene) -> None:
    """A check is due at a side's first death, and again when half of it is down."""
    for side in SIDES:
        members = scene.side(side)
        if not any(figure.in_action for figure in members):
            for figure in members:
                figure.fight_over = True
            scene.alarms.pop(side, None)
            scene.casualties.pop(side, None)
        for alarm in _reasons_to_check(scene, side):
            if alarm not in scene.alarms.setdefault(side, []):
                scene.alarms[side].append(alarm)
                scene.morale_due[side] = alarm
        if not standing(scene, side):
            scene.morale_due.pop(side, None)


def _reasons_to_check(scene: Scene, side: Side) -> list[Alarm]:
    """The fallen still count once the GM has cleared them from the table."""
    fates = {figure.key: figure.lasting.fate for figure in scene.side(side)}
    unharmed = {key for key, fate in fates.items() if fate in {"active", "fled"}}
    if down := sorted({*scene.casualties.pop(side, ()), *fates} - unharmed):
        scene.casualties[side] = down
    raised: dict[Alarm, bool] = {
        "first death": "dead" in fates.values(),
        "half down": len(down) >= len(unharmed) > 0,
    }
    return [alarm for alarm, holds in raised.items() if holds]
