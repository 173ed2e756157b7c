"""Holding something up for everyone, and whispering to one character."""

from string.templatelib import Template

from rulebook.core.commands.notes import Writing
from rulebook.core.commands.targets import ForNpc
from rulebook.core.engine.command import Command
from rulebook.core.engine.move import Move, Sight
from rulebook.core.model import Key, Note, Sentence
from rulebook.core.refusals import AgainstTheRules, Refusal
from rulebook.core.state.events import NEWS, VITAL, Bookkeeping, Event, GmOnly, Public, Who
from rulebook.core.state.scene import Showing
from rulebook.core.ui.prompts import Prompt


class ReadAloud(Event, kind="read_aloud"):
    importance = NEWS

    text: Public[str]

    def words(self) -> Template:
        return t"{self.text}"

    def takes_back(self, earlier: Event) -> bool:
        return isinstance(earlier, ReadAloud) and earlier.text == self.text


class PictureShown(Bookkeeping, kind="picture_shown"):
    def words(self) -> Template:
        return t"The GM shows a picture"


class TakenDown(GmOnly, Bookkeeping, kind="taken_down"):
    def words(self) -> Template:
        return t"What was shown is taken down"


class Whispered(GmOnly, kind="whispered"):
    """The app hands it to the `seats`, and to nobody else."""

    importance = VITAL

    to: Who
    text: str
    seats: list[str] = []

    def words(self) -> Template:
        return t"To {self.to} only: {self.text}"


class ShowReadAloud(Command):
    any_round = True

    answer: Note = ""

    def require(self, sight: Sight) -> None:
        if not sight.scene.read_aloud:
            raise Refusal("There is nothing to read aloud. Write it under Notes.")

    def apply(self, move: Move) -> None:
        text = move.directory.published(move.scene.read_aloud, self.answer)
        move.scene.showing = Showing(text=text)
        move.tell(ReadAloud(text=text))


class ShowPicture(Command):
    """The app gives this itself, once it has stored an upload."""

    any_round = True

    picture: Key

    def apply(self, move: Move) -> None:
        move.scene.showing = Showing(picture=self.picture)
        move.tell(PictureShown())


class ShowPortrait(ForNpc):
    any_round = True

    def require(self, sight: Sight) -> None:
        figure = sight.npc(self.figure)
        if not figure.profile.portrait:
            raise Refusal(f"{figure.name} has no portrait.")

    def check(self, sight: Sight) -> None:
        if (figure := sight.figure(self.figure)).masked or figure.hidden:
            raise AgainstTheRules(f"Players would see {figure.name}’s real face.")

    def apply(self, move: Move) -> None:
        ShowPicture(picture=move.figure(self.figure).profile.portrait).apply(move)


class TakeDown(Command):
    any_round = True

    def require(self, sight: Sight) -> None:
        if not sight.scene.showing:
            raise Refusal("Nothing is being shown.")

    def apply(self, move: Move) -> None:
        move.scene.showing = None
        move.tell(TakenDown())


class Whisper(Writing):
    any_round = True

    figure: Key
    text: Sentence = ""

    def require(self, sight: Sight) -> None:
        if not sight.figure(self.figure).is_character:
            raise Refusal("Only a player’s character can be whispered to.")

    def prompt(self, sight: Sight) -> Prompt:
        name = sight.figure(self.figure).name
        return self.form(f"Whisper to {name}", self.input("text", "Whisper…"), submit="Whisper")

    def apply(self, move: Move) -> None:
        figure = move.figure(self.figure)
        if not self.text:
            raise Refusal("Write what to whisper first.")
        if not (seats := move.ruleset.library.seats(figure.ref)):
            raise Refusal(f"No phone is seated as {figure.name}, so nobody would get it.")
        text = self.written(move, self.text, is_public=True)
        move.scene.has_whispers = True
        move.tell(Whispered(to=figure.who, text=text, seats=seats))
