"""Two people edit one thing: each saves what they changed, and neither overwrites the other."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from hashlib import blake2s
from typing import Any
from urllib.parse import parse_qsl, urlencode

from rulebook.core.refusals import Refusal

type Parts = Mapping[str, Any]

DIVIDER = "\n\n---\n\n"


@dataclass(frozen=True)
class Merge:
    """Save the `changed` parts, unless there are `clashes`. Then show what is stored in those,
    and hand back the form with this `seen`, so that its next save goes through."""

    changed: tuple[str, ...]
    clashes: tuple[str, ...]
    seen: str


class Clash(Refusal):
    """A command's answer to clashing prose. Its form takes the `additions` and the new `seen`."""

    def __init__(self, merged: Merge, stored: Mapping[str, str], divider: str) -> None:
        super().__init__(
            "Someone else changed this while you were editing, so yours is not saved yet. "
            "Anything of theirs now follows yours. Keep what you want, and save again."
        )
        self.additions = {part: divider + stored[part] for part in merged.clashes if stored[part]}
        self.seen = merged.seen


def fingerprint(stored: Parts) -> str:
    """What a form sends back as `seen`, to say what it was showing when it was opened."""
    return urlencode({part: _digest(value) for part, value in stored.items()})


def merge(typed: Parts, stored: Parts, seen: str) -> Merge:
    """A part that was left as it was seen stays as it is stored. One that was changed is saved,
    unless someone else has changed it too. A sender who was shown nothing simply saves.
    """
    shown = dict(parse_qsl(seen or fingerprint(stored)))
    changed = tuple(
        part
        for part, value in typed.items()
        if value != stored[part] and _digest(value) != shown.get(part)
    )
    clashes = {it: now for it in changed if (now := _digest(stored[it])) != shown.get(it)}
    return Merge(changed, tuple(clashes), urlencode(shown | clashes))


def both(mine: str, theirs: str) -> str:
    """Prose that clashes goes in one box, so that saving again loses nobody's words."""
    return DIVIDER.join(text for text in (mine.strip(), theirs) if text)


def _digest(value: Any) -> str:
    return blake2s(json.dumps(value, sort_keys=True).encode(), digest_size=8).hexdigest()
