"""A want in words. It is meant to follow "Wants", but is stored however the GM typed it."""

import re

_LEAD = re.compile(r"(?:(?:s?he|it) wants|they want|wants)(?: ?:)? |want ?: ", re.IGNORECASE)
_ENDED = re.compile(r"[.!?…][”’\"')]*$")
_FIRST_WORD = re.compile(r"[A-Z][a-z]*(?![\w’'-])")

_COMMON = """
a an the to his her its their our your my this that these those whatever whoever what
one two three four five six seven ten half all any every each both another more less no not
some someone somebody something somewhere anyone anything everyone everything nobody nothing
only just never always out off in back away enough very so fresh new good
answers attention blood company control credit fame food forgiveness freedom friends glory gold
help information justice love meat mercy money news passage payment peace power praise proof
protection quiet respect rest revenge safety shelter silence silver sleep time treasure tribute
vengeance war water work
"""
NEVER_NAMES = frozenset(_COMMON.split())
"""A first word keeps its capital unless it is one of these: it may be someone's name."""


def as_sentence(want: str) -> str:
    """For a card: “Wants the guild’s ledger.”"""
    wanted = _bare(want)
    first = _FIRST_WORD.match(wanted)
    if first and first[0].lower() in NEVER_NAMES:
        wanted = wanted[0].lower() + wanted[1:]
    return wanted and f"Wants {wanted}"


def under_heading(want: str) -> str:
    """For a place that is already labelled “Wants”: “The guild’s ledger.”"""
    wanted = _bare(want)
    return wanted[:1].upper() + wanted[1:]


def _bare(want: str) -> str:
    lead = _LEAD.match(want)
    wanted = want[lead.end() :] if lead else want
    return f"{wanted}." if wanted and not _ENDED.search(wanted) else wanted
