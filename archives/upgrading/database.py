"""Upgrading a database's JSON once, after its migrations. Queries read it without the models."""

from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from archives.models import DataVersion
from archives.upgrading.rows import Upgrade
from campaign.models import Campaign
from encounters import differences
from encounters.log_index import index_columns
from encounters.models import Entry, Proposal, Table
from npcs.models import Import, Template
from npcs.models.imports import fingerprint, receipt_columns
from rulebook.core.versions import VERSION


@transaction.atomic
def upgrade_database() -> None:
    data, _ = DataVersion.objects.select_for_update().get_or_create()
    if data.version >= VERSION:
        return
    for campaign in Campaign.objects.all():
        _upgrade_campaign(campaign, Upgrade(campaign.system, data.version))
    _upgrade_sheets(Template.objects.all(), Import.objects.filter(campaign=None))
    # Previews read their files again. Commands have no steps, so waiting moves are turned down.
    Import.objects.update(readings=b"")
    Proposal.objects.filter(refusal="").update(refusal="Retinue was upgraded. Send it again.")
    DataVersion.objects.update(version=VERSION)


def _upgrade_campaign(campaign: Campaign, upgrade: Upgrade) -> None:
    _rewrite(upgrade, Campaign.objects.filter(pk=campaign.pk), "house_rules")
    campaign.refresh_from_db()
    _rewrite(upgrade, campaign.characters.all(), "key", "lasting")
    _rewrite(upgrade, campaign.npcs.all(), "key", "lasting")
    _upgrade_sheets(campaign.npcs.all(), Import.objects.filter(campaign=campaign))
    for table in campaign.tables.iterator(1):
        _upgrade_snapshots(table, upgrade)
    _rewrite(upgrade, campaign.encounters.all(), "prepared", "opening", "opening_owned", "scene")
    _rewrite(upgrade, campaign.tables.all(), "scene")
    log = Entry.objects.filter(table__campaign=campaign)
    _rewrite(upgrade, log, "events", "players_events")
    _reindex(log)


def _rewrite(upgrade: Upgrade, rows: QuerySet[Any], *columns: str) -> None:
    for old in rows.order_by("pk").values("pk", *columns).iterator(20):
        if (new := upgrade.row(old)) != old:
            rows.filter(pk=new.pop("pk")).update(**new)


def _reindex(log: QuerySet[Entry]) -> None:
    """Search must find a move by the words that it now has, which a release may have changed."""
    for entry in log.order_by("pk").iterator(200):
        columns = index_columns(entry.told(for_gm=True), entry.told(for_gm=False))
        if any(getattr(entry, name) != value for name, value in columns.items()):
            Entry.objects.filter(pk=entry.pk).update(**columns)


def _upgrade_snapshots(table: Table, upgrade: Upgrade) -> None:
    """Each leads on from the last, away from the table's scene, which must still be the old one."""
    to_undo = table.snapshots.filter(depth__lte=table.depth).order_by("-depth")
    to_redo = table.snapshots.filter(depth__gt=table.depth).order_by("depth")
    for snapshots in (to_undo, to_redo):
        scene, lasting = table.stored_scene, dict(upgrade.old_lasting)
        for snapshot in snapshots.all():
            other = differences.applied(scene, snapshot.difference)
            snapshot.difference = differences.between(upgrade.scene(scene), upgrade.scene(other))
            snapshot.owned = upgrade.changes(snapshot.owned, lasting)
            snapshot.standing = snapshot.standing and upgrade.row(snapshot.standing)
            snapshot.save()
            scene = other


def _upgrade_sheets(rows: QuerySet[Any], imports: QuerySet[Import]) -> None:
    """Imports' receipts keep pace, or taking one back would mistake the upgrade for an edit."""
    stored = list(imports.exclude(stored_at=None).only("receipt"))
    for row in rows.iterator(100):
        upgrade, unedited = Upgrade(row.rules.key, row.sheet_version), fingerprint(row)
        row.sheet, row.sheet_version = upgrade.row(receipt_columns(row))["sheet"], VERSION
        rows.filter(pk=row.pk).update(sheet=row.sheet, sheet_version=VERSION)
        for done in stored:
            left_as, before = done.receipt["left_as"], done.receipt["before"]
            if left_as.get(row.key) == unedited:
                left_as[row.key] = fingerprint(row)
            if row.key in before:
                before[row.key] = upgrade.row(before[row.key])
    Import.objects.bulk_update(stored, ["receipt"], batch_size=1)
