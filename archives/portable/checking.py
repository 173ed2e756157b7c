"""Turning an archive's lines into rows that are safe to store. It never touches the database."""

import io
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from datetime import datetime
from itertools import batched
from typing import Any

from archives.portable import records, sections
from archives.portable.faults import BadArchive, blaming, quoted, trying
from archives.portable.progress import BatchCounter, Work
from archives.portable.reading import Archive
from archives.portable.records import Json
from archives.portable.sections import SECTIONS, Section, portrait_file
from archives.portable.state import StateChecker
from archives.portable.values import as_meant, require_storable
from archives.upgrading.rows import Upgrade
from campaign import portraits
from campaign.models.campaign import MAX_CHARACTERS
from encounters.log_index import index_columns
from encounters.models import Entry
from encounters.owners import CHANGED_AT_THE_TABLE
from encounters.rows import model_of
from npcs.models import NPC, StoredRandomTable, Undoable
from npcs.models.lines import fold_line
from rulebook.core import limits
from rulebook.core.random_tables.checking import require_fit
from rulebook.core.random_tables.model import RandomTable
from rulebook.core.refusals import Refusal
from rulebook.core.versions import upgraded

ROOM = {
    "characters": MAX_CHARACTERS,
    "NPCs": limits.ROSTER,
    "companions": limits.COMPANIONS,
    "ties": limits.TIES,
    "memories": limits.CAMPAIGN_MEMORIES,
    "unfilled goals": limits.GOALS,
    "threads": limits.THREADS,
    "clues": limits.THREADS * limits.CLUES,
    "rumours": limits.RUMOURS,
    "players’ notes": limits.PLAYERS_NOTES,
    "random tables": limits.RANDOM_TABLES,
}
COUNTED = {
    sections.CHARACTERS: "characters",
    sections.NPCS: "NPCs",
    sections.TIES: "ties",
    sections.MEMORIES: "memories",
    sections.THREADS: "threads",
    sections.CLUES: "clues",
    sections.RUMOURS: "rumours",
    sections.PLAYERS_NOTES: "players’ notes",
    sections.RANDOM_TABLES: "random tables",
}
"""Each row of these that is not in the bin takes room."""


def check(archive: Archive) -> Work[None]:
    """All that an import does, but for storing."""
    counter = BatchCounter(archive.manifest.counts)
    for section, rows in ArchiveChecker(archive).batches():
        yield counter.after(section, len(rows))


