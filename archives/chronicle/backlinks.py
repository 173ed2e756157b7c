"""What links to someone or something. The log's lines are among their appearances."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.db.models import Q
from django.db.models.fields.json import KT
from django.urls import reverse

from archives.chronicle.matching import containing
from campaign.models import Campaign
from encounters.models import Encounter, Table
from rulebook.core.state.profile import PROSE

MOST = 100


@dataclass(frozen=True)
class Backlink:
    title: str
    url: str
    text: str = ""


def backlinks(campaign: Campaign, key: str) -> list[Backlink]:
    mark = f" @{key}"
    return [
        *_in_notes(campaign, key, mark),
        *_in_plots(campaign, mark),
        *_in_scenes(campaign, mark),
    ]


def _in_notes(campaign: Campaign, key: str, mark: str) -> Iterator[Backlink]:
    anywhere = Q(*(containing(name, mark) for name in PROSE), _connector=Q.OR)
    for npc in campaign.npcs.kept().filter(anywhere).exclude(key=key)[:MOST]:
        texts = (getattr(npc, name) for name in PROSE)
        yield Backlink(npc.name, npc.get_absolute_url(), _line_with(mark, "\n".join(texts)))
    for group in campaign.groups.filter(containing("notes", mark)).exclude(key=key)[:MOST]:
        yield Backlink(group.name, group.get_absolute_url(), _line_with(mark, group.notes))
    memories = campaign.memories.filter(containing("text", mark), npc__deleted_at=None)
    for name, about, text in memories.values_list("npc__name", "npc__key", "text")[:MOST]:
        page = reverse("npcs:npc", args=[campaign.key, about])
        yield Backlink(f"{name} remembers", f"{page}#memories", text)


def _in_plots(campaign: Campaign, mark: str) -> Iterator[Backlink]:
    for thread in campaign.threads.filter(containing("notes", mark))[:MOST]:
        yield Backlink(thread.name, thread.get_absolute_url(), _line_with(mark, thread.notes))
    clues = campaign.clues.filter(containing("text", mark), thread__deleted_at=None)
    for name, key, text in clues.values_list("thread__name", "thread__key", "text")[:MOST]:
        yield Backlink(name, reverse("npcs:thread", args=[campaign.key, key]), text)
    for goal in campaign.goals.filter(containing("outcome", mark))[:MOST]:
        yield Backlink(goal.name, reverse("npcs:goal", args=[campaign.key, goal.key]), goal.outcome)
    for rumour in campaign.rumours.filter(containing("text", mark))[:MOST]:
        yield Backlink("A rumour", reverse("archives:told", args=[campaign.key]), rumour.text)


def _in_scenes(campaign: Campaign, mark: str) -> Iterator[Backlink]:
    live = campaign.tables.filter(_written(mark, "scene"), kind=Table.Kind.LIVE)
    for name in live.values_list("encounter__name", flat=True):
        yield Backlink(name or "On the table", campaign.get_absolute_url())
    in_prep = Q(scene__isnull=True) & _written(mark, "prepared")
    others = campaign.encounters.kept().exclude(state="running")
    linking = others.filter(_written(mark, "scene") | in_prep).defer(*Encounter.SCENES)
    for it in linking[:MOST]:
        yield Backlink(it.name, it.get_absolute_url())


def _written(mark: str, column: str) -> Q:
    notes, read_aloud = (KT(f"{column}__{field}") for field in ("notes", "read_aloud"))
    return containing(notes, mark) | containing(read_aloud, mark)


def _line_with(mark: str, text: str) -> str:
    return next(line for line in text.splitlines() if mark in line).lstrip("#*-> ")
