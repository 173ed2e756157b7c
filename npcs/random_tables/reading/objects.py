"""JSON: Foundry VTT's roll tables, from any version, and Retinue's own file."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from npcs.random_tables.reading.drafts import Draft, Item
from npcs.random_tables.reading.markup import from_foundry
from npcs.random_tables.reading.ranges import Range, usual_dice
from rulebook.core import limits
from rulebook.core.random_tables.model import RandomTable, formula_of
from rulebook.core.refusals import Refusal

FORMAT, VERSION = "retinue-tables", 1

type Json = dict[str, Any]

_OPENING = re.compile(r'\s*(?:\{\s*["}]|\[\s*[{"])')


def is_json(text: str) -> bool:
    return bool(_OPENING.match(text))


def write(random_tables: Iterable[RandomTable]) -> str:
    written = [
        {
            "name": it.name,
            "dice": it.dice,
            "rows": [{"from": row.low, "to": row.high, "text": row.text} for row in it.rows],
        }
        | ({"deck": True} if it.is_deck else {})
        for it in random_tables
    ]
    whole = {"format": FORMAT, "version": VERSION, "tables": written}
    return json.dumps(whole, ensure_ascii=False, indent=1)


def read(text: str) -> list[Draft]:
    try:
        values = list(_values(text))
        if len(values) == 1 and isinstance(values[0], list) and _are_texts(values[0]):
            return [Draft("", "", [Item(it) for it in values[0]])]
        found = list(_random_tables(values))
    except json.JSONDecodeError as error:
        raise Refusal(
            f"The JSON is broken at line {error.lineno}: {error.msg.removesuffix(' at')}."
        ) from None
    except RecursionError, ValueError:
        raise Refusal("The JSON is nested too deeply, or holds too long a number.") from None
    # A pack is a log of edits, in which the last line with an id counts, and may delete it.
    latest = {str(it.get("_id") or at): it for at, it in enumerate(found)}
    latest = {key: it for key, it in latest.items() if not it.get("$$deleted")}
    if not latest:
        raise Refusal("This JSON holds no Foundry roll table, and is not a file of Retinue’s.")
    names = {key: str(it.get("name", "")) for key, it in latest.items()}
    return [_foundry(it, names) if "results" in it else _ours(it) for it in latest.values()]


def _are_texts(values: list[Any]) -> bool:
    return all(isinstance(it, str) for it in values)


def _values(text: str) -> Iterator[Any]:
    """One, or one on each line, with any comments between them."""
    decoder, blank, at = json.JSONDecoder(strict=False), re.compile(r"(?:\s+|(?://|#).*)*"), 0
    while (at := next(blank.finditer(text, at)).end()) < len(text):
        value, at = decoder.raw_decode(text, at)
        yield value


def _random_tables(value: Any) -> Iterator[Json]:
    if isinstance(value, dict):
        if value.get("format") == FORMAT and value.get("version") != VERSION:
            raise Refusal("This file was made by a newer Retinue. Upgrade to open it.")
        rows = value.get("results", value.get("rows"))
        has_rows = isinstance(rows, list) and all(isinstance(it, dict) for it in rows)
        if ("name" in value and has_rows) or value.get("$$deleted"):
            yield value
            return
        value = list(value.values())
    for part in value if isinstance(value, list) else ():
        yield from _random_tables(part)


def _ours(given: Json) -> Draft:
    items = [
        Item(str(it.get("text") or ""), _range([it.get("from"), it.get("to", it.get("from"))]))
        for it in given["rows"]
    ]
    dice = str(given.get("dice") or "")
    return Draft(str(given["name"] or ""), dice, items, is_deck=given.get("deck") is True)


def _foundry(given: Json, names: dict[str, str]) -> Draft:
    """Foundry gives every result whose range is the same, so those are one row."""
    texts: dict[Range, list[str]] = {}
    reached, remarks = 0, []
    for result in given["results"]:
        weight = _whole(result.get("weight")) or 1
        own = _range(result.get("range")) or Range(reached + 1, reached + weight)
        if result.get("range") and not _range(result["range"]):
            remarks.append(f"A range is not two whole numbers, so its row begins at {own.low}.")
        texts.setdefault(own, []).append(_result(result, names))
        reached = max(reached, own.high)
    in_order = sorted(texts, key=lambda it: it.low)
    items = [Item("; ".join(filter(None, texts[it])), it) for it in in_order]
    draft = Draft(str(given["name"] or ""), "", items, remarks, given.get("replacement") is False)
    if formula := str(given.get("formula") or "")[: limits.NAME]:
        try:
            formula_of(usual_dice(formula))
            draft.dice = usual_dice(formula)
        except Refusal:
            draft.remarks.append(f"Retinue cannot roll “{formula}”, so it goes by the ranges.")
    return draft


def _result(result: Json, names: dict[str, str]) -> str:
    parts = (result.get("name"), result.get("description") or result.get("text"))
    words = dict.fromkeys(from_foundry(str(it)).strip() for it in parts if it)
    text = ": ".join(filter(None, words))
    uuid = str(result.get("documentUuid") or "")
    key = str(result.get("documentId") or result.get("resultId") or uuid.rpartition(".")[2])
    collection = str(result.get("documentCollection") or result.get("collection") or uuid)
    if key and (key in names or "table" in collection.lower()):
        return f"[[{names.get(key) or next(iter(words), key)}]]"
    return text


def _range(ends: Any) -> Range | None:
    if not (isinstance(ends, list) and len(ends) == 2):
        return None
    low, high = map(_whole, ends)
    return None if low is None or high is None else Range(low, min(high, limits.NUMBER))


def _whole(value: Any) -> int | None:
    found = re.fullmatch(r"(-?[0-9]{1,9})(?:\.0)?", str(value))
    return int(found[1]) if found else None
