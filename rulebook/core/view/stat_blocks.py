"""A figure's stat block at the table: what it has left, and a button for each roll."""

from collections.abc import Iterator
from dataclasses import replace

from rulebook.core.commands.tracks import tracks_of
from rulebook.core.commands.tray import Roll as TrayRoll
from rulebook.core.engine.move import Sight
from rulebook.core.formula.finding import find_rolls
from rulebook.core.state.figure import Figure
from rulebook.core.state.tracks import Track
from rulebook.core.ui.stat_blocks import HIT_POINTS, Paragraph, Roll, Run, Stat, StatBlock

MOST_PIPS = 8


def stat_block(sight: Sight, figure: Figure) -> StatBlock:
    block = sight.ruleset.system.typeset(figure.profile)
    if sight.scene.in_prep:
        return block
    tracks = {it.key: it for it in tracks_of(sight, figure)}
    block = block.map_stats(lambda stat: _as_it_stands(figure, stat, tracks.get(stat.key)))
    attacks_first = sorted(block.sections, key=lambda it: it.title != "Attacks")
    block = replace(block, sections=tuple(attacks_first))
    for rules in sight.ruleset.layers:
        block = rules.stat_block(sight, figure, block)
    return with_written_rolls(sight, figure, block, "dice")


def _as_it_stands(figure: Figure, stat: Stat, track: Track | None) -> Stat:
    if track:
        left, most = track.left(figure), track.maximum(figure)
        has_pips = track.shown_as == "pips" and most <= MOST_PIPS
        pips = "●" * left + "○" * (most - left) if has_pips else ""
        return replace(stat, value=f"{left} of {most}", pips=pips)
    if stat.key == HIT_POINTS and figure.hp is not None:
        return replace(stat, value=f"{figure.hp} of {figure.max_hp}", note="")
    return stat


def with_written_rolls(
    sight: Sight, figure: Figure, block: StatBlock, kind: str, base: str = ""
) -> StatBlock:
    """Rolls of that kind among its words go to the tray, as secret as the rest of its numbers."""

    def runs(entry: Paragraph, text: str) -> Iterator[Run]:
        at = 0
        for found in (it for it in find_rolls(text) if it.kind == kind):
            written, purpose = text[found.start : found.end], entry.name or figure.name
            roll = TrayRoll(formula=found.roll(base), purpose=purpose, private=not figure.is_open)
            button = sight.button(written, roll, spoken=f"Roll {written} for {purpose}")
            yield from (text[at : found.start], Roll(written, action=button))
            at = found.end
        yield text[at:]

    def pressable(entry: Paragraph) -> Paragraph:
        split = (runs(entry, it) if isinstance(it, str) else [it] for it in entry.runs)
        return replace(entry, runs=tuple(run for pieces in split for run in pieces if run))

    return block.map_entries(pressable)
