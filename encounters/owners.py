"""What lasts has one owner: a character or a roster NPC. Scenes read it there and write it back."""

from collections.abc import Iterable
from operator import attrgetter
from typing import Any

from django.utils import timezone

from campaign.models import Campaign, Character
from npcs.models import NPC
from rulebook.core.state.figure import Figure
from rulebook.core.state.profile import PERSON
from rulebook.core.state.scene import Scene

type Owner = Character | NPC
type Owners = dict[str, Owner]
type Values = dict[str, Any]
type Changes = dict[str, Values]
"""By owner or row, the values of some columns. `lasting.fate` is one key of `lasting`."""

CHANGED_AT_THE_TABLE = {"name", "alias", "in_party", *PERSON}

# Every move reads these, and building a queryset costs more than running it.
_CHARACTERS = Character.objects.select_related("portrait").defer("portrait__data").order_by()
_NPCS = NPC.objects.select_related("portrait").defer("portrait__data").order_by()
_PARTY = NPC.objects.filter(in_party=True).order_by().values_list("key", flat=True)
_AGE = attrgetter("pk")


def find(campaign: Campaign, refs: Iterable[str], *, binned_too: bool = False) -> Owners:
    """The owners with these keys, and the party."""
    # Given an OR, or an order, SQLite would read the whole roster.
    keys = [*refs, *_PARTY.filter(campaign=campaign.pk)]
    npcs = _NPCS.filter(campaign=campaign.pk, key__in=keys)
    characters = _CHARACTERS.filter(campaign=campaign.pk)
    rows: list[Owner] = [*sorted(characters, key=_AGE), *sorted(npcs, key=_AGE)]
    for row in rows:
        row.campaign = campaign
    return {row.key: row for row in rows if binned_too or not row.deleted_at}


def figure_fields(owner: Owner) -> Values:
    shared = {"ref": owner.key, "lasting": owner.lasting}
    if isinstance(owner, NPC):
        return shared | {"kind": "npc", "profile": owner.profile_fields()}
    profile = {"name": owner.name, "portrait": owner.portrait.key if owner.portrait else ""}
    pc = {"max_hp": owner.max_hp, "defence": owner.defence}
    return shared | {"kind": "character", "profile": profile, "pc": pc}


def in_party(owner: Owner) -> bool:
    return isinstance(owner, Character) or owner.in_party


def write_back(campaign: Campaign, scene: Scene, known: Owners) -> Changes:
    """Give each owner what the scene has changed. Returns what that was before."""
    figures = [figure for figure in scene.figures if figure.ref]
    if any(figure.ref not in known for figure in figures):
        known = find(campaign, [figure.ref for figure in figures])
    before: Changes = {}
    for figure in figures:
        if owner := known.get(figure.ref):
            before[figure.ref] = _assign(owner, _values(owner, figure))
        else:
            _put_on_roster(campaign, figure)
            before[figure.ref] = {"deleted_at": timezone.now()}
    return {ref: values for ref, values in before.items() if values}


def restore(campaign: Campaign, changes: Changes) -> Changes:
    """Put these values back. Returns the ones that they replace."""
    owners = find(campaign, changes, binned_too=True)
    return {
        ref: _assign(it, _sparing(it, changes[ref])) for ref, it in owners.items() if ref in changes
    }


def _sparing(owner: Owner, values: Values) -> Values:
    """Someone kept at the table stays on the roster for as long as they have memories."""
    if values.get("deleted_at") and isinstance(owner, NPC) and owner.memories.exists():
        return values | {"deleted_at": owner.deleted_at}
    return values


def _lasting(figure: Figure) -> Values:
    return figure.lasting.model_dump(mode="json", exclude_defaults=True)


def _values(owner: Owner, figure: Figure) -> Values:
    lasting = dict.fromkeys(owner.lasting) | _lasting(figure)
    values = {f"lasting.{name}": value for name, value in lasting.items()}
    if isinstance(owner, NPC):
        values |= figure.profile.model_dump(include=CHANGED_AT_THE_TABLE)
    return values


def _assign(owner: Owner, values: Values) -> Values:
    before = {}
    for path, value in values.items():
        column, _, name = path.partition(".")
        old = owner.lasting.get(name) if name else getattr(owner, column)
        if old == value:
            continue
        before[path] = old
        if name:
            owner.lasting = {
                k: v for k, v in (owner.lasting | {name: value}).items() if v is not None
            }
        else:
            setattr(owner, column, value)
    columns = {path.partition(".")[0] for path in before}
    if columns == {"lasting"}:  # `save` would publish a change, as the commit is about to.
        type(owner).objects.filter(pk=owner.pk).update(lasting=owner.lasting)
    elif columns:
        owner.save(update_fields=columns)
    return before


def _put_on_roster(campaign: Campaign, figure: Figure) -> None:
    campaign.npcs.create(
        key=figure.ref,
        lasting=_lasting(figure),
        portrait=campaign.portraits.filter(key=figure.profile.portrait).first(),
        **NPC.columns_for(figure.profile),
    )
