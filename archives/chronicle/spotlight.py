"""Who called on companions, and on which. This is the GM's to see."""

from collections import Counter
from dataclasses import dataclass

from archives.chronicle.history import History, Night
from encounters.log_index import VETO


@dataclass(frozen=True)
class SpotlightShare:
    name: str
    calls: int
    most: int


@dataclass(frozen=True)
class Spotlight:
    """Those with no calls are listed too: they are what the GM is looking for."""

    characters: list[SpotlightShare]
    companions: list[SpotlightShare]


def spotlight(history: History, *nights: Night) -> Spotlight | None:
    if not (calls := _calls(history, nights)):
        return None
    callers = Counter(caller for _, caller in calls)
    called = Counter(companion for companion, _ in calls)
    npcs = history.campaign.npcs.kept()
    characters = history.campaign.characters.kept()
    companions = npcs.filter(in_party=True) | npcs.filter(key__in=list(called))
    return Spotlight(
        _shares(dict(characters.values_list("key", "name")), callers),
        _shares(dict(companions.values_list("key", "name")), called),
    )


def _calls(history: History, nights: tuple[Night, ...]) -> list[tuple[str, str]]:
    """Each companion called on, and by whom, less the calls that the GM gave back."""
    rows = history.entries(*nights).filter(called__gt="").order_by()
    callers: dict[str, list[str]] = {}
    for _, companion, caller in sorted(rows.values_list("revision", "called", "caller")):
        if caller == VETO:
            del callers.setdefault(companion, [])[-1:]
        else:
            callers.setdefault(companion, []).append(caller)
    return [(companion, caller) for companion in callers for caller in callers[companion]]


def _shares(names: dict[str, str], calls: Counter[str]) -> list[SpotlightShare]:
    most = max([1, *(calls[key] for key in names)])
    shares = [SpotlightShare(name, calls[key], most) for key, name in names.items()]
    return sorted(shares, key=lambda share: -share.calls)
