"""Forms whose text may hold links."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, ClassVar

from django import forms
from django.db import models

from campaign.forms.merging import MergingForm, MergingModelForm
from npcs.links.directory import CampaignDirectory
from rulebook.core.refusals import Question, Refusal


@contextmanager
def refusals_as_faults(form: MergingForm) -> Iterator[None]:
    try:
        yield
    except Question as question:
        form.question = question
        raise forms.ValidationError("This tells players a name. Choose above.") from question
    except Refusal as refusal:
        raise forms.ValidationError(str(refusal)) from refusal


class LinkingForm[Row: models.Model](MergingModelForm[Row]):
    """Its instance has a campaign."""

    with_links: ClassVar[tuple[str, ...]]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.directory = CampaignDirectory(self.instance.campaign)  # type: ignore[attr-defined]
        for name in self.with_links:
            self.fields[name].widget.attrs["data-links"] = True
            self.initial[name] = self.directory.editable(getattr(self.instance, name))

    def told_before(self, name: str) -> str | None:
        """What players could already read of a field, or None if they will not read it."""
        return None

    def clean(self) -> None:
        for name in self.cleaned_data.keys() & self.with_links:
            try:
                with refusals_as_faults(self):
                    self.cleaned_data[name] = self._bound(name)
                self.fields[name].run_validators(self.cleaned_data[name])
            except forms.ValidationError as fault:
                self.add_error(name, fault)
        super().clean()

    def _bound(self, name: str) -> str:
        bound = self.directory.bound(self.cleaned_data[name], getattr(self.instance, name))
        if (told := self.told_before(name)) is None:
            return bound
        return self.directory.published(bound, self.data.get("answer", ""), told)

    def describe(self, part: str, stored: Any) -> str:
        described = super().describe(part, stored)
        return self.directory.editable(described) if part in self.with_links else described
