"""Spending a figure's tracks, setting them by hand, and giving them back."""

from collections.abc import Sequence
from string.templatelib import Template
from typing import Any, ClassVar

from rulebook.core.commands.health import SetByHand
from rulebook.core.engine.command import Command, S
from rulebook.core.engine.move import Move, Sight
from rulebook.core.model import Amount, Key, Signed
from rulebook.core.refusals import Refusal
from rulebook.core.state.events import Bookkeeping, Numbers, Public, Who
from rulebook.core.state.figure import Figure
from rulebook.core.state.tracks import Moment, Track
from rulebook.core.ui.prompts import Input, Prompt, Submit


class TrackChanged(Bookkeeping, kind="track_changed"):
    who: Who
    label: Public[str]
    before: Public[int]
    after: Public[int]
    reason: Public[str]

    def words(self) -> Template:
        return t"{self.label} {self.before} → {self.after}: {self.who} {self.reason}"


def tracks_of(sight: Sight[Any], figure: Figure) -> list[Track]:
    return [track for track in sight.ruleset.system.all_tracks(figure) if track.maximum(figure)]


def find_track(sight: Sight[Any], figure: Figure, key: str) -> Track:
    for track in tracks_of(sight, figure):
        if track.key == key:
            return track
    raise Refusal(f"{sight.name(figure)} has no such number.")


def shortfall(label: str, cost: int, has: int) -> str:
    return f"{label} is {cost - has} short: that takes {cost}, and there is {has or 'none'}."


def change_track(
    move: Move[Any], figure: Figure, track: Track, by: int, reason: str, *, secret: bool = False
) -> None:
    """It stays within its bounds. Players hear of it only if they see the track."""
    before = track.left(figure)
    track.set_left(figure, before + by)
    if (after := track.left(figure)) != before:
        move.tell(
            TrackChanged(
                who=figure.who, label=track.label, before=before, after=after, reason=reason
            ),
            secret=secret or not track.players_see(move.scene, figure),
        )


def reset_tracks(move: Move[Any], figure: Figure, moment: Moment) -> None:
    for track in move.ruleset.system.all_tracks(figure):
        track.reset(figure, moment)


class SpendTrack(Command):
    repeats = True

    figure: Key
    track: Key
    amount: Amount = 1
    regains: bool = False

    def require(self, sight: Sight) -> None:
        figure = sight.npc(self.figure)
        track = find_track(sight, figure, self.track)
        has = track.left(figure) - track.least
        if self.regains and track.left(figure) == track.maximum(figure):
            raise Refusal(f"{track.label} is full.")
        if not self.regains and self.amount > has:
            raise Refusal(shortfall(track.label, self.amount, has))

    def prompt(self, sight: Sight) -> Prompt:
        figure = sight.figure(self.figure)
        return self.form(
            f"{find_track(sight, figure, self.track).label} of {sight.name(figure)}",
            self.input("amount", "How much"),
            submits=(Submit("Spend", "regains", "false"), Submit("Regain", "regains", "true")),
        )

    def apply(self, move: Move) -> None:
        figure = move.figure(self.figure)
        track = find_track(move, figure, self.track)
        by, verb = (self.amount, "regains") if self.regains else (-self.amount, "spends")
        change_track(move, figure, track, by, f"{verb} {self.amount}")


class SetTracks(Command[S]):
    """What is left of an NPC's tracks, by hand. Those left empty stay as they are.

    A system subclasses it to set more, or to say what follows, such as falling at 0.
    """

    too_many: ClassVar[str] = "{label} can be {most} at most. To go higher, change the sheet."

    figure: Key
    left: dict[Key, Signed] = {}

    def require(self, sight: Sight[S]) -> None:
        figure = sight.npc(self.figure)
        for key, left in self.left.items():
            track = find_track(sight, figure, key)
            if left < track.least:
                raise Refusal(f"“{track.label}” must be {track.least} or more.")
            if left > (most := track.maximum(figure)):
                if isinstance(track.most, int):
                    raise Refusal(f"“{track.label}” must be {most} or less.")
                raise Refusal(self.too_many.format(name=figure.name, label=track.label, most=most))

    def track_input(self, figure: Figure, track: Track) -> Input:
        hint = f"Now {track.left(figure)} of {track.maximum(figure)}."
        return Input(f"left.{track.key}", track.label, "number", hint=hint)

    def prompt(self, sight: Sight[S]) -> Prompt:
        figure = sight.figure(self.figure)
        return self.form(
            f"Set {figure.name}’s numbers",
            *(self.track_input(figure, track) for track in tracks_of(sight, figure)),
            submit="Set",
            help="Leave empty whatever should stay as it is.",
        )

    def apply(self, move: Move[S]) -> None:
        self.set_tracks(move, move.figure(self.figure))

    def set_tracks(self, move: Move[S], figure: Figure, more: Sequence[str] = ()) -> None:
        """`more` says what else was set. A change to a track that is the GM's own is secret."""
        if self.model_dump(exclude_defaults=True).keys() == {"figure"}:
            raise Refusal("Fill in at least one number.")
        told: list[str] = []
        secret: list[str] = []
        for track in tracks_of(move, figure):
            before = track.left(figure)
            if (after := self.left.get(track.key, before)) != before:
                track.set_left(figure, after)
                known = track.seen_by == "open" or track.players_see(move.scene, figure)
                (told if known else secret).append(f"{track.label} {before} → {after}")
        told += more
        if secret or not told:
            move.tell(self._event(move, figure, secret), secret=True)
        if told:
            move.tell(self._event(move, figure, told))

    def numbers(self, move: Move[S], text: str) -> Numbers:
        return move.figure(self.figure).numbers(text)

    def _event(self, move: Move[S], figure: Figure, changes: list[str]) -> SetByHand:
        return SetByHand(who=figure.who, changes=self.numbers(move, ", ".join(changes)))
