"""Any other JSON or YAML: named objects, whose keys are read as a spreadsheet's headings."""

from collections.abc import Sequence, Set
from functools import partial

from npcs.importing.documents import Entry
from npcs.importing.games.base import Game
from npcs.importing.headings import IGNORE, NOTES, game_for, guess_fields, name_among
from npcs.importing.labelled import Grid
from npcs.importing.markup import without_wiki_links
from npcs.importing.nodes import Node
from npcs.importing.readers.base import File
from npcs.importing.records import Draft, Hints, Reading, check_count, record
from rulebook.core.refusals import Refusal
from rulebook.core.words import listed

# Such keys only gather others: `attributes: {control: 9}`.
_GATHERINGS = {"attributes", "disciplines", "departments", "skills", "systems", "stats"}
# These read well with their keys: "death: 12; wands: 13".
_TABLES = {"saves", "movement"}
_ANY_TEXT = {"private_notes", IGNORE}


def read(file: File) -> Reading | None:
    if not (document := file.document):
        return None
    entries = _named_by_keys(document.root) or document.entries
    named = [it for it in entries if name_among([key for key, _ in it.node.pairs]) is not None]
    if not named or (file.source.zipped and len(named) == 1 and not _has_stats(named[0].node)):
        if broken := next((it for it in document.entries if it.problem), None):
            raise Refusal(broken.problem)
        return Reading(others=len(document.entries))
    check_count(len(named))
    records = [
        record(
            document.place(it, number),
            it.node["name"].text or _name(it.node),
            partial(_draft, it.node, file.hints),
        )
        for number, it in enumerate(named, 1)
    ]
    game = game_for([key for key, _ in _gathered(named[0].node)], file.hints)
    return Reading(
        kind="A list of objects",
        records=records,
        others=len(entries) - len(named),
        columns_system=game.system if game else "",
    )


def _named_by_keys(root: Node) -> list[Entry]:
    """As in `{"orc": {"ac": 6, "hd": 1}}`. Only stats tell that from any other file of settings."""
    if not all(_has_stats(it) and "name" not in it for _, it in root.pairs):
        return []
    return [
        Entry(Node({"name": name} | {key: it.value for key, it in stats.pairs}))
        for name, stats in root.pairs
    ]


def _name(node: Node) -> str:
    return node.pairs[name_among([key for key, _ in node.pairs]) or 0][1].text


def _has_stats(node: Node) -> bool:
    return bool(game_for([key for key, _ in node.pairs], Hints()))


def _draft(node: Node, hints: Hints) -> Draft:
    """An object where a number or some words belong is never guessed at."""
    values = _gathered(node)
    game = game_for([key for key, _ in values], hints)
    nested = {key: it for key, it in values if not _is_understood(key, it, game)}
    wanted = {key: field for key in nested if game and (field := game.field_for(key))}
    if game and (vital := [key for key, field in wanted.items() if field not in game.lists]):
        raise Refusal(
            f"Retinue cannot read what is nested in {_quoted(vital)}. "
            "Give a number, or the words of a stat block."
        )
    draft = draft_from(pairs_of(node), hints, to_notes=nested.keys())
    missed = [
        key
        for key, it in nested.items()
        if key in wanted or (game and key.lower() in _GATHERINGS) or (not game and _has_stats(it))
    ]
    if missed:
        draft.remarks.append(
            f"What is nested in {_quoted(missed)} is in the notes, not on a sheet."
        )
    return draft


def _quoted(keys: list[str]) -> str:
    return listed([f"“{key[:40]}”" for key in keys])


def _is_understood(key: str, value: Node, game: Game | None) -> bool:
    if game and game.field_for(key) in _TABLES and value.pairs:
        return all(it.is_plain for _, it in value.pairs)
    return value.is_plain or _are_attacks(key, value)


def _gathered(node: Node) -> list[tuple[str, Node]]:
    return [
        pair
        for key, value in node.pairs
        for pair in (value.pairs if key.lower() in _GATHERINGS else []) or [(key, value)]
    ]


def pairs_of(node: Node) -> list[tuple[str, str]]:
    return [(key, without_wiki_links(_words(key, it))) for key, it in _gathered(node)]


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
    pairs: Sequence[tuple[str, str]], hints: Hints, to_notes: Set[str] = frozenset()
) -> Draft:
    headings, cells = [key for key, _ in pairs], [[text for _, text in pairs]]
    game = game_for(headings, hints)
    # Elsewhere an alias is another name for someone. Here it would be a mask to hide them under.
    fields = [
        NOTES if it in {"alias", "system"} or (key in to_notes and it not in _ANY_TEXT) else it
        for key, it in zip(headings, guess_fields(headings, cells, game), strict=True)
    ]
    return Grid(headings, fields, game, cells, hints).draft(0)
