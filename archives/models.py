"""What the GM writes into the chronicle, and the version of everything that is stored."""

from typing import Any

from django.db import models

from encounters.models import GameNight
from npcs.models.lines import fold_line
from rulebook.core import limits
from rulebook.core.versions import VERSION


class Recap(models.Model):
    """A game night's recap, for the GMs or for the players, as a GM last saved it.

    Until then there is no row, and the night is drafted afresh from its log.
    """

    night = models.ForeignKey(GameNight, models.CASCADE, related_name="recaps")
    for_players = models.BooleanField()
    text = models.TextField(max_length=limits.NOTE)
    published_at = models.DateTimeField(null=True, blank=True)
    words = models.TextField(blank=True, editable=False)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["night", "for_players"], name="one_recap_an_audience"),
        )

    def __str__(self) -> str:
        return f"{self.night}: the {'players’' if self.for_players else 'GM’s'} recap"

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.words = fold_line(self.text).replace("\\", "")
        super().save(*args, **kwargs)


class DataVersion(models.Model):
    """The one row that says which upgrade steps the database's JSON has had."""

    version = models.PositiveSmallIntegerField(default=VERSION)

    def __str__(self) -> str:
        return f"Version {self.version}"
