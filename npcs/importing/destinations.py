"""The two places that an import can fill: a campaign's roster, and a GM's bestiary."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone

from campaign.live import publish_change
from campaign.locking import lock_campaign
from campaign.models import Campaign, User
from npcs.adding import check_room
from npcs.folding import fold
from npcs.importing.plan import Existing, PlanStep
from npcs.models import NPC, Group, Import, Membership, Template
from rulebook.core import limits
from rulebook.core.engine.system import AnySystem
from rulebook.core.refusals import Refusal
from rulebook.core.state.figure import FATES
from rulebook.core.state.profile import Profile

type Arrivals = Sequence[tuple[PlanStep, Profile]]

BATCH = 500


class Destination(ABC):
    word: ClassVar[str]
    home: AnySystem | None = None

    @property
    @abstractmethod
    def owner(self) -> dict[str, Any]:
        """The columns that tie an import to it."""

    @abstractmethod
    def url(self, page: str = "", *args: str) -> str:
        """One of its import and export pages, or with no name, its own."""

    @abstractmethod
    def rows(self) -> QuerySet[Any]:
        pass

    @abstractmethod
    def existing(self) -> Existing:
        pass

    @abstractmethod
    def lock(self) -> None:
        """Wait for any other import into it. Lasts as long as the transaction."""

    @abstractmethod
    def add(self, arrivals: Arrivals) -> Sequence[NPC | Template]:
        pass

    @abstractmethod
    def rewrite(self, rows: Sequence[Any]) -> None:
        """Save the profile columns of rows that were replaced, or are being put back."""

    @abstractmethod
    def remove(self, keys: Sequence[str], changed: set[str]) -> int:
        """Take back those that were added, and say how many."""

    def columns(self, step: PlanStep, profile: Profile) -> dict[str, Any]:
        return Template.columns_for(profile)

    def join_groups(self, members: Sequence[tuple[Any, PlanStep]]) -> dict[str, Any]:
        """Returns what `leave_groups` needs to undo it."""
        return {}

    def leave_groups(self, joined: dict[str, Any]) -> None:
        return

    def imports(self) -> QuerySet[Import]:
        return Import.objects.filter(**self.owner).defer("sources", "readings", "receipt")


@dataclass
class RosterDestination(Destination):
    campaign: Campaign
    word = "roster"

    def __post_init__(self) -> None:
        self.home = self.campaign.rules

    @property
    def owner(self) -> dict[str, Any]:
        return {"campaign": self.campaign}

    def url(self, page: str = "", *args: str) -> str:
        return reverse(f"npcs:{page or 'roster'}", args=[self.campaign.key, *args])

    def rows(self) -> QuerySet[NPC]:
        return self.campaign.npcs.kept()

    def existing(self) -> Existing:
        return [(self.campaign.system, *it) for it in self.rows().values_list("name", "key")]

    def lock(self) -> None:
        lock_campaign(self.campaign.pk)
        publish_change(self.campaign.pk)

    def add(self, arrivals: Arrivals) -> Sequence[NPC]:
        check_room(self.campaign, len(arrivals))
        joining = sum(profile.in_party for _, profile in arrivals)
        if joining and joining + self.rows().filter(in_party=True).count() > limits.COMPANIONS:
            raise Refusal(f"A party holds {limits.COMPANIONS} NPCs, and {joining} would join it.")
        npcs = [
            NPC(campaign=self.campaign, lasting=_lasting(step), **NPC.columns_for(profile))
            for step, profile in arrivals
        ]
        return NPC.objects.bulk_create(npcs, batch_size=BATCH)

    def rewrite(self, rows: Sequence[NPC]) -> None:
        _rewrite(NPC, rows)

    def remove(self, keys: Sequence[str], changed: set[str]) -> int:
        """They go to the bin, so nothing that has happened to them since is lost."""
        return self.rows().filter(key__in=keys).update(deleted_at=timezone.now())

    def join_groups(self, members: Sequence[tuple[NPC, PlanStep]]) -> dict[str, Any]:
        groups = {fold(it.name): it for it in self.campaign.groups.all()}
        named = {fold(name): name for _, step in members for name in step.record.groups}
        new = {
            k: Group(campaign=self.campaign, name=it) for k, it in named.items() if k not in groups
        }
        Group.objects.bulk_create(new.values(), batch_size=BATCH)
        groups |= new
        had = Membership.objects.filter(group__campaign=self.campaign).values_list("npc", "group")
        wanted = {
            (npc.pk, groups[fold(it)].pk) for npc, step in members for it in step.record.groups
        }
        joined = [Membership(npc_id=npc, group_id=group) for npc, group in wanted - set(had)]
        Membership.objects.bulk_create(joined, batch_size=BATCH)
        return {"groups": [it.key for it in new.values()], "memberships": [it.pk for it in joined]}

    def leave_groups(self, joined: dict[str, Any]) -> None:
        memberships = Membership.objects.filter(group__campaign=self.campaign)
        memberships.filter(pk__in=joined["memberships"]).delete()
        unused = self.campaign.groups.filter(key__in=joined["groups"], notes="", members=None)
        ties = self.campaign.ties
        unused.exclude(key__in=ties.values("one")).exclude(key__in=ties.values("other")).delete()


def _lasting(step: PlanStep) -> dict[str, str]:
    return {} if step.record.fate == "active" else {"fate": step.record.fate}


@dataclass
class BestiaryDestination(Destination):
    gm: User
    word = "bestiary"

    @property
    def owner(self) -> dict[str, Any]:
        return {"gm": self.gm}

    def url(self, page: str = "", *args: str) -> str:
        return reverse(f"npcs:bestiary_{page}", args=args) if page else reverse("bestiary:index")

    def rows(self) -> QuerySet[Template]:
        return self.gm.templates.all()

    def existing(self) -> Existing:
        return list(self.rows().values_list("system", "name", "key"))

    def lock(self) -> None:
        User.objects.select_for_update(no_key=True).values("pk").get(pk=self.gm.pk)

    def columns(self, step: PlanStep, profile: Profile) -> dict[str, Any]:
        """A template has no alias, groups or fate, so they go to its notes."""
        record = step.record
        fate = "" if record.fate == "active" else FATES[record.fate]
        facts = {"Alias": profile.alias, "Groups": ", ".join(record.groups), "Fate": fate}
        lines = "\n".join(f"- {label}: {text}" for label, text in facts.items() if text)
        notes = f"{profile.private_notes}\n\n{lines}".strip()[: limits.NOTE]
        return Template.columns_for(profile) | {"private_notes": notes}

    def add(self, arrivals: Arrivals) -> Sequence[Template]:
        templates = [
            Template(owner=self.gm, system=step.system.key, **self.columns(step, profile))
            for step, profile in arrivals
        ]
        return Template.objects.bulk_create(templates, batch_size=BATCH)

    def rewrite(self, rows: Sequence[Template]) -> None:
        _rewrite(Template, rows)

    def remove(self, keys: Sequence[str], changed: set[str]) -> int:
        """A bestiary has no bin, so one that the GM has worked on since stays."""
        untouched = [key for key in keys if key not in changed]
        return self.rows().filter(key__in=untouched, portrait=None).delete()[0]


def _rewrite(model: Any, rows: Sequence[Any]) -> None:
    """An upsert on the primary key: `bulk_update` takes many times as long."""
    fields = [*Template.PROFILE_COLUMNS, "sheet_version", *Template.FOLDED_COLUMNS]
    model.objects.bulk_create(
        rows, batch_size=BATCH, update_conflicts=True, unique_fields=["pk"], update_fields=fields
    )
