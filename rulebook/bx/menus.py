"""What B/X adds to figures' menus and stat blocks."""

from rulebook.bx.attack_rolls import choices
from rulebook.bx.attacks import Attack
from rulebook.bx.cards import spells
from rulebook.bx.defences import ReadDefences
from rulebook.bx.extras import SetNumbers
from rulebook.bx.loot import RollTreasure, treasure_rolls
from rulebook.bx.morale import CheckMorale
from rulebook.bx.reaction import Reaction
from rulebook.bx.retainers import views as retainers
from rulebook.bx.saves import Save
from rulebook.bx.scene import Figure, Sight
from rulebook.bx.sheet import DANGERS
from rulebook.bx.spells import Cast
from rulebook.core.ui.parts import Action, Style
from rulebook.core.ui.stat_blocks import StatBlock


def stat_block(sight: Sight, figure: Figure, block: StatBlock) -> StatBlock:
    """The targets go under the attack that it last made, or else its first."""
    key, attacks = figure.key, range(len(choices(figure.sheet)))
    buttons = {"morale": sight.button("Check morale", CheckMorale(figures=[key]))}
    for danger in DANGERS:
        buttons[danger] = sight.button(f"Save against {danger}", Save(figures=[key], danger=danger))
    for at in attacks:
        buttons[f"attack {at}"] = sight.prompt_button("Attack", Attack(figure=key, choice=at))
    for at, spell in enumerate(figure.sheet.spells):
        cast = Cast(figure=key, spell=spell.name)
        style: Style = "" if spell.name in figure.spells_left else "quiet"
        buttons[f"spell {at}"] = sight.button(f"Cast {spell.name}", cast, style)
    usual = figure.aim.choice if figure.aim and figure.aim.choice in attacks else 0
    targets = _targets(sight, Attack(figure=key, choice=usual), "Against")
    treasure = [
        sight.button(place.capitalize(), roll, group="Roll treasure")
        for place, roll in treasure_rolls(figure).items()
    ]
    return block.with_buttons(buttons).with_row(targets, f"attack {usual}").with_row(treasure)


def menu(sight: Sight, figure: Figure) -> list[Action]:
    rolls = _gms_rolls(sight, figure) if sight.is_gm else _players_rolls(sight, figure)
    return [*retainers.menu(sight, figure), *rolls]


def _players_rolls(sight: Sight, figure: Figure) -> list[Action]:
    key = figure.key
    if not figure.is_run_by(sight.actor.character):
        able = figure.can_fall and not figure.in_party
        return [sight.prompt_button("Attack…", Attack(target=key))] if able else []
    attack, group = Attack(figure=key), "Save against"
    saves = (
        sight.button(name, Save(figures=[key], danger=danger), group=group)
        for danger, name in DANGERS.items()
    )
    return [
        *(_targets(sight, attack, "Attack") if sight.is_fight else ()),
        sight.prompt_button("Attack…", attack, "quiet", group="Attack"),
        *saves,
        sight.prompt_button("Save…", Save(figures=[key]), "quiet", group=group),
    ]


def _gms_rolls(sight: Sight, figure: Figure) -> list[Action]:
    key = figure.key
    attack = Attack(figure=key)
    if figure.is_character:
        group = f"Attack, for {figure.lasting.weapon} damage"
        form = sight.prompt_button("Attack…", attack, "quiet", group=group)
        scale = sight.prompt_button("Which way AC runs…", ReadDefences(), "quiet")
        attacks = [*_targets(sight, attack, group), form]
        return attacks if figure.pc.defence is None else [*attacks, scale]
    actions = [
        sight.prompt_button("Attack…", attack),
        sight.prompt_button("Save…", Save(figures=[key])),
    ]
    if not figure.is_retainer:
        actions.append(sight.prompt_button("Morale…", CheckMorale(figures=[key])))
    if not figure.in_party:
        actions.append(sight.prompt_button("Reaction, 2d6…", Reaction(figure=key)))
    actions += spells(sight, figure)
    if treasure_rolls(figure):
        actions.append(sight.prompt_button("Treasure…", RollTreasure(figure=key)))
    if figure.kind == "extra":
        actions.append(sight.prompt_button("Set numbers…", SetNumbers(figure=key)))
    return actions


def _targets(sight: Sight, attack: Attack, group: str) -> tuple[Action, ...]:
    return () if sight.objection(attack) else attack.shortcuts(sight, group)
