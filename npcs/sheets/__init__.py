"""Editing a profile. A system's sheet form is `SheetForm` in the module named for its folder."""

from npcs.sheets.base import BaseSheetForm, form_for
from npcs.sheets.editor import ProfileForm

__all__ = ["BaseSheetForm", "ProfileForm", "form_for"]
