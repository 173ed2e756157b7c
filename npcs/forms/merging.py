"""Two GMs in one form: each saves only what they changed, and is asked when both changed it."""

import json
from collections.abc import Mapping
from hashlib import blake2s
from typing import Any

from django import forms

type Parts = Mapping[str, Any]


class MergingForm(forms.Form):
    """It remembers a digest of each part as the page first showed it."""

    seen = forms.CharField(widget=forms.HiddenInput, required=False)
    clashes: tuple[str, ...] = ()

    def remember(self, stored: Parts) -> None:
        self.initial = {**self.initial, "seen": " ".join(map(_digest, stored.values()))}

    def parts_to_save(self, typed: Parts, stored: Parts) -> list[str]:
        """Those that this GM changed. Sets `clashes`, which a second try then overwrites."""
        seen = dict(zip(stored, self.cleaned_data["seen"].split(), strict=False))
        changed = [
            part
            for part, value in typed.items()
            if value != stored[part] and _digest(value) != seen.get(part)
        ]
        self.clashes = tuple(part for part in changed if _digest(stored[part]) != seen.get(part))
        if self.clashes:
            seen |= {part: _digest(stored[part]) for part in self.clashes}
            self.data = self.data.copy()  # type: ignore[attr-defined]
            self.data["seen"] = " ".join(seen.get(part, "-") for part in stored)
        return changed


def _digest(value: Any) -> str:
    return blake2s(json.dumps(value, sort_keys=True).encode(), digest_size=8).hexdigest()
