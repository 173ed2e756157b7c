"""What B/X adds to figures' cards."""

from dataclasses import replace

from rulebook.bx.attack_rolls import choices
from rulebook.bx.attacks import Attack, in_reach
from rulebook.bx.morale import Rally
from rulebook.bx.reaction import Reaction, kin
from rulebook.bx.scene import Figure, Sight
from rulebook.bx.spells import Cast
from rulebook.core.commands.health import SetFate
from rulebook.core.ui.parts import Action, Banner, Card, Fact, Style


def gm_card(sight: Sight, figure: Figure, card: Card) -> Card:
    if not figure.in_action:
        return card
    at = 2 if figure.hidden else 1
    card = card.with_facts(*_numbers(sight, figure), at=at)
    if figure.is_character or sight.scene.in_prep:
        return card
    if figure.fleeing:
        return replace(card, banner=_fleeing(sight, figure))
    if not (figure.is_companion or figure.hidden):
        card = _with_attack(sight, figure, card)
    return card.with_actions(*spells(sight, figure))


def _with_attack(sight: Sight, figure: Figure, card: Card) -> Card:
    """One tap goes on with its last attack, for as long as that target stands."""
    aim, name = figure.aim, figure.name
    target = aim and next((it for it in in_reach(sight, figure) if it.key == aim.target), None)
    if aim and target and aim.choice < len(choices(figure.sheet)):
        again = Attack(figure=figure.key, target=target.key, choice=aim.choice)
        button = sight.button("Again", again, spoken=f"{name} attacks {target.name} again")
        return card.with_corner(button).with_facts(Fact(f"attacking {target.name}"))
    first = sight.prompt_button("Attack", Attack(figure=figure.key), spoken=f"Attack with {name}")
    return card.with_corner(first)


def player_card(sight: Sight, figure: Figure, card: Card) -> Card:
    if figure.is_character or not figure.in_action:
        return card
    facts = [Fact("Fleeing", chip=True)] if figure.fleeing else []
    if figure.is_open and not figure.is_companion:
        facts.append(Fact(sight.scene.shown_armour(figure.sheet.ac)))
    card = card.with_facts(*facts)
    if figure.in_party or figure.side != "foe":
        return card
    attack = sight.prompt_button(
        "Attack", Attack(target=figure.key), spoken=f"Attack {figure.public_name}"
    )
    return card.with_corner(attack)


def talk_card(sight: Sight, figure: Figure, card: Card) -> Card:
    """Until they feel one way or the other, the GM has a reaction at hand: one for each kind."""
    if figure.fleeing:
        return card.with_facts(Fact("Fleeing", chip=True))
    if not sight.is_gm or sight.scene.in_prep or figure.profile.attitude != "neutral":
        return card
    if figure.friendly or [figure] != kin(sight.scene, figure)[:1]:
        return card
    spoken = f"Reaction of {figure.name}, 2d6"
    return card.with_corner(sight.button("Reaction", Reaction(figure=figure.key), spoken=spoken))


def _numbers(sight: Sight, figure: Figure) -> list[Fact]:
    ac, sheet = sight.scene.armour_of(figure), figure.profile.sheet
    if sheet is None:
        known = figure.is_character and ac is not None
        return [Fact(sight.scene.shown_armour(ac))] if known else []
    facts = [Fact(sight.scene.shown_armour(ac))]
    facts += [Fact(f"ML {sheet.morale}")] if sheet.morale else []
    facts += [Fact(f"harmed only by {sheet.harmed_only_by}", "foe")] if sheet.harmed_only_by else []
    return facts


def _fleeing(sight: Sight, figure: Figure) -> Banner:
    key, name = figure.key, figure.name
    away = sight.button(
        "Gets away", SetFate(figures=[key], fate="fled"), spoken=f"{name} gets away"
    )
    yields = sight.button(
        "Surrenders", SetFate(figures=[key], fate="surrendered"), spoken=f"{name} surrenders"
    )
    rally = sight.button("Rally", Rally(figure=key), "quiet", spoken=f"Rally {name}")
    return Banner("", "Fleeing", "foe", actions=(away, yields, rally))


def spells(sight: Sight, figure: Figure) -> list[Action]:
    if not figure.sheet.spells:
        return []
    left = f"{len(figure.spells_left)} of {len(figure.sheet.spells)}"
    style: Style = "" if figure.spells_left else "spent"
    return [sight.prompt_button("Spells", Cast(figure=figure.key), style, aside=left)]
