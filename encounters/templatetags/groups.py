"""The part of a form that asks where a group should go."""

from django import template

from campaign.models import Campaign

register = template.Library()


@register.inclusion_tag("encounters/destination.html")
def destination(campaign: Campaign, action: str) -> dict[str, object]:
    in_prep = campaign.encounters.in_prep()
    return {"encounters": in_prep.values("key", "name"), "action": action}
