"""Suiting a sheet to a calling, and a calling to a sheet."""

from rulebook.core.dice import Dice
from rulebook.core.engine.base_system import AnyBaseSystem
from rulebook.core.people.callings import Calling, calling_named, callings
from rulebook.core.people.casting import Casting, cast
from rulebook.core.people.decks import Hand, entries
from rulebook.core.people.lists import creatures, vessels
from rulebook.core.people.role_matching import role_for, role_words


def cast_as(
    system: AnyBaseSystem,
    calling: str,
    dice: Dice,
    *,
    tier: str = "",
    level: int | None = None,
    role: str = "",
) -> Casting:
    """The calling decides whatever the GM has left open."""
    known = calling_named(system.genre, calling)
    if not (tier or role) and level is None:
        tier = known.tiers[0]
    return cast(system, dice, tier=tier, level=level, role=role, likely=role_for(known, system))


def cast_anyone(
    system: AnyBaseSystem, hand: Hand, *, tier: str = "", level: int | None = None, role: str = ""
) -> tuple[Casting, str]:
    """The next calling in the deck, unless it does not suit what the GM has asked for."""
    calling = _deal(hand, [it.name for it in callings(system.genre)])
    casting = cast_as(system, calling, hand.dice("casting"), tier=tier, level=level, role=role)
    if not suits(system, calling, casting):
        calling = calling_for(system, casting, hand)
    return casting, calling


def calling_for(system: AnyBaseSystem, casting: Casting, hand: Hand) -> str:
    return _deal(hand, _suitable(system, casting))


def suits(system: AnyBaseSystem, calling: str, casting: Casting) -> bool:
    return calling in _suitable(system, casting)


def _deal(hand: Hand, names: list[str]) -> str:
    return hand.card("|".join(names))


def _suitable(system: AnyBaseSystem, casting: Casting) -> list[str]:
    """Failing any calling for a role, the role is the calling."""
    if (nature := system.roles.nature(casting.role)) != "person":
        return list(entries(creatures.CALLINGS if nature == "creature" else vessels.CALLINGS))
    role = casting.role.partition(":")[0]
    of_the_role = [it for it in callings(system.genre) if _may_be(system, it, role)]
    of_the_tier = [it for it in of_the_role if casting.tier in it.tiers]
    return [it.name for it in of_the_tier or of_the_role] or [system.roles.labels[role]]


def _may_be(system: AnyBaseSystem, calling: Calling, role: str) -> bool:
    """Its own role, or any other that it lists."""
    return role == role_for(calling, system) or not role_words(role, system).isdisjoint(
        calling.roles
    )
