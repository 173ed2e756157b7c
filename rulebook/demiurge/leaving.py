"""An entity that is gone takes its figure off the table, and a reroll brings it back."""

from dataclasses import replace

from rulebook.core.commands.arrivals import Remove
from rulebook.core.engine.move import GM, Move, Sight
from rulebook.core.state.figure import Figure
from rulebook.demiurge import audience
from rulebook.demiurge.happenings import Deed
from rulebook.demiurge.state import Pace, Result, World


def still_here(sight: Sight, world: World, result: Result) -> Figure | None:
    """The figure of the one whom this result has sent away. Nobody leaves the party by a roll."""
    if not (isinstance(result.what, Deed) and result.what.now == "gone"):
        return None
    figure = audience.figure_of(sight.scene, world.subject_of(result))
    return figure if figure and not figure.in_party else None


def remove_those_gone(move: Move) -> None:
    """Only once players have heard the result, since an empty place would give it away."""
    with World.changing(move.scene) as world:
        going = {}
        for result in world.results:
            decision, figure = result.decision, still_here(move, world, result)
            is_open = decision and decision.question == "leave" and not decision.made
            if decision and figure and is_open and (result.key in world.heard or figure.hidden):
                decision.made, going[result.key] = True, figure
    if going:
        take_off(move, going)


def take_off(move: Move, going: dict[str, Figure]) -> None:
    """By the keys of their results. Do not call it while the world is being changed."""
    with Pace.changing(move.scene) as pace:
        for key, figure in going.items():
            pace.left[key] = figure.model_dump(mode="json", exclude_defaults=True)
    as_the_world = replace(move, actor=GM)  # A player's roll may send away someone hidden.
    Remove(figures=[figure.key for figure in going.values()]).apply(as_the_world)


def bring_back(move: Move, result: Result) -> None:
    """As they left, but for what has changed on the roster since."""
    with Pace.changing(move.scene) as pace:
        fields = pace.left.pop(result.key, None)
    ref, library = str((fields or {}).get("ref", "")), move.ruleset.library
    if fields is None or move.scene.find_ref(ref):
        return
    if ref and (listing := library.find(ref)):
        fields |= library.take(listing)
    move.scene.departures.pop(ref, None)
    move.scene.admit(move.ruleset.system.figure_type.model_validate(fields))
