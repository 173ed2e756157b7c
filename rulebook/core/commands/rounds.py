"""Time passing: turns, rounds and rests."""

from string.templatelib import Template

from rulebook.core.commands.clocks import tick
from rulebook.core.commands.conditions import wear_off
from rulebook.core.commands.pools import reset_pools
from rulebook.core.commands.tracks import reset_tracks
from rulebook.core.engine.command import Command
from rulebook.core.engine.move import Move, Sight
from rulebook.core.model import Key
from rulebook.core.refusals import Refusal
from rulebook.core.state.events import COLOUR, Bookkeeping, Event, GmOnly, Public, Who
from rulebook.core.state.turns import up_now
from rulebook.core.words import listed


class RoundBegan(Bookkeeping, kind="round_began"):
    round: Public[int]
    ready: list[Who] = []

    def words(self) -> Template:
        return t"{f'Round {self.round}':b}"

    def detail(self) -> str:
        verb = "is" if len(self.ready) == 1 else "are"
        return f"{listed(self.ready)} {verb} ready again" if self.ready else ""


class Reminded(GmOnly, Bookkeeping, kind="reminded"):
    text: str

    def words(self) -> Template:
        return t"Reminder: {self.text:b}"


class Acted(Bookkeeping, kind="acted"):
    who: Who
    done: Public[bool] = True

    def words(self) -> Template:
        return t"{self.who} {'has acted' if self.done else 'is still to act'}"


class Rested(Event, kind="rested"):
    importance = COLOUR

    who: Who | None = None

    def words(self) -> Template:
        return t"{self.who or 'The party':b} rests"


def remind(move: Move) -> None:
    for reminder in move.scene.reminders:
        if reminder.round == move.scene.round:
            move.tell(Reminded(text=reminder.text))


def next_round(move: Move) -> None:
    """Companions come back, timed conditions run down, and clocks that tick by themselves do."""
    scene = move.scene
    scene.round += 1
    scene.reaction = None
    ready = [f.who for f in scene.companions if f.call and f.in_action and not f.hidden]
    move.tell(RoundBegan(round=scene.round, ready=ready))
    for figure in scene.figures:
        figure.begin_round()
        reset_tracks(move, figure, "round")
        wear_off(move, figure, 1)
    reset_pools(move, "round")
    for clock in scene.clocks:
        if clock.each_round:
            tick(move, clock, -1 if clock.counts_down else 1)
    remind(move)
    for rules in move.ruleset.layers:
        rules.begin_round(move)


class NextRound(Command):
    """It names the round that it ends, so that two taps at once end only one."""

    after: int | None = None

    def require(self, sight: Sight) -> None:
        if self.after not in {None, sight.scene.round}:
            raise Refusal("That round is already over.")

    def apply(self, move: Move) -> None:
        next_round(move)


class NextTurn(Command):
    """End the turn that is up. It is named, so that two taps at once do not skip anyone."""

    up: Key = ""

    def require(self, sight: Sight) -> None:
        up = up_now(sight.scene)
        if self.up != (up[0].key if up else ""):
            raise Refusal("That turn is already over.")

    def apply(self, move: Move) -> None:
        for figure in up_now(move.scene):
            figure.acted = True
            move.tell(Acted(who=figure.who), secret=True)
        if not up_now(move.scene):
            next_round(move)


class MarkActed(Command):
    for_players = True

    figure: Key
    done: bool = True

    def require(self, sight: Sight) -> None:
        figure = sight.own(self.figure)
        if figure.is_companion:
            raise Refusal(f"{figure.name} is in the party, and has no turn.")
        if figure.acted == self.done:
            raise Refusal(f"{figure.name} {'has already' if self.done else 'has not yet'} acted.")

    def apply(self, move: Move) -> None:
        figure = move.figure(self.figure)
        figure.acted = self.done
        move.tell(Acted(who=figure.who, done=self.done), secret=not figure.is_character)


class Rest(Command):
    """The whole party rests, or one figure does."""

    figure: Key = ""

    def apply(self, move: Move) -> None:
        party = [figure for figure in move.scene.figures if figure.in_party]
        resting = [move.figure(self.figure)] if self.figure else party
        move.tell(Rested(who=resting[0].who if self.figure else None))
        if not self.figure:
            reset_pools(move, "rest")
        for figure in resting:
            figure.call = None
            reset_tracks(move, figure, "rest")
            wear_off(move, figure)
            for rules in move.ruleset.layers:
                rules.rest(move, figure)
        if not self.figure:
            for rules in move.ruleset.layers:
                rules.party_rested(move)
