"""One attack, whoever makes it: its odds, its roll and its damage."""

from dataclasses import dataclass
from string.templatelib import Template

from rulebook.core.refusals import Refusal
from rulebook.core.state.events import Event, Numbers, Public, Who
from rulebook.qstar.harm import take_damage
from rulebook.qstar.rolls import TARGET, AbilityRoll, extra_damage, odds, total_to_incapacitate
from rulebook.qstar.scene import Figure, Move

HELP = "Melee must meet Parry, and anything else 4. Each full 4 beyond the first adds 1 damage."


class Attacked(Event, kind="qstar.attacked"):
    who: Who
    target: Who
    hit: Public[bool]
    critical: Public[bool] = False
    working: Numbers = Numbers()
    needing: Numbers = Numbers()

    def words(self) -> Template:
        fumble = ", a critical failure" * self.critical
        return t"{self.who} {'hits' if self.hit else 'misses'} {self.target}{fumble}"

    def detail(self) -> str:
        return ". ".join(str(part) for part in (self.working, self.needing) if part)


@dataclass(frozen=True)
class AttackRoll:
    name: str
    roll: AbilityRoll
    damage: int
    melee: bool
    target: Figure
    overridden: int | None = None

    @property
    def needs(self) -> int | None:
        """A melee attack is against Parry, which Retinue may not know for a character."""
        return self.overridden or (self.target.parry if self.melee else TARGET)

    @property
    def _no_parry(self) -> str:
        return f"{self.target.name} has no defence number. Type their Parry under “Needs”."

    def forecast(self) -> tuple[str, ...]:
        if (needs := self.needs) is None:
            return (self._no_parry,)
        reduction = self.target.reduction
        felling = self.roll.chance(max(needs, total_to_incapacitate(self.damage, reduction)))
        armour = f", less {reduction} for armour" if reduction else ""
        return (
            f"{odds(self.roll.chance(needs))} to hit, needing {needs}",
            f"Damage {self.damage} or more{armour}: {odds(felling)} to incapacitate",
        )

    def deal(self, move: Move, attacker: Figure, typed: str, *, private: bool = False) -> None:
        """A private roll keeps its arithmetic from the players, who still see the wound."""
        if (needs := self.needs) is None:
            raise Refusal(self._no_parry)
        with move.rolling(typed) as dice:
            result = self.roll.throw(dice)
        hit, extra = result.meets(needs), extra_damage(result.total)
        damage = f". Damage {self.damage}{f' + {extra}' if extra else ''}" * hit
        attacked = Attacked(
            who=attacker.who,
            target=self.target.who,
            hit=hit,
            critical=result.critical,
            working=attacker.numbers(f"{self.name} {self.roll}: {result}{damage}"),
            needing=self.target.numbers(f"It needed {needs}"),
        )
        move.tell(attacked, secret=private)
        if hit:
            take_damage(move, self.target, self.damage + extra, self.target.reduction)
