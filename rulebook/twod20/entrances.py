"""Escalation and reinforcements: chosen at any time before, and paid for as the NPC appears."""

from collections.abc import Iterable
from string.templatelib import Template

from rulebook.core.commands.pools import change_pool
from rulebook.core.commands.tracks import shortfall
from rulebook.core.engine.command import Command
from rulebook.core.model import Count, Key, Label
from rulebook.core.refusals import AgainstTheRules, Refusal
from rulebook.core.state.events import Bookkeeping, GmOnly, Numbers, Who
from rulebook.core.ui.prompts import Prompt
from rulebook.twod20.costs import SplitCost
from rulebook.twod20.pools import THREAT
from rulebook.twod20.scene import Figure, Move, Scene, Sight
from rulebook.twod20.sheet import ESCALATION_PRICE, Profile
from rulebook.twod20.stat_block import gains


class Escalated(GmOnly, Bookkeeping, kind="twod20.escalated"):
    who: Who
    option: Numbers = Numbers()
    taken: bool = True

    def words(self) -> Template:
        return t"{self.who} {'is escalated' if self.taken else 'gives up an Escalation option'}"

    def detail(self) -> str:
        return str(self.option)


class Priced(GmOnly, Bookkeeping, kind="twod20.priced"):
    who: Who
    price: int | None = None

    def words(self) -> Template:
        if self.price is None:
            return t"{self.who} is no longer a reinforcement"
        return t"{self.who} is a reinforcement, for {self.price} Threat"


class Unaffordable(GmOnly, Bookkeeping, kind="twod20.unaffordable"):
    who: Who
    shortfall: str

    def words(self) -> Template:
        return t"{self.who} enters without Escalation"

    def detail(self) -> str:
        return self.shortfall


def usual_price(profile: Profile) -> int | None:
    """1 Threat for a Minor, 2 for a Notable and its Scale for a ship. The GM prices a Major."""
    if profile.sheet and profile.sheet.scale:
        return profile.sheet.scale
    return {"minor": 1, "notable": 2}.get(profile.tier)


def has_entered(scene: Scene, figure: Figure) -> bool:
    return (figure.appeared or figure.seen_before) and not scene.in_prep


def is_entering(scene: Scene, figure: Figure) -> bool:
    """An entrance lasts until the end of the round in which players first see them."""
    return not has_entered(scene, figure) or figure.entered_in_round == scene.round


def due(figure: Figure) -> int:
    """An entrance is paid for once in a scene."""
    if figure.seen_before:
        return 0
    return ESCALATION_PRICE * len(figure.options_taken) + (figure.reinforcement_price or 0)


def check_entrances(scene: Scene, figures: Iterable[Figure]) -> None:
    cost = sum(due(it) for it in figures if not (it.appeared or it.friendly))
    if cost > scene.lasting.threat and not scene.in_prep:
        raise AgainstTheRules(shortfall("Threat", cost, scene.lasting.threat))


def pay_to_appear(move: Move, figure: Figure) -> None:
    if figure.seen_before:
        return
    figure.entered_in_round = move.scene.round
    if not figure.in_party:
        _pay_as_reinforcement(move, figure)
    for option in figure.options_taken:
        _pay_to_escalate(move, figure, option.name)


def _pay_as_reinforcement(move: Move, figure: Figure) -> None:
    SplitCost(figure, threat=figure.reinforcement_price or 0).pay(move, "is a reinforcement")


def _pay_to_escalate(move: Move, figure: Figure, option: str) -> None:
    before = move.scene.lasting.threat
    SplitCost(figure, threat=ESCALATION_PRICE).pay(move, "is escalated", option)
    figure.refunds[option] = before - move.scene.lasting.threat


def _refund(move: Move, figure: Figure, option: str) -> None:
    """An option that is dropped in the round of its purchase gives back what was paid for it."""
    by, named = figure.refunds.pop(option, 0), move.scene.numbers(figure, option)
    change_pool(move, THREAT, by, "is no longer escalated", figure, particulars=named)


