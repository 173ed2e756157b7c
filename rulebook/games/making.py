"""A new sheet in a game: rolled for a level, or carried over from elsewhere."""

from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from rulebook.core import limits
from rulebook.core.dice import Dice
from rulebook.core.refusals import Refusal
from rulebook.games.definition import LEFT_OVER, Game
from rulebook.games.entries import as_text
from rulebook.games.numbers import IN_BRACES, SheetNumbers
from rulebook.games.sheets import Sheet, is_blank


def generate(model: type[Sheet], level: int, role: str, dice: Dice) -> Sheet:
    """Each field gets what its game says. Whatever that leaves out is the GM's to write."""
    game, values = model.game, dict[str, Any]()
    numbers = SheetNumbers(game, {}, level)

    def rolled(text: str) -> int:
        return numbers.formula(text).roll(dice).total

    for key, part in game.parts.items():
        with suppress(Refusal):
            if part.new and part.is_number:
                values[key] = rolled(part.new)
            elif part.new:
                values[key] = IN_BRACES.sub(lambda it: str(rolled(it[1])), part.new)
    if game.level.field:
        values.setdefault(game.level.field, level)
    return fitted(model, values)[0]


def fitted(model: type[Sheet], values: dict[str, Any]) -> tuple[Sheet, list[str]]:
    """A sheet of all that it can hold, and the keys of the rest."""
    try:
        return model.model_validate(values), []
    except ValidationError as error:
        misfits = {str(it["loc"][0]) for it in error.errors()}
    kept = {key: value for key, value in values.items() if key not in misfits}
    return model.model_validate(kept), [key for key in values if key in misfits]


def adopt(model: type[Sheet], theirs: Sheet) -> Sheet:
    """From another copy of the game. What this one has no place for is kept as text."""
    game, values = model.game, theirs.model_dump()
    live = {key: it for key, it in values.items() if key in theirs.game.parts and not is_blank(it)}
    if game.health and theirs.game.health and theirs.game.health.id in live:
        live[game.health.id] = live.pop(theirs.game.health.id)
    sheet, misfits = fitted(model, {key: it for key, it in live.items() if key in game.parts})
    rest = [
        _written(theirs.game, key, live[key])
        for key in live
        if key in misfits or key not in game.parts
    ]
    text = "\n".join(filter(None, [*rest, values[LEFT_OVER]]))
    return sheet.model_copy(update={LEFT_OVER: text[: limits.NOTE]})


def _written(game: Game, key: str, value: Any) -> str:
    if isinstance(value, list):
        return as_text((it["name"], it["text"]) for it in value)
    return f"{game.parts[key].label if key in game.parts else key}: {value}"


def with_hit_points(sheet: Sheet, hp: int) -> Sheet:
    """Any hit dice that it had were those of other hit points."""
    game = sheet.game
    if not game.health:
        return sheet
    dice = {game.hit_dice.id: ""} if game.hit_dice else {}
    return sheet.model_copy(update={game.health.id: min(hp, limits.NUMBER), **dice})
