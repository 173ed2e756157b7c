"""The parts of a figure's card that look the same to everyone who may see them."""

from collections.abc import Sequence

from rulebook.core.commands.initiative import SetInitiative
from rulebook.core.commands.tags import UseTag
from rulebook.core.engine.move import Sight
from rulebook.core.state.figure import Figure
from rulebook.core.ui.parts import Action, Card, Fact, Tone


def tone(figure: Figure) -> Tone:
    if figure.hidden:
        return "secret"
    if figure.friendly:
        return "ally"
    return "foe" if figure.side == "foe" else "dim"


def conditions(figure: Figure) -> tuple[Fact, ...]:
    return tuple(Fact(str(condition), chip=True) for condition in figure.lasting.conditions)


def hit_points(figure: Figure) -> tuple[Fact, ...]:
    return () if figure.hp is None else (Fact(f"{figure.hp}/{figure.max_hp} HP"),)


def initiative(sight: Sight, figure: Figure) -> str:
    if sight.scene.order != "numeric" or figure.is_companion:
        return ""
    return "–" if figure.initiative is None else str(figure.initiative)


def missing_initiative(sight: Sight, figure: Figure) -> tuple[Action, ...]:
    """Nothing rolls for a character, so until they have a number the page asks for it."""
    wanted = sight.scene.order == "numeric" and figure.is_character and figure.takes_turns
    if not wanted or figure.initiative is not None or sight.scene.in_prep:
        return ()
    spoken = f"Initiative of {figure.name}"
    return (sight.prompt_button("Initiative…", SetInitiative(figure=figure.key), spoken=spoken),)


def fate(figure: Figure) -> tuple[Fact, ...]:
    return () if figure.in_action else (Fact(figure.health, "foe"),)


def turn_or_fate(sight: Sight, figure: Figure) -> tuple[Fact, ...]:
    if not (figure.in_action and sight.counts_turns):
        return fate(figure)
    return (Fact("✓ acted" if figure.acted else "to act"),)


def character_facts(sight: Sight, figure: Figure) -> tuple[Fact, ...]:
    return (*turn_or_fate(sight, figure), *hit_points(figure), *conditions(figure))


def tag_pills(sight: Sight, figure: Figure) -> tuple[Action, ...]:
    """Outlined when ready; lit, with who used it, until it comes back."""
    pills = []
    for tag in figure.profile.tags:
        if (call := figure.call) and (call.use, call.text) == ("tag", tag):
            grant = sight.ruleset.system.tag_grant(sight.scene)
            pills.append(Action(tag, style="lit", aside=f"{grant} · {call.by}"))
        else:
            pills.append(UseTag(figure=figure.key, tag=tag).button(sight, tag, "pill"))
    return tuple(pills)


def opener(sight: Sight, figure: Figure) -> Action:
    return Action("⋯", figure.key, "open", spoken=f"More for {sight.name(figure)}")


def for_talk(sight: Sight, figure: Figure, card: Card) -> Card:
    """A prisoner is out of a fight, but not out of a conversation."""
    card = card._replace(out=not figure.can_fall)
    for rules in sight.ruleset.layers:
        card = rules.talk_card(sight, figure, card)
    return card


def put_away(in_a_fight: Card, shown: Card, in_menu: Sequence[Action]) -> list[Action]:
    """The buttons that talk takes off a card, so that its menu can offer them."""
    banner = in_a_fight.banner.actions if in_a_fight.banner else ()
    offered = {it.value for it in (*shown.actions, *shown.corner, *in_menu)}
    return [it for it in (*in_a_fight.actions, *banner) if it.value and it.value not in offered]
