"""Rumours: drafted from what players know, and told only when the GM says so."""

import re
from string.templatelib import Template

from rulebook.core import limits
from rulebook.core.commands.notes import Writing
from rulebook.core.commands.random_tables import RollOn
from rulebook.core.dice import Dice
from rulebook.core.engine.move import Move, Sight
from rulebook.core.model import Key, Sentence
from rulebook.core.refusals import Refusal
from rulebook.core.state import wants
from rulebook.core.state.events import VITAL, Event, Public
from rulebook.core.state.rows import GoalRow, RumourRow
from rulebook.core.ui.prompts import Prompt

# Each suits one person and a whole band alike.
_BEGUN = ("They say {who} will try to {deed}.", "Word is that {who} may {deed} before long.")
_NEARLY = ("They say {who} will soon {deed}.", "Word is that {who} will {deed} any day now.")
_DONE = ("Everyone says that {who} managed to {deed}.",)
_OF_A_THING = ("There is talk of {who}, and of {deed}.",)
_LONGEST_NAME = 6
_WORD = re.compile(r"\w+(?:[-’'](?!s\b)\w+)*")
_HEARD_FROM = ("{member} will not talk about it.", "{member} has been seen at odd hours.")


class RumourTold(Event, kind="rumour_told"):
    importance = VITAL

    text: Public[str]

    def words(self) -> Template:
        return t"{'A rumour':b}: {self.text}"


def draft_rumour(sight: Sight, owner: str, goal: GoalRow, seed: str) -> str:
    """An owner whom players do not know is only "someone", and then no member is named."""
    known, members = sight.ruleset.library.known_faces(owner)
    first, _, rest = _without_secrets(sight, goal.name.removesuffix(".")).partition(" ")
    deed, pick = f"{first.lower()} {rest}".strip(), Dice(seed).pick
    wordings: tuple[str, ...] = _NEARLY if 3 * goal.value >= 2 * goal.segments else _BEGUN
    wordings = _DONE if goal.is_filled else wordings
    if first.lower() == "to":
        deed = rest
    elif first.endswith(("'s", "’s")):
        wordings, deed = _OF_A_THING, f"{first} {rest}".strip()
    elif first.lower() in wants.NEVER_NAMES - {"help", "rest", "work", "control"}:
        wordings = _OF_A_THING
    said = pick(wordings).format(who=known or "someone", deed=deed)
    return f"{said} {pick(_HEARD_FROM).format(member=pick(members))}" if members else said


def _without_secrets(sight: Sight, text: str) -> str:
    """With "someone" in place of each name that players do not know, or know only as a mask."""
    words = [*_WORD.finditer(text)]
    runs = [
        text[a.start() : b.end()] for at, a in enumerate(words) for b in words[at:][:_LONGEST_NAME]
    ]
    bearers = sight.directory.named({*runs, *(f"The {it}" for it in runs)})
    targets = sight.directory.find({link.key for found in bearers.values() for link in found})
    for run in sorted(runs, key=len, reverse=True):
        meant = (targets[it.key] for name in (run, f"The {run}") for it in bearers.get(name, ()))
        if not run.islower() and any(it.alias or it.known_as != it.name for it in meant):
            text = re.sub(rf"\b(?:[Tt]he )?{re.escape(run)}\b", "someone", text)
    return text


class TellRumour(Writing):
    any_round = True

    text: Sentence = ""
    draft: Key = ""

    def prompt(self, sight: Sight) -> Prompt:
        hint = "Their notebook files it under whoever it links to."
        own = sight.ruleset.library.stand_in("rumours")
        rolls = (sight.button(f"Roll on {own.name}", RollOn(source=own.key)),) if own else ()
        text = self.input("text", "They hear", hint=hint)
        return self.form("A rumour", text, submit="Tell them", options=() if self.text else rolls)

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
        if (last := move.scene.last_result) and last.key == self.draft:
            last.is_shown = True
