"""What one edition of a keepsake holds, whichever form it is written in."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from archives.chronicle.chapters import Round, rounds
from archives.chronicle.drafting import Draft
from archives.chronicle.telling import Moment, Night, Telling
from archives.keepsake.names import FileNames
from archives.keepsake.people import Person, people
from encounters.digest import named


@dataclass(frozen=True)
class Scene:
    title: str
    rounds: list[Round]
    cast: list[Person]


@dataclass(frozen=True)
class Sitting:
    """A game night, whole. Each recap has its heading."""

    night: Night
    file: str
    recaps: list[tuple[str, str]]
    scenes: list[Scene]


@dataclass(frozen=True)
class Volume:
    telling: Telling

    @property
    def title(self) -> str:
        return self.telling.campaign.name

    @property
    def edition(self) -> str:
        return "The GM’s edition, with secrets" if self.telling.for_gm else "The players’ edition"

    @cached_property
    def party(self) -> list[str]:
        characters = self.telling.campaign.characters.kept()
        return list(characters.values_list("name", flat=True))

    @cached_property
    def people(self) -> list[Person]:
        return people(self.telling)

    @cached_property
    def nights(self) -> list[tuple[Night, str]]:
        names = FileNames()
        return [(night, names.take(str(night))) for night in self.telling.nights.values()]

    def sittings(self) -> Iterator[Sitting]:
        """Reading these fills in each person's appearances, so they are written first."""
        for night, file in self.nights:
            draft = Draft(self.telling, night)
            scenes = [self._scene(title, moments) for title, moments in draft.scenes]
            for scene in scenes:
                for person in scene.cast:
                    person.appearances.append((night, file, scene.title))
            yield Sitting(night, file, self._recaps(draft), [it for it in scenes if it.rounds])

    def portraits(self) -> Iterator[tuple[str, bytes]]:
        shown = {person.portrait for person in self.people if person.portrait}
        portraits = self.telling.campaign.portraits.filter(key__in=shown)
        for key, data in portraits.values_list("key", "data").iterator(chunk_size=20):
            yield key, bytes(data)

    def _scene(self, title: str, moments: list[Moment]) -> Scene:
        figures = named([moment.events for moment in moments])
        handles = dict.fromkeys(who.ref if self.telling.for_gm else who.name for who in figures)
        cast = [self._by_handle[handle] for handle in handles if handle in self._by_handle]
        return Scene(title, rounds(moments), cast)

    @cached_property
    def _by_handle(self) -> dict[str, Person]:
        """Players cannot tell two hooded men apart, so neither is linked."""
        bearers = Counter(person.handle for person in self.people)
        return {person.handle: person for person in self.people if bearers[person.handle] == 1}

    def _recaps(self, draft: Draft) -> list[tuple[str, str]]:
        saved = dict(
            self.telling.recaps().filter(night=draft.night.id).values_list("for_players", "text")
        )
        if not self.telling.for_gm:
            return [("Recap", text) for text in saved.values()]
        both = {"Recap": saved.get(False) or str(draft), "The players’ recap": saved.get(True)}
        return [(heading, text) for heading, text in both.items() if text]
