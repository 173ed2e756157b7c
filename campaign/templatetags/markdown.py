"""`{{ notes|markdown }}`: users' Markdown, with raw HTML and images off."""

from functools import lru_cache

from django import template
from django.utils.safestring import SafeString
from markdown_it import MarkdownIt

register = template.Library()

# Link references would swallow a line like "[Secret]: yes", and can swell a note 2,000 times.
_parser = MarkdownIt("js-default", {"breaks": True, "maxNesting": 20})
_parser.disable(["image", "reference"])
# A column's alignment would be a style attribute, which the content security policy forbids.
_parser.add_render_rule("th_open", lambda *_: "<th>")
_parser.add_render_rule("td_open", lambda *_: "<td>")


@register.filter
@lru_cache(maxsize=64)  # The GM’s board has the scene’s notes, and is drawn at every move.
def markdown(text: str) -> SafeString:
    return SafeString(_parser.render(text or ""))
