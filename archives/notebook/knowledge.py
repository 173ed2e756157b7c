"""What is on one page of the notebook. All of it is built from what players were told."""

from dataclasses import dataclass
from functools import cached_property

from django.db.models import Q, QuerySet, TextField
from django.db.models.functions import Cast

from archives.chronicle.chapters import Chapter, load_chapters, tally_chapters
from archives.chronicle.history import History
from archives.chronicle.matching import containing
from archives.chronicle.prose import unnumbered
from encounters.models import Entry
from npcs.acquaintances import Acquaintance
from npcs.folding import fold
from npcs.models import Memory, PlayersNote, Rumour
from npcs.ties.web import End, KnownTie, Web
from rulebook.core import links
from rulebook.core.commands.health import FateMet
from rulebook.core.state.events import Who
from rulebook.core.state.figure import FATES

MOST = 50
MEETINGS = 10


def is_filed_under(page: Acquaintance, rumour: Rumour) -> bool:
    """A link by an alias goes under the alias, and one by any other words goes nowhere."""
    found = links.found(rumour.text)
    return any(link.key == page.about and link.words in page.guises for link in found)


@dataclass(frozen=True)
class Knowledge:
    history: History
    page: Acquaintance

    @cached_property
    def _web(self) -> Web:
        return Web(self.history.campaign, for_gm=False, around=[self.page.key])

    @property
    def groups(self) -> list[End]:
        return self._web.groups_of(self.page.key)

    @property
    def members(self) -> list[End]:
        return next((it.members for it in self._web.groups if it.key == self.page.key), [])

    @property
    def ties(self) -> list[KnownTie]:
        return self._web.ties

    @cached_property
    def memories(self) -> list[Memory]:
        known = self.history.campaign.memories.filter(npc__key=self.page.key, is_known=True)
        return list(known.order_by("-night", "-pk")[:MOST])

    @cached_property
    def rumours(self) -> list[Rumour]:
        linking = self.history.campaign.rumours.filter(text__contains=f" @{self.page.about}")
        return [it for it in linking if is_filed_under(self.page, it)][:MOST]

    @cached_property
    def notes(self) -> QuerySet[PlayersNote]:
        written = self.history.campaign.players_notes
        return written.filter(about=self.page.about, alias__in=self.page.guises)

    @cached_property
    def meetings(self) -> list[Chapter]:
        """The latest first."""
        return load_chapters(self.history, tally_chapters(self._entries)[::-1][:MEETINGS])

    @cached_property
    def fate(self) -> str:
        """The last that they saw, if they have not met since. Only death outlasts that."""
        latest = self.meetings[0].key if self.meetings else ""
        falls = self._entries.filter(Q(as_told__contains=f'"{FateMet.kind}"')).order_by("-revision")
        for moment in self.history.moments(falls[:MOST]):
            for event in reversed(moment.events):
                if isinstance(event, FateMet) and self._is_them(event.who):
                    stands = moment.chapter == latest or event.fate == "dead"
                    return FATES[event.fate] if stands and event.fate != "active" else ""
        return ""

    @cached_property
    def _entries(self) -> QuerySet[Entry]:
        """The moves in which players saw this very guise. Only their own name carries their key."""
        entries = self.history.told().filter(containing("refs", self.page.about))
        as_themselves = Q(as_told__contains=self.page.about)
        guises = (
            ~as_themselves & Q(players_words__contains=fold(alias)) if alias else as_themselves
            for alias in self.page.guises
        )
        as_text = entries.alias(as_told=Cast("players_events", TextField()))
        return as_text.filter(Q(*guises, _connector=Q.OR))

    def _is_them(self, who: Who) -> bool:
        if who.ref:
            return who.ref == self.page.about and "" in self.page.guises
        return unnumbered(who.name) in self.page.guises
