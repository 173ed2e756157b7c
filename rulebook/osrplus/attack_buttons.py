"""Where attacks are begun and answered: menus, a player's strip, and the GM's cards."""

from rulebook.core.ui.parts import Action, Card, Fact
from rulebook.core.view.crowds import shortlist
from rulebook.osrplus import exchanges
from rulebook.osrplus.attack_state import OpenAttack
from rulebook.osrplus.damage import DealDamage
from rulebook.osrplus.defending import Defend
from rulebook.osrplus.scene import Figure, Sight
from rulebook.osrplus.strikes import Strike


def strike(sight: Sight, target: Figure, label: str = "Attack") -> Action:
    spoken = f"Attack {sight.name(target)}"
    return sight.prompt_button(label, Strike(target=target.key), spoken=spoken)


def strikes(sight: Sight, character: Figure) -> list[Action]:
    """For the GM to attack as a character last did, or with other numbers."""
    seen = (it for it in sight.figures() if it.in_action and not it.hidden)
    foes = shortlist(sight, [it for it in seen if not it.friendly and it.side == "foe"])
    attacks = [(it.name, Strike(target=it.key, by=character.key)) for it in foes]
    if not (attacks and character.in_action):
        return []
    damage, first = character.lasting.habit.damage, attacks[0][1]
    group = f"Attack at {first.approach(sight).modifier}{damage and ', damage '}{damage}"
    return [
        *(sight.button(name, attack, group=group) for name, attack in attacks),
        sight.prompt_button("Attack…", first, "quiet", group=group),
    ]


def awaited(sight: Sight, character: Figure) -> Action | None:
    """The oldest attack that waits for this character's defence, or else for its damage."""
    defences_first = sorted(exchanges.under_way(sight), key=lambda it: it[0].has_hit)
    for attack, attacker, target in defences_first:
        if character.key in {attacker.key, target.key}:
            if attack.has_hit:
                return _damage(sight, attack, "Take" if target.is_character else "Deal")
            defend = Defend(figure=target.key, attacker=attacker.key)
            return sight.prompt_button("Defend!", defend, "primary")
    return None


def other_damage(sight: Sight, character: Figure) -> list[Action]:
    """For a player's own menu: the form behind the strip's one tap."""
    return [
        sight.prompt_button(f"Damage to {sight.name(target)}…", DealDamage(attack=attack.key))
        for attack, attacker, target in exchanges.under_way(sight)
        if attack.has_hit and character.key in {attacker.key, target.key}
    ]


def _damage(sight: Sight, attack: OpenAttack, verb: str) -> Action:
    """A fixed amount takes one tap. Dice open the form, which takes real ones."""
    deal, formula = DealDamage(attack=attack.key), exchanges.damage_in(attack.damage)
    if formula and not formula.has_dice:
        return sight.button(f"{verb} {formula.total}", deal, "primary")
    return sight.prompt_button("Damage…", deal, "primary")


def on_gms_card(sight: Sight, figure: Figure, card: Card) -> Card:
    """The oldest attack on this figure. The GM can answer for anyone, so play never waits."""
    waiting = [(it, by) for it, by, target in exchanges.under_way(sight) if target is figure]
    if not waiting:
        return card
    attack, attacker = waiting[0]
    state = f"hit by {attacker.name}" if attack.has_hit else f"attacked by {attacker.name}"
    more = f", and {len(waiting) - 1} more" if waiting[1:] else ""
    fact = Fact(state + more, "secret" if attacker.hidden else "foe")
    return card.with_facts(fact).with_actions(*_answers(sight, attack, figure))


def in_stat_block(sight: Sight, attacker: Figure) -> list[Action]:
    """What follows from its attacks, next to where they were rolled."""
    oldest: dict[str, list[Action]] = {}
    for attack, by, target in exchanges.under_way(sight):
        if by is attacker and target.key not in oldest:
            group = f"{target.name} {'is hit' if attack.has_hit else 'must defend'}"
            oldest[target.key] = [
                it._replace(group=group, style="") for it in _answers(sight, attack, target)
            ]
    return [it for answers in oldest.values() for it in answers]


def _answers(sight: Sight, attack: OpenAttack, target: Figure) -> tuple[Action, ...]:
    """One tap for the usual, and the form for anything else."""
    if attack.has_hit:
        quick, spoken = _damage(sight, attack, "Deal"), f"Other damage to {target.name}"
        form = sight.prompt_button("Other…", DealDamage(attack=attack.key), "quiet", spoken=spoken)
        return (quick, form) if quick.does == "give" else (quick,)
    defend, spoken = Defend(figure=target.key, attacker=attack.attacker), f"{target.name}’s defence"
    return (
        sight.button("Defend", defend, "primary", spoken=f"Defend for {target.name}"),
        sight.prompt_button("Other…", defend, "quiet", spoken=f"Other numbers for {spoken}"),
    )
