"""Where attacks are begun and answered: menus, a player's strip, and the GM's panel."""

from rulebook.core.ui.parts import Action, Card, Fact, Panel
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
    """The oldest attack that waits for this character's player."""
    for attack, attacker, target in exchanges.under_way(sight):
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


def panel(sight: Sight) -> list[Panel]:
    """The GM can answer for anyone, so play never waits."""
    cards = tuple(_card(sight, *it) for it in exchanges.under_way(sight))
    return [Panel("attacks", "Attacks under way", cards=cards, leads=True)] if cards else []


def _card(sight: Sight, attack: OpenAttack, attacker: Figure, target: Figure) -> Card:
    command: DealDamage | Defend
    if attack.has_hit:
        command, verb = DealDamage(attack=attack.key), "has hit"
        quick, state = _damage(sight, attack, "Deal"), "Its damage is waiting"
    else:
        command, verb = Defend(figure=target.key, attacker=attacker.key), "attacks"
        quick = sight.button("Roll for them", command, "primary", aside=command.chance(sight))
        state = "Their player cannot see it" if attacker.hidden else "Waiting for the defence"
    name = f"{attacker.name} {verb} {target.name}"
    form = sight.prompt_button("⋯", command, "quiet", spoken=f"{name}: other numbers")
    return Card(
        key=f"attack-{attack.key}",
        name=name,
        tone="secret" if attacker.hidden else "ally" if attacker.friendly else "foe",
        badge=str(attack.roll.total),
        facts=(Fact(state),),
        corner=(quick, form) if quick.does == "give" else (quick,),
    )
