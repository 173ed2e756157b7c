"""The sheet for any other game needs no layout of its own."""

from npcs.sheets.base import BaseSheetForm
from rulebook.plain.models import Sheet


class SheetForm(BaseSheetForm[Sheet]):
    schema = Sheet
