"""A scene's notes at the table, where each `- [ ]` is a button."""

import re

from django import template
from django.utils.safestring import SafeString

from encounters.templatetags.table import button
from npcs.templatetags.prose import prose
from rulebook.core import limits
from rulebook.core.commands.clues import BOX, TickBox, box_label
from rulebook.core.ui.parts import Action

register = template.Library()

_PLACE = "\N{OBJECT REPLACEMENT CHARACTER}"
_PLACED = re.compile(rf"<li>(\s*<p>)?{_PLACE}([0-9]{{1,3}}){_PLACE}|{_PLACE}([0-9]{{1,3}}){_PLACE}")


@register.simple_tag(takes_context=True)
def checklist(context: template.Context, notes: str) -> SafeString:
    """Each box is marked before the Markdown is read. One that begins no list item stays text."""
    boxes: list[re.Match[str]] = []

    def mark(box: re.Match[str]) -> str:
        boxes.append(box)
        return f"{box['bullet']}{_PLACE}{len(boxes) - 1}{_PLACE}{box['words']}"

    def draw(placed: re.Match[str]) -> str:
        at = int(placed[2] or placed[3])
        if at >= len(boxes):  # The mark was typed as an entity.
            return placed[0]
        if placed[3]:
            return f"[{boxes[at]['mark']}]"
        is_done, label = boxes[at]["mark"] != " ", box_label(boxes[at])
        tick = TickBox(at=at, label=label, done=not is_done).encoded()
        spoken = f"{'Done. Untick' if is_done else 'Tick off'}: {label}"
        action = Action("☑" if is_done else "☐", tick, "give", "quiet", spoken=spoken)
        return f'<li class="box">{placed[1] or ""}{button(action)}'

    marked = BOX.sub(mark, notes.replace(_PLACE, ""), count=limits.ROWS)
    return SafeString(_PLACED.sub(draw, prose(context, marked)))
