"""Search, whatever the case and accents. Players search only what they have been told."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from django.db.models import Q
from django.db.models.fields.json import KT
from django.db.models.functions import Coalesce
from django.urls import reverse
from django.utils.text import Truncator

from archives.chronicle.chapters import titles
from archives.chronicle.history import History, Moment
from archives.chronicle.matching import containing
from encounters.models import Table
from encounters.running import UNNAMED
from npcs.acquaintances import acquaintances
from npcs.folding import fold, holds, search_words
from rulebook.core import links

LOG_PAGE = 20
EXCERPT_WORDS = 30
NPC_TEXTS = ("alias", "calling", "manner", "want", "secret", "public_notes", "private_notes")
NOTEBOOK, PAGE = "archives:players:people", "archives:players:page"
SCENE_TEXTS = ("read_aloud", "notes", "figures", "reminders")


@dataclass(frozen=True)
class SearchResult:
    """`route` is the name of its page and the keys after the campaign's. Most are never shown."""

    title: str
    route: tuple[str, ...]
    text: str
    search: Search

    @property
    def url(self) -> str:
        name, *keys = self.route
        return reverse(name, args=[self.search.history.campaign.key, *keys])

    @property
    def excerpt(self) -> str:
        """The text from just before its first match, without its Markdown."""
        written = links.plain(self.text).split()
        words = [it for word in written if (it := word.replace("\\", "").strip("#*-"))]
        first = self.search.words[0].partition(" ")[0]
        matches = (at for at, word in enumerate(words) if first in fold(word))
        start = max(next(matches, 0) - EXCERPT_WORDS // 4, 0)
        return "… " * bool(start) + Truncator(" ".join(words[start:])).words(EXCERPT_WORDS)


@dataclass(frozen=True)
class Search:
    """Finds whatever holds every word of `text`."""

    history: History
    text: str

    @cached_property
    def words(self) -> list[str]:
        return search_words(self.text)

    def people(self) -> list[SearchResult]:
        if not self.history.for_gm:
            known = acquaintances(self.history.campaign, self.text)
            hits = [
                SearchResult(it.name, (PAGE, it.handle), _joined([it.calling, it.notes]), self)
                for it in known
            ]
        else:
            npcs = self.history.campaign.npcs.kept().matching(self.text)
            rows = npcs.values_list("name", "key", *NPC_TEXTS)
            hits = [
                SearchResult(name, ("npcs:npc", key), _joined(more), self)
                for name, key, *more in rows
            ]
        return sorted(hits, key=lambda hit: not self.is_in(hit.title))

    def notes(self) -> list[SearchResult]:
        notes = self._notes() if self.history.for_gm else ()
        return [hit for hit in notes if self.is_in(f"{hit.title} {hit.text}")]

    def recaps(self) -> list[SearchResult]:
        recaps = self.history.recaps().filter(self.holding("words"))
        rows = recaps.order_by("-night__number").values_list("night", "for_players", "text")
        page = "archives:night" if self.history.for_gm else "archives:players:night"
        hits = []
        for night_id, for_players, text in rows:
            night = self.history.nights[night_id]
            whose = ", for the players" if for_players and self.history.for_gm else ""
            hits.append(SearchResult(f"{night}{whose}", (page, night.key), text, self))
        return hits

    def log(self, before: str = "") -> tuple[list[tuple[Moment, str]], str]:
        """A page of moves with their scenes' titles, newest first, and the next page's `before`."""
        columns = {self.history.words_column, "players_words"}  # A GM finds moves by an alias too.
        entries = self.history.entries().filter(Q(*map(self.holding, columns), _connector=Q.OR))
        if before.isalnum():
            last = self.history.entries().filter(key=before).values("revision")[:1]
            entries = entries.filter(revision__lt=last)
        moments = self.history.moments(entries.order_by("-revision")[: LOG_PAGE + 1])
        known = titles(self.history, {moment.chapter for moment in moments})
        page = [(moment, known.get(moment.chapter, UNNAMED)) for moment in moments[:LOG_PAGE]]
        return page, moments[LOG_PAGE - 1].key if moments[LOG_PAGE:] else ""

    def _notes(self) -> Iterator[SearchResult]:
        campaign = self.history.campaign
        for name, key, notes in campaign.groups.values_list("name", "key", "notes"):
            yield SearchResult(name, ("npcs:group", key), notes, self)
        in_play = [KT(f"scene__{field}") for field in SCENE_TEXTS]
        live = Table.objects.filter(pk=self.history.table_id)
        for name, *texts in live.values_list("encounter__name", *in_play):
            yield SearchResult(
                name or "On the table", ("encounters:screen",), _written_in_scene(*texts), self
            )
        encounters = campaign.encounters.kept().exclude(state="running")
        latest = (Coalesce(KT(f"scene__{it}"), KT(f"prepared__{it}")) for it in SCENE_TEXTS)
        for name, key, *texts in encounters.values_list("name", "key", *latest):
            yield SearchResult(name, ("encounters:prep", key), _written_in_scene(*texts), self)

    def holding(self, column: str) -> Q:
        return containing(column, *self.words)

    def is_in(self, text: str) -> bool:
        return holds(links.plain(text), self.words)


def _written_in_scene(
    read_aloud: str | None, notes: str | None, figures: str | None, reminders: str | None
) -> str:
    """All that the GM wrote in a scene. Its lists come as JSON, and few figures have a note."""
    noted = json.loads(figures) if figures and '"note":' in figures else []
    due = [reminder["text"] for reminder in json.loads(reminders or "[]")]
    return _joined([read_aloud, notes, *(figure.get("note") for figure in noted), *due])


def _joined(texts: Iterable[str | None]) -> str:
    return " · ".join(filter(None, texts))
