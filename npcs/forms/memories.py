"""Writing a memory away from the table."""

from typing import Any

from django import forms
from django.db import transaction

from npcs.links.forms import LinkingForm
from npcs.models import Memory
from rulebook.core import limits
from rulebook.core.commands.memories import require_room_for_memory


def require_room(memory: Memory) -> None:
    """Call it under the campaign's lock."""
    counts = memory.npc.memories.count(), memory.campaign.memories.count()
    require_room_for_memory(memory.npc.name, *counts)


class MemoryForm(LinkingForm[Memory]):
    """A promise is open when it is made. Ticking it off has a button of its own."""

    prefix = "memory"
    with_links = ("text",)
    night = forms.IntegerField(
        label="Game night", min_value=0, max_value=limits.NUMBER, help_text="0 is before the first."
    )

    class Meta:
        model = Memory
        fields = ("text", "night", "is_promise", "is_known")
        labels = {"text": "Memory", "is_promise": "A promise", "is_known": "Players know it"}
        help_texts = {"is_known": "They read it in the notebook, and never under an alias."}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # A browser would cut a longer paste short without a word.
        del self.fields["text"].widget.attrs["maxlength"]

    def clean_text(self) -> str:
        return " ".join(self.cleaned_data["text"].split())

    def told_before(self, name: str) -> str | None:
        if not self.cleaned_data["is_known"]:
            return None
        return self.instance.text if self.instance.is_known else ""

    @transaction.atomic
    def add(self) -> None:
        self.lock()
        require_room(self.instance)
        self.instance.is_open = self.instance.is_promise
        self.save()

    def write(self, parts: tuple[str, ...]) -> None:
        if "is_promise" in parts:
            self.instance.is_open = self.instance.is_promise
            parts = (*parts, "is_open")
        super().write(parts)
