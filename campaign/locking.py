"""One change to a campaign at a time, whether it comes from the table or from another page."""

from django.db import connection

from campaign.models import Campaign


def lock_campaign(campaign_id: int) -> None:
    """Wait for whoever else is changing it. The lock lasts as long as the transaction."""
    if connection.features.has_select_for_update:  # SQLite's transactions lock everything.
        Campaign.objects.select_for_update(no_key=True).values("pk").get(pk=campaign_id)
