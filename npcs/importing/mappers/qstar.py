"""Q*."""

from collections.abc import Iterable, Sequence, Set

from npcs.importing.mappers.base import Row, SheetMapper, first, items_in, key_of
from npcs.importing.records import Fields, RecordDraft
from rulebook.qstar.abilities import ATTRIBUTE_OF, ATTRIBUTES, title

_AS_THEY_ARE = ("role", "race", "health", "parry", "perception", "pace")


class QStarMapper(SheetMapper):
    key = "qstar"
    fields = {it: title(it) for it in (*ATTRIBUTES, *_AS_THEY_ARE, "languages", *ATTRIBUTE_OF)}
    spellings = {key_of(name): name for name in ATTRIBUTE_OF}

    def fits(self, fields: Set[str], headings: Sequence[str], *, is_likely: bool) -> bool:
        return fields >= set(ATTRIBUTES)

    def fill(self, row: Row, draft: RecordDraft) -> None:
        if not (attributes := _dice(row, ATTRIBUTES)):
            return
        sheet: Fields = {name: first(row, name) for name in _AS_THEY_ARE if name in row}
        sheet |= {"attributes": attributes, "skills": _dice(row, ATTRIBUTE_OF)}
        draft.system = self.system
        draft.fields["sheet"] = sheet | {"languages": items_in(row, "languages")}


def _dice(row: Row, names: Iterable[str]) -> Fields:
    sides = {it: first(row, it).lower().rpartition("d")[2] for it in names if it in row}
    return {name: int(it) if it.isdecimal() and len(it) < 4 else it for name, it in sides.items()}
