"""The one form for a profile, whether it is a template's or a roster NPC's."""

from collections.abc import Mapping
from typing import Any

import pydantic
from django import forms
from django.core.validators import MaxValueValidator

from campaign.forms.portrait import PortraitForm
from campaign.schema_forms.fields import field_for
from campaign.schema_forms.slots import Slot
from npcs.models import Profiled
from npcs.sheets.base import readable, without_faults
from npcs.sheets.lookup import form_for
from npcs.sheets.review import Review
from rulebook.core import limits
from rulebook.core.model import explain
from rulebook.core.state.profile import PERSON, TIERS, Profile

SLOTS = {slot.name: slot for slot in Slot.of(Profile).parts}
# They are only legal together, so they are saved together or not at all.
STATS, STATS_COLUMNS = "stats", ("tier", "level", "sheet")


def profile_field(name: str, label: str, help_text: str = "") -> forms.Field:
    field = field_for(SLOTS[name])
    field.label, field.help_text = label, help_text
    return field


class ProfileForm[Row: Profiled](PortraitForm[Row]):
    """Needs an `instance` that knows its system, even a new one. `npcs/editor.html` draws it."""

    name = profile_field("name", "Name")
    calling = profile_field("calling", "Calling", "Players see it once they meet.")
    manner = profile_field("manner", "Manner", "How to play them. Players never see it.")
    want = profile_field("want", "Wants", "Such as “to leave early”. Players never see it.")
    secret = profile_field("secret", "Secret", "For GMs only.")
    attitude = profile_field("attitude", "Attitude to the party")
    tags = profile_field("tags", "Story tags")
    public_notes = profile_field("public_notes", "Public notes", "Players may read these.")
    private_notes = profile_field("private_notes", "Private notes", "For GMs only.")
    has_sheet = forms.BooleanField(label="Has a sheet", required=False)

    class Meta:
        fields: tuple[str, ...] = (
            "name",
            *PERSON,
            "tags",
            "public_notes",
            "private_notes",
            "tier",
            "level",
        )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.system = self.instance.rules
        stored = self.instance.sheet
        sheet_form, blank = form_for(self.system.sheet_type), self.system.blank_sheet()
        fresh = blank.model_dump(mode="json") if blank and stored is None else {}
        profile = None if stored is None else self.instance.profile
        self.sheet_form = sheet_form(
            self.data if self.is_bound else None,
            instance=profile and sheet_form.opened(profile, profile.sheet),
            initial=sheet_form.root.flatten(fresh),
        )
        self._word_the_level()
        self.initial.setdefault("has_sheet", stored is not None)

    def _word_the_level(self) -> None:
        """Whatever is wrong with it, the message gives the range."""
        level, name = self.fields["level"], self.system.levels.name
        allowed = (
            f"{name} must be a whole number from {self.system.levels.all[0]} to {limits.LEVEL}."
        )
        level.label = name
        level.error_messages = dict.fromkeys(("required", "invalid", "min_value"), allowed)
        level.validators = [*level.validators, MaxValueValidator(limits.LEVEL, allowed)]

    def clean(self) -> None:
        super().clean()
        has_sheet = self.cleaned_data["has_sheet"]
        if not has_sheet:
            self.sheet_form.errors.clear()
        if not (self.errors or self.sheet_form.errors):
            self._check_profile(self.sheet_form.validated if has_sheet else None)
        if self.sheet_form.errors:
            self.add_error(None, "Something on the sheet needs fixing. It is marked below.")

    def clean_attitude(self) -> str:
        """A page that was opened before there were attitudes sends none."""
        return str(self.cleaned_data["attitude"] or self.instance.attitude)

    def _check_profile(self, sheet: pydantic.BaseModel | None) -> None:
        typed = self._profile_values(self.cleaned_data) | {"sheet": sheet}
        try:
            profile = self.system.profile_type.model_validate(typed)
        except pydantic.ValidationError as failure:
            place = failure.errors()[0]["loc"]
            self._refuse(str(place[0]) if place else "", explain(failure))
            return
        for name, fault in self.system.faults(profile).items():
            self._refuse(name, fault)
        columns = self.instance.columns_for(self._completed(profile))
        self.cleaned_data |= {name: columns[name] for name in self.cleaned_data if name in typed}
        self.instance.sheet = columns["sheet"]

    def _completed(self, profile: Profile) -> Profile:
        sheet = profile.sheet and self.sheet_form.completed(profile, profile.sheet)
        return profile.model_copy(update={"sheet": sheet})

    def _refuse(self, name: str, message: str) -> None:
        if name in self.sheet_form.fields:
            self.sheet_form.add_error(name, message)
        else:
            self.add_error(name if name in self.fields else None, message)

    def _profile_values(self, values: Mapping[str, Any]) -> dict[str, Any]:
        return {name: values[name] for name in self.instance.PROFILE_COLUMNS if name in values}

    def has_changed(self) -> bool:
        return super().has_changed() or self.sheet_form.has_changed()

    def parts(self, row: Row) -> dict[str, Any]:
        parts = super().parts(row)
        columns = row.columns_for(row.profile)
        parts |= {name: columns[name] for name in (*parts, "sheet") if name in columns}
        parts[STATS] = [parts.pop(name) for name in STATS_COLUMNS]
        return parts

    def describe(self, part: str, stored: Any) -> str:
        if part == STATS:
            profile = self.saved.profile
            return f"{TIERS[profile.tier]}\n{self.system.stat_block(profile)}"
        return "\n".join(stored) if part == "tags" else super().describe(part, stored)

    def write(self, parts: tuple[str, ...]) -> None:
        stats = STATS_COLUMNS if STATS in parts else ()
        super().write((*stats, *(part for part in parts if part != STATS)))

    @property
    def review(self) -> Review:
        """The preview of what is in the form, valid or not."""
        if self.is_bound:
            values = self._profile_values(readable(self))
            values["sheet"] = self.sheet_form.draft() if self["has_sheet"].data else None
        else:
            values = self._profile_values(self.initial)
            values["sheet"] = self._first_sheet() if self["has_sheet"].value() else None
        values["name"] = values.get("name") or "Unnamed"
        profile = without_faults(self.system.profile_type, values)
        return Review(self.system, profile and self._completed(profile))

    def _first_sheet(self) -> pydantic.BaseModel | None:
        """What the sheet's fields hold before anything is typed."""
        stored = self.sheet_form.instance
        return stored or self.system.blank_sheet() or without_faults(self.system.sheet_type, {})
