"""How one stored scene differs from another. A move changes little of a scene that may be large.

A difference is a JSON object. For each name it has `[value]` to set it, `[]` to drop it, or the
difference within it. Figures are compared by key, so one who leaves changes none of the others.
"""

from encounters.stored import Stored


def between(scene: Stored, other: Stored) -> Stored:
    """What turns `scene` into `other`."""
    return _compare(_by_key(scene), _by_key(other))


def applied(scene: Stored, difference: Stored) -> Stored:
    other = _apply(_by_key(scene), difference)
    if figures := other.get("figures"):
        other["figures"] = [figures["by_key"][key] for key in figures["order"]]
    return other


def _by_key(scene: Stored) -> Stored:
    if "figures" not in scene:
        return scene
    by_key = {figure["key"]: figure for figure in scene["figures"]}
    return scene | {"figures": {"order": list(by_key), "by_key": by_key}}


def _compare(old: Stored, new: Stored) -> Stored:
    difference: Stored = {name: [] for name in old if name not in new}
    for name, value in new.items():
        if name in old and old[name] == value:
            continue
        is_nested = isinstance(value, dict) and isinstance(old.get(name), dict)
        difference[name] = _compare(old[name], value) if is_nested else [value]
    return difference


def _apply(old: Stored, difference: Stored) -> Stored:
    new = dict(old)
    for name, change in difference.items():
        if isinstance(change, dict):
            new[name] = _apply(old[name], change)
        elif change:
            new[name] = change[0]
        else:
            del new[name]
    return new
