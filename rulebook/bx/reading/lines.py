"""A text as plain lines: without Markdown's marks, and with its tables as `Label: value` lines."""

import html
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, zip_longest

from rulebook.bx.reading.labels import fact_called

OWN_BULLET = "▸"

# Asterisks after a number are Hit Dice's own, as in "HD 4**".
_BOLD = re.compile(r"(?<![\w*½\\)])(\*\*|__)(?=[^\s,;)])(.{1,400}?)(?<!\\)\1")
_ITALIC = re.compile(r"(?<![\w*½\\)])([*_])(?=[^\W_]|#)(.{1,400}?)(?<![\\ ])\1(?!\w)")
_LINK = re.compile(r"!?\[([^\[\]]{0,200})\]\((?=[^\s()]{0,300}[/#.])(?:[^()]|\([^()]*\)){1,400}\)")
_WIKI_LINK = re.compile(r"\[\[(?:[^\[\]|]{1,200}\|)?([^\[\]]{1,200})\]\]")
_TAG = re.compile(r"</?(?:b|i|p|em|strong|span|div|sup|small|u)\b[^<>]{0,200}>|[`☐□❑\xad]")
_BREAK = re.compile(r"</?br ?/?>", re.IGNORECASE)
_ESCAPE = re.compile(r"\\([^\w\s]|_|$)")
_QUOTED = re.compile(r"^(?:> ?)+(?:\[![\w-]+\][+-]? ?)?")
_RULE = re.compile(r"[-=_*|:@~+ ]*")
_NUMBER_FIRST = re.compile(r"(?<=[:,;] )([0-9][0-9+*-]{0,6}) ?(HD|HP)(?=[,;] |\))")
_CUT_LIST = re.compile(r"([A-Z][\w ]{1,28}): [^:]{1,200},")
_REST_OF_A_LIST = re.compile(r"(?!.*\b(?:AC|HD)\b)\w[^:]{0,200}")
_NO_KIND = {"name", "stat", "statistic", "attribute", "monster", "creature", "type", "npc", "trait"}
_NOT_NAMES = {"", "value", "values", "stat", "stats", "details"}


@dataclass(frozen=True)
class TextLine:
    number: int
    text: str
    raw: str = ""
    table: int = 0
    """The line at which the table that it came from starts."""
    is_side_table: bool = False
    """In a table that says more of a creature, such as its numbers at each age."""

    @property
    def bold(self) -> list[str]:
        return [plain(it[2]) for it in _BOLD.finditer(self.raw)]

    @property
    def is_rule(self) -> bool:
        return bool(re.fullmatch(r"[-*_]{3,}", self.raw.strip()))

    @property
    def is_heading(self) -> bool:
        return bool(re.match("#{1,6} ", self.text))


def plain(text: str) -> str:
    text = _QUOTED.sub("", " ".join(text.split()))
    if text.startswith(OWN_BULLET):
        return text
    text = _WIKI_LINK.sub(r"\1", _LINK.sub(r"\1", text))
    text = _ITALIC.sub(r"\2", _BOLD.sub(r"\2", text))
    text = _ESCAPE.sub(r"\1", _TAG.sub("", _BREAK.sub(" ", text)))
    return " ".join(re.sub(r"&#?\w{2,6};", lambda it: html.unescape(it[0]), text).split())


def lines_of(text: str) -> list[TextLine]:
    lines: list[TextLine] = []
    for tabular, run in groupby(enumerate(text.splitlines(), 1), lambda it: _is_row(it[1])):
        numbered = list(run)
        if tabular and _is_a_side_table(numbered):
            lines += [
                TextLine(number, raw.strip(), raw, is_side_table=True) for number, raw in numbered
            ]
            continue
        table = list(_table(numbered)) if tabular else []
        lines += table or [_line(number, raw) for number, raw in numbered]
    return _with_lists_rejoined(lines)


def _with_lists_rejoined(lines: list[TextLine]) -> list[TextLine]:
    """The line after "Habitat: hills," is the rest of it, and neither a name nor prose.

    A blank line ends the list, unless the text is double-spaced.
    """
    joined: list[TextLine] = []
    for line in lines:
        gap = 1 if len(joined) > 2 and not (joined[-1].text or joined[-3].text) else 0
        above = joined[-1 - gap] if joined else line
        cut = _CUT_LIST.fullmatch(above.text)
        if cut and not fact_called(cut[1]) and _REST_OF_A_LIST.fullmatch(line.text):
            joined[-1 - gap :] = [replace(above, text=f"{above.text} {line.text}")]
        else:
            joined.append(line)
    return joined


def _line(number: int, raw: str) -> TextLine:
    text = plain(raw)
    if re.search(r"(?:[,;] |\()AC\b", text) and not text.startswith(OWN_BULLET):
        text = _NUMBER_FIRST.sub(r"\2 \1", text)
    return TextLine(number, "" if _RULE.fullmatch(text) or raw.startswith("```") else text, raw)


