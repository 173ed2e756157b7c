"""The parts of Tonight. Each is short enough for all of them to print on one sheet."""

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from django.core.paginator import Page, Paginator
from django.db.models import Exists, F, Model, OuterRef, Q, QuerySet, prefetch_related_objects

from archives.chronicle.drafting import shortened
from archives.chronicle.history import History, Night
from archives.chronicle.telling import SceneWriter
from campaign.models import Campaign
from encounters.first_scene import is_new
from encounters.models import Entry, Table
from encounters.models.table import TIME_PASSED
from encounters.summaries import EncounterSummary, summaries
from encounters.undoing import within_reach
from npcs.goals.pursuits import IDLE, kept_goals
from npcs.links.directory import CampaignDirectory
from npcs.models import NPC, Goal, Group, Memory, PlayersNote, Thread
from rulebook.core.commands.goals import GoalWorked
from rulebook.core.state.events import COLOUR, NEWS, VITAL
from rulebook.core.state.profile import TIERS

LAST_MOVES, LAST_WORDS = 120, dict.fromkeys((COLOUR, NEWS, VITAL), 520)
PROMISES, THREADS, SCENES, FACTIONS, DONE, FORGOTTEN, NOTES = 6, 3, 4, 6, 3, 4, 4
NIGHTS_MISSED = 1
"""Someone is listed as not seen for a while once they have missed this many."""


@dataclass(frozen=True)
class Step:
    """What one goal did when time last passed, with its rumour as the GM would edit it."""

    worked: GoalWorked
    colour: str
    rumour: str
    is_told: bool


@dataclass(frozen=True)
class Faction:
    owner: Group | NPC
    goal: Goal | None = None

    @property
    def group(self) -> Group | None:
        return self.owner if isinstance(self.owner, Group) else None


