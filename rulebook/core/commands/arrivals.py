"""Figures joining and leaving a scene."""

from string.templatelib import Template
from typing import Any

from rulebook.core import limits
from rulebook.core.commands.rounds import next_round
from rulebook.core.commands.targets import ForFigures
from rulebook.core.commands.tracks import reset_tracks
from rulebook.core.engine.library import Listing
from rulebook.core.engine.move import Move
from rulebook.core.refusals import Refusal
from rulebook.core.state.events import COLOUR, Bookkeeping, Event, GmOnly, Who
from rulebook.core.state.figure import Figure, Side
from rulebook.core.state.profile import Attitude
from rulebook.core.state.scene import Departure, Scene
from rulebook.core.state.turns import up_now

# Who they are comes from their owner, and what players know of them starts afresh.
_SET_ON_ARRIVAL = {
    *("key", "kind", "ref", "profile", "pc", "lasting", "side", "came_with_party", "note"),
    *("hidden", "appeared", "numbers_open", "number", "letter"),
}


class LyingInWait(GmOnly, Bookkeeping, kind="lying_in_wait"):
    who: list[Who]

    def words(self) -> Template:
        return t"{self.who} added, hidden"


class Left(Event, kind="left"):
    importance = COLOUR

    who: Who

    def words(self) -> Template:
        return t"{self.who} leaves the scene"


def bring_in(move: Move, count: int, fields: dict[str, Any], *, hidden: bool) -> list[Figure]:
    """Add so many figures with these fields. In prep, all but the party start hidden.

    Someone who was removed from this scene comes back with no more than they left with.
    """
    if len(move.scene.figures) + count > limits.FIGURES:
        raise Refusal(f"A scene holds {limits.FIGURES} figures at most.")
    departure = move.scene.departures.pop(fields.get("ref", ""), None)
    move.scene.away = [ref for ref in move.scene.away if ref != fields.get("ref")]
    newcomers = []
    for _ in range(count):
        state = (departure.state if departure else {}) | {"key": move.dice.key(), **fields}
        figure = move.ruleset.system.figure_type.model_validate(state).model_copy(deep=True)
        unseen = hidden or (move.scene.in_prep and not figure.in_party)
        figure.hidden = unseen and not figure.is_character
        move.scene.admit(figure)
        if departure is None:
            if not move.scene.in_prep:
                figure.end_surrender()
            for rules in move.ruleset.layers:
                rules.enter(move, figure)
        elif departure.round != move.scene.round:
            figure.begin_round()
            reset_tracks(move, figure, "round")
        newcomers.append(figure)
    if waiting := [figure.who for figure in newcomers if figure.hidden]:
        move.tell(LyingInWait(who=waiting))
    return newcomers


def usual_side(scene: Scene, attitude: Attitude = "neutral") -> Side:
    """Someone who joins a conversation takes no side. In a fight, only a friend is no foe."""
    if not scene.is_fight:
        return "neutral"
    return "ally" if attitude in {"friendly", "loyal"} else "foe"


def fields_for(move: Move, listing: Listing, count: int = 1) -> dict[str, Any]:
    """Someone on the roster comes as themselves. Several are extras, as a template's copies are."""
    fields = move.ruleset.library.take(listing)
    if listing.kind != "extra" and count == 1:
        return {**fields, "kind": listing.kind, "ref": listing.key}
    name = move.ruleset.system.name_in_play(fields["profile"]["name"])
    return {"profile": {**fields["profile"], "name": name, "in_party": False}}


def _departure(figure: Figure, this_round: int) -> Departure:
    state = figure.model_dump(mode="json", exclude_defaults=True, exclude=_SET_ON_ARRIVAL)
    if figure.appeared:
        state["seen_before"] = True
    return Departure(round=this_round, state=state)


class Remove(ForFigures):
    """Take figures off the table. If that was the round's last turn, the next round begins."""

    for_prep = True

    def apply(self, move: Move) -> None:
        scene, leaving = move.scene, self.chosen(move)
        someone_was_up = bool(up_now(scene))
        scene.figures = [figure for figure in scene.figures if figure.key not in self.figures]
        for figure in leaving:
            if figure.in_party and figure.ref:
                scene.away.append(figure.ref)
            if figure.ref and not scene.in_prep:
                scene.departures[figure.ref] = _departure(figure, scene.round)
            move.tell(Left(who=figure.who))
        anyone_left = any(figure.takes_turns for figure in scene.figures)
        in_sight = any(not figure.hidden for figure in leaving)
        if someone_was_up and anyone_left and in_sight and not (up_now(scene) or scene.in_prep):
            next_round(move)
