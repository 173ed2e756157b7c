"""Text with its links. A page says where they lead with `addresses`, or else by its `campaign`."""

from django import template
from django.utils.html import conditional_escape, format_html
from django.utils.safestring import SafeString

from campaign.templatetags.markdown import literal, markdown
from npcs.links.addresses import Addresses, GmsAddresses
from rulebook.core import links

register = template.Library()


@register.simple_tag(takes_context=True)
def prose(context: template.Context, text: str) -> SafeString:
    """Markdown."""
    pieces = addresses(context).pieces(text)
    return markdown("".join(it if isinstance(it, str) else _in_markdown(*it) for it in pieces))


def _in_markdown(words: str, url: str) -> str:
    return f"[{literal(words)}]({url})" if url else literal(words)


@register.simple_tag(takes_context=True)
def line(context: template.Context, text: str) -> SafeString:
    pieces = addresses(context).pieces(text)
    drawn = (links.plain(it) if isinstance(it, str) else anchor(*it) for it in pieces)
    return SafeString("".join(map(conditional_escape, drawn)))


def anchor(words: str, url: str) -> str:
    return format_html('<a href="{}">{}</a>', url, words) if url else words


@register.simple_tag(takes_context=True)
def in_words(context: template.Context, text: str) -> str:
    pieces = addresses(context).pieces(text)
    return "".join(links.plain(it) if isinstance(it, str) else it[0] for it in pieces)


def addresses(context: template.Context) -> Addresses:
    """The outermost context lasts as long as the page, so a key is looked up once for all of it."""
    if "addresses" not in context:
        campaign = context.get("campaign")
        context.dicts[0]["addresses"] = GmsAddresses(campaign) if campaign else Addresses()
    found: Addresses = context["addresses"]
    return found
