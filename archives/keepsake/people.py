"""The people of a keepsake: the whole roster for a GM, and for players whom they have met."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from archives.chronicle.history import History, Night
from archives.keepsake.lore import Sections
from archives.keepsake.names import FileNames
from campaign.models import Campaign
from npcs.acquaintances import acquaintances
from npcs.links.directory import CampaignDirectory
from npcs.ties.web import KnownTie, Web
from rulebook.core.state.figure import FATES
from rulebook.core.state.profile import PERSON, Attitude
from rulebook.core.ui.stat_blocks import StatBlock


@dataclass(eq=False)
class KeepsakePerson:
    """`handle` finds them in the log. It is their key for a GM, and their name for players."""

    handle: str
    key: str
    name: str
    file: str
    in_party: bool
    portrait: str
    tags: tuple[str, ...]
    notes: str
    calling: str
    manner: str = ""
    want: str = ""
    secret: str = ""
    attitude: Attitude = "neutral"
    alias: str = ""
    fate: str = ""
    private_notes: str = ""
    stat_block: str = ""
    summary: str = ""
    stats: StatBlock | None = None
    groups: list[str] = field(default_factory=list)
    ties: list[KnownTie] = field(default_factory=list)
    page: str = ""
    """What their lore is filed under, if not their key."""
    lore: Sections = field(default_factory=dict)
    appearances: list[tuple[Night, str, str]] = field(default_factory=list)


def people(history: History, web: Web, lore: Mapping[str, Sections]) -> list[KeepsakePerson]:
    everyone = list((_roster if history.for_gm else _met)(history.campaign, FileNames()))
    for person in everyone:
        person.groups = [group.name for group in web.groups_of(person.key)]
        person.ties, person.lore = web.ties_of(person.key), dict(lore[person.page or person.key])
    return everyone


def _met(campaign: Campaign, names: FileNames) -> Iterator[KeepsakePerson]:
    return (
        KeepsakePerson(
            handle=it.name,
            key=it.key,
            page=it.handle,
            name=it.name,
            file=names.take(it.name),
            in_party=it.in_party,
            portrait=it.portrait,
            tags=it.tags,
            notes=it.notes,
            calling=it.calling,
        )
        for it in acquaintances(campaign)
    )


def _roster(campaign: Campaign, names: FileNames) -> Iterator[KeepsakePerson]:
    in_words = CampaignDirectory(campaign).in_words
    for npc in campaign.npcs.kept().prefetch_related("portrait").iterator(chunk_size=200):
        profile, fate = npc.profile.reworded(in_words), npc.lasting.get("fate", "active")
        yield KeepsakePerson(
            handle=npc.key,
            key=npc.key,
            name=npc.name,
            file=names.take(npc.name),
            in_party=npc.in_party,
            portrait=profile.portrait,
            tags=tuple(npc.tags),
            notes=profile.public_notes,
            **profile.model_dump(include=set(PERSON)),
            alias=npc.alias,
            fate="" if fate == "active" else FATES[fate],
            private_notes=profile.private_notes,
            stat_block=campaign.rules.stat_block(profile) if profile.sheet else "",
            summary=campaign.rules.summary(profile),
            stats=campaign.rules.typeset(profile) if profile.sheet else None,
        )
