"""The people of a keepsake: the whole roster for a GM, and for players whom they have met."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from archives.chronicle.history import History, Night
from archives.keepsake.names import FileNames
from campaign.models import Campaign
from npcs.acquaintances import acquaintances
from npcs.models import Relationship
from rulebook.core.state.figure import FATES
from rulebook.core.state.profile import PERSON, Attitude
from rulebook.core.ui.stat_blocks import StatBlock


@dataclass(eq=False)
class KeepsakePerson:
    """`handle` finds them in the log: a GM's has their key, and players know only a name."""

    handle: str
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
    groups: tuple[str, ...] = ()
    ties: list[tuple[KeepsakePerson, str, KeepsakePerson]] = field(default_factory=list)
    appearances: list[tuple[Night, str, str]] = field(default_factory=list)


def people(history: History) -> list[KeepsakePerson]:
    names = FileNames()
    if history.for_gm:
        return _tied(history.campaign, list(_roster(history.campaign, names)))
    return [
        KeepsakePerson(
            handle=it.name,
            name=it.name,
            file=names.take(it.name),
            in_party=it.in_party,
            portrait=it.portrait,
            tags=it.tags,
            notes=it.notes,
            calling=it.calling,
        )
        for it in acquaintances(history.campaign)
    ]


def _roster(campaign: Campaign, names: FileNames) -> Iterator[KeepsakePerson]:
    for npc in campaign.npcs.kept().prefetch_related("portrait", "groups").iterator(chunk_size=200):
        profile, fate = npc.profile, npc.lasting.get("fate", "active")
        yield KeepsakePerson(
            handle=npc.key,
            name=npc.name,
            file=names.take(npc.name),
            in_party=npc.in_party,
            portrait=profile.portrait,
            tags=tuple(npc.tags),
            notes=npc.public_notes,
            **profile.model_dump(include=set(PERSON)),
            alias=npc.alias,
            fate="" if fate == "active" else FATES[fate],
            private_notes=npc.private_notes,
            stat_block=campaign.rules.stat_block(profile) if profile.sheet else "",
            summary=campaign.rules.summary(profile),
            stats=campaign.rules.typeset(profile) if profile.sheet else None,
            groups=tuple(group.name for group in npc.groups.all()),
        )


def _tied(campaign: Campaign, roster: list[KeepsakePerson]) -> list[KeepsakePerson]:
    by_key = {person.handle: person for person in roster}
    ties = Relationship.objects.filter(npc__campaign=campaign)
    for one, text, other in ties.values_list("npc__key", "text", "other__key"):
        if one in by_key and other in by_key:
            for key in {one, other}:
                by_key[key].ties.append((by_key[one], text, by_key[other]))
    return roster
