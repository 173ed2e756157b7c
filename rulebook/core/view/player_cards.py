"""Figures and clocks as players see them: built up from what they may know, never cut down."""

from rulebook.core.engine.move import Sight
from rulebook.core.state.clock import Clock
from rulebook.core.state.figure import Figure
from rulebook.core.ui.parts import Action, Card, Fact, Ring
from rulebook.core.view import cards, tracks


def figure_card(sight: Sight, figure: Figure, *, up: bool = False) -> Card:
    return fighter_card(sight, figure, up=up) if sight.is_fight else person_card(sight, figure)


def person_card(sight: Sight, figure: Figure) -> Card:
    """Who they seem to be. Even their colour does not say that they are against the party."""
    state = cards.turn_or_fate(sight, figure) if figure.is_character else cards.fate(figure)
    card = _bare_card(sight, figure)._replace(
        tone="ally" if figure.friendly else "dim",
        facts=(*_calling(figure), *state, *cards.conditions(figure)),
    )
    return _as_offered(sight, figure, cards.for_talk(sight, figure, card))


def fighter_card(sight: Sight, figure: Figure, *, up: bool = False) -> Card:
    card = _bare_card(sight, figure)._replace(
        facts=cards.character_facts(sight, figure) if figure.is_character else _facts(figure),
        initiative=cards.initiative(sight, figure),
        up=up,
    )
    card = tracks.with_tracks(sight, figure, card)
    for rules in sight.ruleset.layers:
        card = rules.player_card(sight, figure, card)
    if not figure.in_party:
        card = card.with_facts(*_calling(figure), at=0)
    return _as_offered(sight, figure, card)


def _bare_card(sight: Sight, figure: Figure) -> Card:
    has_tags = figure.is_companion and not figure.masked
    return Card(
        key=figure.key,
        name=figure.public_name,
        tone=cards.tone(figure),
        badge=figure.public_name[0],
        portrait="" if figure.masked else figure.profile.portrait,
        corner=() if figure.is_character else (cards.opener(sight, figure)._replace(label="›"),),
        actions=cards.tag_pills(sight, figure) if has_tags else (),
        out=not figure.in_action,
    )


def _calling(figure: Figure) -> tuple[Fact, ...]:
    calling = "" if figure.masked else figure.profile.calling
    return (Fact(calling),) if calling else ()


def _as_offered(sight: Sight, figure: Figure, card: Card) -> Card:
    if figure.call or not figure.in_action:
        card = card._replace(actions=tuple(it for it in card.actions if not it.refusal))
    return without_buttons(card) if sight.actor.role == "watcher" else card


def _facts(figure: Figure) -> tuple[Fact, ...]:
    state = figure.health
    if figure.is_companion and figure.in_action:
        state = f"Used by {figure.call.by}. Back next round" if figure.call else "Ready"
    numbers = figure.is_open and figure.in_action and (figure.lasting.damage or not figure.in_party)
    return (
        *([Fact(state)] if state else []),
        *(cards.hit_points(figure) if numbers else ()),
        *cards.conditions(figure),
    )


def portraits(sight: Sight) -> set[str]:
    """The keys of the portraits that players can see."""
    shown = [sight.scene.showing.picture] if sight.scene.showing else []
    return {*shown, *(figure.profile.portrait for figure in sight.figures() if not figure.masked)}


def only_tags(actions: tuple[Action, ...]) -> tuple[Action, ...]:
    """For a screen that only watches: tags still light up, but nothing can be pressed."""
    tags = (action for action in actions if action.style in {"pill", "lit", "spent"})
    return tuple(Action(tag.label, style=tag.style, aside=tag.aside, tone=tag.tone) for tag in tags)


def without_buttons(card: Card) -> Card:
    banner = card.banner and card.banner._replace(actions=())
    return card._replace(corner=(), actions=only_tags(card.actions), banner=banner)


def clock_card(clock: Clock) -> Card:
    if clock.visibility != "open":
        return Card(clock.key, clock.name, "gold", Ring(1, None), facts=(Fact("Progress hidden"),))
    if clock.segments is None:
        return Card(clock.key, clock.name, "gold", badge=str(clock.value))
    reading = "Time is up" if clock.run_out else f"{clock.value} of {clock.segments}"
    ring = Ring(clock.segments, clock.value)
    return Card(clock.key, clock.name, "gold", ring, facts=(Fact(reading),))