class ArchiveChecker:
    """Each kind of record has a method, which returns the columns that differ from its fields."""

    def __init__(self, archive: Archive) -> None:
        self.archive, manifest = archive, archive.manifest
        self.upgrade = Upgrade(archive.system.key, manifest.version)
        with blaming(records.MANIFEST):
            campaign = self.upgrade.row(dict(manifest.campaign))
            self.state = StateChecker(archive.system, campaign["house_rules"])
            self.campaign = campaign | {"house_rules": self.state.house_rules}
            require_storable(self.campaign)
        self.seen: defaultdict[tuple[str, ...], set[Any]] = defaultdict(set)
        self.kept: Counter[str] = Counter()
        self.running: set[str] = set()
        self.table: records.TableRecord | None = None
        self.revision = -1

    def batches(self) -> Iterator[tuple[Section, tuple[Json, ...]]]:
        for section in SECTIONS:
            for rows in batched(self._rows(section), section.at_once, strict=False):
                yield section, rows
        if self.running != {self.table and self.table.encounter} - {None}:
            raise BadArchive("The encounter that is running is not the one on the table.")

    def _rows(self, section: Section) -> Iterator[Json]:
        own_check: Callable[[Any], Json] | None = {
            sections.PORTRAITS: self._portrait,
            sections.CHARACTERS: self._character,
            sections.NPCS: self._npc,
            sections.MEMORIES: self._memory,
            sections.GOALS: self._goal,
            sections.RANDOM_TABLES: self._random_table,
            sections.ENCOUNTERS: self._encounter,
            sections.TABLE: self._table,
            sections.LOG: self._entry,
            sections.RECAPS: self._recap,
        }.get(section)  # type: ignore[assignment]
        for place, fields in self.archive.lines(section):
            with blaming(place):
                current = upgraded("archive", fields, self.upgrade.version, section.file)
                record = section.record.model_validate(current)
                row = self.upgrade.row(vars(record))
                self._check_keys(section, row)
                if section in COUNTED and not row["deleted_at"]:
                    self._make_room(COUNTED[section])
                row |= own_check(record.model_copy(update=row)) if own_check else {}
                if isinstance(record, records.LineRecord):
                    row["folded"] = fold_line(record.text)
                require_storable(row)
            yield row

    def _check_keys(self, section: Section, row: Json) -> None:
        for names in section.unique:
            value, seen = " ".join(str(row[it]) for it in names), self.seen[section.name, *names]
            if value in seen:
                raise Refusal(f"An earlier line has the same {' and '.join(names)}, “{value}”.")
            seen.add(value)
        for name, target in section.links.items():
            if row[name] is not None and row[name] not in self.seen[target, "key"]:
                raise Refusal(f"Its {name}, “{row[name]}”, is not in {target}.jsonl.")

    def _make_room(self, things: str) -> None:
        self.kept[things] += 1
        if self.kept[things] > ROOM[things] + limits.LEEWAY:
            raise Refusal(f"A campaign holds {ROOM[things]:,} {things}, and this has far more.")

    def _portrait(self, record: records.PortraitRecord) -> Json:
        name = portrait_file(record.key)
        data = self.archive.read(name, portraits.MAX_BYTES)
        with blaming(name):
            fit = portraits.is_as_retinue_makes_them(data)
            return {"data": data if fit else portraits.encode_portrait(io.BytesIO(data))}

    def _character(self, record: records.CharacterRecord) -> Json:
        pc = {"max_hp": record.max_hp, "defence": record.defence}
        fields = {"profile": {"name": record.name}, "pc": pc, "lasting": record.lasting}
        figure = self.state.owner(record.key, fields | {"kind": "character"})
        return {"lasting": as_meant(record.lasting, figure.lasting)}

    def _npc(self, record: records.NPCRecord) -> Json:
        if record.in_party and not record.deleted_at:
            self._make_room("companions")
        profile = {name: getattr(record, name) for name in NPC.PROFILE_COLUMNS}
        fields = {"kind": "npc", "profile": profile, "lasting": record.lasting}
        figure = self.state.owner(record.key, fields)
        sheet = figure.profile.sheet
        return {
            "tags": figure.profile.tags,
            "sheet": sheet and as_meant(profile["sheet"], sheet),
            "lasting": as_meant(record.lasting, figure.lasting),
        }

    def _memory(self, record: records.MemoryRecord) -> Json:
        if record.is_open and not record.is_promise:
            raise Refusal("Only a promise can be open.")
        return {}

    def _goal(self, record: records.GoalRecord) -> Json:
        if (record.group is None) == (record.npc is None):
            raise Refusal("A goal belongs to one group or to one NPC.")
        if not record.deleted_at and record.value < record.segments:
            self._make_room("unfilled goals")
        return {}

    def _random_table(self, record: records.RandomTableRecord) -> Json:
        fields = {name: getattr(record, name) for name in RandomTable.model_fields}
        require_fit(random_table := RandomTable.model_validate(fields))
        return StoredRandomTable.columns_for(random_table)

    def _encounter(self, record: records.EncounterRecord) -> Json:
        if record.state in {"paused", "ended"} and record.scene is None:
            raise Refusal(f"This encounter is {record.state}, but has no scene.")
        if record.state == "running" and record.deleted_at:
            raise Refusal("An encounter cannot be both running and in the bin.")
        if record.state == "running":
            self.running.add(record.key)
        given = {name: getattr(record, name) for name in ("prepared", "opening", "scene")}
        scenes = {name: self.state.scene(it) for name, it in given.items() if it is not None}
        owned = {ref: self._owned(ref, values) for ref, values in record.opening_owned.items()}
        return scenes | {"opening_owned": owned}

    def _owned(self, ref: str, values: Json) -> Json:
        """A restart assigns these to a row's columns, so only a few are allowed."""
        if model := model_of(ref):
            return _earlier_row(model, values)
        is_character = ref in self.seen["characters", "key"]
        lasting: Json = {}
        profile: Json = {}
        for path, value in values.items():
            column, _, name = path.partition(".")
            if column == "lasting" and name:
                lasting |= {} if value is None else {name: value}
            elif path in CHANGED_AT_THE_TABLE and not is_character:
                profile[path] = value
            elif path == "deleted_at":
                with trying("The time of deletion"):
                    records.DeletionRecord(deleted_at=value and datetime.fromisoformat(value))
            else:
                raise Refusal(f"A restart cannot change “{quoted(path)}”.")
        figure = self.state.earlier_self(ref, lasting, profile)
        earlier = {
            f"lasting.{name}": value for name, value in as_meant(lasting, figure.lasting).items()
        }
        earlier |= vars(figure.profile) | {"deleted_at": values.get("deleted_at")}
        return {path: earlier.get(path) for path in values}

    def _table(self, record: records.TableRecord) -> Json:
        if self.table:
            raise Refusal("A campaign has only one table.")
        self.table = record
        return {"kind": "live", "scene": self.state.scene(record.scene, on_the_table=True)}

    def _entry(self, record: records.EntryRecord) -> Json:
        if record.revision <= self.revision:
            raise Refusal(f"Revision {record.revision:,} is repeated, or out of order.")
        if not self.table or record.revision > self.table.revision:
            raise Refusal(f"The table has not reached revision {record.revision:,}.")
        self.revision = record.revision
        is_all_public = record.players_events == record.events
        events, kept = self.state.events(record.events)
        seen, told = (events, kept) if is_all_public else self.state.events(record.players_events)
        with trying("An event"):
            derived = index_columns(events, seen)
        for name in ("turning", "called", "caller"):
            if len(derived[name]) > (Entry._meta.get_field(name).max_length or 0):  # type: ignore[union-attr]
                raise Refusal(f"“{quoted(derived[name])}” is too long for its place in an event.")
        return derived | {"events": kept, "players_events": told, "is_public": bool(told)}

    def _recap(self, record: records.RecapRecord) -> Json:
        if record.published_at and not record.for_players:
            raise Refusal("The GM’s own recap cannot be published.")
        return {}


def _earlier_row(model: type[Undoable], values: Json) -> Json:
    """What a restart gives back to a row must suit the record that the row is archived in."""
    record = next(section.record for section in SECTIONS if section.model is model)
    allowed = {*model.CHANGED_BY_MOVES, "deleted_at", "edits"}
    if odd := values.keys() - allowed:
        raise Refusal(f"A restart cannot change “{quoted(min(odd))}”.")
    earlier = record.model_construct()
    for name, value in ({"edits": None} | values).items():
        setattr(earlier, name, value)
    return earlier.model_dump(include=set(values))
