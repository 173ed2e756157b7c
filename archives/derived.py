"""Filling in what an archive does not carry, because it follows from what it does."""

from campaign.models import Campaign
from encounters.digest import digest
from encounters.models import Entry
from encounters.models.log import RESTART


def derive(entry: Entry) -> Entry:
    """Fill an entry's derived columns from its events, before it is stored in bulk."""
    columns = digest(entry.told(for_gm=True), entry.told(for_gm=False))
    for name, value in columns.items():
        setattr(entry, name, value)
    return entry


def settle_restarts(campaign: Campaign) -> None:
    """Mark what restarts have superseded, once the whole log is stored."""
    restarts = Entry.objects.filter(table__campaign=campaign, turning=RESTART)
    for restart in {entry.chapter: entry for entry in restarts}.values():
        restart.settle_restart()
