"""Log lines as sentences, and plain text as Markdown that says the same."""

import re

from rulebook.core.events import Line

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
