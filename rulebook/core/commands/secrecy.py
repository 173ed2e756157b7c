"""What players know of a figure: that it is there, who it is, and its numbers."""

from string.templatelib import Template

from rulebook.core.commands.initiative import fall_in
from rulebook.core.commands.targets import ForFigures, ForNpc
from rulebook.core.engine.move import Move, Sight
from rulebook.core.model import Label
from rulebook.core.refusals import AgainstTheRules, Refusal
from rulebook.core.state.events import COLOUR, VITAL, Bookkeeping, Event, GmOnly, Public, Who
from rulebook.core.state.figure import Figure
from rulebook.core.state.scene import Scene
from rulebook.core.ui.prompts import Prompt


class Appeared(Event, kind="appeared"):
    importance = VITAL

    who: list[Who]

    def words(self) -> Template:
        return t"{self.who} {'appears' if len(self.who) == 1 else 'appear'}"

    def introduces(self) -> list[Who]:
        return self.who


class Vanished(Event, kind="vanished"):
    importance = COLOUR

    who: Who

    def words(self) -> Template:
        return t"{self.who} is out of sight"


class Unmasked(Event, kind="unmasked"):
    importance = VITAL

    alias: Public[str]
    who: Who

    def words(self) -> Template:
        return t"{self.alias:b} is {self.who}"

    def retold(self) -> Template:
        return t"{self.alias} turns out to be {self.who}"


class Disguised(GmOnly, kind="disguised"):
    who: Who
    alias: str

    def words(self) -> Template:
        return t"Players know {self.who} as “{self.alias}”"


class NumbersShown(Bookkeeping, kind="numbers_shown"):
    who: Who
    open: Public[bool]

    def words(self) -> Template:
        return t"{self.who}’s numbers are {'open' if self.open else 'closed'}"


def greet_newcomers(move: Move) -> None:
    """Number and announce whoever has just come into sight."""
    move.scene.number_copies()
    newcomers = [f for f in move.scene.figures if not (f.hidden or f.appeared)]
    if newcomers:
        move.tell(Appeared(who=[figure.who for figure in newcomers]))
    for figure in newcomers:
        figure.appeared = True
        fall_in(move.scene, figure)
        for rules in move.ruleset.layers:
            rules.appear(move, figure)


def remember_those_seen(move: Move) -> None:
    for figure in move.scene.figures:
        if figure.kind == "npc" and not figure.hidden:
            figure.be_seen()


def mark_as_met(scene: Scene, night: int) -> None:
    """The rules have no calendar, so the app says which night a move was seen on."""
    for figure in scene.figures:
        if figure.kind == "npc" and not figure.hidden and night not in figure.lasting.nights:
            figure.lasting.nights = [*figure.lasting.nights[-1:], night]


class Reveal(ForFigures):
    for_prep = True
    any_round = True

    def apply(self, move: Move) -> None:
        revealed = [figure for figure in self.chosen(move) if figure.hidden]
        for figure in revealed:
            figure.hidden = False
        if returning := [figure.who for figure in revealed if figure.appeared]:
            move.tell(Appeared(who=returning))


class Hide(ForFigures):
    for_prep = True
    any_round = True

    def require(self, sight: Sight) -> None:
        super().require(sight)
        if any(figure.is_character for figure in self.chosen(sight)):
            raise Refusal("A player’s character cannot be hidden from the players.")

    def apply(self, move: Move) -> None:
        for figure in self.chosen(move):
            move.tell(Vanished(who=figure.who))
            figure.hidden = True


class ChangeOfName(ForNpc):
    """A roster NPC has one name and alias in every scene, so prep cannot keep a change private."""

    for_prep = True
    any_round = True

    def check(self, sight: Sight) -> None:
        figure = sight.figure(self.figure)
        if sight.scene.in_prep and figure.ref and (figure.lasting.met or figure.in_party):
            raise AgainstTheRules(
                f"Players have met {figure.name}. If they are in sight at the table, "
                "this shows at once, even from prep."
            )


class Unmask(ForNpc):
    any_round = True

    def require(self, sight: Sight) -> None:
        if not sight.figure(self.figure).masked:
            raise Refusal("Players already know who that is.")

    def apply(self, move: Move) -> None:
        _unmask(move, move.figure(self.figure))


def _unmask(move: Move, figure: Figure) -> None:
    alias = figure.profile.alias if figure.hidden else figure.public_name
    if not figure.hidden:
        figure.lasting.turned_into[figure.profile.alias] = ""
    figure.lasting.unmasked = True
    figure.number = 0
    move.tell(Unmasked(alias=alias, who=figure.who))


def _become_a_stranger(move: Move, figure: Figure) -> None:
    """Drop whatever would link the alias to someone whom players have seen."""
    if figure.appeared:
        move.scene.figures.sort(key=lambda other: other is figure)
        figure.key = move.dice.key()


class SetAlias(ChangeOfName):
    alias: Label = ""

    def prompt(self, sight: Sight) -> Prompt:
        hint = "They see no portrait, tags or notes until you unmask. Leave empty for no alias."
        return self.form(
            f"An alias for {sight.figure(self.figure).name}",
            self.input("alias", "Players see", hint=hint),
            submit="Save",
            rulings="Every system: Secrets",
        )

    def apply(self, move: Move) -> None:
        figure = move.figure(self.figure)
        if not (figure.hidden or move.scene.in_prep):
            figure.drop_guise(self.alias)
        if figure.masked and not self.alias:
            _unmask(move, figure)
        figure.profile.alias = self.alias
        figure.lasting.unmasked = False
        figure.number = 0
        if self.alias and figure.hidden:
            _become_a_stranger(move, figure)
        if self.alias:
            move.tell(Disguised(who=figure.who, alias=self.alias))


class ShowNumbers(ForNpc):
    """Open an NPC's numbers to players, so that they get odds and arithmetic; or close them."""

    for_prep = True
    any_round = True

    open: bool = True

    def require(self, sight: Sight) -> None:
        super().require(sight)
        if self.open and sight.figure(self.figure).masked:
            raise Refusal("Their numbers would give the alias away. Unmask them first.")

    def apply(self, move: Move) -> None:
        figure = move.figure(self.figure)
        figure.numbers_open = self.open
        move.tell(NumbersShown(who=figure.who, open=self.open))
