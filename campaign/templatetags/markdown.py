"""`{{ notes|markdown }}`: users' Markdown, with raw HTML and images off."""

from django import template
from django.utils.safestring import SafeString
from markdown_it import MarkdownIt

register = template.Library()

# A column's alignment would be a style attribute, which the content security policy forbids.
_parser = MarkdownIt("js-default", {"breaks": True}).disable("image")
_parser.add_render_rule("th_open", lambda *_: "<th>")
_parser.add_render_rule("td_open", lambda *_: "<td>")


@register.filter
def markdown(text: str) -> SafeString:
    return SafeString(_parser.render(text or ""))
