"""Whether a game holds together: its ids, its formulas, and what its parts say of each other."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator
from graphlib import CycleError, TopologicalSorter
from hashlib import blake2s

from rulebook.core.formula import Formula
from rulebook.core.model import Model
from rulebook.core.refusals import Refusal
from rulebook.games.definition import (
    LEFT_OVER,
    LEVEL,
    Game,
    GameRoll,
    Labelled,
    SheetField,
    SheetTrack,
)
from rulebook.games.numbers import IN_BRACES

type Place = tuple[str | int, ...]
type Faults = Iterator[tuple[Place, str]]

_ID = re.compile(r"[a-z][a-z0-9]*(_[a-z0-9]+)*")
_REFERENCES = {"defence", "armour", "worth", "field", "after", "spends", "then"}
_FORMULAS = {"initiative", "formula", "dice", "damage", "with_no_dice"}
_LIKE_DICE = re.compile(r"d([0-9].*|f([kd][hl].*|x.*)?)?")


def is_usable(key: str) -> bool:
    is_taken = key in {LEFT_OVER, LEVEL, "game"} or key.startswith("model_") or hasattr(Model, key)
    return bool(_ID.fullmatch(key)) and not (is_taken or _LIKE_DICE.fullmatch(key))


def with_ids(game: Game, retired: Iterable[Labelled] = ()) -> Game:
    """Whatever has no id gets one from its label, and a label may stand for the id anywhere.

    The id of something `retired` is given again only to the same label.
    """
    written = game.model_dump()
    on_sheets = [*written["fields"], *written["tracks"]]
    for parts, gone in ((on_sheets, list(retired)), (written["pools"], [])):
        for part in parts:
            others = {it.id for it in gone if it.label.casefold() != part["label"].casefold()}
            part["id"] = part["id"] or _new_id(part["label"], others | {it["id"] for it in parts})
    ids = {it[name].casefold(): it["id"] for name in ("label", "id") for it in on_sheets}
    for part in (written, written["level"], *on_sheets, *written["rolls"]):
        for name in part.keys() & _REFERENCES:
            part[name] = ids.get(part[name].casefold(), part[name])
        for name in part.keys() & _FORMULAS:
            part[name] = _by_ids(part[name], ids)
    return Game.model_validate(written)


def _by_ids(formula: str, ids: dict[str, str]) -> str:
    labels = [
        it
        for it, key in ids.items()
        if it != key and it[:1].isalpha() and it != LEVEL and not _LIKE_DICE.fullmatch(it)
    ]
    if not (formula and labels):
        return formula
    any_label = "|".join(map(re.escape, sorted(labels, key=len, reverse=True)))
    return re.sub(
        rf"(?i)(?<!\w)(?:{any_label})(?!\w)", lambda it: ids.get(it[0].casefold(), it[0]), formula
    )


def _new_id(label: str, taken: set[str]) -> str:
    """Two labels in another script must not get one id, even in two copies of a game."""
    letters = unicodedata.normalize("NFKD", label).lower()
    stem = "_".join(re.findall("[a-z0-9]+", letters.encode("ascii", "ignore").decode()[:20]))
    if not stem or any(it.isalpha() and not it.isascii() for it in letters):
        stem = f"field_{blake2s(letters.encode(), digest_size=3).hexdigest()}"
    stem = stem if is_usable(stem) else f"field_{stem}"
    return next(it for at in range(1, 999) if (it := f"{stem}{at if at > 1 else ''}") not in taken)


def faults(game: Game) -> Faults:
    """Each with the place of the value to mend."""
    if wrong_ids := list(_ids(game)):
        yield from wrong_ids
        return
    if wrong_formulas := list(_formulas(game)):
        yield from wrong_formulas
        return
    yield from _loops(game)
    yield from _fields(game)
    yield from _tracks(game)
    yield from _rolls(game)
    yield from _whole(game)


def _live(game: Game) -> Iterator[tuple[Place, SheetField | SheetTrack]]:
    for name in ("fields", "tracks"):
        yield from (((name, at), it) for at, it in enumerate(getattr(game, name)) if not it.retired)


def _ids(game: Game) -> Faults:
    for names in (("fields", "tracks"), ("pools",)):
        seen: dict[str, str] = {}
        for name in names:
            for at, part in enumerate(getattr(game, name)):
                if not _ID.fullmatch(part.id):
                    yield (name, at, "id"), "Use small letters, digits and _, from a letter on."
                elif not is_usable(part.id):
                    yield (name, at, "id"), f"“{part.id}” means something else. Choose another."
                elif part.id in seen:
                    yield (name, at, "id"), f"“{part.id}” is already the id of {seen[part.id]}."
                seen[part.id] = part.label


def _formula(place: Place, text: str, names: Collection[str], *, fixed: bool = False) -> Faults:
    try:
        if text and Formula.read(text, names).has_dice and fixed:
            yield place, "A number that is worked out has no dice in it."
    except Refusal as refusal:
        yield place, str(refusal)


def _formulas(game: Game) -> Faults:
    numbers = {LEVEL, *(key for key, it in game.parts.items() if it.is_number)}
    names = numbers | {it.id for it in game.of_kind("dice")}
    for place, part in _live(game):
        if part.formula and not part.is_number:
            yield (*place, "formula"), "Only a number can be worked out."
        yield from _formula((*place, "formula"), part.formula, numbers, fixed=True)
        for text in [part.new] if part.is_number else IN_BRACES.findall(part.new):
            yield from _formula((*place, "new"), text, [LEVEL])
    yield from _formula(("initiative",), game.initiative, names)
    for name in ("attack", "advantage", "disadvantage"):
        yield from _formula((name,), getattr(game, name), ())
    for at, roll in enumerate(game.rolls):
        for name in ("dice", "damage", "with_no_dice"):
            yield from _formula(("rolls", at, name), getattr(roll, name), names)


def _loops(game: Game) -> Faults:
    places = {part.id: place for place, part in _live(game) if part.formula}
    uses = {
        key: Formula.read(game.parts[key].formula, [LEVEL, *game.parts]).names for key in places
    }
    try:
        TopologicalSorter(uses).prepare()
    except CycleError as error:
        loop = error.args[1][::-1]
        yield (*places[loop[0]], "formula"), f"It needs itself: {' needs '.join(loop)}."


def _refers(place: Place, key: str, allowed: Collection[str], what: str) -> Faults:
    if key and key not in allowed:
        known = f" There are: {', '.join(sorted(allowed))}." if allowed else ""
        yield place, f"No {what} has the id “{key}”.{known}"


def _spendable(game: Game) -> list[str]:
    return [it.id for it in game.spendable_tracks]


def _fields(game: Game) -> Faults:
    leading = [key for key, it in game.parts.items() if not getattr(it, "after", "")]
    for at, field in enumerate(game.fields):
        if field.retired:
            continue
        if field.kind == "choice" and not field.choices:
            yield ("fields", at, "choices"), "List its choices, under “More”."
        if field.least is not None and field.most is not None and field.least > field.most:
            yield ("fields", at, "most"), f"It cannot be below the least, {field.least}."
        if field.after and field.kind == "entries":
            yield ("fields", at, "after"), "Paragraphs have a section of their own."
        yield from _refers(("fields", at, "after"), field.after, leading, "leading field or track")
        yield from _refers(("fields", at, "spends"), field.spends, _spendable(game), "track")


def _tracks(game: Game) -> Faults:
    for at, track in enumerate(game.tracks):
        if track.retired:
            continue
        if track.health and game.health and track is not game.health:
            yield ("tracks", at, "health"), f"{game.health.label} is the health already."
        if track.then and not track.health:
            yield ("tracks", at, "then"), "Only health takes damage."
        yield from _refers(("tracks", at, "then"), track.then, _spendable(game), "other track")


def _rolls(game: Game) -> Faults:
    for at, roll in enumerate(game.rolls):
        if roll.label in (it.label for it in game.rolls[:at]):
            yield ("rolls", at, "label"), f"Another roll is called “{roll.label}”."
        if not _is_descending(roll):
            order = "List them from the highest down. Only the last can have no “From”."
            yield ("rolls", at, "outcomes"), order
        yield from _refers(("rolls", at, "field"), roll.field, game.parts, "field or track")


def _is_descending(roll: GameRoll) -> bool:
    """One that needs several dice may share its number with the next."""
    ranks = [
        (it.least is not None, it.least or 0, it.showing or 0)
        for it in roll.outcomes
        if it.least is not None or not it.showing
    ]
    return len(ranks) == len(roll.outcomes) and ranks == sorted(set(ranks), reverse=True)


def _whole(game: Game) -> Faults:
    numbers = [key for key, it in game.parts.items() if it.is_number]
    for name in ("defence", "armour", "worth"):
        yield from _refers((name,), getattr(game, name), numbers, "number")
    ratings = [it.id for it in game.of_kind("number", "choice")]
    yield from _refers(("level", "field"), game.level.field, ratings, "number or choice")
    if game.level.major <= game.level.notable:
        yield ("level", "major"), f"It must be above {game.level.notable}, where Notable begins."
    if (game.advantage or game.disadvantage) and not game.attack:
        yield ("attack",), "Advantage needs a roll to stand in for, such as d20."
    for at, pool in enumerate(game.pools):
        if pool.most and pool.starts_at > pool.most:
            yield ("pools", at, "starts_at"), f"It holds {pool.most} at most."
