"""Other programs' HTML and links, as the Markdown of our notes. Pictures are left behind."""

import html
import re

from rulebook.core.links import Link

_FOUNDRY_LINK = re.compile(r"@\w{1,30}\[([^\]]{0,300})\](?:\{([^}]{0,300})\})?")
_INLINE_ROLL = re.compile(r"\[\[/\w{1,12} ([^\]]{1,100})\]\](?:\{([^}]{0,300})\})?")
_WIKI_LINK = re.compile(r"(!?)\[\[([^\[\]|]{1,300})(?:\|([^\[\]]{1,300}))?\]\]")
_ONE_PARAGRAPH = re.compile(r"\s*<p>([^<>\n]*)</p>\s*")


def from_html(text: str) -> str:
    text = _INLINE_ROLL.sub(lambda it: it[2] or it[1], text)
    text = _FOUNDRY_LINK.sub(lambda it: it[2] or ("" if "." in it[1] else it[1]), text)
    # Most descriptions are one bare paragraph, and a pack has tens of thousands.
    if paragraph := _ONE_PARAGRAPH.fullmatch(text):
        text = paragraph[1]
    if "<" not in text:
        return html.unescape(text).strip()
    from markdownify import markdownify

    markdown: str = markdownify(
        text,
        heading_style="ATX",
        bullets="-",
        strip=["img", "video", "iframe"],
        escape_asterisks=False,
        escape_underscores=False,
        wrap=True,  # With no width: a line end in a paragraph is only a space.
        wrap_width=None,
    )
    return markdown.strip()


def without_wiki_links(text: str) -> str:
    return _WIKI_LINK.sub(lambda it: "" if it[1] else it[3] or _note_named(it[2]), text)


def as_our_links(text: str) -> str:
    """Without the folder and the heading that a vault's link may have."""

    def ours(link: re.Match[str]) -> str:
        name, words = _note_named(link[2]), link[3] or ""
        return "" if link[1] else str(Link(name, words=words)) if name else words or link[2][1:]

    return _WIKI_LINK.sub(ours, text)


def _note_named(target: str) -> str:
    return target.partition("#")[0].rpartition("/")[2].removesuffix(".md").strip("\\ ")
