"""Figures and clocks as the GM sees them."""

from rulebook.core.commands.clocks import EditClock, Tick
from rulebook.core.commands.health import ChangeHp
from rulebook.core.commands.rounds import MarkActed
from rulebook.core.commands.secrecy import Hide, Reveal, Unmask
from rulebook.core.commands.tags import Veto
from rulebook.core.engine.move import Sight
from rulebook.core.state.clock import Clock
from rulebook.core.state.figure import Figure
from rulebook.core.state.profile import TIERS
from rulebook.core.ui.parts import Action, Card, Fact, Meter, Ring
from rulebook.core.view import cards, memories, people, reactions, tracks


def figure_card(sight: Sight, figure: Figure, *, up: bool = False) -> Card:
    if sight.is_fight:
        card = fighter_card(sight, figure, up=up)
    else:
        card = (_companion_card if figure.is_companion else person_card)(sight, figure)
        card = cards.for_talk(sight, figure, card)
    return reactions.with_proposal(sight, figure, card)


def person_card(sight: Sight, figure: Figure) -> Card:
    """Who they are and what they want, with nothing of a fight on it."""
    calling = [Fact(figure.profile.calling)] if figure.profile.calling else []
    upkeep = _upkeep(sight, figure) if figure.in_party else []
    fresh = people.reroll_or_keep(sight, figure)
    return _bare_card(figure)._replace(
        facts=(
            *calling,
            *([Fact("just rolled")] if figure.is_just_rolled else []),
            *memories.last_met(figure),
            *cards.fate(figure),
            *_secrets(figure),
            *cards.conditions(figure),
        ),
        brief=people.in_brief(sight, figure),
        stepper=None if figure.is_character or fresh else people.attitude(sight, figure),
        corner=(*fresh, *_showing(sight, figure), *upkeep, cards.opener(sight, figure)),
    )


def _companion_card(sight: Sight, figure: Figure) -> Card:
    tags = () if sight.scene.in_prep else cards.tag_pills(sight, figure)
    return person_card(sight, figure)._replace(brief=(), stepper=None, actions=tags)


def fighter_card(sight: Sight, figure: Figure, *, up: bool = False) -> Card:
    has_tags = figure.is_companion and not sight.scene.in_prep
    card = _bare_card(figure)._replace(
        facts=_facts(sight, figure),
        initiative=cards.initiative(sight, figure),
        meter=None if figure.is_companion or _needs_room(sight, figure) else _meter(sight, figure),
        corner=(*_showing(sight, figure), *_upkeep(sight, figure), cards.opener(sight, figure)),
        actions=(cards.tag_pills if has_tags else cards.missing_initiative)(sight, figure),
        footnote=f"Used this round by {figure.call.by}. Back next round." if figure.call else "",
        up=up,
    )
    card = tracks.with_tracks(sight, figure, card)
    for rules in sight.ruleset.layers:
        card = rules.gm_card(sight, figure, card)
    return card


def _bare_card(figure: Figure) -> Card:
    return Card(
        key=figure.key,
        name=figure.name,
        tone=cards.tone(figure),
        badge=figure.name[0],
        portrait=figure.profile.portrait,
        out=not figure.in_action,
        secret=figure.hidden,
        selectable=True,
    )


def _facts(sight: Sight, figure: Figure) -> tuple[Fact, ...]:
    if figure.is_character:
        return (*cards.turn_or_fate(sight, figure), *cards.conditions(figure))
    summary = sight.ruleset.system.summary(figure.profile)
    facts = [Fact(summary if figure.in_action else figure.health)]
    if figure.is_companion:
        facts += cards.hit_points(figure) if figure.lasting.damage else ()
        facts += [Fact(TIERS[figure.profile.tier])] if figure.profile.level else ()
    secrets = _secrets(figure)
    first = secrets[: figure.hidden]
    return (*first, *facts, *secrets[figure.hidden :], *cards.conditions(figure))


def _secrets(figure: Figure) -> list[Fact]:
    said = {
        "Hidden from players": figure.hidden,
        f"players see “{figure.profile.alias}”": figure.masked,
        "has a note": figure.note,
    }
    return [Fact(text, "secret") for text, holds in said.items() if holds]


def _needs_room(sight: Sight, figure: Figure) -> bool:
    """Until they are hurt, "Reveal" or "Unmask" takes the meter's place."""
    return (figure.hidden or figure.masked) and not (figure.lasting.damage or sight.scene.in_prep)


def _meter(sight: Sight, figure: Figure) -> Meter | None:
    if figure.hp is None or not figure.max_hp or not figure.in_action:
        return None
    change = ChangeHp(figures=[figure.key])
    action = (
        None if sight.scene.in_prep else sight.prompt_button(f"Hurt or heal {figure.name}", change)
    )
    label = f"{figure.hp}/{figure.max_hp} HP" if figure.is_character else f"{figure.hp} HP"
    return Meter(label, figure.hp, figure.max_hp, action)


def _showing(sight: Sight, figure: Figure) -> list[Action]:
    key, name = figure.key, figure.name
    if figure.hidden:
        return [sight.button("Reveal", Reveal(figures=[key]), spoken=f"Reveal {name}")]
    if sight.scene.in_prep:
        return [] if figure.is_character else [sight.button("Hide", Hide(figures=[key]))]
    if figure.masked:
        return [sight.button("Unmask", Unmask(figure=key), spoken=f"Unmask {name}")]
    return []


def _upkeep(sight: Sight, figure: Figure) -> list[Action]:
    if figure.hidden or sight.scene.in_prep:
        return []
    key, name, corner = figure.key, figure.name, []
    if figure.call:
        corner.append(sight.button("Veto", Veto(figure=key), "quiet", spoken=f"Veto {name}’s use"))
    if figure.takes_turns and sight.counts_turns:
        mark = MarkActed(figure=key, done=not figure.acted)
        spoken = f"{name} has acted. Take that back" if figure.acted else f"Mark {name} as acted"
        corner.append(
            sight.button("✓", mark, "primary" if figure.acted else "quiet", spoken=spoken)
        )
    return corner


def clock_card(sight: Sight, clock: Clock) -> Card:
    secrecy = {"secret": "Secret", "veiled": "Progress hidden"}.get(clock.visibility)
    facts = [Fact(secrecy, "secret")] if secrecy else []
    if clock.run_out:
        facts.append(Fact("Time is up", "foe"))
    elif clock.each_round:
        facts.append(Fact("Ticks each round"))
    elif clock.segments:
        facts.append(Fact("Counts down" if clock.counts_down else "Fills up"))
    if clock.lasts:
        facts.append(Fact("Campaign"))
    return Card(
        key=clock.key,
        name=clock.name,
        tone="secret" if secrecy else "gold",
        ring=Ring(clock.segments, clock.value) if clock.segments else None,
        badge=str(clock.value),
        facts=tuple(facts),
        corner=(
            sight.button("−", Tick(clock=clock.key, by=-1), spoken=f"Take 1 from {clock.name}"),
            sight.button("+", Tick(clock=clock.key), spoken=f"Add 1 to {clock.name}"),
            sight.prompt_button("⋯", EditClock.of(clock), "quiet", spoken=f"Edit {clock.name}"),
        ),
        secret=clock.visibility == "secret",
    )
