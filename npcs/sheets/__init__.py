"""Editing a profile."""

from npcs.sheets.base import BaseSheetForm
from npcs.sheets.editor import ProfileForm
from npcs.sheets.lookup import form_for

__all__ = ["BaseSheetForm", "ProfileForm", "form_for"]
