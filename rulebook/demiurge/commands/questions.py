"""Single rolls: the oracle, an attempt, and how well a PC's action went."""

from string.templatelib import Template
from typing import Literal

from rulebook.core.engine.move import Move, Sight
from rulebook.core.model import Amount, Label, Sentence, Signed
from rulebook.core.refusals import Refusal
from rulebook.core.state.events import COLOUR, NEWS, VITAL, Event, Public
from rulebook.core.ui.prompts import Prompt, Submit
from rulebook.demiurge import rolls, tables
from rulebook.demiurge.audience import WorldCommand, is_gmless
from rulebook.demiurge.happenings import Chance
from rulebook.demiurge.procedure import COMPETENCE_LEANS
from rulebook.demiurge.rolls import Roller
from rulebook.demiurge.state import Answer, World
from rulebook.demiurge.tables import Competence

type Stakes = Literal["low", "middling", "high"]

STAKES: dict[Stakes, int] = {"low": rolls.LOW, "middling": rolls.PLAIN, "high": rolls.HIGH}
LIKELIHOODS = {1: "Far-fetched", 2: "Unlikely", 3: "Even odds", 4: "Likely", 5: "Near certain"}


class Answered(Event):
    working: Public[str]

    def detail(self) -> str:
        return self.working


class OracleSpoke(Answered, kind="demiurge.oracle_spoke"):
    importance = VITAL

    question: Public[str] = ""
    yes: Public[bool]
    rider: Public[int]

    def words(self) -> Template:
        said = ("Yes" if self.yes else "No") + tables.RIDERS[self.rider]
        return t"{self.question or 'The oracle says:'} {said:b}"


class Attempted(Answered, kind="demiurge.attempted"):
    importance = NEWS

    what: Public[str] = ""
    worked: Public[bool]

    def words(self) -> Template:
        return t"{self.what or 'The attempt'}: {'it works' if self.worked else 'it fails':b}."


class Judged(Answered, kind="demiurge.judged"):
    importance = COLOUR

    success: Public[bool]
    degree: Public[int]

    def words(self) -> Template:
        return t"{(tables.SUCCESSES if self.success else tables.FAILURES)[self.degree - 1]}"


class SingleRoll(WorldCommand):
    any_round = True

    dice: Sentence = ""


def answer(move: Move, event: Event, *, private: bool = False) -> None:
    """Tell the result of a single roll, and keep it on the panel."""
    public, private = event.for_players(), private or not is_gmless(move)
    move.tell(event, secret=private)
    with World.changing(move.scene) as world:
        world.answer = Answer(text=str(event.line()), private=private or not public)
        if public and private:
            world.answer.unshown = public.stored()
        elif public:
            world.heard_answer = str(public.line())


def _chance_buttons(labels: dict[int, str]) -> tuple[Submit, ...]:
    """Even odds come first, so that Enter gives them."""
    chances = sorted(labels, key=lambda chance: chance != 3)
    return tuple(Submit(labels[chance], "chance", str(chance)) for chance in chances)


class AskOracle(SingleRoll):
    """Ours. One d6 answers as an attempt does. A second adds "but" on a 1, and "and" on a 6."""

    question: Label = ""
    chance: Chance = 3

    def prompt(self, sight: Sight) -> Prompt:
        return self.form(
            "Yes or no?",
            self.input("question", "Your question", hint="Optional. It goes in the log."),
            self.dice_input(),
            submits=_chance_buttons({n: f"{it}, {n} in 6" for n, it in LIKELIHOODS.items()}),
            help="One d6 answers. A second adds “but” on a 1, and “and” on a 6.",
        )

    def apply(self, move: Move) -> None:
        with move.rolling(self.dice) as dice:
            roller = Roller(dice)
            yes, rider = roller.attempt(self.chance), roller.roll("and or but")
        answer(
            move,
            OracleSpoke(question=self.question, yes=yes, rider=rider, working=roller.working),
        )


class TryChance(SingleRoll):
    what: Label = ""
    chance: Chance = 3
    competence: Competence = "ordinary"

    def prompt(self, sight: Sight) -> Prompt:
        return self.form(
            "Does it work?",
            self.input("what", "What is tried", hint="Optional. It goes in the log."),
            self.input("competence", "By someone", tables.COMPETENCES),
            self.dice_input(),
            submits=_chance_buttons({n: tables.CHANCES[n] for n in LIKELIHOODS}),
        )

    def apply(self, move: Move) -> None:
        with move.rolling(self.dice) as dice:
            roller = Roller(dice)
            worked = roller.attempt(self.chance, COMPETENCE_LEANS[self.competence])
        answer(move, Attempted(what=self.what, worked=worked, working=roller.working))


class JudgeOutcome(SingleRoll):
    """By the margin, if the roll and its target are given; otherwise by a d6."""

    success: bool = True
    stakes: Stakes = "middling"
    roll: Signed | None = None
    target: Signed | None = None
    sides: Amount | None = 20

    def prompt(self, sight: Sight) -> Prompt:
        return self.form(
            "How well did it go?",
            self.input("stakes", "Stakes", {it: it.capitalize() for it in STAKES}),
            self.input("roll", "Or your roll"),
            self.input("target", "Its target"),
            self.input("sides", "Size of the die"),
            self.dice_input(),
            submits=(
                Submit("A success", "success", "true"),
                Submit("A failure", "success", "false"),
            ),
            help="Resolve it by your game’s rules. The stakes, or the margin, then say how well.",
            rulings="The d6 Demiurge: Outcomes",
        )

    def apply(self, move: Move) -> None:
        by_margin = self.roll is not None or self.target is not None
        degree, working = self._by_margin() if by_margin else self._by_die(move)
        answer(move, Judged(success=self.success, degree=degree, working=working))

    def _by_margin(self) -> tuple[int, str]:
        if self.roll is None or self.target is None or self.sides is None:
            raise Refusal("A margin needs the roll, its target and the size of the die.")
        percent = rolls.margin(self.roll, self.target, self.sides)
        working = f"{self.roll} against {self.target} on a d{self.sides}: by {percent}%"
        return rolls.degree_by_margin(percent), working

    def _by_die(self, move: Move) -> tuple[int, str]:
        with move.rolling(self.dice) as dice:
            roller = Roller(dice)
            face = roller.roll(f"{self.stakes} stakes", STAKES[self.stakes])
        return rolls.degree_by_die(face), roller.working
