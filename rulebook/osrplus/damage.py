"""The damage that a hit offers."""

from string.templatelib import Template

from rulebook.core.commands.health import Damaged
from rulebook.core.engine.command import Command
from rulebook.core.model import Count, Key, Label
from rulebook.core.refusals import Forbidden, Refusal
from rulebook.core.state.events import Bookkeeping, Public, Who, WithWorking
from rulebook.core.ui.prompts import Prompt, Submit
from rulebook.osrplus import exchanges
from rulebook.osrplus.attack_state import OpenAttack
from rulebook.osrplus.harm import take_damage
from rulebook.osrplus.scene import Figure, Move, Scene, Sight


class DamageRolled(WithWorking, Bookkeeping, kind="osrplus.damage_rolled"):
    who: Who
    total: Public[int]

    def words(self) -> Template:
        return t"{self.who} rolls {self.total:b} damage"


class Unharmed(Bookkeeping, kind="osrplus.unharmed"):
    who: Who

    def words(self) -> Template:
        return t"{self.who} takes no damage"


class DealDamage(Command[Scene]):
    """The weapon's damage, unless another amount is given. The GM or the character settles it."""

    for_players = True
    any_round = True

    attack: Key
    amount: Count | None = None
    direct: bool = False
    waived: bool = False
    dice: Label = ""

    def _hit(self, sight: Sight) -> tuple[OpenAttack, Figure, Figure]:
        for attack, attacker, target in exchanges.under_way(sight):
            if attack.key == self.attack and attack.has_hit:
                return attack, attacker, target
        raise Refusal("That hit has already been settled.")

    def require(self, sight: Sight) -> None:
        _, attacker, target = self._hit(sight)
        character = attacker if attacker.is_character else target
        if not (sight.is_gm or character.ref == sight.actor.character):
            raise Forbidden("You can only do that for your own character.")

    def prompt(self, sight: Sight) -> Prompt:
        attack, attacker, target = self._hit(sight)
        formula = exchanges.damage_in(attack.damage)
        hint = f"Empty is {formula}." if formula else ""
        return self.form(
            f"{sight.name(attacker)} has hit {sight.name(target)}",
            self.input("amount", "Damage", hint=hint),
            self.input("direct", "Bypasses armour"),
            *([self.dice_input()] if formula and formula.has_dice else []),
            submits=(Submit("Deal it", "waived", "false"), Submit("No damage", "waived", "true")),
            help="Damage loses any soak, then comes off AP, then HP.",
            rulings="OSR+: Attacks",
        )

    def apply(self, move: Move) -> None:
        attack, attacker, target = self._hit(move)
        amount = 0 if self.waived else self._amount(move, attack, attacker)
        move.scene.attacks.remove(attack)
        if amount <= 0:
            move.tell(Unharmed(who=target.who))
        elif target.is_character:
            _hurt_character(move, target, amount, bypass_armour=self.direct)
        else:
            take_damage(move, target, amount, bypass_armour=self.direct)

    def _amount(self, move: Move, attack: OpenAttack, attacker: Figure) -> int:
        if self.amount is not None:
            return self.amount
        if (formula := exchanges.damage_in(attack.damage)) is None:
            raise Refusal("Type how much damage it does.")
        if not formula.has_dice:
            return formula.total
        with move.rolling(self.dice) as dice:
            rolled = formula.roll(dice)
        working = attacker.numbers(f"{formula}: {rolled.working}")
        move.tell(DamageRolled(who=attacker.who, total=rolled.total, working=working))
        return rolled.total


def _hurt_character(move: Move, figure: Figure, amount: int, *, bypass_armour: bool) -> None:
    """It comes off the AP that their player last gave, then HP. What 0 means is theirs to say."""
    habit, hp, steps = figure.lasting.habit, figure.hp, []
    on_armour = 0 if bypass_armour else min(amount, habit.ap)
    if on_armour:
        steps.append(f"AP {habit.ap} → {habit.ap - on_armour}")
        habit.ap -= on_armour
    if amount > on_armour and hp is not None:
        figure.lasting.damage += min(amount - on_armour, hp)
        steps.append(f"HP {hp} → {figure.hp}")
    elif amount > on_armour:
        steps.append(f"{amount - on_armour} off their HP")
    move.tell(Damaged(who=figure.who, amount=amount, working=figure.numbers(", ".join(steps))))
