"""Rumours: drafted from what players know, and told only when the GM says so."""

from string.templatelib import Template

from rulebook.core import limits
from rulebook.core.commands.notes import Writing
from rulebook.core.dice import Dice
from rulebook.core.engine.move import Move, Sight
from rulebook.core.model import Key, Sentence
from rulebook.core.refusals import Refusal
from rulebook.core.state import wants
from rulebook.core.state.events import VITAL, Event, Public
from rulebook.core.state.rows import GoalRow, RumourRow
from rulebook.core.ui.prompts import Prompt

_BEGUN = ("They say {who} means to {deed}.", "Word is that {who} is out to {deed}.")
_NEARLY = ("They say {who} is about to {deed}.", "Word is that {who} will {deed} any day now.")
_DONE = ("Everyone says that {who} has managed to {deed}.",)
_OF_A_THING = ("They say {who} is behind {deed}.",)
_HEARD_FROM = ("{member} will not talk about it.", "{member} has been seen at odd hours.")


class RumourTold(Event, kind="rumour_told"):
    importance = VITAL

    text: Public[str]

    def words(self) -> Template:
        return t"{'A rumour':b}: {self.text}"


def draft_rumour(sight: Sight, owner: str, goal: GoalRow, seed: str) -> str:
    """An owner whom players do not know is only "someone", and then no member is named."""
    known, members = sight.ruleset.library.known_faces(owner)
    first, _, rest = goal.name.removesuffix(".").partition(" ")
    deed, pick = f"{first.lower()} {rest}".strip(), Dice(seed).pick
    wordings: tuple[str, ...] = _NEARLY if 3 * goal.value >= 2 * goal.segments else _BEGUN
    wordings = _DONE if goal.is_filled else wordings
    if first.lower() == "to":
        deed = rest
    elif first.lower() in wants.NEVER_NAMES - {"help", "rest", "work", "control"}:
        wordings = _OF_A_THING
    said = pick(wordings).format(who=known or "someone", deed=deed)
    return f"{said} {pick(_HEARD_FROM).format(member=pick(members))}" if members else said


class TellRumour(Writing):
    any_round = True

    text: Sentence = ""
    draft: Key = ""

    def prompt(self, sight: Sight) -> Prompt:
        hint = "Their notebook files it under whoever it links to."
        return self.form("A rumour", self.input("text", "They hear", hint=hint), submit="Tell them")

    def apply(self, move: Move) -> None:
        library = move.ruleset.library
        if not self.text:
            raise Refusal("Write what they hear first.")
        if self.draft and library.is_told(self.draft):
            raise Refusal("They have been told that one.")
        if library.count_rumours() >= limits.RUMOURS:
            raise Refusal(f"A campaign holds {limits.RUMOURS:,} rumours. Remove some first.")
        text = self.written(move, self.text, is_public=True)
        move.save(RumourRow(key=move.dice.key(), text=text, draft=self.draft))
        move.tell(RumourTold(text=text))
