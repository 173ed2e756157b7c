"""The register of rulings, read from the page of the docs that holds it."""

import re
from dataclasses import dataclass
from functools import cache

from django.conf import settings
from django.utils.text import slugify

_HEADING = re.compile(r"^(##+) (.+)$", re.MULTILINE)
_ROW = re.compile(r"^\| (.+?) \| (.+) \| `test_.+ \|$", re.MULTILINE)


@dataclass(frozen=True)
class Topic:
    """The questions and answers under one heading."""

    game: str
    name: str
    rulings: tuple[tuple[str, str], ...]

    def __str__(self) -> str:
        return f"{self.game}: {self.name}"

    @property
    def anchor(self) -> str:
        return slugify(str(self))


@cache
def topics() -> dict[str, Topic]:
    """By the name that a prompt knows each by, such as "OSR+: Engaging"."""
    text = (settings.BASE_DIR / "docs" / "rulings.md").read_text(encoding="utf-8")
    _, *parts = _HEADING.split(text)
    found, game = [], ""
    for marks, heading, body in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        if marks == "##":
            game = heading
        else:
            found.append(Topic(game, heading, tuple(_ROW.findall(body))))
    return {str(topic): topic for topic in found}
