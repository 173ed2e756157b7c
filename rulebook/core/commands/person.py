"""Changing who someone is without leaving the table."""

from typing import ClassVar

from rulebook.core.commands.attitudes import SetAttitude
from rulebook.core.commands.notes import Noted, Rewriting
from rulebook.core.commands.secrecy import ChangeOfName
from rulebook.core.engine.move import Move, Sight
from rulebook.core.merging import merge
from rulebook.core.model import Label, Sentence
from rulebook.core.state.profile import ATTITUDES, PERSON, Attitude
from rulebook.core.ui.prompts import Prompt


class EditPerson(Rewriting, ChangeOfName):
    """An answer that is left out stays as it was, so the button need not carry any secret."""

    divider: ClassVar[str] = " / "
    with_links = ("manner", "want", "secret")

    calling: Label = ""
    manner: Sentence = ""
    want: Sentence = ""
    secret: Sentence = ""
    attitude: Attitude = "neutral"

    def check(self, sight: Sight) -> None:
        """Players see a calling as they see a name."""
        stored = sight.figure(self.figure).profile.calling
        if "calling" in self.model_fields_set and self.calling != stored:
            super().check(sight)

    def prompt(self, sight: Sight) -> Prompt:
        figure = sight.figure(self.figure)
        now = self.to_edit(sight, figure.profile.model_dump(include=set(PERSON)))
        return self.form(
            f"Who is {figure.name}?",
            now.input("calling", "Calling", narrow=True),
            now.input("attitude", "Attitude", ATTITUDES, narrow=True),
            now.input("manner", "Manner"),
            now.input("want", "Wants"),
            now.input("secret", "Secret"),
            help="Players see the calling. The rest is yours alone.",
            submit="Save",
            seen=now.seen,
        )

    def apply(self, move: Move) -> None:
        """Only words can clash. Of two attitudes, the later stands."""
        figure = move.figure(self.figure)
        typed = self.model_dump(include=set(PERSON), exclude_unset=True)
        changed = merge(typed, figure.profile.model_dump(include=set(PERSON)), self.seen).changed
        typed.pop("attitude", None)
        self.rewrite(move, figure.profile, typed)
        figure.rolled = [part for part in figure.rolled if part not in changed]
        move.tell(Noted(subject=figure.name))
        if "attitude" in changed:
            SetAttitude(figure=self.figure, attitude=self.attitude).apply(move)
