"""Log lines as sentences, and plain text as Markdown that says the same."""

import re
from collections import Counter
from collections.abc import Collection

from rulebook.core.state.events import Line

# Obsidian's syntax as well as CommonMark's: tags, maths, highlights, comments and block ids.
MARKUP = re.compile(r"[\\`*_\[\]<>#|~$^{]|&(?=#?\w+;)|=(?==)|(?<==)=|%(?=%)|(?<=%)%")
OPENS_A_BLOCK = re.compile(r"^(\d*)((?<=\d)[.)](?!\d)|(?<!\d)[-+=])")


def full_stop(line: Line) -> str:
    return "" if str(line).rstrip("”’\"')").endswith((".", "!", "?", "…")) else "."


def escaped(text: object) -> str:
    """On one line, with nothing that Markdown would act on."""
    inline = MARKUP.sub(r"\\\g<0>", re.sub(r"\s+", " ", str(text)))
    return OPENS_A_BLOCK.sub(r"\1\\\2", inline)


def sentence(line: Line) -> str:
    return str(line) + full_stop(line)


def unnumbered(name: str) -> str:
    """Letters stay, since Agent J and Agent K are two people."""
    return re.sub(r" [0-9]+$", "", name)


def headcount(names: Collection[str]) -> list[str]:
    """Copies are counted, wherever in the list they stand: "Guard × 3"."""
    copies = Counter(map(unnumbered, names))
    counts = {kind: f"{kind} × {number}" for kind, number in copies.items() if number > 1}
    return [*dict.fromkeys(counts.get(unnumbered(name), name) for name in names)]
