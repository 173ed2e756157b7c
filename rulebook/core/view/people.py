"""Someone as a person rather than a combatant. All of it is the GM's alone."""

from rulebook.core.commands.attitudes import SetAttitude
from rulebook.core.engine.move import Sight
from rulebook.core.state import wants
from rulebook.core.state.figure import Figure
from rulebook.core.state.profile import ATTITUDES, Attitude
from rulebook.core.ui.parts import Action, Detail, Fact, Stepper, Tone

TONES: dict[Attitude, Tone] = {
    "hostile": "foe",
    "wary": "gold",
    "neutral": "dim",
    "friendly": "ally",
    "loyal": "ally",
}


def in_brief(figure: Figure) -> tuple[Fact, ...]:
    """What a GM needs at a glance to play them."""
    profile = figure.profile
    facts = Fact(profile.want_in_brief), Fact(profile.manner, "dim")
    return tuple(fact for fact in facts if fact.text)


def in_full(figure: Figure) -> tuple[Detail, ...]:
    profile = figure.profile
    details = (
        Detail("Manner", profile.manner),
        Detail("Wants", wants.under_heading(profile.want), strong=True),
        Detail("Secret", profile.secret, "secret"),
    )
    return tuple(detail for detail in details if detail.text)


def attitude(sight: Sight, figure: Figure) -> Stepper:
    scale, now = list(ATTITUDES), figure.profile.attitude

    def step(label: str, by: int, way: str) -> Action:
        to = scale[min(max(scale.index(now) + by, 0), len(scale) - 1)]
        command = SetAttitude(figure=figure.key, attitude=to)
        return sight.button(label, command, "quiet", spoken=f"{figure.name} {way} the party")

    return Stepper(ATTITUDES[now], TONES[now], step("‹", -1, "cools to"), step("›", 1, "warms to"))
