"""Everything about a roster or a bestiary, as a file carries it."""

import base64
from collections import defaultdict
from collections.abc import Iterator

from campaign.models import Campaign, Portrait
from npcs.importing.destinations import Destination, RosterDestination
from npcs.links.directory import CampaignDirectory
from npcs.models import NPC, Goal, Membership
from npcs.npc_file import End, GoalEntry, GroupEntry, Life, MemoryEntry, NpcEntry, TieEntry, Web


def everyone(destination: Destination, *, with_pictures: bool) -> list[NpcEntry]:
    rows = list(destination.rows().prefetch_related("portrait"))
    portraits = Portrait.objects.filter(pk__in=destination.rows().values("portrait"))
    pictures = {
        pk: base64.b64encode(data).decode()
        for pk, data in (portraits.values_list("pk", "data") if with_pictures else ())
    }
    if not isinstance(destination, RosterDestination):
        return [
            NpcEntry(it.rules, it.profile, Life(picture=pictures.get(it.portrait_id, "")))
            for it in rows
        ]
    directory = CampaignDirectory(destination.campaign)
    lives = _lives(destination.campaign, directory)
    return [
        NpcEntry(
            npc.rules,
            npc.profile.reworded(directory.unbound),
            Life(
                id=npc.key,
                picture=pictures.get(npc.portrait_id, ""),
                **_lasting(npc),
                **lives[npc.pk],
            ),
        )
        for npc in rows
    ]


def _lasting(npc: NPC) -> dict[str, object]:
    """Game nights are numbered only within their campaign."""
    lasting = {name: it for name, it in npc.lasting.items() if name != "nights"}
    if (seen := lasting.get("last_seen")) and seen.get("portrait"):
        is_current = npc.portrait and npc.portrait.key == seen["portrait"]
        lasting["last_seen"] = seen | {"portrait": "own" if is_current else ""}
    return {
        "fate": lasting.pop("fate", "active"),
        "met": lasting.pop("met", False),
        "lasting": lasting,
    }


def _lives(campaign: Campaign, directory: CampaignDirectory) -> dict[int, dict[str, list[object]]]:
    lives: dict[int, dict[str, list[object]]] = defaultdict(lambda: defaultdict(list))
    memberships = Membership.objects.filter(group__campaign=campaign, group__deleted_at=None)
    for npc, name, known in memberships.order_by("group__name").values_list(
        "npc", "group__name", "known"
    ):
        lives[npc]["groups"].append(name)
        lives[npc]["known_in"] += [name] * known
    for it in campaign.memories.order_by("pk").values("npc", *MemoryEntry.model_fields):
        npc = it.pop("npc")
        lives[npc]["memories"].append(it | {"text": directory.unbound(it["text"])})
    for goal in campaign.goals.exclude(npc=None):
        lives[goal.npc_id or 0]["goals"].append(_goal(goal, directory))
    return lives


def _goal(goal: Goal, directory: CampaignDirectory) -> GoalEntry:
    fields = {name: getattr(goal, name) for name in GoalEntry.model_fields}
    return GoalEntry(**fields | {"outcome": directory.unbound(goal.outcome)})


def web_of(destination: Destination) -> Web:
    if not isinstance(destination, RosterDestination):
        return Web()
    campaign = destination.campaign
    directory = CampaignDirectory(campaign)
    groups = [
        GroupEntry(
            **{
                name: getattr(it, name)
                for name in ("name", "known", "colour", "attitude", "strength")
            },
            notes=directory.unbound(it.notes),
            against=[other.name for other in it.against.all()],
            goals=[_goal(goal, directory) for goal in it.goals.all()],
        )
        for it in campaign.groups.prefetch_related("against", "goals")
    ]
    return Web(groups=groups, ties=list(_ties(campaign)))


def _ties(campaign: Campaign) -> Iterator[TieEntry]:
    ends = {
        key: End(name=name) for key, name in campaign.characters.kept().values_list("key", "name")
    }
    ends |= {
        key: End(name=name, id=key) for key, name in campaign.npcs.kept().values_list("key", "name")
    }
    ends |= {it.key: End(name=it.name, is_group=True) for it in campaign.groups.only("key", "name")}
    for tie in campaign.ties.kept():
        if tie.one in ends and tie.other in ends:
            yield TieEntry(one=ends[tie.one], text=tie.text, other=ends[tie.other], known=tie.known)
