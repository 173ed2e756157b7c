"""Cutting a text into stat blocks, each with its name and the prose around it."""

import re
from bisect import bisect_right
from dataclasses import dataclass, field, replace
from itertools import accumulate, groupby, islice

from rulebook.bx.reading.hit_points import CLASSED
from rulebook.bx.reading.labels import Facts
from rulebook.bx.reading.lines import TextLine, lines_of
from rulebook.bx.reading.naming import could_name, name_above, name_before, title_of
from rulebook.bx.reading.scanning import Run, Scanner
from rulebook.core import limits
from rulebook.core.refusals import Refusal

_CHALLENGE = re.compile(r"(?:Challenge|CR)\b:? ?[0-9]")
_OLD_SCHOOL_FACTS = {"hd", "saves", "class", "aac", "damage"}
_MODIFIERS = re.compile(r"\b(?:[SDCIW]|STR|DEX|CON) [+−–-][0-9]")


@dataclass
class Block:
    name: str
    facts: Facts
    line: int = 0
    written: str = ""
    above: list[str] = field(default_factory=list)
    below: list[str] = field(default_factory=list)
    """What stood among its facts and after them, where its abilities are."""
    table: int = 0
    strays: list[str] = field(default_factory=list)
    """What stood on its facts' own lines, and is none of them."""

    def is_bx(self, *, is_expected: bool) -> bool:
        """Many games have an armour class and hit points."""
        if self.facts.keys() & {"thac0", "morale", "nothing"}:
            return True
        if any(map(_CHALLENGE.search, [self.written, *self.below[:30]])):
            return False
        if self.facts.keys() & _OLD_SCHOOL_FACTS or "[" in self.facts.get("ac", ""):
            return True
        clues = [self.name, *self.above[-2:], self.facts.get("level", "")]
        is_classed = any(map(CLASSED.search, clues))
        return (is_expected or is_classed) and not _MODIFIERS.search(self.written)


def blocks_in(text: str) -> list[Block]:
    page = _Page(lines_of(text))
    runs = list(islice(Scanner(page.without_side_tables).runs(), limits.ROSTER + 1))
    if len(runs) > limits.ROSTER:
        raise Refusal(f"That is more than {limits.ROSTER:,} stat blocks. Split it in two.")
    blocks: list[Block] = []
    end, heading = 0, ""
    for run in runs:
        *gap, lead = page.between(end, run.start)
        titles = (title_of(it) for it in reversed(gap) if it.is_heading and could_name(it))
        heading = next(titles, heading)
        block, theirs = _block(run, page, gap, lead, is_first=not blocks)
        block.name = block.name or heading
        if blocks:
            blocks[-1].below += _texts(theirs)
        block.strays += page.trailing(run)
        blocks.append(block)
        end = run.end
    if blocks:
        blocks[-1].below += _texts(page.between(end, len(page.text)))
    _mend_sentences(page, runs, blocks)
    _share_prose(blocks)
    return blocks


class _Page:
    def __init__(self, lines: list[TextLine]) -> None:
        self.lines = lines
        self.text = "\n".join(it.text for it in lines)
        self.starts = [0, *accumulate(len(it.text) + 1 for it in lines)]

    @property
    def without_side_tables(self) -> str:
        return "\n".join("·" * len(it.text) if it.is_side_table else it.text for it in self.lines)

    def line_end(self, at: int) -> int:
        return self.starts[bisect_right(self.starts, at)] - 1

    def trailing(self, run: Run) -> list[str]:
        """Numbers that follow the last fact on its line, and are not in a sentence of their own."""
        rest = re.match(
            r"[,;] ?([^.()\n]{0,60}[0-9][^.\n]{0,60})", self.text[run.end : run.end + 200]
        )
        return [rest[1]] if rest else []

    def between(self, start: int, end: int) -> list[TextLine]:
        """Its lines from one place to another, the first and last cut to fit."""
        first, last = (bisect_right(self.starts, it) - 1 for it in (start, end))
        lines = self.lines[first : last + 1]
        lines[-1] = replace(lines[-1], text=self.text[max(start, self.starts[last]) : end])
        if start:
            rest = self.text[start : min(end, self.starts[first + 1] - 1)].lstrip(" .,;)]")
            lines[0] = replace(lines[0], text=rest)
        return lines


def _block(
    run: Run, page: _Page, gap: list[TextLine], lead: TextLine, *, is_first: bool
) -> tuple[Block, list[TextLine]]:
    """The block, and those of the lines above it that belong to the one before."""
    name, named_at = name_before(lead.text, lead), len(gap)
    if not name:
        skipped = 0 if is_first else 1
        name, at = name_above(gap[skipped:], in_sentence=lead.text.strip() == "(")
        named_at = min(at + skipped, len(gap))
    headings = [at for at, it in enumerate(gap[: named_at + 1]) if it.is_heading]
    own_from = 0 if is_first else headings[-1] if headings else named_at
    above = [it for it in _texts([*gap[own_from:], lead]) if _says_more(it, name)]
    written = page.text[run.start : run.end]
    block = Block(name, run.facts, lead.number, written, above, run.asides, lead.table, run.strays)
    return block, gap[:own_from]


def _texts(lines: list[TextLine]) -> list[str]:
    return [it.text for it in lines]


def _says_more(text: str, name: str) -> bool:
    return not text or bool(re.search(r"\w|\*$", text.replace(name, "", 1)))


def _mend_sentences(page: _Page, runs: list[Run], blocks: list[Block]) -> None:
    """A block in brackets cuts its sentence in two. Its notes get the line whole, less stats."""
    text = page.text
    bracketed = [
        (run, it)
        for run, it in zip(runs, blocks, strict=True)
        if text[run.start - 1 : run.start] == "("
        and text[run.end : run.end + 2].lstrip(".").startswith(")")
    ]
    for end, found in groupby(bracketed, lambda it: page.line_end(it[0].end)):
        own = list(found)
        at, parts = page.starts[bisect_right(page.starts, own[0][0].start) - 1], []
        for run, _ in own:
            parts.append(text[at : run.start - 1].rstrip())
            at = text.index(")", run.end) + 1
        cut = {it.strip(" .,;()]") for it in (*parts, text[at:end])} - {""}
        sentence = "".join([*parts, text[at:end]]).strip()
        for _, block in own:
            block.above, block.below = (
                [it for it in lines if it.strip(" .,;()]") not in cut]
                for lines in (block.above, block.below)
            )
            block.below[:0] = [sentence] if _says_more(sentence, block.name) else []


def _share_prose(blocks: list[Block]) -> None:
    """What is said below a table of a few kindred creatures is said of them all."""
    for table, found in groupby(blocks, lambda it: it.table and it.line):
        *others, last = found
        for block in others if table else ():
            block.below += last.below
