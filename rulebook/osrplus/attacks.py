"""An NPC attacks a character, who is asked to defend."""

from string.templatelib import Template

from rulebook.core.commands.tags import check_in_action
from rulebook.core.model import Key, Label, Sentence
from rulebook.core.refusals import Refusal
from rulebook.core.state.events import Bookkeeping, Public, Who, WithWorking
from rulebook.core.ui.parts import Action
from rulebook.core.ui.prompts import Prompt
from rulebook.core.view.crowds import shortlist
from rulebook.core.words import percent
from rulebook.osrplus import exchanges, rolls
from rulebook.osrplus.fighters import check_free
from rulebook.osrplus.scene import Figure, Move, Sight
from rulebook.osrplus.sheet import EDGES, Bonus, Edge
from rulebook.osrplus.story_tags import TaggedRoll


class Attacked(WithWorking, Bookkeeping, kind="osrplus.attacked"):
    who: Who
    against: Who
    total: Public[int]

    def words(self) -> Template:
        return t"{self.who} attacks {self.against} with {self.total:b}"


def _targets(sight: Sight) -> list[Figure]:
    return [it for it in sight.scene.characters if it.can_fall]


class Attack(TaggedRoll):
    figure: Key
    target: Key = ""
    approach: Sentence = "attack"
    modifier: Bonus = 0
    edge: Edge = ""
    dice: Label = ""

    def require(self, sight: Sight) -> None:
        figure = sight.npc(self.figure)
        if figure.is_companion:
            raise Refusal(f"{figure.name} is in the party, and fights by moving clocks.")
        if self.approach not in rolls.weapons(figure.sheet):
            raise Refusal(f"{figure.name} no longer has that attack.")
        if self.target and not sight.figure(self.target).is_character:
            raise Refusal("NPCs fight each other by moving clocks.")
        if not any(self.target in {"", it.key} for it in _targets(sight)):
            raise Refusal("There is no character standing to attack.")

    def check(self, sight: Sight) -> None:
        figure = sight.figure(self.figure)
        check_in_action(sight, figure)
        check_free(sight, figure)

    def _approach(self, sight: Sight) -> rolls.Approach:
        figure = sight.figure(self.figure)
        weapon = rolls.approach(figure.sheet, self.approach)
        return weapon.with_edge(self.edge).plus(self.modifier + self.tag_bonus(sight, figure))

    def _chance(self, sight: Sight, target: Figure) -> str:
        standing = sight.figure(self.figure).defences_met.get(target.key)
        return percent(exchanges.chance_to_hit(self._approach(sight), standing or target.defence))

    def shortcuts(self, sight: Sight, group: str = "") -> tuple[Action, ...]:
        """One tap for each character, with the chance against their usual defence."""
        return tuple(
            sight.button(
                it.name,
                self.model_copy(update={"target": it.key}),
                aside=self._chance(sight, it),
                group=group,
            )
            for it in shortlist(sight, _targets(sight))
        )

    def prompt(self, sight: Sight) -> Prompt:
        figure, targets = sight.figure(self.figure), _targets(sight)
        target = sight.figure(self.target) if self.target else targets[0]
        known = rolls.approaches(figure.sheet)
        weapons = {
            key: f"{known[key]}{damage and ', damage '}{damage}"
            for key, damage in rolls.weapons(figure.sheet).items()
        }
        return self.form(
            f"{figure.name} attacks",
            self.input("target", "Target", {it.key: it.name for it in targets}),
            self.input("approach", "With", weapons),
            self.input("modifier", "Modifier"),
            self.input("edge", "Advantage", EDGES, narrow=True),
            *self.tag_inputs(sight, figure),
            self.dice_input(hint=rolls.DICE_HINT),
            submit="Roll the attack",
            options=self.shortcuts(sight),
            options_answer=("target",),
            lines=(f"{self._chance(sight, target)} to hit {target.name}",),
            help=exchanges.HELP,
            live=True,
            rulings="OSR+: Attacks",
        )

    def apply(self, move: Move) -> None:
        figure, target = move.figure(self.figure), move.figure(self.target)
        approach = self._approach(move)
        with self.using_tag(move, figure) as tag:
            roll = rolls.rolled(move, approach, self.dice)
        damage = rolls.weapons(figure.sheet)[self.approach]
        attack = exchanges.begin(move, figure, target, roll, damage)
        attack.working = f"{approach.name}{tag and ' with '}{tag}: {roll}"
        if roll.critical or target.key in figure.defences_met:
            exchanges.resolve(move, attack)
        else:
            working = figure.numbers(attack.working)
            move.tell(
                Attacked(who=figure.who, against=target.who, total=roll.total, working=working)
            )
