"""`{{ lines|told }}`: a move as a paragraph's worth of sentences."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from archives.chronicle.prose import full_stop
from npcs.links.addresses import Addresses
from npcs.templatetags.prose import addresses, anchor
from npcs.ties.web import End
from rulebook.core.state.events import Line, Span

register = template.Library()


@register.filter
def told(lines: Iterable[Line]) -> SafeString:
    return format_html_join(" ", "{}", ((_sentence(line, Addresses()),) for line in lines))


@register.simple_tag(takes_context=True)
def told_with_links(context: template.Context, lines: Sequence[Line]) -> SafeString:
    """Without the arithmetic."""
    linking = addresses(context)
    linking.look_up({span.ref for line in lines for span in line.spans if span.ref})
    bare = (replace(line, detail="") for line in lines)
    return format_html_join(" ", "{}", ((_sentence(line, linking),) for line in bare))


@register.filter
def file_in(end: End, files: Mapping[str, str]) -> str:
    """In a keepsake, the page of one end of a tie, if it has one."""
    return files.get(end.key, "")


def _span(span: Span, linking: Addresses) -> str:
    words = anchor(span.text, span.ref and linking.url(span.ref))
    return format_html("<b>{}</b>", words) if span.strong else words


def _sentence(line: Line, linking: Addresses) -> SafeString:
    spans = (_span(span, linking) for span in line.spans)
    words = format_html_join("", "{}", ((it,) for it in (*spans, full_stop(line))))
    if line.detail:
        words = format_html("{} <small>({})</small>", words, line.detail)
    if line.secret:
        return format_html(
            '<span class="secret">{} <small class="chip">secret</small></span>', words
        )
    return words
