"""Retinue's own NPC file: JSON that any later release can read."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from pydantic import PositiveInt, TypeAdapter, ValidationError

from rulebook.core import limits
from rulebook.core.model import refusing_invalid
from rulebook.core.profile import Profile
from rulebook.core.refusals import Refusal
from rulebook.core.system import AnySystem
from rulebook.registry import SYSTEMS

FORMAT = "retinue-npcs"
VERSION = 1
# These mean something only inside one campaign.
LOCAL_FIELDS = {"portrait"}


@dataclass(frozen=True)
class Entry:
    system: AnySystem
    profile: Profile


def write(entries: Iterable[Entry]) -> str:
    npcs = [
        {"name": entry.profile.name, "system": entry.system.key}
        | entry.profile.model_dump(mode="json", exclude=LOCAL_FIELDS)
        for entry in entries
    ]
    return json.dumps({"format": FORMAT, "version": VERSION, "npcs": npcs}, indent=2)


def read(text: str) -> list[Entry]:
    """Every NPC in the file, or a `Refusal` that names the first thing wrong."""
    try:
        document = json.loads(text)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise Refusal(f"The file is not valid JSON at {where}: {error.msg}.") from None
    except RecursionError, ValueError:
        raise Refusal("The file is nested too deeply, or holds an endless number.") from None
    return [entry(record, number) for number, record in enumerate(records(document), 1)]


def is_npc_file(document: object) -> bool:
    return isinstance(document, dict) and document.get("format") == FORMAT


def records(document: Any) -> list[object]:
    """The NPCs of a parsed file, each still to be checked by `entry`."""
    if not is_npc_file(document):
        raise Refusal(f"This is not a Retinue NPC file: its “format” should be “{FORMAT}”.")
    version, npcs = _version(document.get("version")), document.get("npcs")
    if version > VERSION:
        raise Refusal(f"A newer Retinue wrote this file (version {version}). Upgrade to read it.")
    if not isinstance(npcs, list):
        raise Refusal("The file has no list of “npcs”.")
    if len(npcs) > limits.ROSTER:
        raise Refusal(f"The file has {len(npcs):,} NPCs, and can have {limits.ROSTER:,} at most.")
    return npcs


def _version(written: object) -> int:
    try:
        return TypeAdapter(PositiveInt).validate_python(written)
    except ValidationError:
        raise Refusal(f"The file’s “version” should be a number, such as {VERSION}.") from None


def entry(record: object, number: int) -> Entry:
    if not isinstance(record, dict):
        raise Refusal(f"NPC {number} should be an object with a “name” and a “system”.")
    name = record.get("name")
    who = f"NPC {number}, {name[:40]!r}" if name and isinstance(name, str) else f"NPC {number}"
    system = SYSTEMS.get(str(record.get("system")).strip().casefold())
    if system is None:
        raise Refusal(f"{who}: “system” should be one of {', '.join(SYSTEMS)}.")
    fields = {key: it for key, it in record.items() if key not in {"system", *LOCAL_FIELDS}}
    with refusing_invalid(who):
        profile = system.profile_type.model_validate(fields)
    if faults := system.faults(profile):
        raise Refusal(f"{who}: {' '.join(faults.values())}")
    return Entry(system, profile)
