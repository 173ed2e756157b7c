"""A companion's aid and stance. Its story tags are the core's."""

from dataclasses import replace
from string.templatelib import Template

from rulebook.core.commands.tags import CalledOn, CallOn, caller_input, require_unmasked, spend_call
from rulebook.core.model import Label
from rulebook.core.refusals import AgainstTheRules, Refusal
from rulebook.core.state.events import COLOUR, Public
from rulebook.core.ui.prompts import Prompt
from rulebook.core.words import capitalized
from rulebook.osrplus.scene import Move, Scene, Sight

NO_BONUS = "Aid adds nothing to a group action"


class Aided(CalledOn, kind="osrplus.aided"):
    importance = COLOUR

    errand: Public[str] = ""

    def words(self) -> Template:
        return t"{self.caller:b} has {self.who}’s aid{self.errand and ': '}{self.errand}"

    def detail(self) -> str:
        return NO_BONUS


class StanceUsed(CalledOn, kind="osrplus.stance_used"):
    importance = COLOUR

    stance: Public[str]
    effect: Public[str] = ""

    def words(self) -> Template:
        return t"{self.caller:b} calls on {self.who.name}’s stance, {self.stance:b}"

    def detail(self) -> str:
        effect = self.effect and f"{capitalized(self.effect).rstrip('.')}. "
        return f"{effect}It comes back after a rest"


class Aid(CallOn[Scene]):
    """The NPC does an errand on that player's turn."""

    errand: Label = ""

    def prompt(self, sight: Sight) -> Prompt:
        return self.form(
            f"{sight.name(sight.figure(self.figure))} lends a hand",
            self.input("errand", "The errand"),
            *caller_input(sight, self),
            submit="Use their aid",
            lines=(f"{NO_BONUS}.",),
            help="They run one errand on your turn, such as fetching, holding or watching.",
            rulings="OSR+: Companions and shorthand",
        )

    def apply(self, move: Move) -> None:
        figure = move.figure(self.figure)
        by = spend_call(move, figure, self.by, "aid", self.errand)
        move.tell(Aided(who=figure.who, by=by, errand=self.errand))


class UseStance(CallOn[Scene]):
    """The stance's effect, in place of a tag's +2. It comes back after a rest."""

    def require(self, sight: Sight) -> None:
        super().require(sight)
        figure = sight.figure(self.figure)
        require_unmasked(sight, figure)
        if not figure.sheet.stance:
            raise Refusal(f"{sight.name(figure)} has no stance.")

    def check(self, sight: Sight) -> None:
        super().check(sight)
        figure = sight.figure(self.figure)
        if figure.lasting.stance_spent:
            raise AgainstTheRules(f"{sight.name(figure)}’s stance is spent until a rest.")

    def prompt(self, sight: Sight) -> Prompt:
        sheet = sight.figure(self.figure).sheet
        rule = "It takes the place of a tag’s +2, and comes back after a rest."
        title = f"Who calls on “{sheet.stance_name}”?"
        form = self.for_whom(sight, title, help=rule, rulings="OSR+: Companions and shorthand")
        return replace(form, lines=(capitalized(sheet.stance_effect),) * bool(sheet.stance_effect))

    def in_words(self, sight: Sight) -> str:
        return f"Call on {sight.name(sight.figure(self.figure))}’s stance"

    def apply(self, move: Move) -> None:
        figure = move.figure(self.figure)
        name, effect = figure.sheet.stance_name, figure.sheet.stance_effect
        by = spend_call(move, figure, self.by, "stance", name)
        figure.lasting.stance_spent = True
        move.tell(StanceUsed(who=figure.who, by=by, stance=name, effect=effect))
