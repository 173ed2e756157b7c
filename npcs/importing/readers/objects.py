"""Any other JSON or YAML: named objects, whose keys are read as a spreadsheet's headings."""

from collections.abc import Sequence
from functools import partial

from npcs.importing.documents import Entry
from npcs.importing.headings import NOTES, game_for, guess_fields, name_among
from npcs.importing.labelled import Grid
from npcs.importing.markup import without_wiki_links
from npcs.importing.nodes import Node
from npcs.importing.readers.base import File
from npcs.importing.records import Draft, Hints, Reading, check_count, record
from rulebook.core.refusals import Refusal

# Such keys only gather others: `attributes: {control: 9}`.
_GATHERINGS = {"attributes", "disciplines", "departments", "skills", "systems", "stats"}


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
    return Reading(kind="A list of objects", records=records, others=len(entries) - len(named))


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
    return draft_from(pairs_of(node), hints)


def pairs_of(node: Node) -> list[tuple[str, str]]:
    pairs: list[tuple[str, str]] = []
    for key, value in node.pairs:
        inner = value.pairs if key.lower() in _GATHERINGS else []
        pairs += [
            (it, without_wiki_links(_words(it, said))) for it, said in inner or [(key, value)]
        ]
    return pairs


def _words(key: str, value: Node) -> str:
    """Attacks with their damage as objects are written as a stat line has them."""
    attacks = list(value) if key.lower() == "attacks" else []
    shapes = ({name for name, _ in it.pairs} - {"count"} for it in attacks)
    if not (attacks and all(it == {"name", "damage"} for it in shapes)):
        return value.words
    return ", ".join(
        f"{it['count'].text or 1} × {it['name'].text} ({it['damage'].words})" for it in attacks
    )


def draft_from(pairs: Sequence[tuple[str, str]], hints: Hints) -> Draft:
    headings, cells = [key for key, _ in pairs], [[text for _, text in pairs]]
    game = game_for(headings, hints)
    # Elsewhere an alias is another name for someone. Here it would be a mask to hide them under.
    fields = [
        NOTES if it in {"alias", "system"} else it for it in guess_fields(headings, cells, game)
    ]
    return Grid(headings, fields, game, cells, hints).draft(0)