def _is_row(raw: str) -> bool:
    return "|" in raw or "\t" in raw.rstrip()


def _cells(raw: str) -> list[str]:
    if "|" not in raw:
        return [plain(it) for it in raw.split("\t")]
    row = _QUOTED.sub("", _WIKI_LINK.sub(r"\1", raw).strip())
    return [plain(it) for it in row.removeprefix("|").removesuffix("|").split("|")]


type TableRow = tuple[int, list[str]]


def _is_a_side_table(numbered: Sequence[tuple[int, str]]) -> bool:
    rows = [_cells(raw) for _, raw in numbered if "|" in raw]
    facts = {fact_called(cell) for cells in rows for cell in cells}
    is_wide = len(rows) > 2 and max(map(len, rows)) > 2
    return is_wide and "hd" in facts and not facts & {"ac", "aac", "morale", "saves"}


def _table(numbered: Sequence[tuple[int, str]]) -> Iterator[TextLine]:
    rows = [(number, _cells(raw)) for number, raw in numbered if not _RULE.fullmatch(raw.strip())]
    if len(rows) < 2:
        return
    down = sum(bool(fact_called(cells[0])) for _, cells in rows)
    across = sum(bool(fact_called(cell)) for cell in rows[0][1])
    if down >= 2:
        creatures = _pairs(rows) if _has_two_label_columns(rows) else _columns(rows)
    elif across >= 2:
        creatures = _rows(rows)
    else:
        return
    for creature in creatures:
        yield from (TextLine(number, text, text, rows[0][0]) for number, text in creature)


type Creatures = Iterator[list[tuple[int, str]]]


def _labelled(label: str, value: str) -> str:
    return f"{label.rstrip(': ')}: {value}" if value else ""


def _has_two_label_columns(rows: list[TableRow]) -> bool:
    return sum(len(cells) > 3 and bool(fact_called(cells[2])) for _, cells in rows) >= 2


def _pairs(rows: list[TableRow]) -> Creatures:
    yield [
        (number, _labelled(label, value))
        for number, cells in rows
        for label, value in zip(cells[::2], cells[1::2], strict=False)
    ]


def _columns(rows: list[TableRow]) -> Creatures:
    """A column for each creature, where a blank means "as on the left"."""
    top, names = rows[0]
    names, body = ([], rows) if fact_called(names[0]) else (names, rows[1:])
    width = min(max(len(cells) for _, cells in body), 20)
    if width == 2 and names and not any(names[1:]):
        names = ["", names[0]]
    for at in range(1, width):
        name = names[at] if at < len(names) and names[at].lower() not in _NOT_NAMES else ""
        name = _with_its_kind(name, names[0]) if name else ""
        if name or any(any(cells[at : at + 1]) for _, cells in body):
            facts = [(n, _labelled(cells[0], _cell(cells, at, width))) for n, cells in body]
            yield [(top, name), *facts]


def _with_its_kind(name: str, kind: str) -> str:
    """Under "Hound", a column that is headed "War" is a War Hound."""
    words = {it.removesuffix("s") for it in re.findall(r"\w+", kind.lower())}
    is_said = any(it in name.lower() for it in words)
    return name if is_said or not words or words & _NO_KIND else f"{name} {kind}"


def _cell(cells: list[str], at: int, width: int) -> str:
    """A cell that was merged across the columns holds one value for all, or one for each."""
    filled = [it for it in cells[1:] if it]
    if len(filled) == 1 and width > 2:
        if spanning := re.fullmatch(r"[-–—]+ (.+) [-–—]+", filled[0]):
            return spanning[1]
        if re.fullmatch(rf"[0-9][0-9+*-]*(?: [0-9][0-9+*-]*){{{width - 2}}}", filled[0]):
            return filled[0].split()[at - 1]
    return _nearest(cells[1 : at + 1])


def _nearest(cells: list[str]) -> str:
    return next((it for it in reversed(cells) if it and not re.match('-+ ?same|"$', it)), "")


def _rows(rows: list[TableRow]) -> Creatures:
    """A row for each creature, under a row of labels."""
    labels = rows[0][1][:100]
    others = [at for at, label in enumerate(labels) if not fact_called(label)]
    named = [at for at in others if re.search("(?i)name|monster|creature|npc", labels[at])]
    name_at = next(iter(named), 0 if 0 in others else -1)
    for number, cells in rows[1:]:
        pairs = list(zip_longest(labels, cells[: len(labels)], fillvalue=""))
        name = pairs.pop(name_at)[1] if name_at >= 0 else ""
        pairs.sort(key=lambda pair: not fact_called(pair[0]))
        yield [(number, name), *((number, _labelled(*pair)) for pair in pairs)]
