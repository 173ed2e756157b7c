"""A bad archive gets a message that names the cause, and leaves nothing behind."""

import io
import random
from contextlib import suppress
from zipfile import ZIP_BZIP2, ZIP_STORED

import pytest
from django.apps import apps
from PIL import Image

from archives.portable import checking, reading
from archives.portable.faults import BadArchive
from archives.portable.progress import finish
from rulebook.core import limits
from tests.archives.portable.parcels import Parcel, imported, unzipped, zipped
from tests.factories import picture


def census():
    return {it: it._base_manager.count() for it in apps.get_models(include_auto_created=True)}


@pytest.fixture
def refusal(gm):
    def refuse(data):
        before = census()
        with pytest.raises(BadArchive) as refused:
            imported(bytes(data), gm)
        assert census() == before
        return str(refused.value)

    return refuse


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "the file is empty"),
        (b"name,level\n", "it is not a ZIP file"),
        (b"SQLite format 3\0" + bytes(100), "Use “retinue restore”"),
        (zipped({"notes.txt": ""}), "it has no manifest.json"),
        (zipped({"manifest.json": '{"name": "An extension"}'}), "another program’s"),
        (zipped({"manifest.json": "[" * 9999}), "manifest.json: This is not JSON"),
        (zipped({"manifest.json": "[]"}), "not a JSON object"),
        (zipped({"../outside": ""}), "“../outside” leads outside"),
        (zipped({"C:\\outside": ""}), "leads outside"),
        (zipped({"manifest.json": "{}"}, ZIP_BZIP2), "compressed in an unusual way"),
    ],
    ids=lambda it: it if isinstance(it, str) else "",
)
def test_a_foreign_file_is_named_for_what_it_is(refusal, data, cause):
    assert cause in refusal(data)


def test_an_archive_cut_short_says_so(refusal, archive):
    assert refusal(archive[:-200]) == "This ZIP is damaged or cut short. Copy it again."


def test_one_changed_letter_is_noticed(refusal, archive):
    data = zipped(unzipped(archive), ZIP_STORED).replace(b"We won", b"We win")
    assert refusal(data).startswith("recaps.jsonl is damaged")


def test_a_file_that_has_lost_lines_is_noticed(refusal, archive):
    data = zipped(unzipped(archive) | {"recaps.jsonl": ""})
    assert refusal(data) == "recaps.jsonl has 0 lines, but the manifest counts 2."


def test_a_newer_archive_is_refused_whatever_else_it_holds(refusal):
    data = zipped({"manifest.json": '{"format": "retinue-campaign", "version": 3}'})
    assert "newer Retinue: it is version 3, and this one reads up to 2" in refusal(data)


@pytest.mark.parametrize(
    ("limit", "cause"),
    [("MAX_UNPACKED", "unpacks to more than"), ("MAX_LINE", "line 1 is over")],
)
def test_an_oversized_archive_is_refused(refusal, archive, monkeypatch, limit, cause):
    monkeypatch.setattr(reading, limit, 100)
    assert cause in refusal(archive)


def test_a_roster_past_its_limit_is_refused(refusal, archive, monkeypatch):
    monkeypatch.setitem(checking.ROOM, "NPCs", 2)
    monkeypatch.setattr(limits, "LEEWAY", 0)
    assert refusal(archive) == "npcs.jsonl, line 3: A campaign holds 2 NPCs, and this has far more."


def owned(values):
    return lambda it: it.running["opening_owned"].update({it["npcs"][0]["key"]: values})


def last_move(**fields):
    return lambda it: it["log"][-1].update(fields)


def first_npc(**fields):
    return lambda it: it["npcs"][0].update(fields)


