"""Editing a game that has sheets in it, which never loses a value."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from pydantic import ValidationError

from rulebook.core.model import refusing_invalid
from rulebook.core.refusals import Refusal
from rulebook.core.words import listed
from rulebook.games.definition import Game
from rulebook.games.sheets import is_blank, sheet_type

type Held = tuple[str, Mapping[str, Any]]
"""Someone's name, and their sheet as it is stored."""

NAMED = 6


def changed(old: Game, new: Game, held: Iterable[Held]) -> Game:
    """The new game, keeping as retired whatever it lacks that some sheet holds, or a `Refusal`."""
    sheets = list(held)
    in_use = {key for _, sheet in sheets for key, it in sheet.items() if not is_blank(it)}
    lists = {}
    for name in ("fields", "tracks"):
        gone = (it for it in getattr(old, name) if it.id in in_use and it.id not in new.parts)
        kept = (it for it in getattr(new, name) if not it.retired)
        lists[name] = [*kept, *(it.model_copy(update={"retired": True}) for it in gone)]
    with refusing_invalid("With what it has retired, the game is too large"):
        game = Game.model_validate(dict(new.model_dump(), **lists))
    _require_same_health(old, game, sheets)
    _require_fit(game, sheets)
    return game


def _require_same_health(old: Game, new: Game, sheets: list[Held]) -> None:
    """Wounds are stored apart from the sheet, so they would pass from one track to another."""
    was, now = ({it.id for it in game.tracks if it.health} for game in (old, new))
    in_tracks = {it.id: it.label for it in old.tracks}
    if not was:
        return
    for key in (was ^ now) | (was if len(now) > 1 else set()):
        if key in in_tracks and (names := [name for name, it in sheets if it.get(key)]):
            raise Refusal(
                f"Which track is health cannot change while anyone has {in_tracks[key]}: "
                f"{_named(names)}. To rename it, change only its label."
            )


def _require_fit(game: Game, sheets: list[Held]) -> None:
    misfits: dict[str, list[str]] = {}
    for key, name in _misfits(game, sheets):
        misfits.setdefault(key, []).append(name)
    labels = {it.id: it.label for it in game.all_parts}
    said = (
        f"{labels.get(key, key)} could no longer hold what is on the sheet of {_named(names)}."
        for key, names in misfits.items()
    )
    if misfits:
        raise Refusal(f"{' '.join(said)} Leave it as it was, or add a new field beside it.")


def _misfits(game: Game, sheets: list[Held]) -> Iterator[tuple[str, str]]:
    model = sheet_type(game)
    for name, sheet in sheets:
        try:
            model.model_validate(sheet)
        except ValidationError as error:
            keys = {str(it["loc"][0]) for it in error.errors()}
            yield from ((key, f"{name} (“{str(sheet[key])[:30]}”)") for key in keys)


def _named(names: list[str]) -> str:
    names = list(dict.fromkeys(names))
    more = [f"{len(names) - NAMED:,} more"] if names[NAMED:] else []
    return listed([*names[:NAMED], *more])
