"""The web of ties around someone, a group or a scene's cast, as much of it as stays readable."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.text import Truncator

from archives.tonight.layout import CELL, Point, places
from campaign.models import Campaign
from npcs.links.kinds import CHARACTER, Listed
from npcs.models import Membership
from npcs.ties.sentences import Sentence, sentences

RADIUS, REACH, MOST_READ = 17, 2, 300


@dataclass(frozen=True)
class Node:
    end: Listed
    x: int
    y: int
    colour: str

    @property
    def label(self) -> str:
        return Truncator(self.end.name).chars(18)


@dataclass(frozen=True)
class Strand:
    """A line from the subject of a tie's sentence, with an arrowhead at its object."""

    tie: Sentence
    path: str
    x: int
    y: int
    label: str


@dataclass(frozen=True)
class WebPicture:
    nodes: list[Node]
    strands: list[Strand]
    ties: list[Sentence]
    """All that were found, for the list. Some may have had no room in the picture."""
    box: str

    @property
    def width(self) -> str:
        return self.box.split()[2]


def web_picture(
    campaign: Campaign, around: Sequence[str], *, most: int, columns: int
) -> WebPicture:
    ties = _neighbourhood(campaign, around, most)
    ends, drawn = _as_many_as_fit(ties, most)
    if not ends:
        return WebPicture([], [], [], "")
    index = {key: at for at, key in enumerate(ends)}
    edges = tuple((index[it.one.key], index[it.other.key]) for it in drawn)
    points, colours = places(len(ends), edges, columns), _colours(campaign, list(ends))
    nodes = [
        Node(
            end, round(x), round(y), colours.get(end.key, "green" if end.kind is CHARACTER else "")
        )
        for end, (x, y) in zip(ends.values(), points, strict=True)
    ]
    strands = [_strand(it, points[a], points[b]) for it, (a, b) in zip(drawn, edges, strict=True)]
    return WebPicture(nodes, strands, ties, _box(points))


def _neighbourhood(campaign: Campaign, around: Sequence[str], most: int) -> list[Sentence]:
    """Ties among them come first, then those that reach out from them, then those a step on."""
    kept, reached = campaign.ties.kept().order_by("-pk"), set(around)
    found: dict[str, Sentence] = {}
    for _ in range(REACH):
        if not reached or (found and len(reached) >= most):
            break
        ring = sentences(campaign, kept.of(*reached)[:MOST_READ])
        for tie in sorted(ring, key=lambda it: not {it.one.key, it.other.key} <= reached):
            found.setdefault(tie.key, tie)
        reached |= {end.key for tie in ring for end in (tie.one, tie.other)}
    return list(found.values())


def _as_many_as_fit(ties: list[Sentence], most: int) -> tuple[dict[str, Listed], list[Sentence]]:
    """Two who have several ties get one line."""
    ends: dict[str, Listed] = {}
    drawn: dict[frozenset[str], Sentence] = {}
    for tie in ties:
        own = {tie.one.key: tie.one, tie.other.key: tie.other}
        if len(own) == 2 and len(ends | own) <= most and len(drawn) < most * 1.25:
            ends |= own
            drawn.setdefault(frozenset(own), tie)
    return ends, list(drawn.values())


def _colours(campaign: Campaign, keys: list[str]) -> dict[str, str]:
    """A group's own, or that of the first that someone joined."""
    places_held = Membership.objects.filter(
        npc__campaign=campaign, npc__key__in=keys, group__deleted_at=None
    )
    members = places_held.order_by("-pk").values_list("npc__key", "group__colour")
    return dict([*members, *campaign.groups.filter(key__in=keys).values_list("key", "colour")])


def _strand(tie: Sentence, start: Point, end: Point) -> Strand:
    length = math.dist(start, end)
    dx, dy = ((b - a) / length * (RADIUS + 3) for a, b in zip(start, end, strict=True))
    path = f"M{start[0] + dx:.0f} {start[1] + dy:.0f}L{end[0] - dx:.0f} {end[1] - dy:.0f}"
    x, y = ((a + b) / 2 for a, b in zip(start, end, strict=True))
    y += -6 if start[1] == end[1] else 12
    return Strand(tie, path, round(x), round(y), Truncator(tie.text).chars(22))


def _box(points: list[Point]) -> str:
    xs, ys = zip(*points, strict=True)
    left, top = min(xs) - CELL[0] / 2, min(ys) - 2 * RADIUS + 6
    return f"{left:.0f} {top:.0f} {max(xs) + CELL[0] / 2 - left:.0f} {max(ys) + 44 - top:.0f}"
