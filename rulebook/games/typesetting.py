"""A game's sheet as a stat block, and in a few words."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count, groupby

from rulebook.core.ui.stat_blocks import Paragraph, Roll, Run, Section, Stat, StatBlock
from rulebook.games.definition import LEFT_OVER, Game, SheetField, SheetTrack
from rulebook.games.models import Profile
from rulebook.games.numbers import SheetNumbers, is_signed
from rulebook.games.paragraphs import StatLine, lines_of, saves_in
from rulebook.games.strikes import written_in

GRID_WIDTH = 6


def summary(profile: Profile) -> str:
    game = profile.game
    rank = f"{game.level.label} {profile.level if profile.rating is None else profile.rating}"
    return " · ".join(filter(None, [getattr(game.tiers, profile.tier), rank]))


def shown(profile: Profile, numbers: SheetNumbers, key: str) -> str:
    game = profile.game
    if isinstance(game.parts[key], SheetTrack):
        stated = profile.sheet and profile.sheet[key]
        return str(profile.maximum(key) or ("" if stated is None else stated))
    if (value := numbers[key]) is None or isinstance(value, list):
        return ""
    return f"{value:+}" if isinstance(value, int) and is_signed(game, key) else str(value)


def in_brief(game: Game) -> Iterator[SheetField | SheetTrack]:
    """The numbers, dice and choices that are not written after another. The defence is first."""
    for part in sorted(game.parts.values(), key=lambda it: it.id != game.defence):
        if isinstance(part, SheetTrack) or not (part.after or part.kind in {"text", "entries"}):
            yield part


def typeset(profile: Profile) -> StatBlock:
    if not profile.sheet:
        return StatBlock()
    numbers, grid = _stats(profile)
    return StatBlock.of(numbers, grid, _sections(profile))


def _stats(profile: Profile) -> tuple[list[Stat], list[list[Stat]]]:
    """What has a roll on it is in the grid, where a modifier stands in for its score."""
    game, numbers = profile.game, profile.numbers
    rolled = {it.field for it in game.rolls if it.field != game.defence}
    headline: list[Stat] = []
    rows: dict[int, list[Stat]] = {}
    for part in sorted(in_brief(game), key=lambda it: not _leads(game, it)):
        after = [it for it in game.written_after(part.id) if shown(profile, numbers, it.id)]
        notes = (shown(profile, numbers, it.id) for it in after if it.id not in rolled)
        stat = Stat(part.label, shown(profile, numbers, part.id), part.id, ", ".join(notes))
        cells = [stat] if part.id in rolled and stat.value else []
        cells += [
            Stat(it.label, shown(profile, numbers, it.id), it.id) for it in after if it.id in rolled
        ]
        if cells and stat.value and part.id not in rolled:
            cells[0] = replace(cells[0], label=part.label, note=stat.value)
        headline += [] if cells else [stat]
        for row, cell in enumerate(cells):
            rows.setdefault(row, []).append(cell)
    grid = [
        row[at : at + GRID_WIDTH] for row in rows.values() for at in range(0, len(row), GRID_WIDTH)
    ]
    return headline, grid


def _leads(game: Game, part: SheetField | SheetTrack) -> bool:
    return part is game.health or part.id == game.defence


def keyed_lines(profile: Profile) -> Iterator[tuple[StatLine, Paragraph]]:
    """Each line as an entry. Attacks are keyed by their place in `strikes_of`."""
    attacks = count()
    for at, line in enumerate(lines_of(profile)):
        marks = [
            (it.start, it.end, f"attack {next(attacks)}") for it in written_in(profile.game, line)
        ]
        if any(it.save for it in profile.game.rolls):
            marks += [(it.start, it.end, f"save {at} {it.start}") for it in saves_in(line)]
        yield line, Paragraph(line.name, tuple(_runs(line.text, sorted(marks))))


def _runs(text: str, marks: list[tuple[int, int, str]]) -> Iterator[Run]:
    at = 0
    for start, end, key in marks:
        if start >= at:
            yield from filter(None, (text[at:start], Roll(text[start:end], key)))
            at = end
    yield from filter(None, [text[at:]])


def _sections(profile: Profile) -> Iterator[Section]:
    """Short facts run on together, unless they hold an attack."""
    parts, lines = profile.game.parts, list(keyed_lines(profile))
    facts = [
        (line, it) for line, it in lines if getattr(parts.get(line.field), "kind", "") == "text"
    ]
    attacks = [it for line, it in facts if written_in(profile.game, line)]
    yield Section("", tuple(it for _, it in facts if it not in attacks), compact=True)
    yield Section.of("", attacks)
    for key, own in groupby(lines[len(facts) :], lambda it: it[0].field):
        yield Section.of("" if key == LEFT_OVER else parts[key].label, (it for _, it in own))
