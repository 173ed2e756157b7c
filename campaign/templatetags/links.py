"""Links to hand to other people."""

import segno
from django import template
from django.utils.safestring import SafeString

register = template.Library()


@register.filter
def qr_code(link: str) -> SafeString:
    """Black on white whatever the theme, since many cameras read nothing else."""
    code = segno.make_qr(link, error="m")
    return SafeString(  # The link is drawn, never quoted.
        code.svg_inline(omitsize=True, light="#fff", svgclass="qr", title="QR code of the link")
    )
