"""The roster and the bestiary, as the rulebook reaches them."""

from collections.abc import Sequence
from itertools import chain
from typing import Any

from django.db.models import F, Q, QuerySet

from campaign.models import Campaign, User
from encounters import owners
from npcs.folding import fold
from npcs.models import Template
from rulebook.core import limits
from rulebook.core.figure import Kind
from rulebook.core.shelf import Listing, Shelf

KINDS: tuple[Kind, ...] = ("character", "npc", "extra")


class CampaignShelf(Shelf):
    """With no GM, the bestiary is only what is built in."""

    def __init__(self, campaign: Campaign, gm: User | None = None) -> None:
        super().__init__()
        self.campaign, self.gm = campaign, gm

    def listings(self, kind: Kind) -> Sequence[Listing]:
        return self._listed(kind, Q())

    def find(self, key: str) -> Listing | None:
        return next((it for kind in KINDS for it in self._listed(kind, Q(key=key))), None)

    def named(self, name: str) -> Listing | None:
        """Case and accents do not matter."""
        return next((it for it in self.resembling(name) if fold(it.name) == fold(name)), None)

    def resembling(self, text: str) -> list[Listing]:
        """Those whose names start so come first, and the roster before the bestiary."""
        wanted = fold(text)
        roster = self._listed("npc", Q(folded_names__contains=wanted))
        everyone = chain(self.listings("character"), roster, self.listings("extra"))
        found = [it for it in everyone if wanted in fold(it.name)]
        return sorted(found, key=lambda it: not fold(it.name).startswith(wanted))

    def peek(self, listing: Listing) -> dict[str, Any]:
        row = self._rows(listing.kind).get(key=listing.key)
        if isinstance(row, Template):
            return {"profile": row.profile_fields()}
        return owners.figure_fields(row)

    def take(self, listing: Listing) -> dict[str, Any]:
        row = self._rows(listing.kind).get(key=listing.key)
        if isinstance(row, Template):
            return {"profile": self._copy_of(row)}
        return owners.figure_fields(row)

    def roster_is_full(self) -> bool:
        return self._rows("npc").count() >= limits.ROSTER

    def _copy_of(self, template: Template) -> dict[str, Any]:
        fields = template.profile_fields()
        if template.portrait:
            fields["portrait"] = template.portrait.copy_to(self.campaign).key
        return fields

    def _rows(self, kind: Kind) -> QuerySet[Any]:
        if kind != "extra":
            rows = self.campaign.npcs if kind == "npc" else self.campaign.characters
            return rows.kept()
        templates = Template.objects.filter(system=self.campaign.system)
        visible = templates.visible_to(self.gm) if self.gm else templates.built_in()
        return visible.order_by("shared", F("owner").asc(nulls_last=True), "name")

    def _listed(self, kind: Kind, wanted: Q) -> list[Listing]:
        columns = ["key", "name"] if kind == "character" else ["key", "name", "level"]
        rows = self._rows(kind).filter(wanted).values(*columns)
        return [Listing(kind=kind, **row) for row in rows]
