"""An attack against a defence: who wins, the chance of it, and what the log says."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from string.templatelib import Template

from rulebook.core import limits
from rulebook.core.formula import Formula
from rulebook.core.formula.finding import leading
from rulebook.core.refusals import Refusal
from rulebook.core.state.events import Event, Numbers, Public, Who
from rulebook.osrplus import odds
from rulebook.osrplus.attack_state import OpenAttack, Total
from rulebook.osrplus.rolls import Approach, Result
from rulebook.osrplus.scene import Figure, Move, Sight

HELP = "Meeting the defence hits. One defence roll stands for the attacker’s whole turn."


class Exchanged(Event, kind="osrplus.exchanged"):
    who: Who
    against: Who
    hit: Public[bool]
    attack: Public[int]
    defence: Public[int | None] = None
    """None for an attack that was a critical failure, which needs no defence."""
    tag: Numbers = Numbers()
    roll: Numbers = Numbers()
    their_roll: Numbers = Numbers()

    def words(self) -> Template:
        totals = f"{self.attack} against {self.defence}"
        score = "a critical failure" if self.defence is None else totals
        tag = f", with {self.tag}" if self.tag else ""
        return t"{self.who} {'hits' if self.hit else 'misses':b} {self.against}: {score}{tag}"

    def detail(self) -> str:
        return ". ".join(map(str, filter(None, [self.roll, self.their_roll])))


def total_of(result: Result) -> Total:
    return Total(total=result.total, critical=result.critical)


def hits(attack: Total, defence: Total) -> bool:
    """Meeting the defence hits. A critical failure misses, or in defence lets anything through."""
    return not attack.critical and (defence.critical or attack.total >= defence.total)


def chance_to_hit(attack: Approach, defence: Approach | Total) -> Fraction:
    if isinstance(defence, Approach):
        return odds.attack(attack, defence)
    return odds.to_meet(attack, attack.bonus if defence.critical else defence.total)


def damage_in(text: str) -> Formula | None:
    """The number or dice that a weapon's damage begins with: d6 of "d6 (Reach)"."""
    with suppress(Refusal):
        if (found := leading(text)) and found[0].highest > 0:
            return found[0]
    return None


def begin(move: Move, attacker: Figure, target: Figure, roll: Result, damage: str) -> OpenAttack:
    if len(move.scene.attacks) >= limits.ROWS:
        raise Refusal(f"{limits.ROWS} attacks are waiting. The GM must settle some first.")
    attack = OpenAttack(
        key=move.dice.key(), attacker=attacker.key, target=target.key, roll=total_of(roll)
    )
    attack.damage = str(damage_in(damage) or "")
    move.scene.attacks.append(attack)
    return attack


def resolve(
    move: Move, attack: OpenAttack, rolled: Result | None = None, tag: Numbers | None = None
) -> None:
    """Against a defence just `rolled`, or else the one that stands. A hit stays, for its damage."""
    attacker, target = move.figure(attack.attacker), move.figure(attack.target)
    if rolled:
        attacker.defences_met[target.key] = total_of(rolled)
    told = Exchanged(who=attacker.who, against=target.who, hit=False, attack=attack.roll.total)
    told.roll, told.tag = attacker.numbers(attack.working), tag or Numbers()
    if not attack.roll.critical:
        defence = attacker.defences_met[target.key]
        told.hit = attack.has_hit = hits(attack.roll, defence)
        told.defence = defence.total
        told.their_roll = target.numbers(f"Defence: {rolled or 'as rolled earlier this turn'}")
    move.tell(told)
    if not attack.has_hit:
        move.scene.attacks.remove(attack)


def under_way(sight: Sight) -> Iterator[tuple[OpenAttack, Figure, Figure]]:
    """Each attack that this person knows of, with its attacker and its target."""
    known = {it.key: it for it in sight.figures()} if sight.scene.attacks else {}
    for attack in sight.scene.attacks:
        attacker, target = known.get(attack.attacker), known.get(attack.target)
        if attacker and target:
            yield attack, attacker, target


def tidy(move: Move) -> None:
    """An attack lapses once its target is down or either has left. A defence ends with the turn."""
    scene = move.scene
    scene.attacks = [
        it
        for it in scene.attacks
        if scene.find(it.attacker) and (target := scene.find(it.target)) and target.can_fall
    ]
    for figure in scene.figures:
        if figure.defences_met and (figure.acted or not scene.is_fight):
            figure.defences_met = {}
