"""A character rolls their defence against an attack that is waiting for it."""

from rulebook.core.model import Count, Key, Label
from rulebook.core.refusals import Refusal
from rulebook.core.ui.parts import MOST_SHORTCUTS, Action
from rulebook.core.ui.prompts import Prompt
from rulebook.core.words import listed, percent
from rulebook.osrplus import exchanges, odds
from rulebook.osrplus.attack_state import OpenAttack
from rulebook.osrplus.rolls import DICE_HINT, Approach, rolled
from rulebook.osrplus.scene import Move, Sight
from rulebook.osrplus.sheet import EDGES, Bonus, Edge
from rulebook.osrplus.story_tags import TaggedRoll, called_on, on_offer


class Defend(TaggedRoll):
    """d6 + defence. The one roll stands against all of that attacker's attacks this turn."""

    for_players = True
    any_round = True

    figure: Key
    attacker: Key
    defence: Bonus | None = None
    ap: Count | None = None
    edge: Edge = ""
    dice: Label = ""

    def require(self, sight: Sight) -> None:
        figure = sight.own(self.figure)
        if not self._attacks(sight):
            raise Refusal(f"No attack is waiting for {figure.name}’s defence.")

    def _attacks(self, sight: Sight) -> list[OpenAttack]:
        """Those of the earliest round that has any waiting."""
        waiting = [
            it
            for it, _, _ in exchanges.under_way(sight)
            if (it.attacker, it.target, it.has_hit) == (self.attacker, self.figure, False)
        ]
        return [it for it in waiting if it.round == waiting[0].round]

    def _bonus(self, sight: Sight) -> int:
        return sight.figure(self.figure).defence.bonus if self.defence is None else self.defence

    def _approach(self, sight: Sight) -> Approach:
        tag = self.tag_bonus(sight, sight.figure(self.figure))
        return Approach("Defence", self._bonus(sight) + tag, self.edge)

    def chance(self, sight: Sight) -> str:
        """Of turning every one of the attacks aside."""
        highest = max(it.roll.total for it in self._attacks(sight))
        return percent(odds.to_meet(self._approach(sight), highest + 1))

    def _with_companions(self, sight: Sight) -> tuple[Action, ...]:
        """One tap to call on a tag and roll, unless they have called on one already."""
        figure = sight.figure(self.figure)
        tags = [] if called_on(sight, figure) else on_offer(sight, figure)
        rolls = ((it, self.model_copy(update={"story_tag": it.key})) for it in tags if it.lender)
        buttons = (sight.button(str(it), roll, aside=roll.chance(sight)) for it, roll in rolls)
        return tuple(buttons)[: MOST_SHORTCUTS // 2]

    def prompt(self, sight: Sight) -> Prompt:
        figure, attacker = sight.figure(self.figure), sight.figure(self.attacker)
        ap = figure.lasting.habit.ap if self.ap is None else self.ap
        shown = self.model_copy(update={"defence": self._bonus(sight), "ap": ap})
        totals = listed(it.roll.total for it in self._attacks(sight))
        tags = self._with_companions(sight)
        tag_help = " Tap a companion’s tag to roll with its +2." if tags else ""
        return self.form(
            f"{sight.name(attacker)} attacks {figure.name} with {totals}",
            shown.input("defence", "Defence"),
            shown.input("ap", "AP left"),
            *self.tag_inputs(sight, figure),
            self.input("edge", "Advantage", EDGES),
            self.dice_input(hint=DICE_HINT),
            submit="Roll the defence",
            options=tags,
            options_answer=("story_tag",),
            lines=(f"d6 {self._approach(sight).modifier}: {self.chance(sight)} to hold",),
            help=f"Roll higher to turn it aside.{tag_help}",
            live=True,
            rulings="OSR+: Attacks",
        )

    def apply(self, move: Move) -> None:
        figure, approach = move.figure(self.figure), self._approach(move)
        habit = figure.lasting.habit
        if self.defence is not None:
            habit.defence, habit.listed_defence = self.defence, figure.pc.defence
        if self.ap is not None:
            habit.ap = self.ap
        first, *rest = self._attacks(move)
        with self.using_tag(move, figure) as tag:
            defence = rolled(move, approach, self.dice)
            exchanges.resolve(move, first, defence, figure.numbers(tag))
            for attack in rest:
                exchanges.resolve(move, attack, defence, is_repeat=True)
