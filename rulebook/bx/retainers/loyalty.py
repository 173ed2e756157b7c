"""Whether a retainer stays."""

from contextlib import suppress
from string.templatelib import Template

from pydantic import Field

from rulebook.bx import odds
from rulebook.bx.for_npcs import ForNpcs
from rulebook.bx.scene import Figure, Move, Sight
from rulebook.core.commands.identity import LeaveParty, join_party
from rulebook.core.model import Sentence
from rulebook.core.refusals import Refusal
from rulebook.core.state.events import Numbers, Public, Who, WithWorking
from rulebook.core.ui.prompts import Prompt
from rulebook.core.words import percent


class LoyaltyChecked(WithWorking, kind="bx.loyalty_checked"):
    """Players never get its working, which holds the score."""

    who: Who
    held: Public[bool]
    in_peril: Public[bool]

    def words(self) -> Template:
        if self.in_peril:
            return t"{self.who} {'stands firm' if self.held else 'turns to flee'}"
        return t"{self.who} {'stays on' if self.held else 'has had enough'}"


def check_loyalty(
    move: Move, figures: list[Figure], typed: str, *, in_peril: bool, modifier: int = 0
) -> None:
    """Each rolls 2d6. Over their loyalty, they flee from peril, or leave after an adventure."""
    with move.rolling(typed) as dice:
        throws = [[dice.roll(6), dice.roll(6)] for _ in figures]
    for figure, faces in zip(figures, throws, strict=True):
        held = sum(faces) + modifier <= figure.loyalty
        working = Numbers(text=f"{odds.two_dice(faces, modifier)} against loyalty {figure.loyalty}")
        move.tell(LoyaltyChecked(who=figure.who, held=held, in_peril=in_peril, working=working))
        figure.fleeing = in_peril and not held and figure.in_action
        if not (in_peril or held):
            LeaveParty(figure=figure.key).apply(move)


def let_deserters_go(move: Move) -> None:
    """A retainer who has fled leaves the party, once they are owed nothing."""
    for figure in move.scene.figures:
        if figure.is_retainer and figure.lasting.fate == "fled" and not figure.lasting.owed:
            LeaveParty(figure=figure.key).apply(move)
            move.scene.deserters = sorted({*move.scene.deserters, figure.key})


def take_back(move: Move, figure: Figure) -> None:
    """They had not got away after all. The party may have no room for them by now."""
    if figure.key in move.scene.deserters and not figure.in_party:
        with suppress(Refusal):
            join_party(move, figure)


class CheckLoyalty(ForNpcs):
    """In great peril. With nobody chosen, every retainer who is on their feet rolls."""

    modifier: int = Field(default=0, ge=-2, le=2)
    dice: Sentence = ""

    def chosen(self, sight: Sight) -> list[Figure]:
        if self.figures:
            return [it for it in self.selected(sight) if it.is_retainer and it.in_action]
        return [it for it in sight.scene.retainers if it.in_action and not it.fleeing]

    def require(self, sight: Sight) -> None:
        if not self.chosen(sight):
            raise Refusal("There is no retainer on their feet to check.")

    def prompt(self, sight: Sight) -> Prompt:
        def chance(it: Figure) -> str:
            stays = percent(odds.to_roll_under(it.loyalty, self.modifier))
            return f"{it.name}, loyalty {it.loyalty}: {stays} to stand firm"

        return self.form(
            "Loyalty check",
            self.input("modifier", "Added to the roll", hint="From −2 to 2. Higher is worse."),
            self.dice_input(hint="2d6 for each, in order. Leave empty to roll here."),
            submit="Roll 2d6",
            lines=tuple(map(chance, self.chosen(sight))),
            help="In great peril, a retainer flees if the roll is over their loyalty.",
            live=True,
            rulings="B/X: Retainers",
        )

    def apply(self, move: Move) -> None:
        check_loyalty(move, self.chosen(move), self.dice, in_peril=True, modifier=self.modifier)
