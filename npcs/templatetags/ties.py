"""What `npcs/ties.html` needs, so that the page of any end can include it."""

from django import template

from campaign.models import Campaign
from npcs.models import Tie
from npcs.ties.forms import TieForm
from npcs.ties.sentences import ends, ties_of

register = template.Library()
register.simple_tag(ties_of)


@register.simple_tag
def new_tie_form(campaign: Campaign, key: str) -> TieForm | None:
    """None for someone in the bin."""
    end = ends(campaign).find([key]).get(key)
    return TieForm(Tie(campaign=campaign), end) if end else None
