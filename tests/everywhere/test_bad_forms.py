"""Every form and query string that the pages offer, and every address, given bad input."""

import re
from urllib.parse import quote

import pytest

from rulebook.registry import SYSTEMS
from tests.everywhere.mischief import BAD_TEXT, ODD_TEXT, THOROUGH, Harm, ration, send
from tests.everywhere.pages import forms_of, readable
from tests.everywhere.visits import undone
from tests.everywhere.world import PART, make_world, routes

FIELDS_A_FORM = 2
IN_LONG_LISTS = ("page", "before", "only", "q")
"""Only a page with more to show links to these."""


def filled(form, text):
    return form.data | {name: text for name in form.typed if not form.data.get(name)}


def all_forms(world, addresses):
    """Those of these pages, and those of the pages that they answer with."""
    waiting = [it for client, path in addresses for it in forms_of(client, client.get(path))]
    found = {}
    while waiting:
        if (form := waiting.pop(0)).data and found.setdefault(form.kind, form) is form:
            with undone(form.client):
                answer = send(form.client, form.method, form.path, filled(form, "Ada"))
                waiting += forms_of(form.client, answer)
    return list(found.values())


def fields_to_spoil(form, names, met):
    """In a thorough run, each field that its view has not met, counting a list's rows as one."""
    if not THOROUGH:
        return names[:: max(len(names) // FIELDS_A_FORM, 1)]
    firsts = (met.setdefault((form.view, re.sub(r"\d+", "", it)), (form, it)) for it in names)
    return list({name: None for first, name in firsts if first is form})


def spoil(forms, harm):
    """One field at a time, so that a form gets as far as it can; then all, so that each is met."""
    share, met = ration(BAD_TEXT), {}
    for form in sorted(forms, key=lambda it: len(it.data)):
        sound = filled(form, "Ada")
        names = fields_to_spoil(form, list(sound), met)
        changes = [{name: value} for name in names for value in share()]
        changes += [dict.fromkeys(sound, value) for value in ("a\0b", *share())]
        for change in changes:
            with undone(form.client):
                harm.attempt(
                    form.client, form.method, form.path, sound | change, change, follow=THOROUGH
                )


def test_no_form_is_hurt_by_bad_input_and_odd_text_stays_text_on_every_page(world):
    forms, harm = all_forms(world, readable(world)), Harm()
    assert len(forms) > 50
    spoil(forms, harm)
    for form in forms:
        if form.typed and form.method == "post":
            words = [name for name in form.typed if "name" in name or not form.data.get(name)]
            harm.attempt(form.client, "post", form.path, form.data | dict.fromkeys(words, ODD_TEXT))
    world.campaign.refresh_from_db()
    assert world.campaign.name == ODD_TEXT
    for client, path in readable(world):
        harm.attempt(client, "get", path)
    harm.check()


@pytest.mark.parametrize("system", list(SYSTEMS)[1:])
def test_no_other_systems_forms_are_hurt_either(gm, system):
    world, harm = make_world(gm, system), Harm()
    npc = world.campaign.npcs.filter(sheet__isnull=False).first()
    own = (
        "settings/",
        "rivals/",
        "roster/paste/",
        "roster/new-npc/",
        f"roster/npcs/{npc.key}/edit/",
    )
    addresses = [(world.gm, f"{world.campaign.get_absolute_url()}{page}") for page in own]
    spoil([it for it in all_forms(world, addresses) if it.method == "post" or THOROUGH], harm)
    harm.check()


def test_no_page_is_hurt_by_its_query_string(world):
    share, harm = ration(BAD_TEXT), Harm()
    for client, path in readable(world):
        for value in share():
            harm.attempt(client, "get", path, dict.fromkeys(IN_LONG_LISTS, value), value)
    harm.check()


def test_no_address_is_hurt_by_a_bad_part(world):
    share, harm = ration(["9" * 30, "a" * 5000, "a\0b", ODD_TEXT.replace("/", "")]), Harm()
    for route in routes():
        for name in PART.findall(route)[-1:]:
            for value in share():
                path = world.path(route, **{name: quote(value)})
                for method in ("get", "post"):
                    with undone(client := world.rightful(route)):
                        harm.attempt(client, method, path)
    harm.check()
