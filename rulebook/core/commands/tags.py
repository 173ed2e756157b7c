"""Calling on a companion: once a round, by any one player."""

from string.templatelib import Template
from typing import Generic

from rulebook.core.engine.command import Command, S
from rulebook.core.engine.move import Move, Sight
from rulebook.core.model import Key, Name
from rulebook.core.refusals import AgainstTheRules, Refusal
from rulebook.core.state.events import COLOUR, Event, Public, Who
from rulebook.core.state.figure import Call, Figure
from rulebook.core.ui.parts import Action, Style
from rulebook.core.ui.prompts import Input, Prompt


class CalledOn(Event):
    """Any use of a companion. The chronicle counts these to show who had the spotlight."""

    who: Who
    by: Who | None = None

    @property
    def caller(self) -> str:
        return str(self.by or "The GM")


class TagUsed(CalledOn, kind="tag_used"):
    importance = COLOUR

    tag: Public[str]
    grant: Public[str]

    def words(self) -> Template:
        return t"{self.caller:b} calls on {self.who.name}’s {self.tag:b}: {self.grant}"

    def retold(self) -> Template:
        return t"{self.caller} calls on {self.who}’s “{self.tag}”"


class Vetoed(Event, kind="vetoed"):
    who: Who

    def words(self) -> Template:
        return t"The GM gives back this round’s use of {self.who}"

    def takes_back(self, earlier: Event) -> bool:
        return isinstance(earlier, CalledOn) and earlier.who.name == self.who.name


def check_in_action(sight: Sight, figure: Figure) -> None:
    if not figure.in_action:
        raise AgainstTheRules(f"{sight.name(figure)} cannot act: {figure.health.lower()}.")


def check_unused(sight: Sight, figure: Figure) -> None:
    """The limit is per NPC, however many tags they have."""
    if call := figure.call:
        raise AgainstTheRules(f"{call.by} has already called on {sight.name(figure)} this round.")


def spend_call(move: Move, figure: Figure, by: str, use: str, text: str = "") -> Who | None:
    caller = move.caller_who(by)
    figure.call = Call(use=use, text=text, by=str(caller or "The GM"))
    return caller


def caller_input(sight: Sight, command: Command[S]) -> tuple[Input, ...]:
    """The GM's choice of whom they are acting for. A player always acts for their own."""
    characters = {figure.key: figure.name for figure in sight.scene.characters}
    if not (sight.is_gm and characters):
        return ()
    return (command.input("by", "For", {"": "Nobody in particular", **characters}),)


class CallOn(Command[S], Generic[S]):  # noqa: UP046
    """The base of each use of a companion."""

    for_players = True

    figure: Key
    by: Key = ""

    def require(self, sight: Sight[S]) -> None:
        figure = sight.figure(self.figure)
        if not figure.is_companion:
            raise Refusal(f"{sight.name(figure)} is not in the party.")

    def check(self, sight: Sight[S]) -> None:
        figure = sight.figure(self.figure)
        check_in_action(sight, figure)
        check_unused(sight, figure)

    def button(self, sight: Sight[S], label: str, style: Style = "") -> Action:
        """One tap for a player. The GM is asked for whom, unless there is only one character."""
        characters = sight.scene.characters
        if not (sight.is_gm and characters):
            return sight.button(label, self, style)
        if len(characters) == 1:
            return sight.button(label, self.model_copy(update={"by": characters[0].key}), style)
        return sight.prompt_button(label, self, style)

    def for_whom(self, sight: Sight[S], title: str, **more: str) -> Prompt:
        options = tuple(
            sight.button(character.name, self.model_copy(update={"by": character.key}))
            for character in sight.scene.characters
        )
        return self.form(title, options=options, **more)


def require_unmasked(sight: Sight, figure: Figure) -> None:
    if figure.masked:
        raise Refusal("Unmask them first." if sight.is_gm else "You don’t know them well enough.")


class UseTag(CallOn):
    tag: Name

    def require(self, sight: Sight) -> None:
        super().require(sight)
        figure = sight.figure(self.figure)
        require_unmasked(sight, figure)
        if self.tag not in figure.profile.tags:
            raise Refusal(f"{sight.name(figure)} has no such tag.")

    def prompt(self, sight: Sight) -> Prompt:
        grant = sight.ruleset.system.tag_grant(sight.scene)
        rule = f"It gives {grant}, if it makes sense in the story. A roll takes one tag at most."
        return self.for_whom(sight, f"Who calls on “{self.tag}”?", help=rule)

    def in_words(self, sight: Sight) -> str:
        return f"Call on {sight.name(sight.figure(self.figure))}’s {self.tag}"

    def apply(self, move: Move) -> None:
        figure = move.figure(self.figure)
        by = spend_call(move, figure, self.by, "tag", self.tag)
        grant = move.ruleset.system.tag_grant(move.scene)
        move.tell(TagUsed(who=figure.who, by=by, tag=self.tag, grant=grant))


class Veto(Command):
    """What a companion does must make sense in the story. If it doesn't, the use comes back."""

    figure: Key

    def require(self, sight: Sight) -> None:
        if not sight.figure(self.figure).call:
            raise Refusal("Nobody has called on them this round.")

    def apply(self, move: Move) -> None:
        figure = move.figure(self.figure)
        figure.give_back_call()
        move.tell(Vetoed(who=figure.who))
