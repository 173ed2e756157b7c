"""Damage waits for the GM, who knows of resistances, shields and luck."""

from collections.abc import Sequence
from string.templatelib import Template
from typing import Literal

from rulebook.core.engine.command import Command
from rulebook.core.model import Key
from rulebook.core.refusals import Refusal
from rulebook.core.state.events import Event, Who
from rulebook.core.ui.parts import Action, Card, Fact, Panel
from rulebook.games.harm import wound
from rulebook.games.models import Figure, Hit, Move, Scene, Sight

MOST_WAITING = 20


class Spared(Event, kind="game.spared"):
    who: Who

    def words(self) -> Template:
        return t"{self.who} takes no damage"


def offer(move: Move, attacker: Figure, target: Figure, attack: int, damage: int) -> None:
    hit = Hit(key=move.dice.key(), by=attacker.key, target=target.key, attack=attack, damage=damage)
    move.scene.hits = [*move.scene.hits, hit][-MOST_WAITING:]


def forget_needless(scene: Scene) -> None:
    """A hit no longer matters once its target is down, or has left the scene."""
    if scene.hits:
        standing = {it.key for it in scene.figures if it.can_fall}
        scene.hits = [hit for hit in scene.hits if hit.target in standing]


def let_lapse(move: Move) -> None:
    """The log has told of each hit, so it also tells that nothing came of it."""
    for key in dict.fromkeys(hit.target for hit in move.scene.hits):
        if target := move.scene.find(key):
            move.tell(Spared(who=target.who))
    move.scene.hits = []


class DealHit(Command[Scene]):
    any_round = True

    hit: Key
    share: Literal["all", "half", "none"] = "all"

    def found(self, sight: Sight) -> tuple[Hit, Figure]:
        for hit in sight.scene.hits:
            if hit.key == self.hit:
                return hit, sight.figure(hit.target)
        raise Refusal("That hit is settled.")

    def require(self, sight: Sight) -> None:
        _, target = self.found(sight)
        if target.hp is None and self.share != "none":
            raise Refusal(f"{target.name} has no hit points to track.")

    def apply(self, move: Move) -> None:
        hit, target = self.found(move)
        move.scene.hits.remove(hit)
        if amount := {"all": hit.damage, "half": hit.damage // 2, "none": 0}[self.share]:
            wound(move, target, amount)
        else:
            move.tell(Spared(who=target.who))


def buttons(sight: Sight, hit: Hit, group: str = "") -> tuple[Action, ...]:
    deal = sight.button(f"Deal {hit.damage}", DealHit(hit=hit.key), "primary", group=group)
    half = sight.button("Half", DealHit(hit=hit.key, share="half"), group=group)
    none = sight.button("None", DealHit(hit=hit.key, share="none"), "quiet", group=group)
    return (deal, half, none) if hit.damage > 1 else (deal, none)


def on_card(sight: Sight, target: Figure, card: Card) -> Card:
    """The panel of hits is out of sight under a long stat block, so a card has its oldest hit."""
    for hit in sight.scene.hits:
        if hit.target == target.key:
            label, deal = f"Deal {hit.damage}", DealHit(hit=hit.key)
            spoken = f"{label} to {target.name}"
            return card.with_corner(sight.button(label, deal, "primary", spoken=spoken))
    return card


def panels(sight: Sight) -> Sequence[Panel]:
    if not sight.is_gm:
        return ()
    scene = sight.scene
    cards = tuple(
        Card(
            key=hit.key,
            name=target.name,
            tone="gold",
            badge=str(hit.damage),
            facts=(Fact(f"hit by {by.name}"),) if (by := scene.find(hit.by)) else (),
            actions=buttons(sight, hit),
        )
        for hit in scene.hits
        if (target := scene.find(hit.target))
    )
    return [Panel("hits", "Damage to deal", cards=cards)] if cards else ()
