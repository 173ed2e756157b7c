"""Someone as a person rather than a combatant. All but known groups is the GM's alone."""

from collections.abc import Mapping

from rulebook.core.commands.attitudes import SetAttitude
from rulebook.core.commands.identity import Keep
from rulebook.core.commands.improvising import Reroll
from rulebook.core.engine.move import Sight
from rulebook.core.state import wants
from rulebook.core.state.figure import Figure
from rulebook.core.state.profile import ATTITUDES, Attitude
from rulebook.core.ui.parts import Action, Card, Detail, Fact, Stepper, TieLine, Tone

MOST_TIES = 8
TONES: dict[Attitude, Tone] = {
    "hostile": "foe",
    "wary": "gold",
    "neutral": "dim",
    "friendly": "ally",
    "loyal": "ally",
}


def in_brief(sight: Sight, figure: Figure) -> tuple[Fact, ...]:
    """What a GM needs at a glance to play them."""
    profile = figure.profile
    in_words = sight.directory.in_words
    facts = Fact(in_words(profile.want_in_brief)), Fact(in_words(profile.manner), "dim")
    return tuple(fact for fact in facts if fact.text)


def in_full(figure: Figure) -> tuple[Detail, ...]:
    profile = figure.profile
    details = (
        Detail("Manner", profile.manner),
        Detail("Wants", wants.under_heading(profile.want), strong=True),
        Detail("Secret", profile.secret, "secret"),
    )
    return tuple(detail for detail in details if detail.text)


def with_groups(sight: Sight, cards: Mapping[str, Card]) -> dict[str, Card]:
    """By figure, the cards that gain the names of groups, after the calling. It asks only once."""
    shown = (it for it in sight.scene.figures if it.kind == "npc" and it.key in cards)
    npcs = {it.ref: it for it in shown if sight.is_gm or not it.masked}
    groups = sight.ruleset.library.groups_of(list(npcs), known_only=not sight.is_gm)
    return {
        npcs[ref].key: cards[npcs[ref].key].with_facts(*map(Fact, names), at=1)
        for ref, names in groups.items()
    }


def ties(sight: Sight, figure: Figure) -> tuple[TieLine, ...]:
    """Those to someone in the scene come first."""
    lines = []
    for tie in sight.ruleset.library.ties(figure.ref) if figure.ref else ():
        one, other = (it.name if it.key == figure.ref else it for it in (tie.one, tie.other))
        far_end = tie.other if tie.one.key == figure.ref else tie.one
        is_here = bool(sight.scene.find_ref(far_end.key))
        lines.append(TieLine(f"{one} {tie.text} {other}", is_here, tie.known))
    return tuple(sorted(lines, key=lambda it: not it.is_here)[:MOST_TIES])


def reroll_or_keep(sight: Sight, figure: Figure) -> list[Action]:
    if not figure.is_just_rolled:
        return []
    key, name = figure.key, figure.name
    reroll = sight.button("Reroll", Reroll(figure=key), spoken=f"Reroll {name}")
    keep = sight.button("Keep", Keep(figure=key), spoken=f"Keep {name} on the roster")
    return [reroll] if sight.scene.in_prep else [reroll, keep]


def attitude(sight: Sight, figure: Figure) -> Stepper:
    scale, now = list(ATTITUDES), figure.profile.attitude

    def step(label: str, by: int, way: str) -> Action:
        to = scale[min(max(scale.index(now) + by, 0), len(scale) - 1)]
        command = SetAttitude(figure=figure.key, attitude=to)
        return sight.button(label, command, "quiet", spoken=f"{figure.name} {way} the party")

    return Stepper(ATTITUDES[now], TONES[now], step("‹", -1, "cools to"), step("›", 1, "warms to"))
