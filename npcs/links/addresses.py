"""Where links lead, and what they read as, for each audience."""

from collections.abc import Iterator

from django.urls import reverse

from campaign.models import Campaign
from npcs.links.directory import CampaignDirectory
from npcs.links.kinds import GROUP, NPC
from rulebook.core import links
from rulebook.core.links import Link


class Addresses:
    """Off the campaign's own pages, a link is only its words."""

    def pieces(self, text: str) -> Iterator[str | tuple[str, str]]:
        """The text, with words and an address in place of each link. The address may be empty."""
        self.look_up(links.keys(text))
        return (it if isinstance(it, str) else self.of(it) for it in links.pieces(text))

    def look_up(self, keys: set[str]) -> None:
        """All at once, to spare a query for each."""

    def of(self, link: Link) -> tuple[str, str]:
        return link.plain, self.url(link.key)

    def url(self, key: str) -> str:
        return ""


class GmsAddresses(Addresses):
    def __init__(self, campaign: Campaign) -> None:
        self.directory = CampaignDirectory(campaign)

    def look_up(self, keys: set[str]) -> None:
        self.directory.find(keys)

    def of(self, link: Link) -> tuple[str, str]:
        """It follows a rename."""
        target = self.directory.find([link.key]).get(link.key)
        return (link.words or target.name, target.url) if target else (link.plain, "")

    def url(self, key: str) -> str:
        return self.of(Link("", key))[1]


class PlayersAddresses(Addresses):
    """A link keeps the name that it was published with, and leads to a page of the notebook."""

    def __init__(self, campaign: Campaign) -> None:
        self._directory = CampaignDirectory(campaign, (GROUP, NPC))

    def look_up(self, keys: set[str]) -> None:
        self._directory.find(keys)

    def of(self, link: Link) -> tuple[str, str]:
        """Other words may be an alias, so they lead nowhere."""
        return link.plain, "" if link.words else self.url(link.key)

    def url(self, key: str) -> str:
        target = self._directory.find([key]).get(key)
        if not (target and target.known_as):
            return ""
        return reverse("archives:players:page", args=[target.campaign_key, key])
