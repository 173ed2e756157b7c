"""Placing the web of ties. NetworkX finds its shape, and each name gets a cell of its own."""

import math
from functools import lru_cache, partial
from itertools import combinations, product

type Point = tuple[float, float]
type Edge = tuple[int, int]

CELL = (150, 104)
TRIES = 6
CLEARANCE = 34
"""How near a line may pass to someone who is at neither end of it."""


@lru_cache(maxsize=64)
def places(count: int, edges: tuple[Edge, ...], columns: int) -> list[Point]:
    """The tidiest of a few layouts. The same web always comes out the same."""
    import networkx as nx  # With NumPy it takes 30 MB, which most starts never need.

    graph = nx.Graph(edges)
    graph.add_nodes_from(range(count))
    firsts = [min(part) for part in nx.connected_components(graph)]
    graph.add_edges_from(combinations(firsts, 2), weight=0.05)
    cells = _cells(count, columns)
    tries = (_snapped(nx.spring_layout(graph, seed=seed), cells) for seed in range(TRIES))
    return _tidied(min(tries, key=lambda it: _untidiness(it, edges)), cells, edges)


def _cells(count: int, columns: int) -> list[Point]:
    """Alternate rows are offset, as bricks are, so that fewer lines run through anyone."""
    width, height = CELL
    rows = max(math.ceil(count * 1.25 / columns), 2)
    return [
        ((column + 0.5 + row % 2 / 2) * width, (row + 0.5) * height)
        for row, column in product(range(rows), range(columns))
    ]


def _snapped(found: dict[int, Point], cells: list[Point]) -> list[Point]:
    right, bottom = (max(axis) for axis in zip(*cells, strict=True))
    free, placed = list(cells), {}
    for node, (x, y) in sorted(found.items(), key=lambda it: math.hypot(*it[1])):
        wanted = ((x + 1) / 2 * right, (y + 1) / 2 * bottom)
        placed[node] = min(free, key=partial(math.dist, wanted))
        free.remove(placed[node])
    return [placed[node] for node in sorted(placed)]


def _tidied(points: list[Point], cells: list[Point], edges: tuple[Edge, ...]) -> list[Point]:
    """Whoever a line runs through moves to a free cell, if that is any better."""
    for node in range(len(points)):
        if _crossed(points, edges, node):
            free = (cell for cell in cells if cell not in points)
            moved = ([*points[:node], cell, *points[node + 1 :]] for cell in free)
            points = min((points, *moved), key=lambda it: _untidiness(it, edges))
    return points


def _untidiness(points: list[Point], edges: tuple[Edge, ...]) -> float:
    length = sum(math.dist(points[one], points[other]) for one, other in edges)
    middles = [_between(points[one], points[other], 0.5) for one, other in edges]
    labels = combinations(middles, 2)
    overlaps = sum(abs(a[0] - b[0]) < 90 and abs(a[1] - b[1]) < 20 for a, b in labels)
    crossed = sum(_crossed(points, edges, node) for node in range(len(points)))
    return length + 600 * crossed + 300 * overlaps


def _crossed(points: list[Point], edges: tuple[Edge, ...], node: int) -> int:
    others = ((points[one], points[other]) for one, other in edges if node not in (one, other))
    return sum(_distance(points[node], *ends) < CLEARANCE for ends in others)


def _between(a: Point, b: Point, part: float) -> Point:
    return a[0] + (b[0] - a[0]) * part, a[1] + (b[1] - a[1]) * part


def _distance(point: Point, a: Point, b: Point) -> float:
    along = (point[0] - a[0]) * (b[0] - a[0]) + (point[1] - a[1]) * (b[1] - a[1])
    return math.dist(point, _between(a, b, min(max(along / math.dist(a, b) ** 2, 0), 1)))
