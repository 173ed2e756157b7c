"""The built-in templates, kept in step with the rulebook."""

import hashlib
from importlib.metadata import version
from pathlib import Path

from django.db import transaction

import rulebook
from npcs.models import Template
from rulebook.registry import SYSTEMS


def edition() -> str:
    """A fingerprint of all that the starters are made from, taken without making them."""
    folder = Path(rulebook.__file__).parent
    digest = hashlib.sha256(version("osrlib").encode())
    for path in sorted(folder.rglob("*")):
        if path.is_file() and "__pycache__" not in path.parts:
            digest.update(path.read_bytes())
    return digest.hexdigest()


def starters_are_current() -> bool:
    """Every row has the same fingerprint, so this holds for a restored or shared database too."""
    editions = Template.objects.built_in().order_by().values_list("edition", flat=True)
    return edition() in editions[:1]


def refresh_starters() -> int:
    """Add, change and remove built-in templates, and count them. One that stays keeps its key."""
    current = edition()
    starters = [
        Template(system=key, edition=current, **Template.columns_for(profile))
        for key, system in SYSTEMS.items()
        for profile in system.starters()
    ]
    with transaction.atomic():
        built_in = Template.objects.built_in()
        keys = {(row.system, row.name): row.key for row in built_in}
        for starter in starters:
            starter.key = keys.get((starter.system, starter.name), starter.key)
        built_in.delete()
        return len(Template.objects.bulk_create(starters))
