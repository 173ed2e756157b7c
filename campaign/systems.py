"""The systems that a GM can choose from: ours, and the games that they have made."""

from campaign.models import OwnGame, User
from rulebook.core.engine.system import AnySystem
from rulebook.registry import SYSTEMS, system_names


def names_for(gm: User) -> dict[str, str]:
    return system_names() | dict(gm.games.kept().values_list("key", "name"))


def systems_for(gm: User) -> dict[str, AnySystem]:
    return SYSTEMS | {it.key: it.rules for it in gm.games.kept()}


def own_game(gm: User, key: str) -> OwnGame | None:
    """None for one of ours, and for a key that is not this GM's."""
    return None if key in SYSTEMS or not key.isalnum() else gm.games.filter(key=key).first()
