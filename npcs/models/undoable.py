"""Rows that a move can make or change, and that undo can put back."""

from typing import Any, ClassVar, Self

from django.db import models

from campaign.models import Campaign, HiddenInBin, InCampaign
from rulebook.core.refusals import Refusal
from rulebook.core.state.rows import Row


class Undoable(InCampaign, HiddenInBin):
    """Moves change one with `update`, so each `save` is an edit made away from the table.

    Undo, redo and Restart leave a row alone if it has been edited since their move.
    """

    edits = models.PositiveIntegerField(default=0, editable=False)

    ROW: ClassVar[type[Row]]
    CHANGED_BY_MOVES: ClassVar[tuple[str, ...]]
    """The columns that a move may change. The fields of its `ROW` have the same names."""
    MADE_BY_MOVES: ClassVar[bool] = True
    """If not, undo has only those columns to put back, so an edit to another does not stop it."""
    RESTARTS: ClassVar[bool] = True
    """Whether restarting a scene takes back what the scene did to it."""

    class Meta:
        abstract = True

    def save(self, *args: Any, **kwargs: Any) -> None:
        saved = kwargs.get("update_fields")
        touches_a_move = not saved or any(name in saved for name in self.CHANGED_BY_MOVES)
        if (self.MADE_BY_MOVES or touches_a_move) and not self._state.adding:
            self.edits = models.F("edits") + 1
            if saved:
                kwargs["update_fields"] = {*saved, "edits"}
        super().save(*args, **kwargs)

    def as_row(self) -> Row:
        return self.ROW(**{name: getattr(self, name) for name in self.ROW.model_fields})

    @classmethod
    def from_row(cls, campaign: Campaign, row: Any, night: int) -> Self:
        """A new one, not yet saved, that a move has made on this game night."""
        raise Refusal("That has been deleted.")
