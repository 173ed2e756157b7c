"""Finding a system's sheet form."""

from functools import lru_cache
from typing import Any

from npcs.sheets import bx, osrplus, qstar, twod20
from npcs.sheets.base import BaseSheetForm
from rulebook.core.state.profile import Sheet

LAID_OUT_BY_HAND = (bx.SheetForm, osrplus.SheetForm, qstar.SheetForm, twod20.SheetForm)


@lru_cache(maxsize=50)
def form_for(schema: type[Sheet]) -> type[BaseSheetForm[Any]]:
    """The form that was laid out for this sheet, or else the one that its fields make."""
    for form in LAID_OUT_BY_HAND:
        if form.schema is schema:
            return form
    return type("SheetForm", (BaseSheetForm,), {"schema": schema})
