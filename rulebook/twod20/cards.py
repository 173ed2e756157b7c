"""What 2d20 adds to figures' cards."""

from rulebook.core.state.profile import TIERS
from rulebook.core.ui.parts import Action, Banner, Card, Fact
from rulebook.core.words import counted, listed
from rulebook.twod20 import entrances
from rulebook.twod20.hits import Hit, is_kept_by_players
from rulebook.twod20.injuries import Injure
from rulebook.twod20.scene import Figure, Sight
from rulebook.twod20.sheet import HARMS, SYSTEMS
from rulebook.twod20.stat_block import summary
from rulebook.twod20.tasks import Task


def gm_card(sight: Sight, figure: Figure, card: Card) -> Card:
    if figure.is_character:
        return card
    facts = _with_tier(figure, card)
    facts += [*_price(sight, figure), *_numbers(figure)] if figure.in_action else []
    card = card._replace(facts=tuple(facts))
    card = _with_breaches_and_buttons(sight, figure, card)
    if _may_escalate(sight, figure):
        escalate = sight.prompt_button("Escalate…", entrances.Escalate(figure=figure.key), "quiet")
        card = card.with_actions(escalate)
    return card


def _with_tier(figure: Figure, card: Card) -> list[Fact]:
    """A person's tier decides what an Injury does, so it leads. A ship's decides nothing."""
    tier, role = TIERS[figure.profile.tier], summary(figure.profile)
    ranked = Fact(role if figure.scale else f"{tier} {role}")
    return [ranked if it == Fact(role) else it for it in card.facts if it != Fact(tier)]


def player_card(sight: Sight, figure: Figure, card: Card) -> Card:
    if figure.is_character or figure.masked:
        return card
    if figure.scale and figure.in_action and sight.scene.is_open(figure):
        called_on = figure.is_companion and figure.profile.tags
        shields = Fact(f"Shields {figure.shields}/{figure.sheet.shields}")
        rest = (it for it in card.facts[0 if called_on else 1 :] if it != shields)
        card = card._replace(facts=(Fact(f"Scale {figure.scale}"), shields, *rest))
    return _with_breaches_and_buttons(sight, figure, card)


def talk_card(sight: Sight, figure: Figure, card: Card) -> Card:
    """The GM sees their values and the price of revealing them. A companion keeps its Task."""
    if sight.is_gm:
        values = (Fact(f"“{it}”", "gold") for it in figure.sheet.values)
        card = card._replace(brief=(*card.brief, *values)).with_facts(*_price(sight, figure))
    at_hand = figure.is_companion and figure.in_action and not sight.scene.in_prep
    return card.with_actions(*_task(sight, figure)) if at_hand else card


def _with_breaches_and_buttons(sight: Sight, figure: Figure, card: Card) -> Card:
    if figure.scale and (sight.is_gm or sight.scene.is_open(figure)):
        card = card._replace(banner=_breaches(figure))
    if not figure.in_action:
        return card
    actions = () if sight.scene.in_prep else (*_systems(sight, figure), *_moves(sight, figure))
    return card.with_actions(*actions)


def _numbers(figure: Figure) -> list[Fact]:
    facts = []
    if figure.attacks:
        attack = figure.attacks[0]
        harm = "" if figure.scale else f" {HARMS[attack.harm]}"
        facts.append(Fact(f"{attack.name} {attack.severity}{harm}"))
    if figure.protection:
        facts.append(Fact(f"{'Resistance' if figure.scale else 'Protection'} {figure.protection}"))
    if figure.has_avoided and figure.profile.tier == "notable":
        facts.append(Fact("has avoided an Injury", "foe"))
    gains = (" · ".join(filter(None, [it.name, it.trait])) for it in figure.options_taken)
    return [*facts, *(Fact(gain, chip=True) for gain in gains)]


def _price(sight: Sight, figure: Figure) -> list[Fact]:
    due = entrances.due(figure)
    if not due or entrances.has_entered(sight.scene, figure):
        return []
    return [Fact(f"{due} Threat to appear", "gold")]


def _may_escalate(sight: Sight, figure: Figure) -> bool:
    entering = figure.in_action and entrances.is_entering(sight.scene, figure)
    return entering and not figure.in_party and bool(figure.sheet.escalations)


def runs(sight: Sight, figure: Figure) -> bool:
    """Whether this person rolls the figure's tasks."""
    is_npc = not (figure.is_character or figure.is_players_ship)
    return is_npc and (sight.is_gm or sight.scene.players_run(figure))


def _systems(sight: Sight, figure: Figure) -> list[Action]:
    """Each is lit from when it assists until the next round. A tap then offers the exception."""
    pills, in_charge = [], runs(sight, figure) and not figure.hidden
    for system in SYSTEMS if figure.scale else ():
        lit = system in figure.assisted and (sight.is_gm or figure.assisted[system])
        task = Task(figure=figure.key, system=system, lift_limit=lit)
        if lit and in_charge:
            pills.append(Action(system.title(), task.encoded(), "ask", "lit", aside="assisted"))
        elif lit:
            pills.append(Action(system.title(), style="lit", aside="assisted"))
        elif in_charge:
            pills.append(sight.prompt_button(system.title(), task, "pill"))
    return pills


def _task(sight: Sight, figure: Figure) -> list[Action]:
    if not runs(sight, figure):
        return []
    spoken = f"Task for {sight.name(figure)}"
    return [sight.prompt_button("Task", Task(figure=figure.key), spoken=spoken)]


def _moves(sight: Sight, figure: Figure) -> list[Action]:
    key, name, moves = figure.key, sight.name(figure), _task(sight, figure)
    if figure.scale and (sight.is_gm or is_kept_by_players(figure)):
        moves.append(sight.prompt_button("Hit", Hit(figure=key), spoken=f"Hit on {name}"))
    elif sight.is_gm:
        # Any Injury defeats a Minor, so there is nothing to ask.
        button = sight.button if figure.profile.tier == "minor" else sight.prompt_button
        moves.append(button("Injury", Injure(figure=key), spoken=f"Injury to {name}"))
    return moves


def _breaches(ship: Figure) -> Banner | None:
    breaches = ship.lasting.breaches
    if not breaches:
        return None
    where = ", ".join(f"{it.title()} {breaches[it]}" for it in SYSTEMS if it in breaches)
    lead = f"{counted(sum(breaches.values()), 'breach', 'breaches')}:"
    return Banner(lead, where, "foe", _how_near_defeat(ship) if ship.can_stand else "")


def _how_near_defeat(ship: Figure) -> str:
    anywhere = ship.breaches_to_defeat
    fewest = min(map(ship.breaches_to_wreck, SYSTEMS))
    if fewest >= anywhere:
        return f"Defeated by {anywhere} more"
    weakest = (it.title() for it in SYSTEMS if ship.breaches_to_wreck(it) == fewest)
    where = listed(weakest).replace(" and ", " or ")
    return f"Defeated by {fewest} more in {where}, or {anywhere} more anywhere"
