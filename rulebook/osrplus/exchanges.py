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
from rulebook.osrplus.scene import Figure, Move, Scene, Sight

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
        key=move.dice.key(),
        attacker=attacker.key,
        target=target.key,
        roll=total_of(roll),
        round=move.scene.round,
        in_fight=move.scene.is_fight,
        attacker_was_up=attacker.in_action,
    )
    attack.damage = str(damage_in(damage) or "")
    move.scene.attacks.append(attack)
    return attack


def resolve(
    move: Move,
    attack: OpenAttack,
    rolled: Result | None = None,
    tag: Numbers | None = None,
    *,
    is_repeat: bool = False,
) -> None:
    """Against a defence just `rolled`, or else the one that stands. A hit stays, for its damage.

    A defence stands only in the round of the attack that it met, however late it is rolled.
    """
    attacker, target = move.figure(attack.attacker), move.figure(attack.target)
    if rolled and attack.round == move.scene.round:
        attacker.defences_met[target.key] = total_of(rolled)
    told = Exchanged(who=attacker.who, against=target.who, hit=False, attack=attack.roll.total)
    told.roll, told.tag = attacker.numbers(attack.working), tag or Numbers()
    if not attack.roll.critical:
        defence = total_of(rolled) if rolled else attacker.defences_met[target.key]
        told.hit = attack.has_hit = hits(attack.roll, defence)
        told.defence = defence.total
        working = rolled if rolled and not is_repeat else "as rolled earlier this turn"
        told.their_roll = target.numbers(f"Defence: {working}")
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


def _has_lapsed(scene: Scene, attack: OpenAttack) -> bool:
    """Once its target is down or either has left.

    One that has yet to hit also lapses when its attacker goes down, or its fight ends.
    """
    attacker, target = scene.find(attack.attacker), scene.find(attack.target)
    if not (attacker and target and target.can_fall):
        return True
    has_fallen = attack.attacker_was_up and not attacker.in_action
    return not attack.has_hit and (has_fallen or (attack.in_fight and not scene.is_fight))


def drop_lapsed(move: Move) -> None:
    """Attacks lapse, and a defence ends with the attacker's turn."""
    scene = move.scene
    scene.attacks = [it for it in scene.attacks if not _has_lapsed(scene, it)]
    for figure in scene.figures:
        if figure.defences_met and (figure.acted or not scene.is_fight):
            figure.defences_met = {}
