"""One change to a campaign at a time, whether it comes from the table or from another page."""

from django.db import connection

from campaign.models import Campaign, User


def lock_campaign(campaign_id: int) -> None:
    """Wait for whoever else is changing it. The lock lasts as long as the transaction."""
    if connection.features.has_select_for_update:  # SQLite's transactions lock everything.
        Campaign.objects.select_for_update(no_key=True).values("pk").get(pk=campaign_id)


def lock_gm(gm_id: int) -> None:
    """The same, for a GM's own bestiary, games and random tables."""
    if connection.features.has_select_for_update:
        User.objects.select_for_update(no_key=True).values("pk").get(pk=gm_id)
