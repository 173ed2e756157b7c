"""Forms whose text may hold links."""

from typing import Any, ClassVar

from django import forms
from django.db import models

from campaign.forms.merging import MergingModelForm
from npcs.links.directory import CampaignDirectory
from rulebook.core.refusals import Question, Refusal


class LinkingForm[Row: models.Model](MergingModelForm[Row]):
    """Its instance has a campaign. `campaign/clashes.html` draws any `question`."""

    with_links: ClassVar[tuple[str, ...]]
    question: Question | None = None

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
                self.cleaned_data[name] = self._bound(name)
                self.fields[name].run_validators(self.cleaned_data[name])
            except Question as question:
                self.question = question
                self.add_error(name, "This would tell players a name. Choose what to do, above.")
            except Refusal as refusal:
                self.add_error(name, str(refusal))
            except forms.ValidationError as too_long:
                self.add_error(name, too_long)
        super().clean()

    def _bound(self, name: str) -> str:
        bound = self.directory.bound(self.cleaned_data[name], getattr(self.instance, name))
        if (told := self.told_before(name)) is None:
            return bound
        return self.directory.published(bound, self.data.get("answer", ""), told)

    def describe(self, part: str, stored: Any) -> str:
        described = super().describe(part, stored)
        return self.directory.editable(described) if part in self.with_links else described
