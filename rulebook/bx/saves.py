"""Saving throws."""

from string.templatelib import Template

from rulebook.bx import odds
from rulebook.bx.classes import saves_of
from rulebook.bx.for_npcs import ForNpcs
from rulebook.bx.scene import Figure, Move, Sight
from rulebook.bx.sheet import DANGERS, Bonus, Danger
from rulebook.core.model import Sentence
from rulebook.core.state.events import Public, Who, WithWorking
from rulebook.core.ui.prompts import Prompt, Submit
from rulebook.core.words import percent, plus, roll_call


class Saved(WithWorking, kind="bx.saved"):
    who: Who
    danger: Public[Danger]
    passed: Public[bool]

    def words(self) -> Template:
        verdict = "saves" if self.passed else "fails to save"
        return t"{self.who} {verdict} against {DANGERS[self.danger].lower()}"


class Save(ForNpcs):
    """d20 + modifiers must reach the number. Wisdom helps against magic, but never breath."""

    danger: Danger = "death"
    modifier: Bonus = 0
    magical: bool = False
    dice: Sentence = ""
    private: bool = False

    def terms(self, figure: Figure, danger: Danger) -> tuple[int, int]:
        """The number needed, and the bonus."""
        magic = danger in {"wands", "spells"} or (self.magical and danger != "breath")
        needed: int = getattr(saves_of(figure.profile), danger)
        return needed, self.modifier + figure.sheet.magic_save * magic

    def prompt(self, sight: Sight) -> Prompt:
        chosen = self.chosen(sight)
        wise = any(figure.sheet.magic_save for figure in chosen)
        return self.form(
            "Saving throw"
            if sight.is_gm
            else f"Saving throw of {roll_call(it.name for it in chosen)}",
            *([self.figures_input(sight, "Who saves")] if sight.is_gm else []),
            self.input("modifier", "Modifier"),
            *([self.input("magical", "The death or paralysis is magical")] if wise else []),
            self.dice_input(hint="A d20 for each, in order. Leave empty to roll here."),
            *self.private_input(sight),
            submits=tuple(Submit(self._label(chosen, it), "danger", it) for it in DANGERS),
            help="Each rolls a d20, and saves on their number or more.",
            live=True,
            rulings="B/X: Saves and spells",
        )

    def _chance(self, chosen: list[Figure], danger: Danger) -> str:
        terms = {self.terms(figure, danger) for figure in chosen}
        return percent(odds.to_save(*terms.pop())) if len(terms) == 1 else ""

    def _label(self, chosen: list[Figure], danger: Danger) -> str:
        return " · ".join(filter(None, [DANGERS[danger], self._chance(chosen, danger)]))

    def apply(self, move: Move) -> None:
        chosen = self.at_least_one(move)
        with move.rolling(self.dice) as dice:
            faces = [dice.roll(20) for _ in chosen]
        for figure, face in zip(chosen, faces, strict=True):
            needed, bonus = self.terms(figure, self.danger)
            rolled = f"{face}{plus(bonus)} = {face + bonus}" if bonus else face
            working = figure.numbers(f"{rolled}, needing {needed}")
            passed = face + bonus >= needed
            told = Saved(who=figure.who, danger=self.danger, passed=passed, working=working)
            move.tell(told, secret=self.private)
