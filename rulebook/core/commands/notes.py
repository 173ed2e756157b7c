"""Words on the table: scene traits, the GM's notes and reminders, and lines for the log."""

from collections.abc import Mapping
from string.templatelib import Template
from typing import Any, ClassVar, Self

from rulebook.core import limits, links
from rulebook.core.engine.command import Command
from rulebook.core.engine.move import Move, Sight
from rulebook.core.merging import DIVIDER, Clash, fingerprint, merge
from rulebook.core.model import Amount, Key, Model, Name, Note, Sentence
from rulebook.core.refusals import Forbidden, Refusal
from rulebook.core.state.events import VITAL, Bookkeeping, Event, GmOnly, Public, Who
from rulebook.core.state.scene import Reminder, Trait
from rulebook.core.ui.prompts import Prompt


class TraitChanged(Event, kind="trait_changed"):
    name: Public[str]
    holds: Public[bool]

    def words(self) -> Template:
        return t"{'The scene' if self.holds else 'No longer'}: {self.name:b}"


class Noted(GmOnly, Bookkeeping, kind="noted"):
    subject: str

    def words(self) -> Template:
        return t"Notes changed: {self.subject}"


class Narrated(Event, kind="narrated"):
    importance = VITAL

    text: Public[str]
    by: Who | None = None

    def words(self) -> Template:
        return t"{self.by}: {self.text}" if self.by else t"{self.text}"


class Jotting(Command):
    for_prep = True
    any_round = True


class AddTrait(Jotting):
    name: Name = ""
    secret: bool = False

    def prompt(self, sight: Sight) -> Prompt:
        return self.form(
            "New scene trait",
            self.input("name", "Trait", hint="Something true here: “Thick fog”, “Narrow bridge”."),
            self.input("secret", "Keep it from the players"),
            submit="Add trait",
        )

    def apply(self, move: Move) -> None:
        if len(move.scene.traits) >= limits.ROWS:
            raise Refusal(f"A scene holds {limits.ROWS} traits at most.")
        move.scene.traits.append(Trait(key=move.dice.key(), name=self.name, secret=self.secret))
        move.tell(TraitChanged(name=self.name, holds=True), secret=self.secret)


class ChangeTrait(Jotting):
    """Reveal a secret trait, or remove any."""

    trait: Key
    reveal: bool = False

    def found(self, sight: Sight) -> Trait:
        for trait in sight.scene.traits:
            if trait.key == self.trait:
                return trait
        raise Refusal("That trait is already gone.")

    def prompt(self, sight: Sight) -> Prompt:
        trait = self.found(sight)
        reveal = sight.button("Reveal", ChangeTrait(trait=self.trait, reveal=True))
        remove = sight.button("Remove", ChangeTrait(trait=self.trait), "danger")
        return self.form(trait.name, options=(reveal, remove) if trait.secret else (remove,))

    def apply(self, move: Move) -> None:
        trait = self.found(move)
        if self.reveal:
            trait.secret = False
        else:
            move.scene.traits.remove(trait)
        move.tell(TraitChanged(name=trait.name, holds=self.reveal), secret=trait.secret)


class Rewriting(Jotting):
    """Editing stored prose, which someone else may be editing too."""

    divider: ClassVar[str] = DIVIDER

    seen: Sentence = ""

    def to_edit(self, sight: Sight, stored: Mapping[str, Any]) -> Self:
        """This command as its form opens."""
        prose = {name: sight.directory.editable(stored[name]) for name in self.with_links}
        return self.model_copy(update={**stored, **prose, "seen": fingerprint(stored)})

    def rewrite(self, move: Move, holder: Model, typed: dict[str, str]) -> None:
        stored = {name: getattr(holder, name) for name in typed}
        for name in typed.keys() & self.with_links:
            typed[name] = move.directory.bound(typed[name], stored[name])
        merged = merge(typed, stored, self.seen)
        if merged.clashes:
            raise Clash(merged, stored, self.divider)
        for name in merged.changed:
            setattr(holder, name, typed[name])


