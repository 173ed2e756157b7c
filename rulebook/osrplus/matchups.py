"""For prep: a warning where a companion would probably lose an engagement."""

from fractions import Fraction
from math import ceil

from rulebook.core.ui.parts import Fact, Panel
from rulebook.core.words import listed, percent
from rulebook.osrplus import odds
from rulebook.osrplus.contests import MoveClock
from rulebook.osrplus.scene import Figure, Sight

MOST_FOES = 20
MOST_NAMED = 3
OUTMATCHED_BELOW = Fraction(1, 3)


def chance_to_outlast(sight: Sight, friend: Figure, foe: Figure) -> Fraction | None:
    """Best attack against defence, every round, until one clock is empty."""
    rules = sight.scene.house_rules
    dealt, taken = rules.segments_moved_by(friend.level), rules.segments_moved_by(foe.level)
    bouts = [MoveClock(figure=friend.key, target=foe.key).chances(sight)]
    if rules.contests == "both":
        bouts.append(MoveClock(figure=foe.key, target=friend.key).chances(sight)[::-1])
    moving = tuple((float(win) * bool(dealt), float(loss) * bool(taken)) for win, loss in bouts)
    wins, losses = ceil(foe.clock / (dealt or 1)), ceil(friend.clock / (taken or 1))
    chance = odds.outlasts(wins, losses, moving)
    return None if chance is None else Fraction(chance)


def panel(sight: Sight) -> list[Panel]:
    fighters = [it for it in sight.scene.figures if it.has_clock and it.in_action]
    foes = {it.profile.name: it for it in fighters if not it.friendly and it.side == "foe"}
    strongest = sorted(foes.values(), key=lambda it: -it.level)[:MOST_FOES]
    warnings = (_warning(sight, it, strongest) for it in fighters if it.is_companion)
    lines = tuple(Fact(it) for it in warnings if it)
    return [Panel("matchups", "Outmatched", lines)] if lines else []


def _warning(sight: Sight, friend: Figure, foes: list[Figure]) -> str:
    chances = ((chance_to_outlast(sight, friend, it), it.profile.name) for it in foes)
    poor = sorted((it, name) for it, name in chances if it is not None and it < OUTMATCHED_BELOW)
    if not poor:
        return ""
    names = [f"{name} ({percent(chance)} to win)" for chance, name in poor[:MOST_NAMED]]
    more = [f"{len(poor) - MOST_NAMED} more"] if poor[MOST_NAMED:] else []
    return f"{friend.name} would probably fall to {listed([*names, *more])}."
