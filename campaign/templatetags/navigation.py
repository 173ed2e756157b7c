"""`{% tab %}`: a menu link that knows when the reader is on its page, or under it."""

from django import template
from django.forms.utils import flatatt
from django.shortcuts import resolve_url
from django.template.context import RequestContext
from django.utils.html import format_html
from django.utils.http import urlencode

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
    """`to` is a path, or a view's name with its `args`."""
    url, path = resolve_url(to, *args), context.request.path
    is_current = path == url or (not exact and path.startswith(url))
    aria = {"aria-current": "page" if is_current else None, "aria-keyshortcuts": shortcut or None}
    asked = urlencode({name: value for name, value in query.items() if value})
    return format_html('<a href="{}"{}>{}</a>', f"{url}?{asked}".rstrip("?"), flatatt(aria), label)
