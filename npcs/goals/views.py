"""Adding and editing a goal. Both lead back to its owner's page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from campaign.access import gm_campaign
from campaign.pages import way_back
from npcs.forms.rows import GoalForm
from npcs.models import Goal
from npcs.views.rows import edit_row


def add(request: HttpRequest, key: str, owner_key: str) -> HttpResponse:
    campaign = gm_campaign(request, key)
    if group := campaign.groups.filter(key=owner_key).first():
        return _edit(request, Goal(campaign=campaign, group=group))
    npc = get_object_or_404(campaign.npcs, key=owner_key)
    return _edit(request, Goal(campaign=campaign, npc=npc))


def edit(request: HttpRequest, key: str, goal_key: str) -> HttpResponse:
    campaign = gm_campaign(request, key)
    return _edit(request, get_object_or_404(Goal.with_binned, campaign=campaign, key=goal_key))


def _edit(request: HttpRequest, goal: Goal) -> HttpResponse:
    back = way_back(request, f"{goal.owner.get_absolute_url()}#goals")
    form = GoalForm(request.POST or None, instance=goal)
    return edit_row(request, form, f"A goal of {goal.owner}", back)
