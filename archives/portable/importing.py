"""Making a new campaign from an archive, all or nothing.

One long transaction would stall every table on SQLite. So rows go in short batches into a
campaign with no GM, which nobody can see, and one last transaction hands it over.
"""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from django.db import transaction

from archives.portable.checking import ArchiveChecker
from archives.portable.inserting import insert
from archives.portable.progress import BatchCounter, Work
from archives.portable.reading import Archive
from archives.portable.records import Json
from archives.portable.sections import LOG, RECAPS, SECTIONS, TABLE, Section
from archives.portable.unfinished import UNFINISHED, clear_abandoned, discard
from campaign.models import Campaign, User
from encounters.models import Entry
from encounters.models.log import RESTART


def import_campaign(archive: Archive, gm: User, name: str = "") -> Work[Campaign]:
    checker, counter = ArchiveChecker(archive), BatchCounter(archive.manifest.counts)
    settings = checker.campaign | ({"name": name} if name else {})
    clear_abandoned()
    campaign = Campaign.objects.create(**settings, deleted_at=UNFINISHED)
    try:
        writer = _RowWriter(campaign)
        for section, rows in checker.batches():
            writer.store(section, rows)
            yield counter.after(section, len(rows))
        _settle_restarts(campaign)
        _hand_over(campaign, gm, archive.manifest.campaign.created_at)
    except BaseException:
        discard(campaign)
        raise
    return campaign


class _RowWriter:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.ids: defaultdict[str, dict[str, int]] = defaultdict(dict)
        self.linked_to = {target for section in SECTIONS for target in section.links.values()}
        self.table_id = None

    def store(self, section: Section, rows: Sequence[Json]) -> None:
        columns = [self._columns(section, row) for row in rows]
        if section is LOG:
            insert(Entry, columns)
            return
        made = [section.model(**it) for it in columns]
        if section is RECAPS:
            for recap in made:
                recap.save()  # Which folds its text for search.
        else:
            section.model._default_manager.bulk_create(made)
        if section is TABLE:
            self.table_id = made[0].pk
        if section.name in self.linked_to:
            self.ids[section.name] |= {
                row["key"]: it.pk for row, it in zip(rows, made, strict=True)
            }

    def _columns(self, section: Section, row: Json) -> dict[str, Any]:
        columns = dict(row)
        for name, target in section.links.items():
            columns[f"{name}_id"] = self.ids[target].get(columns.pop(name))
        if section.to_campaign == "campaign":
            columns["campaign"] = self.campaign
        if section is LOG:
            columns["table_id"] = self.table_id
        return columns


def _settle_restarts(campaign: Campaign) -> None:
    """Mark what restarts have superseded, once the whole log is stored."""
    restarts = Entry.objects.filter(table__campaign=campaign, turning=RESTART)
    for restart in {entry.chapter: entry for entry in restarts}.values():
        restart.settle_restart()


@transaction.atomic
def _hand_over(campaign: Campaign, gm: User, created_at: datetime) -> None:
    campaign.deleted_at, campaign.created_at = None, created_at
    campaign.save(update_fields=["deleted_at", "created_at"])
    campaign.gms.add(gm)
