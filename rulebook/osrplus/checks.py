"""A plain check, for an NPC or a character."""

from string.templatelib import Template

from rulebook.core.model import Amount, Key, Label, Sentence
from rulebook.core.state.events import Numbers, Public, Who, WithWorking
from rulebook.core.ui.prompts import Input, Prompt
from rulebook.core.words import percent
from rulebook.osrplus import odds, rolls
from rulebook.osrplus.attack_state import Usual
from rulebook.osrplus.scene import Figure, Move, Scene, Sight
from rulebook.osrplus.sheet import EDGES, SKILL, Bonus, Edge
from rulebook.osrplus.story_tags import TaggedRoll


class Checked(WithWorking, kind="osrplus.checked"):
    who: Who
    total: Public[int]
    passed: Public[bool | None] = None
    tag: Numbers = Numbers()

    def words(self) -> Template:
        verdict = {None: "", True: ", a success", False: ", a failure"}[self.passed]
        tag = f" with {self.tag}" if self.tag else ""
        return t"{self.who} rolls {self.total:b}{tag}{verdict}"


class Check(TaggedRoll):
    """d6 + attribute, +2 with a fitting skill, +2 with a story tag, and one tag at most."""

    for_players = True

    figure: Key
    approach: Sentence = "attack"
    bonus: Bonus = 0
    skill: bool = False
    starred: bool = False
    edge: Edge = ""
    target: Amount | None = None
    dice: Label = ""
    private: bool = False

    @classmethod
    def of(cls, scene: Scene, character: Figure) -> Check:
        """As they last rolled one."""
        last = character.lasting.habit.check
        return cls(
            figure=character.key, bonus=last.attribute, skill=last.skill, starred=last.starred
        )

    def require(self, sight: Sight) -> None:
        sight.own(self.figure)

    def rolled_with(self, sight: Sight) -> rolls.Approach:
        figure, base = sight.figure(self.figure), rolls.Approach("Check", starred=self.starred)
        if not figure.is_character:
            base = rolls.approach(figure.sheet, self.approach)
        bonus = self.bonus + SKILL * self.skill + self.tag_bonus(sight, figure)
        return base.with_edge(self.edge).plus(bonus)

    def prompt(self, sight: Sight) -> Prompt:
        figure = sight.figure(self.figure)
        chance = self.target and percent(odds.to_meet(self.rolled_with(sight), self.target))
        return self.form(
            f"A check for {figure.name}",
            *self._abilities(figure),
            *self.tag_inputs(sight, figure),
            self.input("edge", "Advantage", EDGES, narrow=True),
            self.input("target", "Target number"),
            self.dice_input(hint=rolls.DICE_HINT),
            *self.private_input(sight),
            submit="Roll the check",
            lines=(f"{chance} to succeed",) if chance else (),
            help="Meeting the target succeeds. A 6 explodes.",
            live=True,
            rulings="OSR+: Dice",
        )

    def _abilities(self, figure: Figure) -> tuple[Input, ...]:
        if figure.is_character:
            return (
                self.input("bonus", "Attribute"),
                self.input("skill", f"With a fitting skill, +{SKILL}"),
                self.input("starred", "The skill has a *, and explodes on 5"),
            )
        approaches = rolls.labels(figure.sheet, known=True)
        return self.input("approach", "Rolls", approaches), self.input("bonus", "Modifier")

    def apply(self, move: Move) -> None:
        figure, approach = move.figure(self.figure), self.rolled_with(move)
        with self.using_tag(move, figure) as tag:
            result = rolls.rolled(move, approach, self.dice)
            passed = result.meets(self.target or 0) if self.target or result.critical else None
            needing = f", needing {self.target}" if self.target else ""
            told = Checked(who=figure.who, total=result.total, passed=passed)
            told.working = figure.numbers(f"{approach.name}: {result}{needing}")
            told.tag = figure.numbers(tag)
            move.tell(told, secret=self.private)
        if figure.is_character and not self.private:
            usual = Usual(attribute=self.bonus, skill=self.skill, starred=self.starred)
            figure.lasting.habit.check = usual
