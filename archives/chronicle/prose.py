"""Log lines as sentences, and plain text as Markdown that says the same."""

import re
from collections.abc import Iterable, Sequence
from string.templatelib import Template

from rulebook.core.state.events import Line, Who
from rulebook.core.words import plural, spelled

# Obsidian's syntax as well as CommonMark's: tags, maths, highlights, comments and block ids.
MARKUP = re.compile(r"[\\`*_\[\]<>#|~$^{]|&(?=#?\w+;)|=(?==)|(?<==)=|%(?=%)|(?<=%)%")
OPENS_A_BLOCK = re.compile(r"^(\d*)((?<=\d)[.)](?!\d)|(?<!\d)[-+=])")


def full_stop(line: Line) -> str:
    return "" if str(line).rstrip("”’\"')").endswith((".", "!", "?", "…")) else "."


def escaped(text: object) -> str:
    """On one line, with nothing that Markdown would act on."""
    inline = MARKUP.sub(r"\\\g<0>", re.sub(r"\s+", " ", str(text)))
    return OPENS_A_BLOCK.sub(r"\1\\\2", inline)


def unnumbered(name: str) -> str:
    """Letters stay, since Agent J and Agent K are two people."""
    return re.sub(r" [0-9]+$", "", name)


def names(people: Iterable[Who]) -> Template:
    """Numbered copies are counted, wherever in the list they stand: "Holt and three Guards"."""
    kinds: dict[str, dict[str, Who]] = {}
    for who in people:
        kinds.setdefault(unnumbered(who.name), {})[who.name] = who
    return joined([_headcount(kind, [*copies.values()]) for kind, copies in kinds.items()])


def _headcount(kind: str, copies: list[Who]) -> Template:
    if copies[1:]:
        return t"{spelled(len(copies))} {plural(kind)}"
    if copies[0].name == kind or copies[0].ref:
        return t"{copies[0]}"
    return t"one {kind}"


def joined(parts: Sequence[Template]) -> Template:
    *others, last = parts
    if not others:
        return last
    return sum((t", {it}" for it in others[1:]), others[0]) + t" and {last}"
