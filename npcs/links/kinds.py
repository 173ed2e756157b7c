"""The kinds of thing that a link can lead to. Another kind needs only a line in `KINDS`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet
from django.urls import reverse

from campaign.models import Campaign
from rulebook.core.engine.directory import Target

type Row = dict[str, Any]


@dataclass(frozen=True)
class Kind:
    label: str
    route: str
    """The name of its page, whose address has the campaign's key and then its own."""
    rows: Callable[[Campaign], QuerySet[Any]]
    columns: tuple[str, ...]
    read: Callable[[Row], dict[str, str]]
    """From `key`, `name` and those columns, the rest of a `Listed`."""
    folded_names: str = ""
    """A column to search, for a kind that has too many rows to read them all."""


@dataclass(frozen=True, kw_only=True)
class Listed(Target):
    """A target as the GM's pages show it. `about` tells two of one name apart."""

    kind: Kind
    campaign_key: str
    about: str = ""

    def __str__(self) -> str:
        return self.name

    @property
    def url(self) -> str:
        return reverse(self.kind.route, args=[self.campaign_key, self.key])


def _npc(row: Row) -> dict[str, str]:
    """As in `acquaintances`, someone known but never seen is known as they now are."""
    lasting = row["lasting"]
    alias = "" if lasting.get("unmasked") else row["alias"]
    at_first_sight = "" if alias or lasting.get("aliases_seen") else row["name"]
    seen = lasting.get("last_seen", {}).get("name", at_first_sight)
    is_known = row["in_party"] or lasting.get("met")
    return {"about": row["calling"], "alias": alias, "known_as": seen if is_known else ""}


NPC = Kind(
    "NPC",
    "npcs:npc",
    lambda campaign: campaign.npcs.kept(),
    ("calling", "alias", "in_party", "lasting"),
    _npc,
    folded_names="folded_names",
)
CHARACTER = Kind(
    "Character",
    "campaign:character",
    lambda campaign: campaign.characters.kept(),
    ("player",),
    lambda row: {"about": row["player"], "known_as": row["name"]},
)
GROUP = Kind(
    "Group",
    "npcs:group",
    lambda campaign: campaign.groups.all(),
    ("known",),
    lambda row: {"known_as": row["name"] if row["known"] else ""},
)
THREAD = Kind("Thread", "npcs:thread", lambda campaign: campaign.threads.all(), (), lambda row: {})

KINDS = (CHARACTER, GROUP, NPC, THREAD)
