"""The roster and the bestiary, as the rulebook reaches them."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from django.db.models import Case, Q, QuerySet, TextField, Value, When
from django.db.models.functions import Replace
from django.db.models.lookups import Contains

from campaign.models import Campaign, User
from encounters import owners
from encounters.lore import Lore
from npcs.folding import SEARCH_WORDS, fold, fold_names
from npcs.models import Template
from rulebook.core import limits
from rulebook.core.engine.library import KINDS, GroupListing, Listing
from rulebook.core.state.figure import Kind
from rulebook.core.words import bare_words, resembles

MOST_ALIKE, MOST_GROUPS = 100, 6


class CampaignLibrary(Lore):
    """With no GM, the bestiary is only what is built in."""

    def __init__(self, campaign: Campaign, gm: User | None = None) -> None:
        super().__init__(campaign)
        self.gm = gm

    def listings(self, kind: Kind) -> Sequence[Listing]:
        return list(self._listed(kind, Q()))

    def find(self, key: str) -> Listing | None:
        return next((it for kind in KINDS for it in self._listed(kind, Q(key=key))), None)

    def named(self, name: str, kinds: Sequence[Kind] = KINDS) -> Listing | None:
        """Case and accents do not matter. An NPC's folded names go on with their alias."""
        wanted = fold_names(name)
        exact, begins = Q(folded_names=wanted), Q(folded_names__startswith=wanted)
        likely = {"character": Q(), "npc": begins & (exact | ~Q(alias="")), "extra": exact}
        listings = (it for kind in kinds for it in self._listed(kind, likely[kind]))
        return next((it for it in listings if fold_names(it.name) == wanted), None)

    def resembling(self, text: str, kinds: Sequence[Kind] = KINDS) -> list[Listing]:
        """Those whose names start so come first, and the roster before the bestiary."""
        wanted = fold(text)
        unspaced = Replace("folded_names", Value(" "), output_field=TextField())
        likely = Q(*(Contains(unspaced, word) for word in bare_words(wanted)[:SEARCH_WORDS]))
        found: list[Listing] = []
        for kind in kinds if likely else ():
            listings = self._listed(kind, Q() if kind == "character" else likely)
            found += islice((it for it in listings if resembles(fold(it.name), wanted)), MOST_ALIKE)
        return sorted(found, key=lambda it: not fold(it.name).startswith(wanted))

    def groups(self, text: str) -> list[GroupListing]:
        everyone = self.campaign.groups.only("key", "name")
        alike = (it for it in everyone if resembles(fold(it.name), fold(text)))
        return [
            GroupListing(it.key, it.name, it.member_keys()) for it in islice(alike, MOST_GROUPS)
        ]

    def peek(self, listing: Listing) -> dict[str, Any]:
        row = self._rows(listing.kind).get(key=listing.key)
        if isinstance(row, Template):
            return {"profile": self._as_ours(row)}
        return owners.figure_fields(row)

    def take(self, listing: Listing) -> dict[str, Any]:
        row = self._rows(listing.kind).get(key=listing.key)
        if isinstance(row, Template):
            return {"profile": self._copy_of(row)}
        return owners.figure_fields(row)

    def roster_is_full(self) -> bool:
        return self._rows("npc").count() >= limits.ROSTER

    def _as_ours(self, template: Template) -> dict[str, Any]:
        """The campaign's copy of a game may differ from the one that the template was made in."""
        if not self.campaign.game:
            return template.profile_fields()
        return Template.columns_for(self.campaign.rules.adopted(template.profile))

    def _copy_of(self, template: Template) -> dict[str, Any]:
        fields = self._as_ours(template)
        if template.portrait:
            fields["portrait"] = template.portrait.copy_to(self.campaign).key
        return fields

    def _rows(self, kind: Kind) -> QuerySet[Any]:
        if kind != "extra":
            return (self.campaign.npcs if kind == "npc" else self.campaign.characters).kept()
        templates = Template.objects.filter(system__in=self.campaign.rules.native_keys)
        visible = templates.visible_to(self.gm) if self.gm else templates.built_in()
        # Nobody changes what a name means at another GM's table by sharing a template.
        precedence = Case(When(owner=self.gm, then=0), When(owner=None, then=1), default=2)
        return visible.order_by(precedence, "folded_names", "pk")

    def _listed(self, kind: Kind, wanted: Q) -> Iterator[Listing]:
        found = self._rows(kind).filter(wanted)
        if kind == "extra":
            templates = found.values_list("key", "name", "level", "owner__username")
            return (
                Listing(key, kind, name, level, self._origin(owner))
                for key, name, level, owner in templates
            )
        columns = ["key", "name"] if kind == "character" else ["key", "name", "level"]
        return (Listing(kind=kind, **row) for row in found.values(*columns))

    def _origin(self, owner: str | None) -> str:
        if owner is None:
            return "Built in"
        return "" if self.gm and owner == self.gm.username else f"Shared by {owner}"
