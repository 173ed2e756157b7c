"""What B/X adds to figures' cards."""

from rulebook.bx import stat_line
from rulebook.bx.attack_rolls import choices
from rulebook.bx.attacks import Attack, in_reach
from rulebook.bx.morale import Rally
from rulebook.bx.reaction import Reaction, kin
from rulebook.bx.retainers import views as retainers
from rulebook.bx.scene import Figure, Sight
from rulebook.bx.spells import Cast
from rulebook.core.commands.health import ChangeHp, SetFate
from rulebook.core.ui.parts import Action, Banner, Card, Fact, Meter, Style, Tone
from rulebook.core.view.cards import hit_points


def gm_card(sight: Sight, figure: Figure, card: Card) -> Card:
    if not figure.in_action:
        return card
    at = 2 if figure.hidden else 1
    card = card.with_facts(*_numbers(sight, figure), at=at)
    if figure.is_character or sight.scene.in_prep:
        return card
    # A row puts its secret facts first, where this one would crowd out the armour class.
    card = card.with_facts(*_reaction(sight, figure, tone=""))
    if figure.is_companion:
        card = _companion(sight, figure, card)
    if figure.fleeing:
        return card._replace(banner=_fleeing(sight, figure))
    if not figure.hidden:
        card = _with_attack(sight, figure, card)
    return card.with_actions(*spells(sight, figure))


def _reaction(sight: Sight, figure: Figure, tone: Tone) -> list[Fact]:
    shown = sight.is_gm and figure.reaction and figure.can_fall and not figure.in_party
    return [Fact(f"Reaction: {figure.reaction}", tone)] if shown else []


def _companion(sight: Sight, figure: Figure, card: Card) -> Card:
    """In B/X a companion fights, so their card has their hit points and their weapon."""
    if sight.knows_numbers(figure):
        facts = tuple(it for it in card.facts if it not in hit_points(figure))
        weapon = stat_line.routine(choices(figure.sheet)[0]).removeprefix("1 × ")
        meter = _meter(sight, figure) if sight.is_gm else None  # A phone has no room for it.
        facts += (*(() if meter else hit_points(figure)), Fact(weapon))
        card = card._replace(facts=facts, meter=meter)
    return card.with_facts(*retainers.facts(sight, figure, with_terms=False))


def _meter(sight: Sight, figure: Figure) -> Meter | None:
    if figure.hp is None or not figure.max_hp:
        return None
    change = sight.prompt_button(f"Hurt or heal {figure.name}", ChangeHp(figures=[figure.key]))
    label = f"{figure.hp}/{figure.max_hp} HP"
    return Meter(label, figure.hp, figure.max_hp, change)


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
    """Every phone shows it, so a retainer's attacks are left to their employer's menu."""
    if figure.is_character or not figure.in_action:
        return card
    facts = [Fact("Fleeing", chip=True)] if figure.fleeing else []
    if figure.is_open and not figure.is_companion:
        facts.append(Fact(sight.scene.shown_armour(figure.sheet.ac)))
    card = card.with_facts(*facts)
    if figure.is_companion:
        card = _companion(sight, figure, card)
    if figure.in_party or figure.side != "foe":
        return card
    attack = sight.prompt_button(
        "Attack", Attack(target=figure.key), spoken=f"Attack {figure.public_name}"
    )
    return card.with_corner(attack)


def talk_card(sight: Sight, figure: Figure, card: Card) -> Card:
    """The first of each kind offers a reaction roll, while they are neutral and have had none."""
    card = card.with_facts(*retainers.facts(sight, figure, with_terms=True))
    card = card.with_facts(*_reaction(sight, figure, tone="secret"))
    if figure.fleeing and figure.is_companion and sight.is_gm:
        return card._replace(banner=_fleeing(sight, figure))
    if figure.fleeing:
        return card.with_facts(Fact("Fleeing", chip=True))
    if not sight.is_gm or sight.scene.in_prep or figure.profile.attitude != "neutral":
        return card
    if figure.friendly or figure.reaction or [figure] != kin(sight.scene, figure)[:1]:
        return card
    spoken = f"Reaction of {figure.name}, 2d6"
    return card.with_corner(sight.button("Reaction", Reaction(figure=figure.key), spoken=spoken))


def _numbers(sight: Sight, figure: Figure) -> list[Fact]:
    ac, sheet = sight.scene.armour_of(figure), figure.profile.sheet
    if sheet is None:
        known = figure.is_character and ac is not None
        return [Fact(sight.scene.shown_armour(ac))] if known else []
    facts = [Fact(sight.scene.shown_armour(ac))]
    facts += [Fact(f"ML {sheet.morale}")] if sheet.morale and not figure.is_retainer else []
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
