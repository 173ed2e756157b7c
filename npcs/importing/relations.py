"""The groups, ties, links, memories and goals of the NPCs that an import has just stored."""

import base64
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from django.db.models import F

from campaign.models import Campaign, Portrait
from npcs.folding import fold
from npcs.importing.plan import PlanStep
from npcs.importing.records import note_id
from npcs.links.directory import CampaignDirectory
from npcs.models import NPC, Enmity, Goal, Group, Membership, Memory, Tie
from npcs.models.lines import fold_line
from npcs.npc_file import End, GoalEntry, GroupEntry, TieEntry, Web
from rulebook.core import limits, links
from rulebook.core.refusals import Refusal
from rulebook.core.state.profile import PROSE

type Members = Sequence[tuple[NPC, PlanStep]]

BATCH = 500


def portrait_of(step: PlanStep, campaign: Campaign | None) -> Portrait | None:
    picture = step.life.picture
    return (
        Portrait.objects.create(campaign=campaign, data=base64.b64decode(picture))
        if picture
        else None
    )


class RelationWriter:
    """Someone who is replaced keeps their own memories and goals, and joins what is new."""

    def __init__(self, campaign: Campaign, members: Members, webs: Iterable[Web]) -> None:
        self.campaign, self.members = campaign, members
        self.webs = list(webs)
        self.by_id = {step.life.id: npc for npc, step in members if step.life.id}
        self.groups = {fold(it.name): it for it in campaign.groups.all()}
        self.changed: dict[int, NPC] = {}

    def write(self) -> dict[str, Any]:
        """Returns what `remove_relations` needs. The NPCs in `changed` are still to be saved."""
        new = self._new_groups()
        self.named = CampaignDirectory(self.campaign).named(set(self._names_used()))
        made = {"memberships": self._memberships(), "ties": self._ties()}
        for npc, _ in self.members:
            self._change(npc, **{name: self._bound(getattr(npc, name)) for name in PROSE})
        self._memories_and_goals(new)
        return made | {"groups": [it.key for it, _ in new], "notes": [it.notes for it, _ in new]}

    def _change(self, npc: NPC, **texts: str) -> None:
        for name, text in texts.items():
            if text != getattr(npc, name):
                setattr(npc, name, text)
                self.changed[npc.pk] = npc

    def _new_groups(self) -> list[tuple[Group, GroupEntry]]:
        named = [name for _, step in self.members for name in step.life.groups]
        named += [
            end.name for tie in self._all_ties() for end in (tie.one, tie.other) if end.is_group
        ]
        entries = {fold(name): GroupEntry(name=name) for name in named}
        entries |= {fold(it.name): it for web in self.webs for it in web.groups}
        new = [
            (Group(campaign=self.campaign, **it.model_dump(exclude={"against", "goals"})), it)
            for key, it in entries.items()
            if key not in self.groups
        ]
        Group.objects.bulk_create([group for group, _ in new], batch_size=BATCH)
        self.groups |= {fold(group.name): group for group, _ in new}
        return new

    def _all_ties(self) -> list[TieEntry]:
        return [tie for web in self.webs for tie in web.ties]

    def _names_used(self) -> Iterator[str]:
        texts = [getattr(npc, name) for npc, _ in self.members for name in PROSE]
        texts += [
            str(step.record.life)
            for _, step in self.members
            if step.life.memories or step.life.goals
        ]
        texts += [str(it) for web in self.webs for it in web.groups]
        yield from (link.name for text in texts for link in links.found(text))
        yield from (end.name for tie in self._all_ties() for end in (tie.one, tie.other))

    def _link_to(self, name: str) -> links.Link | None:
        """A note is linked to by its file's name, which may not be the NPC's."""
        if npc := self.by_id.get(note_id(name)):
            return links.Link(npc.name, npc.key, "" if fold(npc.name) == fold(name) else name)
        found = self.named.get(name, [])
        return found[0] if len(found) == 1 else None

    def _bound(self, text: str, most: int = limits.LINE) -> str:
        """A link to nobody, or to one of several, stays as it is written."""

        def bind(link: links.Link) -> links.Link:
            only = None if link.key else self._link_to(link.name)
            return replace(only, words=link.words or only.words) if only else link

        bound = links.replaced(text, bind)
        return bound if len(bound) <= (most if len(text) <= most else limits.NOTE) else text

    def _memberships(self) -> list[int]:
        had = set(
            Membership.objects.filter(group__campaign=self.campaign).values_list("npc", "group")
        )
        wanted = {
            (npc.pk, self.groups[fold(name)].pk): name in step.life.known_in
            for npc, step in self.members
            for name in step.life.groups
        }
        joined = [
            Membership(npc_id=npc, group_id=group, known=known)
            for (npc, group), known in wanted.items()
            if (npc, group) not in had
        ]
        return [it.pk for it in Membership.objects.bulk_create(joined, batch_size=BATCH)]

    def _key(self, end: End) -> str:
        found = (
            self.groups[fold(end.name)]
            if end.is_group
            else self.by_id.get(end.id) or self._link_to(end.name)
        )
        return found.key if found else ""

    def _ties(self) -> list[int]:
        """One whose other end is not here becomes a line in the notes."""
        had = list(self.campaign.ties.kept().values_list("one", "text", "other"))
        new: dict[tuple[str, str, str], bool] = {}
        for tie in self._all_ties():
            one, other = self._key(tie.one), self._key(tie.other)
            if one and other and one != other:
                new[one, tie.text, other] = tie.known
            else:
                self._note(tie)
        for sentence in had:
            new.pop(sentence, None)
        ends = Counter(end for one, _, other in (*had, *new) for end in (one, other))
        if new and (len(had) + len(new) > limits.TIES or max(ends.values()) > limits.TIES_EACH):
            raise Refusal(
                f"A campaign holds {limits.TIES:,} ties, and {limits.TIES_EACH} for anyone."
            )
        ties = [
            Tie(campaign=self.campaign, one=one, text=text, other=other, known=known)
            for (one, text, other), known in new.items()
        ]
        return [it.pk for it in Tie.objects.bulk_create(ties, batch_size=BATCH)]

    def _note(self, tie: TieEntry) -> None:
        line = f"- {tie.one.name} {tie.text} {tie.other.name}"

        def with_it(notes: str) -> str:
            fits = line not in notes and len(notes + line) < limits.NOTE
            return f"{notes}\n{line}".strip() if fits else notes

        groups = [self.groups[fold(it.name)] for it in (tie.one, tie.other) if it.is_group]
        if npc := self.by_id.get(tie.one.id) or self.by_id.get(tie.other.id):
            self._change(npc, private_notes=with_it(npc.private_notes))
        elif groups:
            groups[0].notes = with_it(groups[0].notes)
            groups[0].save(update_fields=["notes"])

    def _memories_and_goals(self, new: list[tuple[Group, GroupEntry]]) -> None:
        added = [(npc, step.life) for npc, step in self.members if not step.replaces]
        goals = [self._goal(it, npc=npc) for npc, life in added for it in life.goals]
        memories = [
            Memory(
                campaign=self.campaign,
                npc=npc,
                **it.model_dump() | {"text": text},
                folded=fold_line(text),
            )
            for npc, life in added
            for it in life.memories
            for text in [self._bound(it.text)]
        ]
        for group, entry in new:
            goals += [self._goal(it, group=group) for it in entry.goals]
            targets = {self.groups.get(fold(name), group).pk for name in entry.against} - {group.pk}
            Enmity.objects.bulk_create(Enmity(group=group, target_id=it) for it in targets)
            if (notes := self._bound(group.notes)) != group.notes:
                group.notes = notes
                group.save(update_fields=["notes"])
        Memory.objects.bulk_create(memories, batch_size=BATCH)
        Goal.objects.bulk_create(goals, batch_size=BATCH)
        self._require_room(bool(memories), bool(goals))
        for npc, _ in added:
            self._keep_attitudes(npc)

    def _goal(self, entry: GoalEntry, **owner: NPC | Group) -> Goal:
        clock = {
            "value": min(entry.value, entry.segments),
            "seen": entry.seen and min(entry.seen, entry.segments),
        }
        fields = entry.model_dump() | clock | {"outcome": self._bound(entry.outcome)}
        return Goal(campaign=self.campaign, **owner, **fields)

    def _require_room(self, has_memories: bool, has_goals: bool) -> None:
        if has_memories and self.campaign.memories.count() > limits.CAMPAIGN_MEMORIES:
            raise Refusal(f"A campaign holds {limits.CAMPAIGN_MEMORIES:,} memories at most.")
        if has_goals and self.campaign.goals.filter(value__lt=F("segments")).count() > limits.GOALS:
            raise Refusal(f"A campaign holds {limits.GOALS} goals under way at most.")

    def _keep_attitudes(self, npc: NPC) -> None:
        """They are held by the other's key, which is new."""
        if attitudes := npc.lasting.get("attitudes"):
            here = {self.by_id[key].key: it for key, it in attitudes.items() if key in self.by_id}
            npc.lasting = npc.lasting | {"attitudes": here}
            npc.save(update_fields=["lasting"])


def remove_relations(campaign: Campaign, made: dict[str, Any]) -> None:
    """A group that it made goes too, unless the GM has done something with it since."""
    Membership.objects.filter(group__campaign=campaign, pk__in=made["memberships"]).delete()
    campaign.ties.filter(pk__in=made.get("ties", [])).delete()
    notes = {"", *made.get("notes", [])}
    unused = campaign.groups.filter(key__in=made["groups"], members=None)
    untied = unused.exclude(key__in=campaign.ties.values("one")).exclude(
        key__in=campaign.ties.values("other")
    )
    campaign.groups.filter(pk__in=[it.pk for it in untied if it.notes in notes]).delete()
