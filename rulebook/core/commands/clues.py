"""Ticking things off: a thread's clues, and the boxes in a scene's notes."""

import re
from string.templatelib import Template

from rulebook.core import limits, links
from rulebook.core.commands.notes import Jotting, Noted
from rulebook.core.engine.command import Command
from rulebook.core.engine.move import Move
from rulebook.core.model import Count, Key, Label, Note
from rulebook.core.refusals import Refusal
from rulebook.core.state.events import VITAL, Event, Public
from rulebook.core.state.rows import ClueRow

BOX = re.compile(r"^(?P<bullet>[ \t]*[-*+] )\[(?P<mark>[ xX])\](?P<words> .*)", re.MULTILINE)


class ClueFound(Event, kind="clue_found"):
    importance = VITAL

    clue: Public[str] = ""
    text: Public[str]

    def words(self) -> Template:
        return t"{'Found out':b}: {self.text}"


class ClueReopened(Event, kind="clue_reopened"):
    clue: Public[str]

    def words(self) -> Template:
        return t"The GM takes back a clue"

    def takes_back(self, earlier: Event) -> bool:
        return isinstance(earlier, ClueFound) and earlier.clue == self.clue


class TickClue(Command):
    """The party has found it out, so they are told it. They never see its thread."""

    any_round = True

    clue: Key
    found: bool = True
    answer: Note = ""

    def apply(self, move: Move) -> None:
        clue = move.ruleset.library.row(ClueRow, self.clue)
        if clue is None:
            raise Refusal("That clue is in the bin.")
        if clue.is_found == self.found:
            raise Refusal(f"That clue is {'ticked off' if self.found else 'open'} already.")
        move.save(clue.model_copy(update={"is_found": self.found}))
        if self.found:
            text = move.directory.published(clue.text, self.answer)
            move.tell(ClueFound(clue=clue.key, text=text))
        else:
            move.tell(ClueReopened(clue=clue.key))


def box_label(box: re.Match[str]) -> str:
    return " ".join(links.plain(box["words"]).split())[: limits.NAME].strip()


class TickBox(Jotting):
    """A `- [ ]` in the scene's notes, by its place and its words: the notes may have changed."""

    at: Count
    label: Label
    done: bool = True

    def apply(self, move: Move) -> None:
        notes = move.scene.notes
        boxes = [*BOX.finditer(notes)][self.at :]
        if not (boxes and box_label(boxes[0]) == self.label):
            raise Refusal("The notes have changed, so nothing was ticked.")
        start, end = boxes[0].span("mark")
        move.scene.notes = f"{notes[:start]}{'x' if self.done else ' '}{notes[end:]}"
        move.tell(Noted(subject=f"{'☑' if self.done else '☐'} {self.label}"))
