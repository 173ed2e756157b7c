"""Choosing, keeping or removing a portrait."""

from typing import IO, Any, Literal

from django import forms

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


def chosen_portrait(
    choice: bytes | Literal[False] | None, current: Portrait | None, campaign: Campaign | None
) -> Portrait | None:
    """The portrait that a PortraitField's cleaned value asks for, saved if it is new."""
    if choice is None:
        return current
    return Portrait.objects.create(campaign=campaign, data=choice) if choice else None
