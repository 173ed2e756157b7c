"""Goals with their owners, as the rules take them."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from django.db.models import F, Q, QuerySet
from django.db.models.fields.json import KeyTextTransform

from campaign.models import Campaign
from npcs.links.directory import CampaignDirectory
from npcs.models import Enmity, Goal, Membership
from rulebook.core.links import Link
from rulebook.core.state.goals import STRENGTHS, Pursuit
from rulebook.core.state.rows import GoalRow

IDLE = ("dead", "captured")
MOST_MEMBERS = 20

_FATE = KeyTextTransform("fate", "npc__lasting")
_OF_A_GROUP = ("group_id", "group__key", "group__name", "group__strength")
_OF_AN_NPC = ("npc__key", "npc__name", "npc__tier")


def kept_goals(campaign: Campaign) -> QuerySet[Goal]:
    """Those whose owners are not in the bin."""
    return campaign.goals.filter(group__deleted_at=None, npc__deleted_at=None)


def of(campaign: Campaign, refs: Sequence[str] | None = None) -> list[Pursuit]:
    """As `Library.pursuits` gives them. An owner in the bin has none."""
    wanted = Q(value__lt=F("segments"))
    if refs is not None:
        theirs = Membership.objects.filter(npc__campaign=campaign, npc__key__in=refs)
        wanted &= (
            Q(npc__key__in=refs) | Q(group__key__in=refs) | Q(group__in=theirs.values("group"))
        )
        wanted |= Q(key__in=refs)
    goals = kept_goals(campaign).filter(wanted)
    columns = (*GoalRow.model_fields, *_OF_A_GROUP, *_OF_AN_NPC)
    rows = list(goals.values(*columns, fate=_FATE))
    opponents = _opponents({row["group_id"] for row in rows} - {None})
    return [_pursuit(row, opponents[row["group_id"]]) for row in rows]


def _opponents(groups: set[int]) -> dict[int, list[str]]:
    enmities = Enmity.objects.filter(target__in=groups, group__deleted_at=None)
    names = defaultdict(list)
    for target, name in enmities.order_by("pk").values_list("target", "group__name"):
        names[target].append(name)
    return names


def _pursuit(row: dict[str, Any], opponents: list[str]) -> Pursuit:
    goal = GoalRow(**{name: row[name] for name in GoalRow.model_fields})
    if row["group_id"]:
        group = Link(row["group__name"], row["group__key"])
        return Pursuit(goal, group, row["group__strength"], tuple(opponents))
    npc = Link(row["npc__name"], row["npc__key"])
    return Pursuit(goal, npc, STRENGTHS[row["npc__tier"]], is_able=row["fate"] not in IDLE)


def known_faces(campaign: Campaign, owner: str) -> tuple[Link | None, list[Link]]:
    """Someone who is going under an alias is left out, even if players once knew them."""
    places = Membership.objects.filter(
        group__campaign=campaign, group__key=owner, group__known=True, known=True
    )
    fates = places.order_by("pk").values_list("npc__key", _FATE)
    living = [key for key, fate in fates[:MOST_MEMBERS] if fate != "dead"]
    found = CampaignDirectory(campaign).find([owner, *living]).values()
    known = {it.key: Link(it.known_as, it.key) for it in found if it.known_as and not it.alias}
    return known.pop(owner, None), list(known.values())
