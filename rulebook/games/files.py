"""A game as one YAML file."""

from typing import Any

from pydantic import ValidationError

from rulebook.core.model import complaint
from rulebook.core.refusals import Refusal
from rulebook.core.yaml_text import load_yaml
from rulebook.games.checking import Place, faults, with_ids
from rulebook.games.definition import FORMAT, VERSION, Game

MOST_CHARACTERS = 200_000
FAULTS_NAMED = 5


def read(text: str) -> Game:
    """Or a `Refusal` that names the place of each fault."""
    if len(text) > MOST_CHARACTERS:
        raise Refusal(f"A game’s file can have {MOST_CHARACTERS:,} characters at most.")
    return checked(unchecked(text))


def unchecked(text: str) -> dict[str, Any]:
    match load_yaml(text):
        case [{"format": str(kind), **written}] if kind == FORMAT:
            version = written.pop("version", None)
        case _:
            raise Refusal(f"This is not a Retinue game: it should begin “format: {FORMAT}”.")
    if version != str(VERSION):
        is_newer = isinstance(version, str) and version.isdecimal() and version.strip("0")
        advice = "Upgrade Retinue to read it" if is_newer else f"It should be {VERSION}"
        raise Refusal(f"The game’s “version” is not one that this Retinue knows. {advice}.")
    return {str(key): value for key, value in written.items()}


def checked(written: dict[str, Any]) -> Game:
    try:
        game = with_ids(Game.model_validate(written))
    except ValidationError as error:
        found = [(it["loc"], complaint(it)) for it in error.errors()]
    else:
        if not (found := list(faults(game))):
            return game
    raise Refusal(" ".join(f"{_place(at, written)}: {said}" for at, said in found[:FAULTS_NAMED]))


def _place(place: Place, written: Any) -> str:
    """As in: fields, item 2 (DEX), kind."""
    words = []
    for step in place:
        if isinstance(step, int):
            written = written[step] if isinstance(written, list) else None
            label = written.get("label") if isinstance(written, dict) else None
            words.append(f"item {step + 1}" + (f" ({str(label)[:60]})" if label else ""))
        else:
            written = written.get(step) if isinstance(written, dict) else None
            words.append(step[:60])
    return f"In “{', '.join(words)}”"


def write(game: Game) -> str:
    import yaml

    written = {"format": FORMAT, "version": VERSION, **game.stored()}
    return yaml.safe_dump(written, sort_keys=False, allow_unicode=True, default_flow_style=None)
