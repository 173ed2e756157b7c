"""Cutting a text into stat blocks, each with its name and the prose around it."""

import re
from bisect import bisect_right
from dataclasses import dataclass, field, replace
from itertools import accumulate, groupby, islice

from rulebook.bx.reading.labels import Facts
from rulebook.bx.reading.lines import TextLine, lines_of
from rulebook.bx.reading.naming import could_name, name_above, name_before, title_of
from rulebook.bx.reading.scanning import Run, Scanner
from rulebook.core import limits
from rulebook.core.refusals import Refusal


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


def blocks_in(text: str) -> list[Block]:
    page = _Page(lines_of(text))
    runs = list(islice(Scanner(page.text).runs(), limits.ROSTER + 1))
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
        blocks.append(block)
        end = run.end
    if blocks:
        blocks[-1].below += _texts(page.between(end, len(page.text)))
    _share_prose(blocks)
    return blocks


class _Page:
    def __init__(self, lines: list[TextLine]) -> None:
        self.lines = lines
        self.text = "\n".join(it.text for it in lines)
        self.starts = [0, *accumulate(len(it.text) + 1 for it in lines)]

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
    block = Block(name, run.facts, lead.number, written, above, run.asides, lead.table)
    return block, gap[:own_from]


def _texts(lines: list[TextLine]) -> list[str]:
    return [it.text for it in lines]


def _says_more(text: str, name: str) -> bool:
    return not text or bool(re.search(r"\w|\*$", text.replace(name, "", 1)))


def _share_prose(blocks: list[Block]) -> None:
    """What is said below a table of a few kindred creatures is said of them all."""
    for table, found in groupby(blocks, lambda it: it.table and it.line):
        *others, last = found
        for block in others if table else ():
            block.below += last.below
