"""Moving a clock: one contested roll between two NPCs."""

from fractions import Fraction
from string.templatelib import Template

from pydantic import Field

from rulebook.core import limits
from rulebook.core.commands.tags import (
    CalledOn,
    caller_input,
    check_in_action,
    check_unused,
    spend_call,
)
from rulebook.core.engine.command import Command
from rulebook.core.model import Count, Key, Label, Sentence
from rulebook.core.refusals import AgainstTheRules, Forbidden, Refusal
from rulebook.core.state.events import Numbers, Public, Who
from rulebook.core.ui.prompts import Input, Prompt
from rulebook.core.words import counted, percent
from rulebook.osrplus import odds, rolls
from rulebook.osrplus.fighters import (
    check_free,
    require_command_of,
    require_target,
    targets_for,
    with_level,
)
from rulebook.osrplus.harm import lose_segments
from rulebook.osrplus.scene import Figure, Move, Scene, Sight
from rulebook.osrplus.sheet import Bonus


class Contested(CalledOn, kind="osrplus.contested"):
    against: Who
    won: Public[bool | None]
    roll: Numbers = Numbers()
    their_roll: Numbers = Numbers()

    def words(self) -> Template:
        if self.won is None:
            return t"{self.who} and {self.against} tie"
        if self.won:
            return t"{self.who} beats {self.against}"
        return t"{self.against} turns the tables on {self.who}"

    def detail(self) -> str:
        if self.roll and self.their_roll:
            return f"{self.roll} against {self.their_roll}"
        who, roll = (self.who, self.roll) if self.roll else (self.against, self.their_roll)
        return f"{who} rolls {roll}" if roll else ""


