"""Several NPCs attacking one target."""

from rulebook.bx.attacks import Attack, in_reach
from rulebook.bx.for_npcs import ForNpcs
from rulebook.bx.scene import Figure, Move, Sight
from rulebook.bx.sheet import Bonus
from rulebook.core.model import Key, Sentence
from rulebook.core.refusals import Refusal
from rulebook.core.ui.prompts import Prompt
from rulebook.core.words import roll_call


class AttackTogether(ForNpcs):
    """Each makes its usual routine in turn. Once the target drops, the rest keep their attacks."""

    target: Key = ""
    modifier: Bonus = 0
    dice: Sentence = ""
    damage_dice: Sentence = ""

    def attackers(self, sight: Sight) -> list[Figure]:
        chosen = (it for it in self.chosen(sight) if not (it.fleeing or it.hidden))
        return [it for it in chosen if not sight.objection(Attack(figure=it.key))]

    def targets(self, sight: Sight) -> dict[str, str]:
        return {it.key: it.name for it in in_reach(sight, self.attackers(sight)[0])}

    def require(self, sight: Sight) -> None:
        super().require(sight)
        if not (attackers := self.attackers(sight)):
            raise Refusal("None of them is in sight and able to attack.")
        if len({it.friendly for it in attackers}) > 1:
            raise Refusal("They are not all on one side.")
        if not self.targets(sight):
            raise Refusal("They have no enemy standing whose armour class is known.")

    def prompt(self, sight: Sight) -> Prompt:
        return self.form(
            f"An attack by {roll_call(it.name for it in self.attackers(sight))}",
            self.input("target", "Target", self.targets(sight)),
            self.input("modifier", "Modifier to hit"),
            self.dice_input(hint="The d20 of each one’s attacks, in order. Empty rolls here."),
            self.dice_input("damage_dice", "Real damage dice", "The dice of each hit, in order."),
            submit="Roll the attacks",
            help="They strike in turn, and stop when the target drops.",
            rulings="B/X: Attacks",
        )

    def apply(self, move: Move) -> None:
        if self.target not in self.targets(move):
            raise Refusal("Choose a target who is still standing.")
        if self.damage_dice and not self.dice:
            raise Refusal("Type what the d20s showed too, or leave both to be rolled here.")
        attackers = self.attackers(move)
        with move.rolling(self.dice) as dice:
            rolled = [self._attack(it).roll_to_hit(move, it, dice) for it in attackers]
        with move.rolling(self.damage_dice) as dice:
            for attacker, attack_rolls in zip(attackers, rolled, strict=True):
                if not move.figure(self.target).can_stand:
                    dice.put_away()
                    break
                for hit in (it for it in attack_rolls if it.hits):
                    hit.roll_damage(dice)
                self._attack(attacker).land(move, attacker, attack_rolls)

    def _attack(self, attacker: Figure) -> Attack:
        return Attack(figure=attacker.key, target=self.target, modifier=self.modifier)
