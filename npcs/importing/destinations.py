"""The two places that an import can fill: a campaign's roster, and a GM's bestiary."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from django.db.models import Q, QuerySet
from django.urls import reverse
from django.utils import timezone

from campaign.live import publish_change
from campaign.locking import lock_campaign, lock_gm
from campaign.models import Campaign, Portrait, User
from campaign.systems import systems_for
from npcs.adding import check_room
from npcs.importing.plan import Existing, PlanStep
from npcs.importing.relations import BATCH, RelationWriter, portrait_of, remove_relations
from npcs.models import NPC, Import, Template
from npcs.npc_file import Web
from rulebook.core import limits
from rulebook.core.engine.system import AnySystem
from rulebook.core.refusals import Refusal
from rulebook.core.state.figure import FATES
from rulebook.core.state.profile import Profile
from rulebook.registry import SYSTEMS

type Arrivals = Sequence[tuple[PlanStep, Profile]]


class Destination(ABC):
    word: ClassVar[str]
    home: AnySystem | None = None
    systems: Mapping[str, AnySystem]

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
    def remove(self, keys: Sequence[str], changed: set[str], made: dict[str, Any]) -> int:
        """Take back those that were added, and say how many."""

    def columns(self, step: PlanStep, profile: Profile) -> dict[str, Any]:
        return Template.columns_for(profile)

    def add_relations(
        self, members: Sequence[tuple[Any, PlanStep]], webs: list[Web]
    ) -> dict[str, Any]:
        """Returns what `remove_relations` needs. A template has only its portrait to undo."""
        return {
            "portraits": [
                row.portrait_id for row, step in members if step.life.picture and not step.replaces
            ]
        }

    def remove_relations(self, made: dict[str, Any]) -> None:
        Portrait.objects.filter(pk__in=made.get("portraits", []), campaign=None).exclude(
            pk__in=Template.with_binned.exclude(portrait=None).values("portrait")
        ).delete()

    def imports(self) -> QuerySet[Import]:
        return Import.objects.filter(**self.owner).defer("sources", "readings", "receipt")


@dataclass
class RosterDestination(Destination):
    campaign: Campaign
    word = "roster"

    def __post_init__(self) -> None:
        self.home = self.campaign.rules
        self.systems = SYSTEMS | {self.home.key: self.home}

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
            NPC(
                campaign=self.campaign,
                portrait=portrait,
                lasting=_lasting(step, portrait),
                **NPC.columns_for(profile),
            )
            for step, profile in arrivals
            for portrait in [portrait_of(step, self.campaign)]
        ]
        return NPC.objects.bulk_create(npcs, batch_size=BATCH)

    def rewrite(self, rows: Sequence[NPC]) -> None:
        _rewrite(NPC, rows)

    def remove(self, keys: Sequence[str], changed: set[str], made: dict[str, Any]) -> int:
        """They go to the bin, so nothing that has happened to them since is lost."""
        return self.rows().filter(key__in=keys).update(deleted_at=timezone.now())

    def add_relations(
        self, members: Sequence[tuple[NPC, PlanStep]], webs: list[Web]
    ) -> dict[str, Any]:
        writer = RelationWriter(self.campaign, members, webs)
        made = writer.write()
        self.rewrite(list(writer.changed.values()))
        return made

    def remove_relations(self, made: dict[str, Any]) -> None:
        remove_relations(self.campaign, made)


def _lasting(step: PlanStep, portrait: Portrait | None) -> dict[str, Any]:
    if not (life := step.life).model_fields_set & {"fate", "met", "lasting"}:
        return {}
    given: dict[str, Any] = life.lasting | {"fate": life.fate, "met": life.met, "nights": []}
    lasting = step.system.figure_type.model_validate(
        {"key": "k", "profile": {"name": "?"}, "lasting": given}
    ).lasting
    if lasting.last_seen and lasting.last_seen.portrait:
        lasting.last_seen.portrait = portrait.key if portrait else ""
    stored: dict[str, Any] = lasting.model_dump(mode="json", exclude_defaults=True)
    return stored


@dataclass
class BestiaryDestination(Destination):
    gm: User
    word = "bestiary"

    def __post_init__(self) -> None:
        self.systems = systems_for(self.gm)

    @property
    def owner(self) -> dict[str, Any]:
        return {"gm": self.gm}

    def url(self, page: str = "", *args: str) -> str:
        return reverse(f"npcs:bestiary_{page}", args=args) if page else reverse("bestiary:index")

    def rows(self) -> QuerySet[Template]:
        return self.gm.templates.prefetch_related("game")

    def existing(self) -> Existing:
        return list(self.rows().values_list("system", "name", "key"))

    def lock(self) -> None:
        lock_gm(self.gm.pk)

    def columns(self, step: PlanStep, profile: Profile) -> dict[str, Any]:
        """A template has no alias, groups or fate, so they go to its notes."""
        life = step.life
        fate = "" if life.fate == "active" else FATES[life.fate]
        facts = {"Alias": profile.alias, "Groups": ", ".join(life.groups), "Fate": fate}
        lines = "\n".join(f"- {label}: {text}" for label, text in facts.items() if text)
        notes = f"{profile.private_notes}\n\n{lines}".strip()[: limits.NOTE]
        return Template.columns_for(profile) | {"private_notes": notes}

    def add(self, arrivals: Arrivals) -> Sequence[Template]:
        games = {it.key: it for it in self.gm.games.all()}
        templates = [
            Template(
                owner=self.gm,
                system=step.system.key,
                game=games.get(step.system.key),
                portrait=portrait_of(step, None),
                **self.columns(step, profile),
            )
            for step, profile in arrivals
        ]
        return Template.objects.bulk_create(templates, batch_size=BATCH)

    def rewrite(self, rows: Sequence[Template]) -> None:
        _rewrite(Template, rows)

    def remove(self, keys: Sequence[str], changed: set[str], made: dict[str, Any]) -> int:
        """One that the GM has worked on since stays."""
        untouched = [key for key in keys if key not in changed]
        as_imported = Q(portrait=None) | Q(portrait__in=made.get("portraits", []))
        return self.rows().filter(as_imported, key__in=untouched).delete()[0]


def _rewrite(model: Any, rows: Sequence[Any]) -> None:
    """An upsert on the primary key: `bulk_update` takes many times as long."""
    fields = [*Template.PROFILE_COLUMNS, "sheet_version", *Template.FOLDED_COLUMNS]
    model.objects.bulk_create(
        rows, batch_size=BATCH, update_conflicts=True, unique_fields=["pk"], update_fields=fields
    )
