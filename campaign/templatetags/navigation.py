"""`{% tab %}`: a menu link that knows when the reader is on its page, or under it."""

from django import template
from django.template.context import RequestContext
from django.utils.html import format_html

register = template.Library()


@register.simple_tag(takes_context=True)
def tab(context: RequestContext, label: str, url: str, *, exact: bool = False) -> str:
    if not url:
        return ""
    path = context.request.path
    if path == url or (not exact and path.startswith(url)):
        return format_html('<a href="{}" aria-current="page">{}</a>', url, label)
    return format_html('<a href="{}">{}</a>', url, label)
