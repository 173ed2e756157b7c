"""The roster and the bestiary, as the rulebook reaches them."""

from collections.abc import Sequence
from typing import Any

from django.db.models import F, Q, QuerySet

from campaign.models import Campaign, User
from encounters import owners
from npcs.models import Template
from rulebook.core import limits
from rulebook.core.figure import Kind
from rulebook.core.shelf import Listing, Shelf

KINDS: tuple[Kind, ...] = ("character", "npc", "extra")
SUGGESTIONS = 6


class CampaignShelf(Shelf):
    """With no GM, the bestiary is only what is built in."""

    def __init__(self, campaign: Campaign, gm: User | None = None) -> None:
        super().__init__()
        self.campaign, self.gm = campaign, gm

    def listings(self, kind: Kind) -> Sequence[Listing]:
        return self._listed(kind, Q(), limits.ROSTER)

    def find(self, key: str) -> Listing | None:
        return self._first(Q(key=key))

    def named(self, name: str) -> Listing | None:
        return self._first(Q(name__iexact=name))

    def resembling(self, text: str) -> list[Listing]:
        """Those whose names start so come first."""
        found = [
            listing
            for wanted in (Q(name__istartswith=text), Q(name__icontains=text))
            for kind in KINDS
            for listing in self._listed(kind, wanted, SUGGESTIONS)
        ]
        return list(dict.fromkeys(found))

    def take(self, listing: Listing) -> dict[str, Any]:
        row = self._rows(listing.kind).get(key=listing.key)
        if isinstance(row, Template):
            return {"profile": self._copy_of(row)}
        return owners.figure_fields(row)

    def roster_is_full(self) -> bool:
        return self._rows("npc").count() >= limits.ROSTER

    def _copy_of(self, template: Template) -> dict[str, Any]:
        fields = template.profile_fields()
        if template.owner and template.owner != self.gm:
            fields["private_notes"] = ""
        if template.portrait:
            fields["portrait"] = template.portrait.copy_to(self.campaign).key
        return fields

    def _rows(self, kind: Kind) -> QuerySet[Any]:
        if kind != "extra":
            rows = self.campaign.npcs if kind == "npc" else self.campaign.characters
            return rows.filter(deleted_at=None)
        templates = Template.objects.filter(system=self.campaign.system)
        visible = templates.visible_to(self.gm) if self.gm else templates.filter(owner=None)
        return visible.order_by("shared", F("owner").asc(nulls_last=True), "name")

    def _listed(self, kind: Kind, wanted: Q, most: int) -> list[Listing]:
        columns = ["key", "name"] if kind == "character" else ["key", "name", "level"]
        return [
            Listing(kind=kind, **row)
            for row in self._rows(kind).filter(wanted).values(*columns)[:most]
        ]

    def _first(self, wanted: Q) -> Listing | None:
        return next((it for kind in KINDS for it in self._listed(kind, wanted, 1)), None)
