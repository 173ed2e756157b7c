"""Looking up a campaign's targets, with one query for each kind however many are wanted."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import islice

from django.db.models import Q

from campaign.models import Campaign
from npcs.folding import fold, fold_names, holds, search_words
from npcs.links.kinds import KINDS, Kind, Listed
from rulebook.core import limits
from rulebook.core.engine.directory import Directory
from rulebook.core.links import Link


class CampaignDirectory(Directory):
    """It leaves out whatever is in the bin."""

    def __init__(self, campaign: Campaign, kinds: Sequence[Kind] = KINDS) -> None:
        self.campaign, self.kinds = campaign, kinds
        self._found: dict[str, Listed | None] = {}

    def find(self, keys: Collection[str]) -> dict[str, Listed]:
        """Each key is looked up once."""
        for kind in self.kinds:
            if new := set(keys) - self._found.keys():
                self._found |= {it.key: it for it in self._listed(kind, Q(key__in=new))}
        return {key: it for key in keys if (it := self._found.setdefault(key, None))}

    def named(self, names: Collection[str]) -> dict[str, list[Link]]:
        """Case and accents do not matter."""
        by_name, by_alias = defaultdict(list), defaultdict(list)
        for kind in self.kinds if names else ():
            likely = _holding(kind, map(fold_names, names), Q.OR) if _are_few(names) else Q()
            for it in self._listed(kind, likely, in_order=True):
                by_name[fold(it.name)].append(Link(it.name, it.key))
                if it.alias:
                    by_alias[fold(it.alias)].append(Link(it.name, it.key, it.alias))
        return {name: by_name[fold(name)] or by_alias[fold(name)] for name in names}

    def resembling(self, text: str, most: int) -> list[Listed]:
        """Those with every word of `text` in their name or alias, the closest first."""
        words, found = search_words(text), list[Listed]()
        for kind in self.kinds:
            likely = self._listed(kind, _holding(kind, words, Q.AND), in_order=True)
            named = (it for it in likely if holds(f"{it.name} {it.alias}", words))
            found += islice(named, most * 10)
        return sorted(found, key=lambda it: _distance(it, " ".join(words)))[:most]

    def _listed(self, kind: Kind, wanted: Q, *, in_order: bool = False) -> Iterator[Listed]:
        rows = kind.rows(self.campaign).filter(wanted).values("key", "name", *kind.columns)
        place = {"kind": kind, "campaign_key": self.campaign.key}
        for row in rows.iterator(100) if in_order else rows.order_by():
            yield Listed(key=row["key"], name=row["name"], **place, **kind.read(row))  # type: ignore[arg-type]


def _are_few(names: Collection[str]) -> bool:
    """A database refuses a condition with very many parts."""
    return len(names) <= limits.LINKS


def _holding(kind: Kind, texts: Iterator[str] | Sequence[str], connector: str) -> Q:
    lookups = [(f"{kind.folded_names}__contains", it) for it in texts if kind.folded_names]
    return Q(*lookups, _connector=connector)


def _distance(target: Listed, text: str) -> tuple[bool, bool]:
    name = fold(target.name)
    return not name.startswith(text), f" {text}" not in f" {name}"
