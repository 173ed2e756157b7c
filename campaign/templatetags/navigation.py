"""`{% tab %}`: a menu link that knows when the reader is on its page, or under it."""

from django import template
from django.forms.utils import flatatt
from django.template.context import RequestContext
from django.utils.html import format_html

register = template.Library()


@register.simple_tag(takes_context=True)
def tab(
    context: RequestContext, label: str, url: str, *, exact: bool = False, shortcut: str = ""
) -> str:
    if not url:
        return ""
    path = context.request.path
    is_current = path == url or (not exact and path.startswith(url))
    aria = {"aria-current": "page" if is_current else None, "aria-keyshortcuts": shortcut or None}
    return format_html('<a href="{}"{}>{}</a>', url, flatatt(aria), label)
