"""Finding a system's sheet form."""

from functools import lru_cache
from typing import Any

from npcs.sheets.base import BaseSheetForm
from rulebook.core.state.profile import Sheet


@lru_cache(maxsize=50)
def form_for(schema: type[Sheet]) -> type[BaseSheetForm[Any]]:
    """The form that was laid out for this sheet, or else the one that its fields make."""
    from npcs.sheets import bx, osrplus, qstar, twod20  # Slow to build, and needed only here.

    for form in (bx.SheetForm, osrplus.SheetForm, qstar.SheetForm, twod20.SheetForm):
        if form.schema is schema:
            return form
    return type("SheetForm", (BaseSheetForm,), {"schema": schema})