class MoveClock(Command[Scene]):
    """Whoever wins, attacker or defender, takes segments off the other's clock."""

    for_players = True

    figure: Key
    target: Key = ""
    approach: Sentence = "attack"
    answer: Sentence = "defence"
    modifier: Bonus = 0
    split: dict[Key, Count] = Field(default={}, max_length=limits.FIGURES)
    dice: Label = ""
    their_dice: Label = ""
    by: Key = ""

    def require(self, sight: Sight) -> None:
        actor = sight.figure(self.figure)
        require_command_of(sight, actor)
        if not sight.is_gm and (self.their_dice or self.modifier):
            raise Forbidden("The enemy’s dice, and any modifier, are the GM’s.")
        if self.target:
            require_target(sight, actor, sight.figure(self.target))
        elif not targets_for(sight, actor):
            raise Refusal("There is no clock to move.")

    def check(self, sight: Sight) -> None:
        actor = sight.figure(self.figure)
        check_in_action(sight, actor)
        opponents = [figure.key for figure in sight.scene.opponents(actor)]
        if self.target and self.target not in opponents:
            check_free(sight, actor)
        if actor.is_companion:
            check_unused(sight, actor)
        elif actor.has_contested:
            raise AgainstTheRules(f"{actor.name} has already tried a clock this round.")
        elif opponents and not actor.friendly and sight.scene.house_rules.contests == "players":
            raise AgainstTheRules("Within an engagement, only players start a contest.")

    def approaches(self, sight: Sight) -> tuple[rolls.Approach, rolls.Approach]:
        actor, target = sight.figure(self.figure), sight.figure(self.target)
        approach = rolls.approach(actor.sheet, self.approach, known=sight.knows_numbers(actor))
        answer = rolls.approach(target.sheet, self.answer, known=sight.knows_numbers(target))
        return approach.plus(self.modifier), answer

    def chances(self, sight: Sight) -> tuple[Fraction, Fraction]:
        return odds.contest(*self.approaches(sight), sight.scene.house_rules.ties == "actor")

    def apply(self, move: Move) -> None:
        actor, target = move.figure(self.figure), move.figure(self.target)
        approach, answer = self.approaches(move)
        shares = self._shares(move, actor, target)
        by = spend_call(move, actor, self.by, "clock") if actor.is_companion else None
        actor.has_contested = True
        roll, their_roll = rolls.rolled_against(move, approach, self.dice, answer, self.their_dice)
        rules = move.scene.house_rules
        won = rolls.contest(roll, their_roll, ties_to_actor=rules.ties == "actor")
        workings = {"roll": actor.numbers(str(roll)), "their_roll": target.numbers(str(their_roll))}
        move.tell(Contested(who=actor.who, by=by, against=target.who, won=won, **workings))
        if won:
            for figure, segments in shares:
                lose_segments(move, figure, segments)
        elif won is False:
            lose_segments(move, actor, rules.segments_moved_by(target.level))

    def _shares(self, move: Move, actor: Figure, target: Figure) -> list[tuple[Figure, int]]:
        """One engaged with several may split its segments among them."""
        segments = move.scene.house_rules.segments_moved_by(actor.level)
        split = {key: share for key, share in self.split.items() if share}
        if not split:
            return [(target, segments)]
        opponents = {figure.key: figure for figure in move.scene.opponents(actor)}
        if not split.keys() <= opponents.keys():
            raise Refusal("Segments can be split only among those they are engaged with.")
        if sum(split.values()) != segments:
            moves = f"{move.name(actor)} moves {counted(segments, 'segment')}"
            raise Refusal(f"{moves}, and that split adds up to {sum(split.values())}.")
        return [(opponents[key], share) for key, share in split.items()]

    def prompt(self, sight: Sight) -> Prompt:
        actor = sight.figure(self.figure)
        targets = sight.scene.opponents(actor) or targets_for(sight, actor)
        target = sight.figure(self.target) if self.target else targets[0]
        answers = rolls.labels(target.sheet, known=sight.knows_numbers(target))
        answer = self.answer if self.answer in answers else "defence"
        asked = self.model_copy(update={"target": target.key, "answer": answer})
        approaches = rolls.labels(actor.sheet, known=sight.knows_numbers(actor))
        return asked.form(
            f"{sight.name(actor)} moves a clock",
            asked.input("target", "Whose", {it.key: with_level(sight, it) for it in targets}),
            asked.input("approach", f"{sight.name(actor)} rolls", approaches),
            asked.input("answer", "Against their", answers),
            *asked._split_inputs(sight, actor),
            asked.dice_input(label=f"{sight.name(actor)}’s real dice", hint=rolls.DICE_HINT),
            *(asked._gm_inputs(sight, actor, target) if sight.is_gm else ()),
            submit="Roll the contest",
            lines=asked._stakes(sight, actor, target),
            help="One roll each. Whoever wins takes a third of their level off the other’s clock.",
            rulings="OSR+: Clocks",
            live=True,
        )

    def _split_inputs(self, sight: Sight, actor: Figure) -> list[Input]:
        opponents = sight.scene.opponents(actor)
        if len(opponents) < 2 or sight.scene.house_rules.segments_moved_by(actor.level) < 2:
            return []
        return [
            Input(
                f"split.{it.key}",
                f"Segments for {sight.name(it)}",
                "number",
                self.split.get(it.key, ""),
            )
            for it in opponents
        ]

    def _gm_inputs(self, sight: Sight, actor: Figure, target: Figure) -> tuple[Input, ...]:
        return (
            self.input("their_dice", f"{target.name}’s real dice"),
            self.input("modifier", f"Modifier to {actor.name}’s roll"),
            *(caller_input(sight, self) if actor.is_companion else ()),
        )

    def _stakes(self, sight: Sight, actor: Figure, target: Figure) -> tuple[str, ...]:
        moved = sight.scene.house_rules.segments_moved_by
        risked = moved(target.level) if actor.has_clock else 0
        stakes = f"A win moves {counted(moved(actor.level), 'segment')}; a loss costs {risked}"
        if not sight.knows_numbers(actor, target):
            return (stakes,)
        return f"{percent(self.chances(sight)[0])} to win", stakes
