"""Retinue's own NPC file: JSON that any later release can read."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from pydantic import PositiveInt, TypeAdapter, ValidationError

from rulebook.core import limits
from rulebook.core.engine.system import AnySystem
from rulebook.core.refusals import Refusal
from rulebook.core.state.profile import Profile
from rulebook.core.versions import VERSION

FORMAT = "retinue-npcs"
# These mean something only inside one campaign.
LOCAL_FIELDS = {"portrait"}


@dataclass(frozen=True)
class NpcEntry:
    system: AnySystem
    profile: Profile


def write(entries: Iterable[NpcEntry]) -> str:
    npcs = [
        {"name": entry.profile.name, "system": entry.system.key}
        | entry.profile.model_dump(mode="json", exclude=LOCAL_FIELDS)
        for entry in entries
    ]
    return json.dumps({"format": FORMAT, "version": VERSION, "npcs": npcs}, indent=2)


def is_npc_file(document: object) -> bool:
    return isinstance(document, dict) and document.get("format") == FORMAT


def checked_version(document: Any) -> int:
    """Refuses a parsed file that cannot be read. Each of its NPCs is still to be checked."""
    if not is_npc_file(document):
        raise Refusal(f"This is not a Retinue NPC file: its “format” should be “{FORMAT}”.")
    version, npcs = _version(document.get("version")), document.get("npcs")
    if version > VERSION:
        raise Refusal(f"A newer Retinue wrote this file (version {version}). Upgrade to read it.")
    if not isinstance(npcs, list):
        raise Refusal("The file has no list of “npcs”.")
    if len(npcs) > limits.ROSTER:
        raise Refusal(f"The file has {len(npcs):,} NPCs, and can have {limits.ROSTER:,} at most.")
    return version


def _version(written: object) -> int:
    try:
        return TypeAdapter(PositiveInt).validate_python(written)
    except ValidationError:
        raise Refusal(f"The file’s “version” should be a number, such as {VERSION}.") from None
