"""Nothing that is stored changes shape unnoticed."""

from typing import Literal

import pytest
from pydantic import Field

from rulebook.core.model import Count, Model
from tests.archives.shapes import PINNED, Shape, lines

INSTRUCTIONS = """The shape of stored JSON has changed:

{changes}

A new event, or a new field with a default, needs no upgrade. Nor does a wider limit.
If a field is renamed, removed, narrowed, newly required or has another default, then what users
have stored would be refused or misread. Add a step for it to rulebook/core/versions.py: see
"Versions" in docs/archives.md. A new column belongs in archives/upgrading, for steps to reach it.

Then run bin/pin-shapes, and commit tests/archives/stored_shapes.txt."""


def test_every_stored_shape_is_as_pinned():
    pinned, now = set(PINNED.read_text("utf-8").splitlines()), set(lines())
    if changes := [f"{'+' if it in now else '-'} {it}" for it in sorted(pinned ^ now)]:
        pytest.fail(INSTRUCTIONS.format(changes="\n".join(changes)), pytrace=False)


def test_a_shape_has_names_types_limits_and_defaults_but_no_wording():
    class Wound(Model):
        """Some words."""

        place: Literal["leg", "arm"] = "leg"

    class Body(Model):
        hp: Count = Field(title="Hit points")
        wounds: list[Wound] = Field(default_factory=list)

    assert sorted(Shape(Body, "body")) == [
        "body.hp: int ge=0 le=9999",
        "body.wounds: list[object] = []",
        'body.wounds[].place: "arm" | "leg" = "leg"',
    ]
