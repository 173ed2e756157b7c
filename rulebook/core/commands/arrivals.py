"""Figures joining and leaving a scene."""

import re
from string.templatelib import Template
from typing import Any

from rulebook.core import limits
from rulebook.core.commands.rounds import next_round
from rulebook.core.commands.targets import ForFigures
from rulebook.core.commands.tracks import reset_tracks
from rulebook.core.engine.command import Command
from rulebook.core.engine.library import Listing
from rulebook.core.engine.move import Move, Sight
from rulebook.core.formula import Formula
from rulebook.core.model import Key, Name
from rulebook.core.refusals import Refusal
from rulebook.core.state.events import Bookkeeping, Event, GmOnly, Who
from rulebook.core.state.figure import Figure, Side
from rulebook.core.state.scene import Departure
from rulebook.core.state.turns import up_now
from rulebook.core.words import roll_call, singular

_HOW_MANY = r"[0-9]{1,4}|[0-9]{0,2}d[0-9]{1,3}(?:[+-][0-9]{1,2})?"
_COUNT_FIRST = re.compile(rf"(?P<count>{_HOW_MANY}|an?)(?: ?[x×])? (?P<name>.+)", re.IGNORECASE)
_COUNT_LAST = re.compile(r"(?P<name>.+) [x×] ?(?P<count>[0-9]{1,4})", re.IGNORECASE)

# Who they are comes from their owner, and what players know of them starts afresh.
_SET_ON_ARRIVAL = {
    *("key", "kind", "ref", "profile", "pc", "lasting", "side", "came_with_party", "note"),
    *("hidden", "appeared", "numbers_open", "number", "letter"),
}


class LyingInWait(GmOnly, Bookkeeping, kind="lying_in_wait"):
    who: list[Who]

    def words(self) -> Template:
        return t"{roll_call(self.who):b} added, hidden"


class Left(Event, kind="left"):
    who: Who

    def words(self) -> Template:
        return t"{self.who} leaves the scene"


def split_count(text: str) -> tuple[str, str]:
    """How many, and of what: "3 guards", "2d4 wolves", "guard x3", "a barmaid"."""
    match = _COUNT_FIRST.fullmatch(text) or _COUNT_LAST.fullmatch(text)
    if not match:
        return "1", text
    return "1" if match["count"].isalpha() else match["count"], match["name"]


def _readings(text: str) -> list[str]:
    """The names that it may mean, likeliest first. "A stranger" is never "The Stranger"."""
    name = split_count(text)[1]
    other_way = text[4:] if text.lower().startswith("the ") else f"the {text}"
    return list(dict.fromkeys([text, name, singular(name), other_way]))


def bring_in(move: Move, count: int, fields: dict[str, Any], *, hidden: bool) -> list[Figure]:
    """Add so many figures with these fields. In prep, all but the party start hidden.

    Someone who was removed from this scene comes back with no more than they left with.
    """
    if len(move.scene.figures) + count > limits.FIGURES:
        raise Refusal(f"A scene holds {limits.FIGURES} figures at most.")
    departure = move.scene.departures.pop(fields.get("ref", ""), None)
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


class Add(Command):
    """Add someone from the roster or the bestiary, or else nameless extras with no sheet."""

    for_prep = True
    any_round = True

    text: Name
    source: Key = ""
    side: Side = "foe"
    hidden: bool = False

    def listing(self, sight: Sight) -> Listing | None:
        library = sight.ruleset.library
        if self.source:
            if listing := library.find(self.source):
                return listing
            raise Refusal("That is no longer on the roster or in the bestiary.")
        return next(filter(None, map(library.named, _readings(self.text))), None)

    def require(self, sight: Sight) -> None:
        listing = self.listing(sight)
        if listing and listing.kind != "extra" and sight.scene.find_ref(listing.key):
            raise Refusal(f"{listing.name} is already in this scene.")

    def apply(self, move: Move) -> None:
        listing = self.listing(move)
        count = self._count(move, listing)
        fields = self._fields(move, listing, count)
        move.scene.away = [ref for ref in move.scene.away if ref != fields.get("ref")]
        bring_in(move, count, {**fields, "side": self.side}, hidden=self.hidden)

    def how_many(self, listing: Listing | None) -> str:
        """A number, or dice. A name that starts with a number is only a name."""
        text = self.text.casefold()
        is_a_name = listing and listing.name.casefold() in {text, f"the {text}"}
        return "1" if is_a_name else split_count(self.text)[0]

    def _count(self, move: Move, listing: Listing | None) -> int:
        how_many = self.how_many(listing)
        count = Formula.read(how_many).roll(move.dice).total
        if count < 1 and how_many.isdigit():
            raise Refusal("Add at least one.")
        return max(count, 1)

    def _fields(self, move: Move, listing: Listing | None, count: int) -> dict[str, Any]:
        if listing is None:
            how_many, name = split_count(self.text)
            name = name if how_many == "1" else singular(name)
            return {"profile": {"name": name[0].upper() + name[1:]}}
        fields = move.ruleset.library.take(listing)
        if listing.kind != "extra" and count == 1:
            return {**fields, "kind": listing.kind, "ref": listing.key}
        return {"profile": {**fields["profile"], "in_party": False}}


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
