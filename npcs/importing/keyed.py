"""One object of JSON or YAML as a draft. Its keys are read as a spreadsheet's headings."""

from collections import Counter
from collections.abc import Iterable, Sequence, Set
from itertools import islice

from npcs.importing.headings import guess_fields, mapper_for
from npcs.importing.labelled import Grid
from npcs.importing.mappers.base import IGNORE, NOTES, REST, SheetMapper
from npcs.importing.nodes import Node
from npcs.importing.records import Hints, RecordDraft
from rulebook.core.refusals import Refusal
from rulebook.core.words import listed
from rulebook.games.fifth_edition_json import as_labelled, is_fifth_edition

type Pairs = list[tuple[str, str]]

OBJECTS_TRIED = 10
# Such keys only gather others: `attributes: {control: 9}`.
_GATHERINGS = {"attributes", "disciplines", "departments", "skills", "systems", "stats"}
# These read well with their keys: "death: 12; wands: 13".
_TABLES = {"saves", "movement"}
_ASIDES = {"treasure", "appearing", "alignment", "movement"}
_ANY_TEXT = {"private_notes", IGNORE, REST}


def flattened(node: Node) -> Node:
    """5e programs nest their numbers in ways of their own."""
    if isinstance(node.value, dict) and is_fifth_edition(node.value):
        return Node(as_labelled(node.value))
    return node


def mapper_among(objects: Iterable[Pairs], hints: Hints) -> SheetMapper | None:
    """The one that most of the first few with any numbers call for."""
    votes = Counter[SheetMapper]()
    for pairs in objects:
        if mapper := mapper_for([key for key, _ in pairs], [[it for _, it in pairs]], hints):
            votes[mapper] += 1
        if votes.total() == OBJECTS_TRIED:
            break
    return votes.most_common(1)[0][0] if votes else None


def draft_of(node: Node, mapper: SheetMapper | None, hints: Hints) -> RecordDraft:
    """An object where a number or some words belong is never guessed at."""
    nested = {key: it for key, it in _gathered(node) if not _is_understood(key, it, mapper)}
    if mapper and not mapper.labels_come_first:
        _require_plain_stats(nested, mapper)
    draft = draft_from(pairs_of(node), mapper, hints, to_notes=nested.keys())
    if missed := [key for key, it in nested.items() if _belongs_on_a_sheet(key, it, mapper)]:
        draft.remarks.append(
            f"What is nested in {_quoted(missed)} is in the notes, not on a sheet."
        )
    return draft


def _is_understood(key: str, value: Node, mapper: SheetMapper | None) -> bool:
    if mapper and mapper.field_for(key) in _TABLES and value.pairs:
        return all(it.is_plain for _, it in value.pairs)
    return value.is_plain or _are_attacks(key, value)


def _require_plain_stats(nested: Iterable[str], mapper: SheetMapper) -> None:
    """A sheet can do without its attacks or its treasure. Without its numbers it is wrong."""
    spare = {"", *mapper.lists, *_ASIDES}
    if stats := [key for key in nested if mapper.field_for(key) not in spare]:
        raise Refusal(
            f"Retinue cannot read what is nested in {_quoted(stats)}. "
            "Give a number, or the words of a stat block."
        )


def _belongs_on_a_sheet(key: str, value: Node, mapper: SheetMapper | None) -> bool:
    if mapper and (mapper.field_for(key) or key.lower() in _GATHERINGS):
        return True
    within = [value, *islice(value, OBJECTS_TRIED)]
    return mapper_among((pairs_of(it) for it in within if it.pairs), Hints()) is not None


def _quoted(keys: list[str]) -> str:
    return listed([f"“{key[:40]}”" for key in keys])


def _gathered(node: Node) -> list[tuple[str, Node]]:
    return [
        pair
        for key, value in node.pairs
        for pair in (value.pairs if key.lower() in _GATHERINGS else []) or [(key, value)]
    ]


def pairs_of(node: Node) -> list[tuple[str, str]]:
    return [(key, _words(key, it)) for key, it in _gathered(node)]


def _are_attacks(key: str, value: Node) -> bool:
    attacks = list(value) if key.lower() == "attacks" else []
    return bool(attacks) and all(
        {name for name, _ in it.pairs} - {"count"} == {"name", "damage"} and it["damage"].is_plain
        for it in attacks
    )


def _words(key: str, value: Node) -> str:
    """Attacks with their damage as objects are written as a stat line has them."""
    if not _are_attacks(key, value):
        return value.words
    return ", ".join(
        f"{it['count'].text or 1} × {it['name'].text} ({it['damage'].words})" for it in value
    )


def draft_from(
    pairs: Sequence[tuple[str, str]],
    mapper: SheetMapper | None,
    hints: Hints,
    to_notes: Set[str] = frozenset(),
) -> RecordDraft:
    headings, cells = [key for key, _ in pairs], [[text for _, text in pairs]]
    # Elsewhere an alias is another name for someone. Here it would be a mask to hide them under.
    fields = [
        NOTES if it in {"alias", "system"} or (key in to_notes and it not in _ANY_TEXT) else it
        for key, it in zip(headings, guess_fields(headings, cells, mapper, hints), strict=True)
    ]
    return Grid(headings, fields, mapper, cells, hints).draft(0)