def open_scene(move: Move) -> None:
    """Those in sight from the start are no reinforcements, and keep the options Threat covers."""
    threat = move.scene.lasting.threat
    for figure in move.scene.figures:
        if figure.hidden:
            continue
        figure.reinforcement_price = None
        if figure.appeared or figure.friendly:
            continue
        if due(figure) > threat:
            short = shortfall("Threat", due(figure), threat)
            move.tell(Unaffordable(who=figure.who, shortfall=short))
            figure.escalations = []
        threat -= due(figure)


class Escalate(Command[Scene]):
    """As an NPC enters, 1 Threat adds one of its options to that one NPC."""

    for_prep = True

    figure: Key
    option: Label = ""
    take: bool = True

    def require(self, sight: Sight) -> None:
        figure = sight.figure(self.figure)
        names = [option.name for option in figure.sheet.escalations]
        if not names or (self.option and self.option not in names):
            raise Refusal(f"{figure.name} has no such Escalation option.")
        if self.option and (self.option in figure.escalations) == self.take:
            raise Refusal(f"{figure.name} {'already has' if self.take else 'does not have'} that.")

    def check(self, sight: Sight) -> None:
        scene, figure = sight.scene, sight.figure(self.figure)
        if self.option and self.take and has_entered(scene, figure):
            if not is_entering(scene, figure):
                raise AgainstTheRules("An NPC is escalated as it enters, and that round is over.")
            SplitCost(figure, threat=ESCALATION_PRICE).check(scene)

    def prompt(self, sight: Sight) -> Prompt:
        figure, options = sight.figure(self.figure), []
        for it in figure.sheet.escalations:
            take = it.name not in figure.escalations
            choice = Escalate(figure=self.figure, option=it.name, take=take)
            label, aside = f"Drop “{it.name}”", "refunded" * bool(figure.refunds.get(it.name))
            options.append(sight.button(it.name if take else label, choice, aside=aside))
        when = "now" if has_entered(sight.scene, figure) else "when they appear"
        texts = (
            f"{it.name} — {'; '.join(gains(it, ship=bool(figure.scale))) or 'only its name'}"
            for it in figure.sheet.escalations
        )
        return self.form(
            f"Escalate {figure.name}",
            options=tuple(options),
            help=f"Each option costs {ESCALATION_PRICE} Threat, paid {when}.",
            lines=("What each adds", *texts),
            rulings="2d20: Entrances",
        )

    def apply(self, move: Move) -> None:
        if not self.option:
            raise Refusal("Choose an option first.")
        figure = move.figure(self.figure)
        others = [name for name in figure.escalations if name != self.option]
        figure.escalations = [*others, self.option] if self.take else others
        if self.take and has_entered(move.scene, figure):
            _pay_to_escalate(move, figure, self.option)
        else:
            option = figure.numbers(self.option)
            move.tell(Escalated(who=figure.who, option=option, taken=self.take))
            _refund(move, figure, self.option)


class SetPrice(Command[Scene]):
    """Make a reinforcement of an NPC who is waiting to appear, or who has only just done so."""

    for_prep = True

    figure: Key
    price: Count | None = None

    def require(self, sight: Sight) -> None:
        figure = sight.figure(self.figure)
        if figure.in_party:
            raise Refusal("They are in the party.")
        if has_entered(sight.scene, figure) and figure.reinforcement_price:
            raise Refusal(f"{figure.name} has been paid for.")

    def check(self, sight: Sight) -> None:
        figure = sight.figure(self.figure)
        if has_entered(sight.scene, figure):
            SplitCost(figure, threat=self.price or 0).check(sight.scene)

    def prompt(self, sight: Sight) -> Prompt:
        figure = sight.figure(self.figure)
        price = figure.reinforcement_price or usual_price(figure.profile)
        when = "now" if has_entered(sight.scene, figure) else "when you reveal them in play"
        return self.form(
            f"{figure.name} as a reinforcement",
            SetPrice(figure=self.figure, price=price).input("price", "Threat"),
            help=f"Paid {when}. With no price, they are part of the scene and come free.",
            submit="Set the price",
            rulings="2d20: Entrances",
        )

    def apply(self, move: Move) -> None:
        figure = move.figure(self.figure)
        figure.reinforcement_price = self.price or None
        move.tell(Priced(who=figure.who, price=figure.reinforcement_price))
        if has_entered(move.scene, figure):
            _pay_as_reinforcement(move, figure)