class SetNotes(Rewriting):
    """An answer that is left out stays as it was, so buttons need not carry the text."""

    with_links = ("notes", "read_aloud")

    notes: Note = ""
    read_aloud: Note = ""

    def prompt(self, sight: Sight) -> Prompt:
        now = self.to_edit(sight, sight.scene.model_dump(include=set(self.with_links)))
        return self.form(
            "Scene notes",
            now.input("read_aloud", "To read aloud"),
            now.input("notes", "Private notes", hint="Markdown works in both."),
            submit="Save notes",
            seen=now.seen,
        )

    def apply(self, move: Move) -> None:
        self.rewrite(move, move.scene, self.model_dump(exclude={"seen"}, exclude_unset=True))
        move.tell(Noted(subject="the scene"))


class SetFigureNote(Rewriting):
    with_links = ("note",)

    figure: Key
    note: Note = ""

    def prompt(self, sight: Sight) -> Prompt:
        figure = sight.figure(self.figure)
        now = self.to_edit(sight, {"note": figure.note})
        note = now.input("note", "Your note for this scene")
        return self.form(f"A note on {figure.name}", note, submit="Save note", seen=now.seen)

    def apply(self, move: Move) -> None:
        figure = move.figure(self.figure)
        self.rewrite(move, figure, {"note": self.note})
        move.tell(Noted(subject=figure.name))


class AddReminder(Jotting):
    text: Sentence = ""
    round: Amount = 1

    def prompt(self, sight: Sight) -> Prompt:
        inputs = self.input("text", "Remind me that"), self.input("round", "In round")
        return self.form("New reminder", *inputs, submit="Add reminder")

    def apply(self, move: Move) -> None:
        if not self.text:
            raise Refusal("Write what to remind you of.")
        if self.round < move.scene.round:
            raise Refusal(f"Round {self.round} is over. This is round {move.scene.round}.")
        if len(move.scene.reminders) >= limits.ROWS:
            raise Refusal(f"A scene holds {limits.ROWS} reminders at most.")
        move.scene.reminders.append(Reminder(key=move.dice.key(), round=self.round, text=self.text))
        move.tell(Noted(subject=f"a reminder for round {self.round}"))


class RemoveReminder(Jotting):
    reminder: Key

    def apply(self, move: Move) -> None:
        kept = [reminder for reminder in move.scene.reminders if reminder.key != self.reminder]
        if kept == move.scene.reminders:
            raise Refusal("That reminder is already gone.")
        move.scene.reminders = kept
        move.tell(Noted(subject="a reminder is gone"))


class Writing(Command):
    """A line that players may read. The GM's `answer` lets it name someone whom they don't know."""

    with_links = ("text",)

    answer: Note = ""

    def written(self, move: Move, text: str, *, is_public: bool) -> str:
        if not move.is_gm:
            return links.plain(text)
        bound = move.directory.bound(text)
        return move.directory.published(bound, self.answer) if is_public else bound


class Narrate(Writing):
    """A line of someone's own prose, so that the log reads back as a story."""

    for_players = True
    any_round = True

    text: Note = ""
    secret: bool = False

    def require(self, sight: Sight) -> None:
        if self.secret and not sight.is_gm:
            raise Forbidden("Only the GM can write in secret.")

    def prompt(self, sight: Sight) -> Prompt:
        secret = [self.input("secret", "Keep it from the players")] if sight.is_gm else []
        text = self.input("text", "What happens?")
        return self.form("Write in the log", text, *secret, submit="Add to the log")

    def apply(self, move: Move) -> None:
        if not self.text:
            raise Refusal("Write something first.")
        text = self.written(move, self.text, is_public=not self.secret)
        move.tell(Narrated(text=text, by=move.caller_who()), secret=self.secret)
