"""A campaign's ties and groups as one audience knows them, with the names that it knows.

To players, someone whom they know only by an alias is at the end of no tie, and in no group.
"""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from django.db.models import Q

from campaign.models import Campaign
from npcs.folding import fold
from npcs.links.kinds import CHARACTER, Listed
from npcs.models import Membership
from npcs.ties.sentences import Sentence, ends, sentences


@dataclass(frozen=True)
class End:
    key: str
    name: str
    is_character: bool = False


@dataclass(frozen=True)
class KnownTie:
    one: End
    text: str
    other: End

    def __str__(self) -> str:
        return f"{self.one.name} {self.text} {self.other.name}"


@dataclass(frozen=True)
class KnownGroup:
    key: str
    name: str
    members: list[End]


@dataclass(frozen=True)
class Web:
    campaign: Campaign
    for_gm: bool
    around: Collection[str] | None = None
    """Only the ties and groups of those with these keys, if it is not the whole campaign's."""
    about: str = ""
    """Only the ties that may hold this folded word, in their own words or the name of an end."""

    @cached_property
    def marked(self) -> list[Sentence]:
        ties = self.campaign.ties.kept().filter(self._is_marked)
        ties = ties.filter(self._may_hold(self.about)) if self.about else ties
        return sentences(self.campaign, ties if self.around is None else ties.of(*self.around))

    @cached_property
    def ties(self) -> list[KnownTie]:
        return [
            KnownTie(one, it.text, other)
            for it in self.marked
            if (one := self._end(it.one)) and (other := self._end(it.other))
        ]

    @property
    def party_ties(self) -> list[KnownTie]:
        return [it for it in self.ties if it.one.is_character and it.other.is_character]

    @cached_property
    def groups(self) -> list[KnownGroup]:
        groups = self.campaign.groups.filter(self._is_marked)
        marked = Membership.objects.filter(self._is_marked, group__in=groups)
        if self.around is not None:
            marked = marked.filter(Q(group__key__in=self.around) | Q(npc__key__in=self.around))
        places = list(marked.values_list("group__key", "npc__key"))
        npcs, members = ends(self.campaign).find({npc for _, npc in places}), defaultdict(list)
        for group, npc in places:
            if npc in npcs and (member := self._end(npcs[npc])):
                members[group].append(member)
        return [
            KnownGroup(key, name, sorted(members[key], key=_by_name))
            for key, name in groups.values_list("key", "name")
        ]

    def ties_of(self, key: str) -> list[KnownTie]:
        return self._ties_by_end.get(key, [])

    def groups_of(self, key: str) -> list[End]:
        return self._groups_by_member.get(key, [])

    @property
    def _is_marked(self) -> Q:
        return Q() if self.for_gm else Q(known=True)

    def _may_hold(self, word: str) -> Q:
        """Players may know someone by an earlier name, which is among what they saw."""
        campaign, texts = self.campaign, self.campaign.ties.values_list("text", flat=True)
        in_a_name = Q(folded_names__contains=word) | Q(folded_seen__contains=word)
        keys = [*campaign.npcs.filter(in_a_name).order_by().values_list("key", flat=True)]
        for few in (campaign.groups, campaign.characters):
            keys += [key for key, name in few.values_list("key", "name") if word in fold(name)]
        holding = [it for it in texts.order_by().distinct() if word in fold(it)]
        return Q(text__in=holding) | Q(one__in=keys) | Q(other__in=keys)

    def _end(self, listed: Listed) -> End | None:
        name = listed.name if self.for_gm else listed.known_as
        return End(listed.key, name, listed.kind is CHARACTER) if name else None

    @cached_property
    def _ties_by_end(self) -> dict[str, list[KnownTie]]:
        by_end = defaultdict(list)
        for tie in self.ties:
            for key in {tie.one.key, tie.other.key}:
                by_end[key].append(tie)
        return by_end

    @cached_property
    def _groups_by_member(self) -> dict[str, list[End]]:
        by_member = defaultdict(list)
        for group in self.groups:
            for member in group.members:
                by_member[member.key].append(End(group.key, group.name))
        return by_member


def _by_name(end: End) -> str:
    return fold(end.name)
