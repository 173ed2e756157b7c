"""For the roster's pages: who is on the table, and asking where a group should go."""

from django import template

from campaign.models import Campaign
from encounters.bringing import on_the_table

register = template.Library()
register.simple_tag(on_the_table)


@register.inclusion_tag("encounters/destination.html")
def destination(campaign: Campaign, action: str) -> dict[str, object]:
    in_prep = campaign.encounters.in_prep()
    return {"encounters": in_prep.values("key", "name"), "action": action}
