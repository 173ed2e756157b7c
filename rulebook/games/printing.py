"""A game's sheet as text that its labels read back."""

from collections.abc import Iterator

from rulebook.games.definition import LEFT_OVER, SheetField
from rulebook.games.entries import as_text
from rulebook.games.models import Profile
from rulebook.games.sheets import Sheet, is_blank
from rulebook.games.typesetting import in_brief, shown

LEFT_OVER_HEADING = "Anything else"


def stat_block(profile: Profile) -> str:
    """A game with no words but its stat block has all its numbers in the heading."""
    game, sheet = profile.game, profile.sheet
    is_empty = not (sheet and any(not is_blank(it) for _, it in sheet))
    if is_empty or not (sheet and (game.tags or any(game.of_kind("text", "entries")))):
        heading = ", ".join([f"level {profile.level}", *_numbers(profile, is_heading=True)])
        return f"{profile.name} ({heading})\n{sheet[LEFT_OVER] if sheet else ''}".strip()
    level = [f"{game.level.label} {profile.level}"] if profile.rating is None else []
    lines = [profile.name, ", ".join([*_numbers(profile), *level]), *_words(profile, sheet)]
    return "\n".join(lines)


def _numbers(profile: Profile, *, is_heading: bool = False) -> Iterator[str]:
    game, sheet, numbers = profile.game, profile.sheet, profile.numbers
    for part in sorted(in_brief(game), key=lambda it: is_heading and it is not game.health):
        if not sheet:
            return
        after = [it for it in game.written_after(part.id) if not is_blank(sheet[it.id])]
        if not is_blank(sheet[part.id]):
            is_noted = after[:1] and after[:1] == game.written_after(part.id)[:1]
            note = f" ({shown(profile, numbers, after.pop(0).id)})" if is_noted else ""
            value = shown(profile, numbers, part.id)
            is_first = is_heading and part is game.health and not note
            yield f"{value} {part.label}" if is_first else f"{part.label} {value}{note}"
        yield from (f"{it.label} {shown(profile, numbers, it.id)}" for it in after)


def _words(profile: Profile, sheet: Sheet) -> Iterator[str]:
    game = profile.game
    if game.tags and profile.tags:
        yield f"{game.tags}: {'; '.join(profile.tags)}"
    filled: list[SheetField] = [it for it in game.of_kind("text", "entries") if sheet[it.id]]
    yield from (
        f"{it.label}: {sheet[it.id]}" for it in filled if it.kind == "text" and not it.after
    )
    for field in (it for it in filled if it.kind == "entries"):
        yield field.label
        yield as_text((it.name, it.text) for it in sheet[field.id])
    if sheet[LEFT_OVER]:
        yield from (LEFT_OVER_HEADING, sheet[LEFT_OVER])
