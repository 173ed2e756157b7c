"""Choosing a turn order, and rolling for it."""

from string.templatelib import Template

from rulebook.core.commands.mode import start_fight
from rulebook.core.dice import Dice
from rulebook.core.engine.command import Command
from rulebook.core.engine.demo import Step, key_of
from rulebook.core.engine.move import Move, Sight
from rulebook.core.formula import Rolled
from rulebook.core.model import Key, Label, Sentence, Signed
from rulebook.core.refusals import Refusal
from rulebook.core.state.events import Bookkeeping, Event, Public, Who, WithWorking
from rulebook.core.state.figure import Figure
from rulebook.core.state.scene import ORDERS, Order, Scene
from rulebook.core.ui.prompts import Prompt
from rulebook.core.words import counted, listed


class OrderChosen(Bookkeeping, kind="order_chosen"):
    order: Public[Order]

    def words(self) -> Template:
        return t"Turn order: {ORDERS[self.order].lower()}"


class InitiativeTaken(WithWorking, Bookkeeping, kind="initiative_taken"):
    who: Who
    initiative: Public[int | None]

    def words(self) -> Template:
        return (
            t"{self.who}’s initiative is {'unset' if self.initiative is None else self.initiative}"
        )


class SideGoesFirst(Event, kind="side_goes_first"):
    foes: Public[bool]
    working: Public[str] = ""

    def words(self) -> Template:
        return t"{'The opposition' if self.foes else 'The party':b} goes first"

    def detail(self) -> str:
        return self.working


class SetOrder(Command):
    for_prep = True

    order: Order = "acted"

    def prompt(self, sight: Sight) -> Prompt:
        options = tuple(
            sight.button(
                label, SetOrder(order=order), "primary" if order == sight.scene.order else ""
            )
            for order, label in ORDERS.items()
        )
        return self.form(
            "Turn order",
            options=options,
            help="With no order, anyone acts when ready, and you start each round.",
            rulings="Every system: Turns",
        )

    def apply(self, move: Move) -> None:
        move.scene.chosen_order = self.order
        move.tell(OrderChosen(order=self.order))


def _take(move: Move, figure: Figure, initiative: int | None, working: str = "") -> None:
    """Only the order changes: whoever has yet to act this round still does."""
    figure.initiative = initiative
    told = InitiativeTaken(who=figure.who, initiative=initiative, working=figure.numbers(working))
    move.tell(told)


def _sharing(scene: Scene, figure: Figure) -> list[Figure]:
    """The others who would have the same number."""
    alike = scene.look_alikes(figure) if scene.house_rules.shared_initiative else []
    return [it for it in alike if it is not figure]


def _shared_number(scene: Scene, figure: Figure) -> int | None:
    """Never one that only the hidden have, which would give them away."""
    known = (it.initiative for it in _sharing(scene, figure) if figure.hidden or not it.hidden)
    return next((number for number in known if number is not None), None)


def fall_in(scene: Scene, newcomer: Figure) -> None:
    if newcomer.initiative is None:
        newcomer.initiative = _shared_number(scene, newcomer)


class SetInitiative(Command):
    for_players = True
    for_prep = True

    figure: Key
    initiative: Signed | None = None
    together: bool = True

    def fellows(self, sight: Sight) -> list[Figure]:
        figure = sight.figure(self.figure)
        return [it for it in _sharing(sight.scene, figure) if it.initiative == figure.initiative]

    def require(self, sight: Sight) -> None:
        if sight.own(self.figure).is_companion:
            raise Refusal("A companion has no turn, and so no initiative.")

    def prompt(self, sight: Sight) -> Prompt:
        title = f"Initiative of {sight.name(sight.figure(self.figure))}"
        inputs = [self.input("initiative", "Initiative")]
        if fellows := self.fellows(sight):
            inputs.append(self.input("together", f"And of {counted(len(fellows), 'look-alike')}"))
        return self.form(
            title,
            *inputs,
            submit="Set initiative",
            help="The highest goes first, and characters win ties.",
            rulings="Every system: Turns",
        )

    def apply(self, move: Move) -> None:
        for figure in [move.figure(self.figure), *(self.fellows(move) if self.together else ())]:
            _take(move, figure, self.initiative)


class RollInitiative(Command):
    """Roll for every NPC who has no number, and once for look-alikes. Players give their own."""

    dice: Sentence = ""

    def waiting(self, sight: Sight) -> list[Figure]:
        npcs = (figure for figure in sight.scene.figures if not figure.is_character)
        waiting = (figure for figure in npcs if figure.takes_turns and figure.initiative is None)
        return sorted(waiting, key=lambda it: (it.hidden, it.masked))

    def rollers(self, sight: Sight) -> list[Figure]:
        """Those who have no look-alike's number to take, in the order in which they roll."""
        rollers, spoken_for = [], set[str]()
        for figure in self.waiting(sight):
            if figure.key not in spoken_for and _shared_number(sight.scene, figure) is None:
                rollers.append(figure)
                spoken_for.update(it.key for it in _sharing(sight.scene, figure))
        return rollers

    def require(self, sight: Sight) -> None:
        if not self.waiting(sight):
            raise Refusal("Every NPC has an initiative. A figure’s menu changes it.")

    def prompt(self, sight: Sight) -> Prompt:
        order = listed(it.name for it in self.rollers(sight))
        return self.form(
            "Roll initiative",
            self.dice_input(hint=f"Every throw, in this order: {order}. Empty rolls here."),
            submit="Roll initiative",
            help="The highest goes first, and characters win ties.",
            rulings="Every system: Turns",
        )

    def apply(self, move: Move) -> None:
        if not move.scene.is_fight:
            start_fight(move)
        with move.rolling(self.dice) as dice:
            rolls = {it.key: _roll(move, it, dice) for it in self.rollers(move)}
        for figure in self.waiting(move):
            if rolled := rolls.get(figure.key):
                _take(move, figure, rolled.total, rolled.working)
            else:
                _take(move, figure, _shared_number(move.scene, figure))


def _roll(sight: Sight, figure: Figure, dice: Dice) -> Rolled:
    try:
        return sight.ruleset.system.initiative(figure, dice)
    except Refusal as refusal:
        raise Refusal(f"{figure.name}: {refusal}") from refusal


class OrderSides(Command):
    """The higher d6 goes first, and a tie is rolled again. Or the GM just says."""

    foes_first: bool | None = None
    dice: Label = ""

    def prompt(self, sight: Sight) -> Prompt:
        return self.form(
            "Which side goes first?",
            self.dice_input(
                hint="The party’s d6, then the opposition’s. Leave empty to roll here."
            ),
            submit="Roll a d6 each",
            options=(
                sight.button("The party", OrderSides(foes_first=False)),
                sight.button("The opposition", OrderSides(foes_first=True)),
            ),
            help="The higher d6 goes first, and a tie is rolled again.",
            rulings="Every system: Turns",
        )

    def apply(self, move: Move) -> None:
        foes_first, working = self.foes_first, ""
        if foes_first is None:
            with move.rolling(self.dice) as dice:
                party = foes = 0
                while party == foes:
                    party, foes = dice.roll(6), dice.roll(6)
            foes_first, working = foes > party, f"The party’s {party} against {foes}"
        start_fight(move)
        move.scene.foes_first = foes_first
        move.tell(SideGoesFirst(foes=foes_first, working=working))


def initiative_step(name: str, number: int) -> Step:
    """For a demo, whose figures have no keys until it is played."""
    return lambda scene: SetInitiative(figure=key_of(scene, name), initiative=number)
