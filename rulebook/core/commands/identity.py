"""Who an NPC is to the party: their name, and their place on the roster."""

from string.templatelib import Template

from rulebook.core import limits
from rulebook.core.commands.secrecy import ChangeOfName
from rulebook.core.commands.targets import ForNpc
from rulebook.core.engine.move import Move, Sight
from rulebook.core.model import Name
from rulebook.core.refusals import Refusal
from rulebook.core.state.events import NEWS, VITAL, Bookkeeping, Event, GmOnly, Public, Who
from rulebook.core.state.figure import Figure
from rulebook.core.ui.prompts import Prompt


class Renamed(Event, kind="renamed"):
    importance = NEWS

    was: Who
    who: Who

    def words(self) -> Template:
        return t"{self.was} is now {self.who}"


class PartyChanged(Event, kind="party_changed"):
    importance = VITAL

    who: Who
    joined: Public[bool]

    def words(self) -> Template:
        return t"{self.who} {'joins' if self.joined else 'leaves'} the party"


class Kept(GmOnly, Bookkeeping, kind="kept"):
    who: Who

    def words(self) -> Template:
        return t"{self.who} is now on the roster"


class Rename(ChangeOfName):
    name: Name = ""

    def prompt(self, sight: Sight) -> Prompt:
        title = f"Rename {sight.figure(self.figure).name}"
        return self.form(title, self.input("name", "Name"), submit="Rename")

    def apply(self, move: Move) -> None:
        figure = move.figure(self.figure)
        was = figure.who
        figure.profile.name, figure.letter, figure.rolled = self.name, "", []
        if not figure.masked:
            figure.number = 0
        move.tell(Renamed(was=was, who=figure.who), secret=figure.masked)


def keep(move: Move, figure: Figure) -> None:
    """Put an extra on the roster, as it stands."""
    if move.ruleset.library.roster_is_full():
        raise Refusal(f"A roster holds {limits.ROSTER:,} NPCs at most.")
    if not figure.masked:
        figure.profile.name = figure.name
        figure.number = 0
    figure.kind, figure.ref, figure.rolled = "npc", move.dice.key(), []
    move.tell(Kept(who=figure.who))


class Keep(ForNpc):
    any_round = True

    def require(self, sight: Sight) -> None:
        if sight.figure(self.figure).kind != "extra":
            raise Refusal("They already have a place in the campaign.")

    def apply(self, move: Move) -> None:
        keep(move, move.figure(self.figure))


def require_may_join(sight: Sight, figure: Figure) -> None:
    if figure.hidden:
        raise Refusal("Players know who is in their party. Reveal them first.")
    if len(sight.scene.companions) + len(sight.scene.away) >= limits.COMPANIONS:
        raise Refusal(f"A party holds {limits.COMPANIONS} NPCs at most.")


def join_party(move: Move, figure: Figure) -> None:
    require_may_join(move, figure)
    if figure.kind == "extra":
        keep(move, figure)
    figure.profile.in_party = True
    figure.side = "ally"
    move.tell(PartyChanged(who=figure.who, joined=True))


class JoinParty(ForNpc):
    any_round = True

    def require(self, sight: Sight) -> None:
        if sight.figure(self.figure).in_party:
            raise Refusal("They are already in the party.")
        require_may_join(sight, sight.figure(self.figure))

    def apply(self, move: Move) -> None:
        join_party(move, move.figure(self.figure))


class LeaveParty(ForNpc):
    """They stay in the scene, as an ally."""

    any_round = True

    def require(self, sight: Sight) -> None:
        if not sight.figure(self.figure).is_companion:
            raise Refusal("They are not a companion.")

    def apply(self, move: Move) -> None:
        figure = move.figure(self.figure)
        figure.profile.in_party = figure.came_with_party = False
        figure.side, figure.call = "ally", None
        move.tell(PartyChanged(who=figure.who, joined=False))
