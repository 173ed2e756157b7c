"""Text as plain lines, without its Markdown, and with each value beside its label."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from rulebook.core.words import bare_words
from rulebook.games.reading.labels import Labels, folded

BOLD, UNBOLD = "\x02", "\x03"
NAMES = {"name", "monster", "creature", "npc"}

_NUMBER = r"[+−–-]?[0-9]{1,9}(?:/[0-9]+)?"
_VALUE = re.compile(rf"{_NUMBER}(?: ?\([^()]{{0,60}}\))?")
_ONLY_VALUES = re.compile(rf"(?: ?(?:{_NUMBER}(?![0-9])|\([^()]{{0,60}}\))){{1,40}}")
_LEAD = re.compile(r"[\s>]*(?:\[![\w-]+\][+-]? *)?(?:(#{1,6})\s+|([-*+•▸]\s+))?")
_STRONG = re.compile(
    r"(?:\*\*|__)[*_]?(?=\S)([^*\n]{1,120}?)[*_]?(?:\*\*|__)|<(?:b|strong)>(.{1,120}?)</\w+>"
)
_EMPHASIS = re.compile(
    r"\*{1,3}(?=\w)|(?<=[\w.:,!?)])\*{1,3}(?!\w)|(?<!\w)_{1,3}(?=\S)|(?<=\S)_{1,3}(?!\w)"
)
_MARKUP = re.compile(
    r"<!--.{0,200}?-->|</?(?:i|em|br|p|span|div)\b[^<>]{0,100}>|\\$|\\(?=[^\w\s])|`"
)
_LINK = re.compile(
    r"!?\[\[(?:[^\[\]|]{1,200}\|)?([^\[\]]{1,200})\]\]|!?\[([^\[\]]{0,200})\]\([^()\s]{1,300}\)"
)
_RULE = re.compile(r"[\s|:=_*-]*|```.*|~~~.*|:::+ ?[\w-]*|\{\{\w[\w,]*|\}\}")


@dataclass(frozen=True)
class TextLine:
    """`text` has its bold runs between `BOLD` and `UNBOLD`. `written` is the line as it was."""

    number: int
    text: str
    written: str = ""
    heading: int = 0
    is_item: bool = False
    is_indented: bool = False

    @property
    def words(self) -> str:
        return unbold(self.text)


def unbold(text: str) -> str:
    return text.replace(BOLD, "").replace(UNBOLD, "").strip()


def marked(text: str) -> str:
    text = _LINK.sub(lambda it: it[1] or it[2] or "", text.replace(BOLD, "").replace(UNBOLD, ""))
    text = _STRONG.sub(lambda it: f"{BOLD}{(it[1] or it[2]).strip('_ ')}{UNBOLD}", text)
    text = _MARKUP.sub("", _EMPHASIS.sub("", text)).replace(" :: ", " ")
    return " ".join(html.unescape(text).split())


def unmarked(text: str) -> str:
    """Keeping its lines, and their indents."""
    lines = (it[: len(it) - len(it.lstrip(" "))] + unbold(marked(it)) for it in text.splitlines())
    return "\n".join(lines).strip()


def lines_in(labels: Labels, text: str) -> list[TextLine]:
    return list(_with_values_dealt(labels, _lines(labels, text)))


def _lines(labels: Labels, text: str) -> Iterator[TextLine]:
    header: list[str] = []
    for number, written in enumerate(text.split("\n"), 1):
        lead = _LEAD.match(written)
        rest = written[lead.end() if lead else 0 :].strip()
        if _RULE.fullmatch(rest):
            header = header if "|" in rest else []
            yield from [] if "|" in rest else [TextLine(number, "", written)]
        elif rest.startswith("|"):
            cells = [unbold(marked(it)) for it in rest.strip("|").split("|")]
            if header:
                yield from _creature(number, header, cells)
            elif any(folded(it) in NAMES for it in cells) and any(map(labels.find, cells)):
                header = cells
            else:
                said = (f"{BOLD}{it}{UNBOLD}" if labels.find(it) else it for it in cells if it)
                yield TextLine(number, " ".join(said), written)
        elif lead:
            header, is_indented = [], written.startswith("  ")
            yield TextLine(
                number, marked(rest), written, len(lead[1] or ""), bool(lead[2]), is_indented
            )


def _creature(number: int, header: list[str], cells: list[str]) -> Iterator[TextLine]:
    """A row of a table that has one for each."""
    pairs = list(zip(header, cells, strict=False))
    name = next((cell for heading, cell in pairs if folded(heading) in NAMES), "")
    yield TextLine(number, name, heading=1)
    for heading, cell in pairs:
        if cell and folded(heading) not in NAMES:
            yield TextLine(number, f"{BOLD}{heading}:{UNBOLD} {cell}")


def _with_values_dealt(labels: Labels, lines: Iterator[TextLine]) -> Iterator[TextLine]:
    """Labels may stand in a row above their values, or each on a line of its own."""
    label = re.compile(labels.of_numbers)
    following = (it.label for it in labels.game.fields if it.after)
    captions = {"ability", "score", *(word for it in following for word in bare_words(it)[1:])}
    heads: list[TextLine] = []
    values: list[TextLine] = []
    for line in lines:
        words = line.words if len(line.text) < 300 else "…"
        if heads and _ONLY_VALUES.fullmatch(words):
            values.append(line)
            continue
        if heads and not words:
            continue
        is_head = bool(words) and not label.sub("", words).strip(" :") and not line.heading
        if values or not is_head:
            yield from _dealt(label, heads, values)
            heads, values = [], []
        if is_head:
            heads.append(line)
        elif not (set(bare_words(words)) or {""}) <= captions:
            yield line
    yield from _dealt(label, heads, values)


def _dealt(label: re.Pattern[str], heads: list[TextLine], values: list[TextLine]) -> list[TextLine]:
    names = [name for it in heads for name in label.findall(it.words)]
    text = " ".join(it.words for it in values)
    each = [text] if len(names) == 1 else _VALUE.findall(text)
    if not values or len(each) != len(names):
        return [*heads, *values]
    pairs = ", ".join(f"{BOLD}{name}{UNBOLD} {it}" for name, it in zip(names, each, strict=True))
    return [replace(heads[0], text=pairs, written=unbold(pairs))]
