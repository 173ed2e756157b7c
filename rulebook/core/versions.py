"""The version of what Retinue stores, and the one place where an older version is upgraded.

Defaults are left out of stored JSON, so changing one is a new version, like renaming a field.
Scenes and sheets carry their version. The rest have that of the database or archive they are in.
"""

from typing import Literal

from rulebook.core.refusals import Refusal

VERSION = 2

type Shape = Literal["scene", "sheet", "lasting state", "event", "house rules", "archive"]


def upgraded[Stored](shape: Shape, stored: Stored, version: int) -> Stored:
    """`stored` as today's models take it. Version 2 only adds to version 1: it needs no step."""
    if version > VERSION:
        raise Refusal(
            f"This {shape} was saved by a newer Retinue: it is version {version}, "
            f"and this one reads up to {VERSION}. Upgrade Retinue to open it."
        )
    return stored