@dataclass(frozen=True)
class Tonight:
    history: History

    @cached_property
    def table(self) -> Table:
        return Table.objects.whole().get(pk=self.history.table_id)

    @cached_property
    def is_blank(self) -> bool:
        """Every part would be empty."""
        it = self.history.campaign
        parts = it.groups, it.goals, it.threads, it.ties, it.memories, it.players_notes
        return is_new(it) and not any(rows.exists() for rows in parts)

    @cached_property
    def _played(self) -> list[Night]:
        return [night for night in self.history.nights.values() if night.number]

    @cached_property
    def _is_under_way(self) -> bool:
        is_latest = any(it.id == self.table.night_id for it in self._played[-1:])
        return is_latest and not self.table.is_between_nights

    @property
    def number(self) -> int:
        return len(self._played) + (not self._is_under_way)

    @cached_property
    def last_night(self) -> Night | None:
        earlier = self._played[:-1] if self._is_under_way else self._played
        return next(reversed(earlier or self._played), None)

    @cached_property
    def last_time(self) -> str:
        """How that night ended, in Markdown."""
        if not (night := self.last_night):
            return ""
        latest = self.history.told(night).order_by("-revision")[:LAST_MOVES]
        moments = self.history.moments(latest)[::-1]
        told = [
            sentence
            for _, scene in groupby(moments, lambda it: it.chapter)
            for sentence in SceneWriter(self.history.party).tell(list(scene))
            if not sentence.is_quoted
        ]
        return " ".join(it.text for it in shortened([told], LAST_WORDS)[0])

    @cached_property
    def promises(self) -> Page[Memory]:
        return _first(open_promises(self.history.campaign), PROMISES)

    @cached_property
    def threads(self) -> Page[Thread]:
        open_ones = self.history.campaign.threads.filter(is_closed=False)
        return _first(open_ones.prefetch_related("clues"), THREADS)

    @cached_property
    def scenes(self) -> list[EncounterSummary]:
        campaign = self.history.campaign
        waiting = campaign.encounters.in_playing_order().filter(state__in=["prep", "paused"])
        return summaries(campaign, list(waiting[:SCENES]))

    @property
    def cast(self) -> list[str]:
        """The keys of whoever is on the table or in those scenes, but for the party."""
        scenes = [self.table.scene, *(it.encounter.latest_scene for it in self.scenes)]
        figures = (figure for scene in scenes for figure in scene.get("figures", []))
        return [it["ref"] for it in figures if it.get("ref") and not it.get("came_with_party")]

    @cached_property
    def time_passed(self) -> Entry | None:
        passings = Entry.objects.filter(table=self.table, filed_under=TIME_PASSED, undone=False)
        return passings.newest_first().first()

    @property
    def can_undo(self) -> bool:
        return bool(self.time_passed) and within_reach(self.table)[0] == self.time_passed

    @cached_property
    def steps(self) -> list[Step]:
        """Those that filled come first, and then those that moved."""
        campaign = self.history.campaign
        events = self.time_passed.told(for_gm=True) if self.time_passed else []
        kept = set(self._goals.values_list("key", flat=True))
        worked = [it for it in events if isinstance(it, GoalWorked) and it.goal.key in kept]
        worked.sort(key=lambda it: (not it.goal.is_filled, not it.draft))
        colours = dict(campaign.groups.values_list("key", "colour"))
        told = campaign.rumours.filter(draft__in=[it.draft for it in worked if it.draft])
        told_as = dict(told.values_list("draft", "text"))
        drafts = CampaignDirectory(campaign).editable("\n".join(it.rumour for it in worked))
        return [
            Step(
                it,
                colours.get(it.owner.ref, ""),
                told_as.get(it.draft, draft),
                is_told=it.draft in told_as,
            )
            for it, draft in zip(worked, drafts.split("\n"), strict=False)
        ]

    @property
    def _goals(self) -> QuerySet[Goal]:
        return kept_goals(self.history.campaign)

    @cached_property
    def factions(self) -> list[Faction]:
        """Those who need their next goal, those nearest to filling one, and groups with none."""
        campaign = self.history.campaign
        idle = campaign.npcs.filter(goals__isnull=False, lasting__fate__in=IDLE)
        goals = self._goals.exclude(npc__in=idle).select_related("group", "npc")
        unfilled = goals.filter(value__lt=F("segments"))
        same_owner = Q(group=OuterRef("group")) | Q(npc=OuterRef("npc"))
        busy, later = unfilled.filter(same_owner), goals.filter(same_owner, pk__gt=OuterRef("pk"))
        done = goals.exclude(Exists(busy)).exclude(Exists(later)).order_by("-pk")[:DONE]
        nearest = unfilled.order_by(F("segments") - F("value"), "pk")[:FACTIONS]
        aimless = campaign.groups.exclude(Exists(self._goals.filter(group=OuterRef("pk"))))
        found = [Faction(it.owner, it) for it in (*done, *nearest)]
        found = [*found, *map(Faction, aimless[:FACTIONS])][:FACTIONS]
        prefetch_related_objects([it.group for it in found if it.group], "against")
        return found

    @property
    def has_goals(self) -> bool:
        return any(it.goal and not it.goal.is_filled for it in self.factions)

    @cached_property
    def forgotten(self) -> list[tuple[NPC, int]]:
        """Those who were met a while ago and want something, weightiest first, and when."""
        npcs = self.history.campaign.npcs.kept().fated("active").filter(in_party=False)
        met = npcs.exclude(want="").filter(lasting__has_key="nights").order_by()
        here, ranks = set(self.cast), list[str](TIERS)[::-1]
        unseen = sorted(
            (ranks.index(tier), nights[-1], key)
            for key, tier, nights in met.values_list("key", "tier", "lasting__nights")
            if nights and nights[-1] < self.number - NIGHTS_MISSED and key not in here
        )[:FORGOTTEN]
        found = npcs.filter(key__in=[key for *_, key in unseen])
        by_key = {npc.key: npc for npc in found}
        return [(by_key[key], night) for _, night, key in unseen]

    @cached_property
    def notes(self) -> Page[PlayersNote]:
        return _first(self.history.campaign.players_notes.all(), NOTES)


def open_promises(campaign: Campaign) -> QuerySet[Memory]:
    open_ones = campaign.memories.filter(is_open=True, npc__deleted_at=None)
    return open_ones.prefetch_related("npc").order_by("-night", "-pk")


def _first[Row: Model](rows: QuerySet[Row], most: int) -> Page[Row]:
    return Paginator(rows, most).page(1)
