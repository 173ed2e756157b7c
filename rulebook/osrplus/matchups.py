"""For prep: how each companion would fare in an engagement with each enemy."""

from fractions import Fraction
from math import ceil

from rulebook.core.ui.parts import Card, Fact, Panel
from rulebook.core.words import percent
from rulebook.osrplus import odds
from rulebook.osrplus.contests import MoveClock
from rulebook.osrplus.scene import Figure, Sight

MOST_FOES = 20
NEARLY_CERTAIN = 0.999_999


def chance_to_outlast(sight: Sight, friend: Figure, foe: Figure) -> Fraction | None:
    """Best attack against defence, every round, until one clock is empty."""
    rules = sight.scene.house_rules
    dealt, taken = rules.segments_moved_by(friend.level), rules.segments_moved_by(foe.level)
    bouts = [MoveClock(figure=friend.key, target=foe.key).chances(sight)]
    if rules.contests == "both":
        bouts.append(MoveClock(figure=foe.key, target=friend.key).chances(sight)[::-1])
    telling = tuple((float(win) * bool(dealt), float(loss) * bool(taken)) for win, loss in bouts)
    wins, losses = ceil(foe.clock / (dealt or 1)), ceil(friend.clock / (taken or 1))
    if (chance := odds.outlasts(wins, losses, telling)) is None:
        return None
    # Rounding must neither make a certainty nor spoil one.
    return Fraction(min(chance, NEARLY_CERTAIN) if taken else 1)


def panel(sight: Sight) -> list[Panel]:
    fighters = [it for it in sight.scene.figures if it.has_clock and it.in_action]
    foes = {it.profile.name: it for it in fighters if not it.friendly and it.side == "foe"}
    strongest = sorted(foes.values(), key=lambda it: -it.level)[:MOST_FOES]
    more = len(foes) - len(strongest)
    rest = [Fact(f"and {more} more, no stronger")] if more else []
    cards = tuple(
        Card(
            key=f"odds-{friend.key}",
            name=friend.name,
            tone="ally",
            badge=friend.name[0],
            facts=(*(_matchup(sight, friend, foe) for foe in strongest), *rest),
        )
        for friend in fighters
        if friend.is_companion
    )
    return [Panel("matchups", "Chance to outlast", cards=cards)] if cards and foes else []


def _matchup(sight: Sight, friend: Figure, foe: Figure) -> Fact:
    chance = chance_to_outlast(sight, friend, foe)
    verdict = "neither can fall" if chance is None else percent(chance)
    aside = ", too strong to engage alone" if foe.level > friend.level else ""
    return Fact(f"{foe.profile.name}: {verdict}{aside}", chip=True)
