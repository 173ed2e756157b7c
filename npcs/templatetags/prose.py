"""A GM's text with its links, under today's names. Players' pages use `|markdown`."""

import re

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from campaign.templatetags.markdown import markdown
from npcs.links.directory import CampaignDirectory
from rulebook.core import links

register = template.Library()

_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")


@register.simple_tag(takes_context=True)
def prose(context: template.Context, text: str) -> SafeString:
    """Markdown."""
    return markdown(
        "".join(
            f"[{_PUNCTUATION.sub(r'\\\g<0>', words)}]({url})" if url else words
            for words, url in _pieces(context, text)
        )
    )


@register.simple_tag(takes_context=True)
def line(context: template.Context, text: str) -> SafeString:
    pieces = (
        [format_html('<a href="{}">{}</a>', url, words) if url else words]
        for words, url in _pieces(context, text)
    )
    return format_html_join("", "{}", pieces)


@register.simple_tag(takes_context=True)
def in_words(context: template.Context, text: str) -> str:
    return "".join(words for words, _ in _pieces(context, text))


def _pieces(context: template.Context, text: str) -> list[tuple[str, str]]:
    """Words, each with the address that they lead to, if any."""
    if not (links.keys(text) and (campaign := context.get("campaign"))):
        return [(links.plain(text), "")]
    # The outermost context lasts as long as the page, so each key is looked up once for all of it.
    directory = context.dicts[0].setdefault("directory", CampaignDirectory(campaign))
    return [
        (links.plain(it), "") if isinstance(it, str) else (it.plain, directory.url(it.key))
        for it in links.pieces(directory.current(text))
    ]
