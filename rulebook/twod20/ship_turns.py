"""A ship takes as many turns in a round as its Scale."""

from string.templatelib import Template

from rulebook.core.commands.tags import check_in_action
from rulebook.core.refusals import AgainstTheRules, Refusal
from rulebook.core.state.events import Bookkeeping, Who
from rulebook.twod20.costs import ByNpc
from rulebook.twod20.scene import Figure, Move, Sight


class TurnTaken(Bookkeeping, kind="twod20.turn_taken"):
    who: Who

    def words(self) -> Template:
        return t"{self.who} takes a turn"


def check_turn_left(sight: Sight, ship: Figure) -> None:
    check_in_action(sight, ship)
    if not ship.turns_left:
        raise AgainstTheRules(
            f"{sight.name(ship)} has no turn left this round: it is Scale {ship.scale}."
        )


def already_assisted(system: str) -> AgainstTheRules:
    return AgainstTheRules(
        f"{system.title()} has already assisted this round. 1 Threat lifts that limit for one turn."
    )


def take_turn(ship: Figure) -> None:
    ship.turns_taken += 1
    ship.limit_lifted = False
    ship.acted |= ship.takes_turns and not ship.turns_left


class TakeTurn(ByNpc):
    """A turn with no task in it."""

    for_players = True

    def require(self, sight: Sight) -> None:
        super().require(sight)
        if not sight.figure(self.figure).scale:
            raise Refusal("Only a ship takes several turns.")

    def check(self, sight: Sight) -> None:
        check_turn_left(sight, sight.figure(self.figure))

    def in_words(self, sight: Sight) -> str:
        return f"Take a turn with {sight.name(sight.figure(self.figure))}"

    def apply(self, move: Move) -> None:
        ship = move.figure(self.figure)
        take_turn(ship)
        move.tell(TurnTaken(who=ship.who))
