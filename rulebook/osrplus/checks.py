"""A plain check, for an NPC or a character."""

from dataclasses import replace
from string.templatelib import Template

from rulebook.core.engine.command import Command
from rulebook.core.model import Amount, Key, Label, Sentence
from rulebook.core.state.events import Public, Who, WithWorking
from rulebook.core.ui.prompts import Input, Prompt
from rulebook.core.words import percent
from rulebook.osrplus import odds, rolls
from rulebook.osrplus.scene import Figure, Move, Scene, Sight
from rulebook.osrplus.sheet import EDGES, Bonus, Edge

SKILL = TAG = 2


class Checked(WithWorking, kind="osrplus.checked"):
    who: Who
    total: Public[int]
    passed: Public[bool | None] = None

    def words(self) -> Template:
        verdict = {None: "", True: ", a success", False: ", a failure"}[self.passed]
        return t"{self.who} rolls {self.total:b}{verdict}"


class Check(Command[Scene]):
    """d6 + attribute, +2 with a fitting skill, +2 with a story tag, and one tag at most."""

    for_players = True

    figure: Key
    approach: Sentence = "attack"
    bonus: Bonus = 0
    skill: bool = False
    starred: bool = False
    tag: bool = False
    edge: Edge = ""
    target: Amount | None = None
    dice: Label = ""
    private: bool = False

    @classmethod
    def of(cls, scene: Scene, character: Figure) -> Check:
        """With the story tag that they have called on, if any."""
        return cls(figure=character.key, tag=bool(scene.tag_lenders(character)))

    def require(self, sight: Sight) -> None:
        sight.own(self.figure)

    def rolled_with(self, figure: Figure) -> rolls.Approach:
        """An advantage and a disadvantage cancel out."""
        base = rolls.Approach("Check", starred=self.starred)
        if not figure.is_character:
            base = rolls.approach(figure.sheet, self.approach, known=True)
        opposed = base.edge and self.edge and base.edge != self.edge
        base = replace(base, edge="" if opposed else self.edge or base.edge)
        return base.plus(self.bonus + SKILL * self.skill + TAG * self.tag)

    def prompt(self, sight: Sight) -> Prompt:
        figure = sight.figure(self.figure)
        chance = self.target and percent(odds.to_meet(self.rolled_with(figure), self.target))
        return self.form(
            f"A check for {figure.name}",
            *self._abilities(figure),
            self.input("tag", f"With a story tag, +{TAG}"),
            self.input("edge", "Advantage", EDGES),
            self.input("target", "Target"),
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
        figure = move.figure(self.figure)
        approach = self.rolled_with(figure)
        with move.rolling(self.dice) as dice:
            result = approach.roll(dice)
        if self.tag and (lenders := move.scene.tag_lenders(figure)):
            lenders[0].tag_rolled = True
        passed = result.meets(self.target or 0) if self.target or result.critical else None
        needing = f", needing {self.target}" if self.target else ""
        working = figure.numbers(f"{approach.name}: {result}{needing}")
        told = Checked(who=figure.who, total=result.total, passed=passed, working=working)
        move.tell(told, secret=self.private)
