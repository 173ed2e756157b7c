"""What Q* adds to figures' cards, stat blocks and menus."""

from rulebook.core.ui.parts import Action, Card, Fact
from rulebook.core.ui.stat_blocks import StatBlock
from rulebook.qstar.abilities import ATTRIBUTE_OF, ATTRIBUTES, title
from rulebook.qstar.actions import TakeAction
from rulebook.qstar.armour import SetArmour
from rulebook.qstar.attacks import Attack, Strike, strikes
from rulebook.qstar.checks import Check
from rulebook.qstar.harm import SetNumbers
from rulebook.qstar.loot import DropThings
from rulebook.qstar.scene import Figure, Sight


def gm_card(sight: Sight, figure: Figure, card: Card) -> Card:
    if figure.is_character:
        return card
    if figure.lasting.fate == "dying":
        return card.with_facts(Fact(f"Health {figure.health_left}", "foe"))
    if not figure.in_action:
        return card
    if not figure.is_companion:
        card = _with_numbers(figure, card)
    if sight.scene.in_prep:
        return card
    actions = _npc_actions(sight, figure)
    return card.with_actions(*(actions[:1] if figure.is_companion else actions))


def _with_numbers(figure: Figure, card: Card) -> Card:
    numbers = [Fact(f"Parry {figure.parry}")]
    numbers += [Fact(f"armour {figure.reduction}")] if figure.reduction else []
    at = 2 if figure.hidden else 1
    meter = card.meter and card.meter._replace(label=f"{figure.hp} Health")
    return card._replace(meter=meter).with_facts(*numbers, at=at)


def _npc_actions(sight: Sight, figure: Figure) -> list[Action]:
    """The attack comes first. With both actions spent, only a free check is left to make."""
    key, name = figure.key, figure.name
    check = Check(figure=key, free=sight.is_fight and not figure.actions_left)
    label = "Free check" if check.free else "Check"
    return [
        sight.prompt_button("Attack…", Attack(figure=key), spoken=f"Attack with {name}"),
        sight.prompt_button(f"{label}…", check, spoken=f"{label} for {name}"),
        sight.button("Other action", TakeAction(figure=key), spoken=f"Other action for {name}"),
    ]


def player_card(sight: Sight, figure: Figure, card: Card) -> Card:
    if figure.friendly or figure.side != "foe" or not figure.in_action:
        return card
    strike = sight.prompt_button(
        "Attack", Strike(target=figure.key), spoken=f"Attack {sight.name(figure)}"
    )
    return card.with_corner(strike)


def stat_block(sight: Sight, figure: Figure, block: StatBlock) -> StatBlock:
    key = figure.key
    buttons = {
        ability: sight.button(title(ability), Check(figure=key, ability=ability))
        for ability in (*ATTRIBUTES, *ATTRIBUTE_OF)
    }
    for at, weapon in enumerate(figure.weapons):
        buttons[f"attack {at}"] = sight.prompt_button(weapon.name, Attack(figure=key, weapon=at))
    attack, heading = Attack(figure=key), "Against" if figure.sheet.attacks else "Unarmed, against"
    targets = () if sight.objection(attack) else attack.shortcuts(sight, figure, heading)
    return block.with_buttons(buttons).with_row(targets, "attack 0")


def menu(sight: Sight, figure: Figure) -> list[Action]:
    key = figure.key
    if figure.is_character:
        armour = SetArmour(figure=key, reduction=figure.reduction)
        attacks = strikes(sight, figure) if sight.is_gm and figure.in_action else []
        check = [sight.prompt_button("Check…", Check(figure=key))] if sight.is_gm else []
        return [*attacks, *check, sight.prompt_button("Armour…", armour)]
    if not sight.is_gm:
        return [] if figure.friendly else [sight.prompt_button("Attack…", Strike(target=key))]
    drop = sight.button("Drop its things", DropThings(figure=key))
    return [
        *_npc_actions(sight, figure),
        sight.prompt_button("A character attacks it…", Strike(target=key)),
        sight.prompt_button("Set numbers…", SetNumbers(figure=key)),
        *([] if drop.refusal else [drop]),
    ]
