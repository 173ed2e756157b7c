"""What one edition of a keepsake holds, whichever form it is written in."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from archives.chronicle.chapters import Round, rounds
from archives.chronicle.drafting import RecapDraft
from archives.chronicle.history import History, Moment, Night
from archives.keepsake.lore import Sections, lore
from archives.keepsake.names import FileNames
from archives.keepsake.people import KeepsakePerson, people
from encounters.log_index import named
from npcs.ties.web import KnownGroup, KnownTie, Web


@dataclass(frozen=True)
class KeepsakeScene:
    title: str
    rounds: list[Round]
    cast: list[KeepsakePerson]


@dataclass(frozen=True)
class KeepsakeNight:
    """A game night, whole. Each recap has its heading."""

    night: Night
    file: str
    recaps: list[tuple[str, str]]
    scenes: list[KeepsakeScene]


@dataclass(frozen=True)
class Keepsake:
    history: History

    @property
    def title(self) -> str:
        return self.history.campaign.name

    @property
    def edition(self) -> str:
        return "The GM’s edition, with secrets" if self.history.for_gm else "The players’ edition"

    @cached_property
    def party(self) -> list[str]:
        characters = self.history.campaign.characters.kept()
        return list(characters.values_list("name", flat=True))

    @cached_property
    def people(self) -> list[KeepsakePerson]:
        return people(self.history, self.web, self.lore)

    @cached_property
    def lore(self) -> Mapping[str, Sections]:
        return lore(self.history.campaign, for_gm=self.history.for_gm)

    @property
    def groups(self) -> list[tuple[KnownGroup, list[KnownTie], Sections]]:
        return [(it, self.web.ties_of(it.key), dict(self.lore[it.key])) for it in self.web.groups]

    @cached_property
    def web(self) -> Web:
        return Web(self.history.campaign, self.history.for_gm)

    @cached_property
    def files(self) -> dict[str, str]:
        """By key. Characters and groups have none."""
        return {person.key: person.file for person in self.people if person.key}

    @cached_property
    def nights(self) -> list[tuple[Night, str]]:
        names = FileNames()
        return [(night, names.take(str(night))) for night in self.history.nights.values()]

    def whole_nights(self) -> Iterator[KeepsakeNight]:
        """This also fills in each person's appearances, so write the nights before the people."""
        for night, file in self.nights:
            draft = RecapDraft(self.history, night)
            scenes = [self._scene(title, moments) for title, moments in draft.scenes]
            for scene in scenes:
                for person in scene.cast:
                    person.appearances.append((night, file, scene.title))
            yield KeepsakeNight(
                night, file, self._recaps(draft), [it for it in scenes if it.rounds]
            )

    def portraits(self) -> Iterator[tuple[str, bytes]]:
        shown = {person.portrait for person in self.people if person.portrait}
        portraits = self.history.campaign.portraits.filter(key__in=shown)
        for key, data in portraits.values_list("key", "data").iterator(chunk_size=20):
            yield key, bytes(data)

    def _scene(self, title: str, moments: list[Moment]) -> KeepsakeScene:
        figures = named([moment.events for moment in moments])
        handles = dict.fromkeys(who.ref if self.history.for_gm else who.name for who in figures)
        cast = [self._by_handle[handle] for handle in handles if handle in self._by_handle]
        return KeepsakeScene(title, rounds(moments), cast)

    @cached_property
    def _by_handle(self) -> dict[str, KeepsakePerson]:
        """Players cannot tell two hooded men apart, so neither is linked."""
        bearers = Counter(person.handle for person in self.people)
        return {person.handle: person for person in self.people if bearers[person.handle] == 1}

    def _recaps(self, draft: RecapDraft) -> list[tuple[str, str]]:
        recaps = self.history.recaps().filter(night=draft.night.id)
        saved = dict(recaps.values_list("for_players", "text"))
        if not self.history.for_gm:
            return [("Recap", text) for text in saved.values()]
        both = {"Recap": saved.get(False) or str(draft), "The players’ recap": saved.get(True)}
        return [(heading, text) for heading, text in both.items() if text]
