"""What the menus need to know: which page the reader is on, and whether they are previewing."""

from django import template
from django.forms.utils import flatatt
from django.http import HttpRequest
from django.shortcuts import resolve_url
from django.template.context import RequestContext
from django.utils.html import format_html
from django.utils.http import urlencode

from campaign.seating import seats_held

register = template.Library()


@register.simple_tag(takes_context=True)
def tab(
    context: RequestContext,
    label: str,
    to: str,
    *args: str,
    exact: bool = False,
    shortcut: str = "",
    **query: str,
) -> str:
    """A link that is marked on its page and those under it. `to` is a path or a view's name."""
    url, path = resolve_url(to, *args), context.request.path
    is_current = path == url or (not exact and path.startswith(url))
    aria = {"aria-current": "page" if is_current else None, "aria-keyshortcuts": shortcut or None}
    asked = urlencode({name: value for name, value in query.items() if value})
    return format_html('<a href="{}"{}>{}</a>', f"{url}?{asked}".rstrip("?"), flatatt(aria), label)


@register.filter
def is_previewing(request: HttpRequest, key: str) -> bool:
    """On a players' page: whether its reader is a GM who has no seat there."""
    return request.user.is_authenticated and not seats_held(request).filter(campaign__key=key)
