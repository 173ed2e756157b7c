"""Forms that edit what is stored, by the rule in `rulebook.core.merging`."""

from typing import Any

from django import forms
from django.db import models, transaction
from django.forms.utils import pretty_name

from campaign.locking import lock_campaign
from rulebook.core import merging
from rulebook.core.merging import Parts
from rulebook.core.refusals import Question


class MergingForm(forms.Form):
    """`campaign/clashes.html` draws its `seen`, and what `clashes` with the GM's changes."""

    seen = ""
    clashes: tuple[tuple[str, str | None], ...] = ()
    """A label and what is stored, or None where that has been added to the part's own box."""
    question: Question | None = None
    """What has to be settled first. It is drawn with the clashes, and comes back as `answer`."""

    def remember(self, stored: Parts) -> None:
        self.seen = self.data.get("seen", "") if self.is_bound else merging.fingerprint(stored)

    def parts_to_save(self, typed: Parts, stored: Parts) -> tuple[str, ...]:
        """Those that this GM changed. Call it under a lock, and save none if it sets `clashes`."""
        merge = merging.merge(typed, stored, self.seen)
        self.seen = merge.seen
        self.clashes = tuple(self._clash(it, self.describe(it, stored[it])) for it in merge.clashes)
        return merge.changed

    def describe(self, part: str, stored: Any) -> str:
        """What the other person saved, in words."""
        if isinstance(stored, bool):
            return "Yes" if stored else "No"
        return "" if stored is None else str(stored)

    def label(self, part: str) -> str:
        return str(self[part].label if part in self.fields else pretty_name(part))

    def _clash(self, part: str, theirs: str) -> tuple[str, str | None]:
        if not (theirs and part in self.fields and self[part].widget_type == "textarea"):
            return self.label(part), theirs
        self.data = self.data.copy()  # type: ignore[attr-defined]
        self.data[part] = merging.both(self.data.get(part, ""), theirs)
        return self.label(part), None


class MergingModelForm[Row: models.Model](MergingForm, forms.ModelForm[Row]):
    """Each of its model's fields is one part, unless a subclass divides it otherwise."""

    saved: Row

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.instance.pk:
            self.remember(self.parts(self.instance))

    @transaction.atomic
    def merge(self) -> bool:
        """Save what this GM changed to the row as it is now, which is left in `saved`."""
        self.lock()
        self.saved = type(self.instance)._base_manager.get(pk=self.instance.pk)
        changed = self.parts_to_save(self.typed(), self.parts(self.saved))
        if not self.clashes:
            self.write(changed)
        return not self.clashes

    def lock(self) -> None:
        lock_campaign(self.instance.serializable_value("campaign"))

    def parts(self, row: Row) -> dict[str, Any]:
        return {name: getattr(row, name) for name in self._meta.fields or ()}

    def typed(self) -> dict[str, Any]:
        return self.parts(self.instance)

    def write(self, parts: tuple[str, ...]) -> None:
        for name in parts:
            setattr(self.saved, name, getattr(self.instance, name))
        self.saved.save(update_fields=parts)
