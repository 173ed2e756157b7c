"""Dealing a hit's damage, or keeping it for the GM to settle."""

from collections.abc import Iterator
from string.templatelib import Template

from rulebook.bx.attack_rolls import AttackRoll, wound
from rulebook.bx.scene import Figure, Hit, Move, Scene, Sight
from rulebook.core import limits
from rulebook.core.engine.command import Command
from rulebook.core.model import Amount, Key
from rulebook.core.refusals import Refusal
from rulebook.core.state.events import Bookkeeping, Event, GmOnly, Who
from rulebook.core.ui.parts import Card, Fact
from rulebook.core.ui.prompts import Prompt


class DamageWithheld(GmOnly, Bookkeeping, kind="bx.damage_withheld"):
    who: Who
    harmed_only_by: str

    def words(self) -> Template:
        return t"{self.who} is harmed only by {self.harmed_only_by}: deal the damage if it counts"


class Unharmed(Event, kind="bx.unharmed"):
    who: Who

    def words(self) -> Template:
        return t"{self.who} is unharmed by the hit"


def land(move: Move, attacker: Figure, target: Figure, attack_rolls: list[AttackRoll]) -> None:
    """Only the GM knows whether the weapon was silver, or what "two dice" come to."""
    if target.hp is None:
        return
    damage = sum(it.damage for it in attack_rolls)
    unrolled = [it.unrolled for it in attack_rolls if it.unrolled]
    if damage and (only := target.sheet.harmed_only_by):
        move.tell(DamageWithheld(who=target.who, harmed_only_by=only))
    elif damage:
        wound(move, target, damage)
        damage = 0
    if damage or unrolled:
        key = move.dice.key()
        hit = Hit(key=key, by=attacker.name, target=target.key, damage=damage, unrolled=unrolled)
        move.scene.hits = [*move.scene.hits, hit][-limits.ROWS :]


def drop_lapsed(scene: Scene) -> None:
    """A hit no longer matters once its target is dead, or has left the scene."""
    living = {it.key for it in scene.figures if it.lasting.fate != "dead"}
    scene.hits = [hit for hit in scene.hits if hit.target in living]


class ForHit(Command[Scene]):
    any_round = True

    hit: Key

    def found(self, sight: Sight) -> tuple[Hit, Figure]:
        for hit in sight.scene.hits:
            if hit.key == self.hit:
                return hit, sight.figure(hit.target)
        raise Refusal("That hit is settled.")

    def require(self, sight: Sight) -> None:
        self.found(sight)


class DealHit(ForHit):
    amount: Amount | None = None

    def prompt(self, sight: Sight) -> Prompt:
        hit, target = self.found(sight)
        damage = self.input("amount", "Damage")
        return self.form(_title(hit, target), damage, lines=_reasons(hit, target), submit="Deal it")

    def apply(self, move: Move) -> None:
        hit, target = self.found(move)
        if not (amount := self.amount or hit.damage):
            raise Refusal("Type the damage.")
        move.scene.hits.remove(hit)
        wound(move, target, amount)


class WaiveHit(ForHit):
    def apply(self, move: Move) -> None:
        hit, target = self.found(move)
        move.scene.hits.remove(hit)
        move.tell(Unharmed(who=target.who))


def waiting(sight: Sight) -> Iterator[Card]:
    for hit in sight.scene.hits:
        if (target := sight.scene.find(hit.target)) is None:
            continue
        if hit.unrolled:
            deal = sight.prompt_button("Deal…", DealHit(hit=hit.key), "primary")
        else:
            deal = sight.button(f"Deal {hit.damage}", DealHit(hit=hit.key), "primary")
        yield Card(
            key=hit.key,
            name=_title(hit, target),
            tone="gold",
            badge="!",
            facts=tuple(map(Fact, _reasons(hit, target))),
            actions=(deal, sight.button("No effect", WaiveHit(hit=hit.key))),
        )


def _title(hit: Hit, target: Figure) -> str:
    return f"{hit.by} hits {target.name}"


def _reasons(hit: Hit, target: Figure) -> tuple[str, ...]:
    only, parts = target.sheet.harmed_only_by, filter(None, [hit.damage, *hit.unrolled])
    immunity = only and f"Harmed only by {only}"
    by_hand = f"Damage to roll by hand: {' + '.join(map(str, parts))}" if hit.unrolled else ""
    return tuple(filter(None, [immunity, by_hand]))
