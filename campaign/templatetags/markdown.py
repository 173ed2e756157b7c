"""`{{ notes|markdown }}`: users' Markdown, with raw HTML and images off, and links as words."""

import re
from functools import lru_cache

from django import template
from django.utils.html import linebreaks
from django.utils.safestring import SafeString
from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock

from rulebook.core import links

register = template.Library()

# A step is a look at a line, or a token. Real notes take under one for each character.
STEPS_A_CHARACTER, MOST_STEPS = 5, 50_000


class _TooMuchWork(Exception):
    pass


def _count_steps(state: StateBlock, line: int, end: int, _silent: bool) -> bool:
    """A rule that matches nothing, and is asked first about every line that the parser looks at.

    A table fills out its short rows, and a quotation looks through all the lines below it. So a
    note can ask for work that grows as the square of its length.
    """
    has_looked_ahead = state.tokens and state.tokens[-1].type == "blockquote_open"
    state.env["looks"] += end - line if has_looked_ahead else 1
    if state.env["looks"] + len(state.tokens) > state.env["most_steps"]:
        raise _TooMuchWork
    return False


# Link references would swallow a line like "[Secret]: yes", and can swell a note 2,000 times.
_parser = MarkdownIt("js-default", {"breaks": True, "maxNesting": 20})
_parser.disable(["image", "reference"])
_parser.block.ruler.before("table", "count", _count_steps, {"alt": ["paragraph", "blockquote"]})
# A column's alignment would be a style attribute, which the content security policy forbids.
_parser.add_render_rule("th_open", lambda *_: "<th>")
_parser.add_render_rule("td_open", lambda *_: "<td>")


def literal(words: str) -> str:
    """Markdown that says just these words."""
    return re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", words)


def without_links(text: str) -> str:
    return links.replaced(
        text, lambda link: literal(link.plain) if link.key or link.words else link
    )


@register.filter
@lru_cache(maxsize=64)  # The GM’s board has the scene’s notes, and is drawn at every move.
def markdown(text: str) -> SafeString:
    """A note that is too much work is shown as it was typed."""
    text = without_links(text or "")
    most_steps = min(1_000 + STEPS_A_CHARACTER * len(text), MOST_STEPS)
    try:
        return SafeString(_parser.render(text, {"looks": 0, "most_steps": most_steps}))
    except _TooMuchWork:
        return SafeString(linebreaks(text, autoescape=True))
