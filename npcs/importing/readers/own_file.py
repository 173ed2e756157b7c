"""Retinue's own NPC file."""

import base64
import binascii
from collections.abc import Mapping
from functools import partial

from pydantic import ValidationError

from campaign.models.game import MAX_GAMES
from campaign.portraits import is_as_retinue_makes_them
from npcs import npc_file
from npcs.importing.nodes import Node
from npcs.importing.readers.base import File
from npcs.importing.records import Fields, Hints, Reading, RecordDraft, as_text, record
from npcs.npc_file import GroupEntry, Life, TieEntry, Web
from rulebook.core.engine.system import AnySystem
from rulebook.core.model import explain, refusing_invalid
from rulebook.core.refusals import Refusal
from rulebook.core.versions import upgraded
from rulebook.games.files import checked
from rulebook.games.system import system_for


def read(file: File) -> Reading | None:
    document = file.document
    if not (document and npc_file.is_npc_file(document.root.value)):
        return None
    root = document.root
    draft = partial(_draft, npc_file.checked_version(root.value), _games(root), file.hints)
    records = [
        record(document.place(entry, number), _name(entry.node), partial(draft, entry.node))
        for number, entry in enumerate(document.entries, 1)
    ]
    web, odd = _web(root)
    return Reading(kind="Retinue NPC file", records=records, web=web, passed_over=odd)


def _web(root: Node) -> tuple[Fields, list[str]]:
    """Its groups and ties, and what is wrong with any that are left out."""
    web: dict[str, list[object]] = {"groups": [], "ties": []}
    odd = []
    for key, word, model in (("groups", "group", GroupEntry), ("ties", "tie", TieEntry)):
        for number, entry in enumerate(root[key], 1):
            try:
                web[key].append(model.model_validate(entry.value))
            except ValidationError as error:
                odd.append(f"{word} {number}: {explain(error)}")
    with refusing_invalid("In its groups or ties"):
        return Web.model_validate(web).model_dump(mode="json"), odd


def _name(npc: Node) -> str:
    name = npc["name"].value
    return name if isinstance(name, str) else ""


def _games(root: Node) -> dict[str, AnySystem]:
    written = root["games"].pairs
    if len(written) > MAX_GAMES or not all(isinstance(it.value, dict) for _, it in written):
        raise Refusal(f"Its “games” should be {MAX_GAMES} at most, each as a game’s file has it.")
    return {key: system_for(key, checked({k: v.value for k, v in it.pairs})) for key, it in written}


def _draft(version: int, games: Mapping[str, AnySystem], hints: Hints, npc: Node) -> RecordDraft:
    key = npc["system"].text
    system = games.get(key) or hints.system_called(key)
    given = {name: it.value for name, it in npc.pairs if name not in {"system", "portrait"}}
    life = {name: given.pop(name) for name in Life.model_fields if name in given}
    draft = RecordDraft(
        system, upgraded("profile", given, version, system.key), life=Life.model_validate(life)
    )
    _check_picture(draft)
    if key in games or system.key != hints.likely:
        _settle_game(draft, system, hints)
    return draft


def _check_picture(draft: RecordDraft) -> None:
    try:
        is_sound = not draft.life.picture or is_as_retinue_makes_them(
            base64.b64decode(draft.life.picture)
        )
    except binascii.Error, ValueError:
        is_sound = False
    if not is_sound:
        draft.life.picture = ""
        draft.remarks.append("Its portrait is damaged, and is left out.")


def _settle_game(draft: RecordDraft, theirs: AnySystem, hints: Hints) -> None:
    """A game that came in the file is the one here with its key or its name, if there is one."""
    if hints.systems.get(theirs.key) is theirs:
        return
    here = sorted(hints.games, key=lambda it: (it.key != theirs.key, it.key != hints.likely))
    ours = next((it for it in here if it.key == theirs.key or it.name == theirs.name), None)
    profile = theirs.profile_type.model_validate(draft.fields)
    draft.system = ours or hints.any_game
    draft.fields = (
        ours.adopted(profile) if ours else as_text(profile, theirs, draft.system)
    ).model_dump()
    if not ours:
        draft.remarks.append(
            f"Its game, {theirs.name}, is not here, so its numbers are kept as text."
        )
