"""`{{ lines|told }}`: a move as a paragraph's worth of sentences."""

from collections.abc import Iterable, Mapping

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from archives.chronicle.prose import full_stop
from npcs.ties.web import End
from rulebook.core.state.events import Line

register = template.Library()


@register.filter
def told(lines: Iterable[Line]) -> SafeString:
    return format_html_join(" ", "{}", ((_sentence(line),) for line in lines))


@register.filter
def file_in(end: End, files: Mapping[str, str]) -> str:
    """In a keepsake, the page of one end of a tie, if it has one."""
    return files.get(end.key, "")


def _sentence(line: Line) -> SafeString:
    spans = (format_html("<b>{}</b>", it.text) if it.strong else it.text for it in line.spans)
    words = format_html_join("", "{}", ((it,) for it in (*spans, full_stop(line))))
    if line.detail:
        words = format_html("{} <small>({})</small>", words, line.detail)
    if line.secret:
        return format_html(
            '<span class="secret">{} <small class="chip">secret</small></span>', words
        )
    return words
