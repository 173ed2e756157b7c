"""Lines of text that search reads."""

from typing import Any

from django.db import models

from npcs.folding import fold
from rulebook.core import limits, links


class SearchedLine(models.Model):
    text = models.CharField(max_length=limits.LINE)
    folded = models.TextField(editable=False, default="")

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return links.plain(self.text)

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.folded = fold_line(self.text)
        if "text" in (saved := kwargs.get("update_fields") or ()):
            kwargs["update_fields"] = {*saved, "folded"}
        super().save(*args, **kwargs)


class DatedLine(SearchedLine):
    """`night` is numbered as in the chronicle. 0 is before the first."""

    night = models.PositiveIntegerField(default=0)

    class Meta:
        abstract = True


def fold_line(text: str) -> str:
    """As players read it, so a link under an alias is not found by the real name."""
    return fold(links.plain(text))
