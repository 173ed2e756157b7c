"""A campaign that is still being imported, and clearing it away if that never ends."""

from datetime import UTC, datetime, timedelta

from django.utils import timezone

from campaign.models import Campaign

UNFINISHED = datetime(1970, 1, 1, tzinfo=UTC)
"""The `deleted_at` of a campaign that is still arriving."""
PATIENCE = timedelta(hours=6)


def clear_abandoned() -> None:
    """What was left by an import whose process was killed."""
    unfinished = Campaign.objects.filter(deleted_at=UNFINISHED, gms=None)
    for campaign in unfinished.filter(created_at__lt=timezone.now() - PATIENCE):
        discard(campaign)


def discard(campaign: Campaign) -> None:
    from archives.portable.sections import SECTIONS  # Every start comes here, and few need these.

    for section in reversed(SECTIONS):
        rows = section.rows(campaign).values_list("pk", flat=True)
        while batch := list(rows[: section.at_once]):
            section.model._base_manager.filter(pk__in=batch).delete()
    campaign.delete()
