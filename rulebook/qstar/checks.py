"""A check: one die plus modifiers, against 4."""

from string.templatelib import Template
from typing import Annotated

from pydantic import AfterValidator

from rulebook.core.engine.command import Command
from rulebook.core.model import Amount, Key, Label
from rulebook.core.refusals import Refusal
from rulebook.core.state.events import Public, Who, WithWorking
from rulebook.core.ui.parts import MOST_SHORTCUTS, Action
from rulebook.core.ui.prompts import Input, Prompt
from rulebook.qstar.abilities import ATTRIBUTE_OF, ATTRIBUTES, DICE, title
from rulebook.qstar.actions import check_can_act
from rulebook.qstar.features import Modifier
from rulebook.qstar.rolls import DICE_HINT, TARGET, AbilityRoll, odds
from rulebook.qstar.scene import ACTIONS, Figure, Move, Scene, Sight
from rulebook.qstar.sheet import Sheet


def _a_die(sides: int) -> int:
    if sides not in DICE:
        raise ValueError("a die is a d4, d6, d8, d10 or d12")
    return sides


Sides = Annotated[int, AfterValidator(_a_die)]


class Checked(WithWorking, kind="qstar.checked"):
    who: Who
    ability: Public[str] = ""
    passed: Public[bool]
    critical: Public[bool] = False

    def words(self) -> Template:
        verdict = "succeeds" if self.passed else "fails critically" if self.critical else "fails"
        return t"{self.who} {verdict:b}{self.ability and ' at '}{self.ability}"


def _abilities(sheet: Sheet) -> dict[str, str]:
    """The skills that it is good at come first."""
    skills = sorted(ATTRIBUTE_OF, key=lambda it: (-sheet.die(it), it))
    return {
        it: f"{title(it)} {AbilityRoll(sheet.die(it), sheet.bonus(it))}"
        for it in (*skills, *ATTRIBUTES)
    }


def _counts_actions(sight: Sight, figure: Figure) -> bool:
    """In talk nobody counts rounds, so an NPC may make any number of checks."""
    return sight.scene.is_fight and not figure.is_character


class Check(Command[Scene]):
    """An NPC rolls an ability from its sheet. A character's player says which die."""

    for_players = True

    figure: Key
    ability: Key = ""
    sides: Sides = 6
    modifier: Modifier = 0
    target: Amount = TARGET
    free: bool = False
    dice: Label = ""
    private: bool = False

    def require(self, sight: Sight) -> None:
        sight.own(self.figure)
        if self.ability and self.ability not in (*ATTRIBUTE_OF, *ATTRIBUTES):
            raise Refusal("Choose a skill or an attribute from the list.")

    def check(self, sight: Sight) -> None:
        figure = sight.figure(self.figure)
        if _counts_actions(sight, figure) and not self.free:
            check_can_act(sight, figure)

    def _ability(self, figure: Figure) -> str:
        return "" if figure.is_character else self.ability or next(iter(_abilities(figure.sheet)))

    def roll(self, figure: Figure) -> AbilityRoll:
        if ability := self._ability(figure):
            return AbilityRoll(
                figure.sheet.die(ability), figure.sheet.bonus(ability) + self.modifier
            )
        return AbilityRoll(self.sides, self.modifier)

    def prompt(self, sight: Sight) -> Prompt:
        figure, free = sight.figure(self.figure), self.input("free", "It takes no action")
        return self.form(
            f"A check for {figure.name}",
            self._die_input(figure),
            self.input("modifier", "Modifier"),
            self.input("target", "Needs"),
            self.dice_input(hint=DICE_HINT),
            *([free] if _counts_actions(sight, figure) else []),
            *self.private_input(sight),
            submit="Roll the check",
            options=self._shortcuts(sight, figure),
            options_answer=("ability", "sides"),
            lines=(f"{odds(self.roll(figure).chance(self.target))} to succeed",),
            help="The top face explodes. A 1, then another, is a critical failure.",
            live=True,
            rulings="Q*: Rolls and harm",
        )

    def _shortcuts(self, sight: Sight, figure: Figure) -> tuple[Action, ...]:
        """One tap for each die that a character may roll, or each skill that an NPC has raised."""
        if figure.is_character:
            checks = {name: self.model_copy(update={"sides": it}) for it, name in DICE.items()}
        else:
            sheet = figure.sheet
            raised = [it for it in _abilities(sheet) if it in ATTRIBUTE_OF and sheet.die(it) > 4]
            checks = {
                title(it): self.model_copy(update={"ability": it}) for it in raised[:MOST_SHORTCUTS]
            }
        return tuple(
            sight.button(label, it, aside=odds(it.roll(figure).chance(self.target)))
            for label, it in checks.items()
        )

    def _die_input(self, figure: Figure) -> Input:
        if figure.is_character:
            return self.input("sides", "Die", DICE)
        return self.input("ability", "Rolls", _abilities(figure.sheet))

    def apply(self, move: Move) -> None:
        figure = move.figure(self.figure)
        roll = self.roll(figure)
        with move.rolling(self.dice) as dice:
            result = roll.throw(dice)
        if _counts_actions(move, figure) and not self.free:
            ACTIONS.spend(figure)
        checked = Checked(
            who=figure.who,
            ability=title(self._ability(figure)),
            passed=result.meets(self.target),
            critical=result.critical,
            working=figure.numbers(f"{roll}: {result}, needing {self.target}"),
        )
        move.tell(checked, secret=self.private)
