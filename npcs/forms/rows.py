"""Goals, threads and clues, as a GM writes them."""

from typing import Any, ClassVar

from django import forms
from django.db import models, transaction
from django.db.models import F

from npcs.links.forms import LinkingForm
from npcs.models import Clue, Goal, Thread
from npcs.sheets.editor import profile_field
from rulebook.core import limits


class RowForm[Row: models.Model](LinkingForm[Row]):
    when_full: ClassVar[str]
    """The error for a new row, when there are as many as there may be."""

    def is_full(self) -> bool:
        raise NotImplementedError

    @transaction.atomic
    def store(self) -> bool:
        if self.instance.pk:
            return self.merge()
        self.lock()
        if self.is_full():
            self.add_error(None, self.when_full)
            return False
        self.save()
        return True


class GoalForm(RowForm[Goal]):
    with_links = ("outcome",)
    when_full = f"A campaign holds {limits.GOALS} unfilled goals. Remove one first."

    name = profile_field("name", "Means to", "Such as “Seize the sluice”. Rumours are made of it.")
    outcome = profile_field("secret", "When it fills", "What happens then. For GMs only.")
    segments = forms.IntegerField(min_value=1, max_value=limits.SEGMENTS)
    value = forms.IntegerField(label="Filled so far", min_value=0, max_value=limits.SEGMENTS)

    class Meta:
        model = Goal
        fields = ("name", "outcome", "segments", "value")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.instance.seen is not None:
            self.fields["name"].help_text = "You have shown this goal, so players read it."

    def clean_value(self) -> int:
        value: int = self.cleaned_data["value"]
        if value > (segments := self.cleaned_data.get("segments", value)):
            raise forms.ValidationError(f"It has only {segments} segments.")
        return value

    def is_full(self) -> bool:
        unfilled = self.instance.campaign.goals.filter(value__lt=F("segments"))
        return unfilled.count() >= limits.GOALS


class ThreadForm(RowForm[Thread]):
    with_links = ("notes",)
    when_full = f"A campaign holds {limits.THREADS} threads. Move one to the bin first."

    name = profile_field("name", "The question", "Such as “Who drowned the lower town?”")
    notes = profile_field("private_notes", "Notes", "Players see neither of these.")

    class Meta:
        model = Thread
        fields = ("name", "notes", "is_closed")
        labels = {"is_closed": "It is answered, or dropped"}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not self.instance.pk:
            del self.fields["is_closed"]

    def is_full(self) -> bool:
        return self.instance.campaign.threads.count() >= limits.THREADS


class ClueForm(RowForm[Clue]):
    with_links = ("text",)
    when_full = f"A thread holds {limits.CLUES} clues. Start another thread."

    text = profile_field("secret", "A clue", "Players read these words when you tick it off.")

    class Meta:
        model = Clue
        fields = ("text",)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["text"].required = True

    def is_full(self) -> bool:
        return self.instance.thread.clues.count() >= limits.CLUES
