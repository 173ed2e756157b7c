"""Foundry VTT's actors, alone or in packs."""

from collections.abc import Callable
from functools import partial

from npcs.importing.documents import DocumentItem
from npcs.importing.readers.base import File
from npcs.importing.readers.foundry import basic_fantasy, ose, sta
from npcs.importing.readers.foundry.actor import FoundryActor
from npcs.importing.records import Hints, Reading, Record, RecordDraft, check_count, record
from rulebook.core import limits

# For each game: the types of actor that are NPCs, the keys that tell it, and its reader.
GAMES: dict[str, tuple[set[str], list[set[str]], Callable[[FoundryActor, RecordDraft], None]]] = {
    "sta": (
        {"character", "starship", "smallcraft"},
        [{"attributes", "disciplines"}, {"systems", "departments"}],
        sta.fill,
    ),
    "ose": ({"monster", "character"}, [{"hp", "thac0"}, {"hp", "aac"}], ose.fill),
    "basicfantasyrpg": (
        {"monster", "character"},
        [{"armorClass", "hitPoints"}],
        basic_fantasy.fill,
    ),
}
_ANY_GAMES_ACTORS = {"npc", "character", "monster", "creature", "adversary", "starship"}
# A module keeps a pack's folders in it, as actors of this name.
_FOLDER = "#[CF_tempEntity]"


def read(file: File) -> Reading | None:
    document = file.document
    if not (document and any(_is_foundrys(it) for it in document.entries)):
        return None
    entries = _current(document.entries)
    npcs = [
        (at, it) for at, it in enumerate(entries, 1) if it.problem or _is_npc(FoundryActor(it.node))
    ]
    check_count(len(npcs))
    records = [_record(document.place(it, at), it, file.hints) for at, it in npcs]
    others = (FoundryActor(it.node) for it in entries if not it.problem)
    passed_over = [f"“{it.name}” ({it.kind or 'no actor'})" for it in others if not _is_npc(it)]
    return Reading(kind="Foundry VTT", records=records, passed_over=passed_over)


def _is_foundrys(entry: DocumentItem) -> bool:
    node = entry.node
    has_stats = "type" in node and bool(node["system"].pairs or node["data"].pairs)
    return has_stats or "_stats" in node or {"_id", "flags"} <= dict(node.pairs).keys()


def _current(entries: list[DocumentItem]) -> list[DocumentItem]:
    """A .db file is a log: the last line with an id wins, and may say that it was deleted."""
    latest: dict[object, DocumentItem] = {}
    for at, entry in enumerate(entries):
        latest[(entry.line and entry.node["_id"].text) or at] = entry
    return [it for it in latest.values() if not it.node["$$deleted"]]


def _game_of(actor: FoundryActor) -> str:
    keys = {key for key, _ in actor.stats.pairs}
    fitting = [game for game, (_, tells, _) in GAMES.items() if any(it <= keys for it in tells)]
    return actor.game if actor.game in GAMES else next(iter(fitting), actor.game)


def _is_npc(actor: FoundryActor) -> bool:
    game = _game_of(actor)
    kinds = GAMES[game][0] if game in GAMES else _ANY_GAMES_ACTORS
    return actor.kind in kinds and actor.name != _FOLDER


def _record(place: str, entry: DocumentItem, hints: Hints) -> Record:
    if entry.problem:
        return Record(place, problem=entry.problem)
    actor = FoundryActor(entry.node)
    return record(place, actor.name, partial(_draft, actor, hints))


def _draft(actor: FoundryActor, hints: Hints) -> RecordDraft:
    game = _game_of(actor)
    draft = RecordDraft(system_is_guessed=game != actor.game)
    if game in GAMES:
        GAMES[game][2](actor, draft)
    else:
        draft.remarks.append(f"Retinue does not run {game or 'its game'}: its numbers are text.")
        _keep_hit_points(actor, draft, hints)
    draft.note(actor.unread())
    return draft


def _keep_hit_points(actor: FoundryActor, draft: RecordDraft, hints: Hints) -> None:
    health = hints.any_game.game.health
    paths = (
        f"{outer}{key}" for outer in ("", "attributes.") for key in ("hp", "health", "hitPoints")
    )
    stated = (actor.stats[f"{it}.max"].number or actor.stats[it].number or 0 for it in paths)
    if health and (hp := next((it for it in stated if 0 < it <= limits.NUMBER), 0)):
        draft.system, draft.fields["sheet"] = hints.any_game, {health.id: hp}
