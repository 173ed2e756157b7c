"""An NPC's own spends, the values that refill Personal Threat, and who chooses them."""

from string.templatelib import Template

from pydantic import Field

from rulebook.core.commands.tags import check_in_action
from rulebook.core.commands.tracks import change_track
from rulebook.core.engine.command import Command
from rulebook.core.model import Key, Label, Name
from rulebook.core.refusals import Refusal
from rulebook.core.state.events import Bookkeeping, Event, Numbers, Public, Who
from rulebook.core.ui.prompts import Prompt
from rulebook.twod20.costs import ByNpc, Cost, Paid
from rulebook.twod20.scene import PERSONAL_THREAT, Figure, Move, Scene, Sight

THREAT_FROM_A_VALUE = 3


class AbilityUsed(Event, kind="twod20.ability_used"):
    who: Who
    name: Numbers = Numbers()

    def words(self) -> Template:
        return t"{self.who} uses {self.name:b}" if self.name else t"{self.who} uses an ability"


class HandedOver(Bookkeeping, kind="twod20.handed_over"):
    who: Who
    to_players: Public[bool]

    def words(self) -> Template:
        return t"{'The players roll' if self.to_players else 'The GM rolls'} for {self.who}"


class Spend(Paid):
    """An ability that costs Threat, or anything that a PC would buy with Momentum."""

    for_players = True

    amount: int = Field(default=1, ge=1, le=99)
    what: Label = ""
    is_momentum_spend: bool = False

    def cost(self, figure: Figure) -> Cost:
        return Cost(momentum=self.amount) if self.is_momentum_spend else Cost(threat=self.amount)

    def check(self, sight: Sight) -> None:
        check_in_action(sight, sight.figure(self.figure))
        super().check(sight)

    def prompt(self, sight: Sight) -> Prompt:
        figure = sight.figure(self.figure)
        rules = {rule.title: rule.text for rule in figure.special_rules if rule.cost}
        kind = self.input("is_momentum_spend", "A PC would pay for this with Momentum")
        return self.form(
            f"{sight.name(figure)} spends",
            self.input("amount", "Cost"),
            self.input("what", "On what", suggestions=rules),
            *([kind] if figure.friendly else []),
            *self.payment_input(sight),
            help=rules.get(self.what, ""),
            submit=f"Pay · {self.split_cost(sight)}",
            live=True,
            rulings="2d20: Pools and tasks",
        )

    def apply(self, move: Move) -> None:
        figure = move.figure(self.figure)
        move.tell(AbilityUsed(who=figure.who, name=move.scene.numbers(figure, self.what)))
        self.split_cost(move).pay(move, "pays for it")


class UseValue(ByNpc):
    """Using a value gives back 3 Personal Threat, up to what they began the scene with."""

    for_players = True

    value: Name

    def require(self, sight: Sight) -> None:
        super().require(sight)
        figure = sight.figure(self.figure)
        if self.value not in figure.sheet.values:
            raise Refusal(f"{sight.name(figure)} has no such value.")
        if figure.personal_threat == figure.profile.personal_threat:
            raise Refusal("Their Personal Threat is full.")

    def check(self, sight: Sight) -> None:
        check_in_action(sight, sight.figure(self.figure))

    def in_words(self, sight: Sight) -> str:
        return f"Use {sight.name(sight.figure(self.figure))}’s value, “{self.value}”"

    def apply(self, move: Move) -> None:
        figure = move.figure(self.figure)
        change_track(move, figure, PERSONAL_THREAT, THREAT_FROM_A_VALUE, f"acts on “{self.value}”")


class HandOver(Command[Scene]):
    """Let players roll one ally's tasks and choose its spends, or take that back."""

    for_prep = True
    any_round = True

    figure: Key
    to_players: bool = True

    def require(self, sight: Sight) -> None:
        figure = sight.figure(self.figure)
        if figure.is_character or not figure.friendly:
            raise Refusal("Players can only roll for an NPC who is an ally.")
        if figure.masked and self.to_players:
            raise Refusal("Their numbers would give the alias away. Unmask them first.")

    def apply(self, move: Move) -> None:
        figure = move.figure(self.figure)
        figure.players_roll = self.to_players
        move.tell(HandedOver(who=figure.who, to_players=self.to_players))
