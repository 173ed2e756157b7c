"""Choosing, keeping or removing a portrait."""

from typing import IO, Any, Literal

from django import forms
from django.db import models, transaction

from campaign.forms.merging import MergingModelForm
from campaign.models import Campaign, Portrait
from campaign.portraits import encode_portrait


class PortraitInput(forms.ClearableFileInput):
    """On a form that comes back unsaved, it says that the browser has dropped the file."""

    template_name = "retinue/widgets/portrait.html"
    was_chosen = False

    def value_from_datadict(self, data: Any, files: Any, name: str) -> Any:
        self.was_chosen = name in files
        return super().value_from_datadict(data, files, name)

    def get_context(self, name: str, value: Any, attrs: Any) -> dict[str, Any]:
        return super().get_context(name, value, attrs) | {"was_chosen": self.was_chosen}

    def is_initial(self, value: object) -> bool:
        return bool(value)


class PortraitField(forms.FileField):
    """Give it a true `initial` when there is a portrait to remove.

    It cleans to the encoded picture, to False for "remove it", or to None for "leave it".
    """

    widget = PortraitInput(attrs={"accept": "image/*"})

    def __init__(self, **kwargs: Any) -> None:
        kwargs.setdefault("label", "Portrait")
        super().__init__(required=False, **kwargs)

    def clean(self, data: Any, initial: Any = None) -> bytes | Literal[False] | None:
        upload: IO[bytes] | Literal[False] | None = super().clean(data)
        return upload if upload is None or upload is False else encode_portrait(upload)


class PortraitForm[Row: models.Model](MergingModelForm[Row]):
    """For a row that has a `portrait`."""

    picture = PortraitField()

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["picture"] = self.instance.serializable_value("portrait") is not None

    @property
    def campaign(self) -> Campaign | None:
        """Who owns a new portrait. The bestiary's belong to no campaign."""
        return getattr(self.instance, "campaign", None)

    @transaction.atomic
    def save(self, commit: bool = True) -> Row:
        self._set_portrait()
        return super().save(commit)

    def parts(self, row: Row) -> dict[str, Any]:
        return super().parts(row) | {"portrait": row.serializable_value("portrait")}

    def typed(self) -> dict[str, Any]:
        typed = super().typed()
        if (picture := self.cleaned_data["picture"]) is None:
            del typed["portrait"]
        else:
            typed["portrait"] = "a new one" if picture else None
        return typed

    def describe(self, part: str, stored: Any) -> str:
        return super().describe(
            part, stored and "Another picture" if part == "portrait" else stored
        )

    def write(self, parts: tuple[str, ...]) -> None:
        self._set_portrait()
        super().write(parts)

    def _set_portrait(self) -> None:
        if (data := self.cleaned_data["picture"]) is not None:
            portrait = Portrait.objects.create(campaign=self.campaign, data=data) if data else None
            self.instance.portrait = portrait  # type: ignore[attr-defined]
