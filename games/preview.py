"""A game that is being edited, tried on one NPC."""

from dataclasses import dataclass, field

from pydantic import ValidationError

from rulebook.core.dice import Dice
from rulebook.core.engine.move import GM, Sight
from rulebook.core.model import explain
from rulebook.core.ui.parts import Card
from rulebook.core.ui.stat_blocks import StatBlock
from rulebook.core.view.gm_cards import fighter_card
from rulebook.core.view.stat_blocks import stat_block
from rulebook.games.definition import Game, SheetField
from rulebook.games.making import fitted
from rulebook.games.models import Profile
from rulebook.games.reading.blocks import blocks_in
from rulebook.games.reading.labels import labels_of
from rulebook.games.system import GameSystem, system_for
from rulebook.registry import ruleset

LONGEST_SAMPLE = 10_000
LEVEL = 2
_EXAMPLES = {
    "text": "Some words",
    "dice": "1d6+1",
    "entries": "Bite. +4 to hit, 1d6+2 damage.",
}


@dataclass(frozen=True)
class Preview:
    card: Card
    stats: StatBlock
    names: list[str]
    """What formulas may use."""
    remarks: list[str] = field(default_factory=list)


def preview(game: Game, sample: str) -> Preview:
    """On the first stat block in the sample, or else on someone who has a little of everything."""
    system = system_for("preview", game)
    profile, remarks = _pasted(system, sample[:LONGEST_SAMPLE]) if sample.strip() else (None, [])
    figure = system.figure_type(key="preview", profile=profile or _example(system))
    scene = system.scene_type(key="preview", salt="preview", is_fight=True, figures=[figure])
    sight = Sight(ruleset(system), scene, GM)
    names = [key for key, it in game.parts.items() if it.is_number]
    return Preview(fighter_card(sight, figure), stat_block(sight, figure), names, remarks)


def _pasted(system: GameSystem, sample: str) -> tuple[Profile | None, list[str]]:
    for block in blocks_in(labels_of(system.profile_type), sample):
        fields = {"name": block.name or "Unnamed", **block.filling.fields()}
        try:
            return system.profile_type.model_validate(fields), block.filling.remarks
        except ValidationError as error:
            return None, [explain(error)]
    return None, [
        (
            "This game’s labels find no stat block in that. "
            "Add what it calls things under “Also written”."
        )
    ]


def _example(system: GameSystem) -> Profile:
    game, rolled = system.game, system.generate(LEVEL, "", Dice(1)).model_dump()
    values = {key: _some(game, key) for key, it in game.parts.items() if not it.formula}
    values |= {key: it for key, it in rolled.items() if it}
    sheet = fitted(system.profile_type.sheet_type, values)[0]
    return system.profile_type(name="Someone", level=LEVEL, sheet=sheet)


def _some(game: Game, key: str) -> object:
    part = game.parts[key]
    if not isinstance(part, SheetField):
        return 12 if part.health else 3
    if part.after or (part.kind == "entries" and part is not next(game.of_kind("entries"))):
        return None
    return _EXAMPLES.get(part.kind) or next(iter(part.choices), 12 if key == game.defence else 2)
