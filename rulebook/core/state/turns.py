"""Whose turn it is. That is never stored: it is the first in order who has not acted."""

from collections.abc import Sequence

from rulebook.core.state.figure import Figure
from rulebook.core.state.scene import Scene


def in_order[F: Figure](scene: Scene, figures: Sequence[F]) -> list[F]:
    """Highest initiative first, characters winning ties, and those with no number last.

    Look-alikes who tie stay together, at a place that nobody hidden can change.
    """
    if scene.order != "numeric":
        return list(figures)
    places: dict[tuple[str, ...], int] = {}
    for at, figure in sorted(enumerate(scene.figures), key=lambda it: it[1].hidden):
        places.setdefault(figure.likeness, at)

    def rank(it: Figure) -> tuple[int, ...]:
        return (
            it.initiative is None,
            -(it.initiative or 0),
            not it.is_character,
            places[it.likeness],
        )

    return sorted(figures, key=rank)


def turns(scene: Scene, figures: Sequence[Figure]) -> list[list[Figure]]:
    """The round's turns, each with those who share it. "Who has acted" has no order."""
    actors = [figure for figure in in_order(scene, figures) if figure.takes_turns]
    if scene.order == "numeric":
        return [[figure] for figure in actors]
    if scene.order == "sides":
        sides = [[f for f in actors if f.friendly], [f for f in actors if not f.friendly]]
        return [side for side in (sides[::-1] if scene.foes_first else sides) if side]
    return []


def _first_to_act(order: list[list[Figure]]) -> list[Figure]:
    return next((turn for turn in order if not all(figure.acted for figure in turn)), [])


def up_now(scene: Scene) -> list[Figure]:
    return _first_to_act(turns(scene, scene.figures))


def seemingly_up(scene: Scene) -> list[Figure]:
    """Whose turn players take it to be. A hidden figure's passes as part of a neighbour's."""
    order = turns(scene, [figure for figure in scene.figures if not figure.hidden])
    if turn := _first_to_act(order):
        return turn
    return order[-1] if order and not any(f.is_character for f in order[-1]) else []
