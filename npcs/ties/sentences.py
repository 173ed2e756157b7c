"""Ties with the names of their ends, as the GM reads them."""

from dataclasses import dataclass

from django.db.models import QuerySet

from campaign.models import Campaign
from npcs.links.directory import CampaignDirectory
from npcs.links.kinds import CHARACTER, GROUP, NPC, Listed
from npcs.models import Tie


@dataclass(frozen=True)
class Sentence:
    key: str
    one: Listed
    text: str
    other: Listed
    known: bool

    def __str__(self) -> str:
        return f"{self.one} {self.text} {self.other}"

    @property
    def unknown_ends(self) -> list[Listed]:
        return [end for end in (self.one, self.other) if not end.known_as]


def ends(campaign: Campaign) -> CampaignDirectory:
    return CampaignDirectory(campaign, (CHARACTER, GROUP, NPC))


def sentences(campaign: Campaign, ties: QuerySet[Tie]) -> list[Sentence]:
    """In four queries at most. A tie waits, unseen, while either of its ends is in the bin."""
    rows = list(ties.values_list("key", "one", "text", "other", "known"))
    found = ends(campaign).find({end for _, one, _, other, _ in rows for end in (one, other)})
    return [
        Sentence(key, found[one], text, found[other], known)
        for key, one, text, other, known in rows
        if one in found and other in found
    ]


def ties_of(campaign: Campaign, key: str) -> list[Sentence]:
    return sentences(campaign, campaign.ties.kept().of(key))
