"""The words of a row, without Markdown's, Obsidian's or Foundry's marks."""

import html
import re
from functools import cache
from typing import TYPE_CHECKING

from rulebook.core import limits
from rulebook.core.random_tables.model import NESTED

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_MOST_MARKS = 200
_MARK = re.compile(r"[*_`\[\\&<]")
_TAGS = (
    "a|b|i|u|p|br|em|strong|span|div|section|ul|ol|li|h[1-6]|small|sup|sub|img|table|tbody|t[rdh]"
)
_TAG = re.compile(rf"(?i)</?({_TAGS})(?:\s[^<>]{{0,500}})?/?>")
_WITHIN_A_WORD = {"a", "b", "i", "u", "em", "strong", "span", "sup", "sub"}
_DICE_ROLLER = re.compile(r"`dice(?:-\w+|\+)?: ?(\[\[[^`\]]*\]\]|[^`|]*)[^`]*`")
_INLINE_ROLL = re.compile(
    r"\[\[(?:/[a-z]+ )?([0-9]*d[0-9][-+*/0-9d ]*)(?:#[^\]]*)?\]\](?:\{[^}]*\})?"
)
_REFERENCE = re.compile(r"@(\w+)\[([^\]]{0,300})\](?:\{([^}]{0,300})\})?")


def from_markdown(text: str) -> str:
    """One that is too long to keep, or too tangled to parse quickly, is left as it is."""
    if len(text) > 2 * limits.RANDOM_ROW or not 0 < len(_MARK.findall(text)) <= _MOST_MARKS:
        return text
    text = _without_tags(_INLINE_ROLL.sub(r"\1", _DICE_ROLLER.sub(r"\1", text)))
    tokens = _markdown().parseInline(text)[0].children or ()
    return NESTED.sub(_wiki_link, "".join(it.content for it in tokens if it.type != "image"))


def from_foundry(text: str) -> str:
    text = _REFERENCE.sub(_reference, _INLINE_ROLL.sub(r"\1", text))
    return html.unescape(_without_tags(text))


def _without_tags(text: str) -> str:
    return _TAG.sub(lambda tag: "" if tag[1].lower() in _WITHIN_A_WORD else " ", text)


def _wiki_link(link: re.Match[str]) -> str:
    """Obsidian's may have an alias, a folder, a heading or a block."""
    target, _, alias = link[1].partition("|")
    note, _, heading = target.partition("^")[0].partition("#")
    return f"[[{alias or heading or note or target}]]"


def _reference(it: re.Match[str]) -> str:
    words = it[3] or it[2]
    return f"[[{words}]]" if "RollTable" in it[1] + it[2] else words


@cache
def _markdown() -> MarkdownIt:
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark", {"html": False})