SPOILERS = {
    "An earlier line has the same key": lambda it: it["npcs"].append(it["npcs"][0]),
    "the same npc and group": lambda it: it["memberships"].append(it["memberships"][0]),
    "A character already has": lambda it: it["npcs"][0].update(key=it["characters"][0]["key"]),
    "Its portrait, “nobody”, is not in portraits.jsonl": first_npc(portrait="nobody"),
    "Its encounter, “gone”, is not in encounters.jsonl": last_move(encounter="gone"),
    ".webp is missing": lambda it: it.files.clear(),
    ".webp: That file is damaged": lambda it: it.files.update(dict.fromkeys(it.files, "<svg/>")),
    "“Key”: String should match": lambda it: it["portraits"][0].update(key="../x"),
    "no system called “gurps”": lambda it: it["manifest"]["campaign"].update(system="gurps"),
    "“Ties”": lambda it: it["manifest"]["campaign"].update(house_rules={"ties": 1}),
    "npcs.jsonl, line 1: “Name” can have 200 characters": first_npc(name="x" * 201),
    "“HP” needs a whole number": lambda it: it["npcs"][0]["sheet"].update(hp="lots"),
    "This sheet was saved by a newer Retinue": first_npc(sheet_version=3),
    "“Fate”": first_npc(lasting={"fate": "lost"}),
    "far too large": first_npc(lasting={"damage": 10**30}),
    "NUL character": lambda it: it["groups"][0].update(notes="\0"),
    "This scene was saved by a newer Retinue": lambda it: it.scene.update(version=3),
    "A scene has no version": lambda it: it.running["prepared"].clear(),
    "cannot be in round -1": lambda it: it.scene.update(round=-1),
    "Two figures in a scene": lambda it: it.scene["figures"].append(it.scene["figures"][0]),
    "A scene holds 200 figures": lambda it: it.scene.update(figures=[{}] * 701),
    "needs a “ref”": lambda it: it.scene["figures"].append({"key": "a", "kind": "npc"}),
    "“Odd” is not expected": lambda it: it.scene.update(
        lasting={"addons": {"demiurge": {"odd": 1}}}
    ),
    "A restart cannot change “campaign_id”": owned({"campaign_id": 1}),
    "“Damage” must be 0 or more": owned({"lasting.damage": -1}),
    "The time of deletion": owned({"deleted_at": "soon"}),
    "is paused, but has no scene": lambda it: it.running.update(state="paused"),
    "not the one on the table": lambda it: it["table"][0].update(encounter=None),
    "only one table": lambda it: it["table"].append(it["table"][0]),
    "Revision 1 is repeated": last_move(revision=1),
    "has not reached revision 999": last_move(revision=999),
    "no event called “dance”": last_move(players_events=[{"kind": "dance"}]),
    "“Who” is missing": last_move(events=[{"kind": "kept"}]),
    "“Made at”": last_move(made_at="9999-12-31T23:59:59-10:00"),
    "cannot be published": lambda it: it["recaps"][0].update(published_at="2026-01-01T00:00Z"),
}


@pytest.mark.parametrize("cause", SPOILERS)
def test_a_spoiled_record_is_named(refusal, parcel, cause):
    SPOILERS[cause](parcel)
    assert cause in refusal(parcel)


def test_a_picture_put_in_by_hand_is_made_a_portrait(parcel, gm):
    parcel.files = dict.fromkeys(parcel.files, picture((2048, 1024)))
    face = Image.open(io.BytesIO(imported(bytes(parcel), gm).portraits.get().data))
    assert (face.format, face.size) == ("WEBP", (512, 256))


def test_a_number_in_quotes_is_stored_as_a_number(parcel, gm):
    parcel["characters"][0]["lasting"] = {"damage": "3"}
    assert imported(bytes(parcel), gm).characters.first().lasting == {"damage": 3}


def places(value):
    if isinstance(value, dict | list):
        for at in value if isinstance(value, dict) else range(len(value)):
            yield value, at
            yield from places(value[at])


def test_whatever_value_is_changed_the_archive_is_refused_or_its_pages_open(archive, gm, gm_client):
    chance, opened = random.Random(0), 0
    for _ in range(25):
        parcel = Parcel(archive)
        holder, at = chance.choice(list(places(parcel[chance.choice(["table", "npcs", "log"])])))
        holder[at] = chance.choice([None, "", "x", "é.", 0, 1, -1, 10**9, True, [], {}])
        with suppress(BadArchive):
            path = imported(bytes(parcel), gm).get_absolute_url()
            assert gm_client.get(path).status_code == 200
            opened += 1
    assert opened


def test_whatever_byte_is_changed_the_only_error_is_a_refusal(archive):
    chance, refused = random.Random(0), 0
    for _ in range(25):
        data = bytearray(archive)
        data[-chance.randrange(1, 900)] ^= 1 << chance.randrange(8)
        try:
            finish(checking.check(reading.Archive(io.BytesIO(data))))
        except BadArchive:
            refused += 1
    assert refused
