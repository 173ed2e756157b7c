"""What a GM can bring in: any template they can see, or an NPC of another of their campaigns."""

from django.http import Http404, QueryDict
from django.shortcuts import get_object_or_404

from campaign.models import Campaign, User
from npcs.models import NPC, Template
from npcs.models.npc import NPCQuerySet


def npcs_for(gm: User, campaign: Campaign) -> NPCQuerySet:
    others = Campaign.objects.kept().filter(gms=gm).exclude(pk=campaign.pk)
    return NPC.objects.kept().filter(campaign__in=others).select_related("campaign")


def named_in(query: QueryDict, gm: User, campaign: Campaign) -> Template | NPC | None:
    """By `template=KEY` or `npc=CAMPAIGN.KEY`."""
    template, npc = query.get("template", ""), query.get("npc", "")
    if not (template + npc).isprintable():
        raise Http404
    if template:
        return get_object_or_404(Template.objects.visible_to(gm), key=template)
    if npc:
        home, _, key = npc.partition(".")
        return get_object_or_404(npcs_for(gm, campaign), campaign__key=home, key=key)
    return None
