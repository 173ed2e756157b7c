"""A calling, manner, want, secret and attitude, from other people's files."""

import hashlib
import json

from npcs.models.imports import fingerprint
from tests.npcs.factories import NPCFactory
from tests.npcs.importing.reading import ORC, change, confirm, one, preview, some
from tests.npcs.roster_pages import reloaded, url

PERSON = ("calling", "manner", "want", "secret", "attitude")


def test_columns_fill_the_person_whatever_their_case():
    text = "NAME;calling;Mannerism;Motivation;SECRET;Attitude\nOdo;Fence;Hums;A boat;Ill;WARY"
    odo = one("a.csv", text).profile
    assert some(odo, *PERSON, "private_notes") == ("Fence", "Hums", "A boat", "Ill", "wary", "")


def test_only_a_column_called_calling_becomes_what_players_see():
    odo = one("a.csv", "Name,Occupation,Calling (secret)\nOdo,Spy,Assassin").profile
    assert odo["calling"] == ""
    assert odo["private_notes"] == "- Occupation: Spy\n- Calling (secret): Assassin"


def test_what_does_not_fit_goes_whole_to_the_notes():
    odo = one("a.csv", f"Name,Wants,Attitude,Manner\nOdo,{'x' * 1001},Grumpy,N/A").profile
    assert some(odo, "want", "attitude", "manner") == ("", "neutral", "")
    assert odo["private_notes"] == f"- Wants: {'x' * 1001}\n\n- Attitude: Grumpy"


def test_a_calling_is_not_a_class():
    korg = one("a.csv", "Name,Calling,Class,M,D,S\nKorg,Bouncer,Fighter,5,3,2").profile
    assert (korg["calling"], korg["sheet"]["calling"]) == ("Bouncer", "Fighter")


def test_a_notes_properties_fill_the_person_with_or_without_a_stat_line():
    for body in ("Big.", ORC):
        orc = one("Orc.md", f"---\ncalling: Cook\nwants: salt\n---\n{body}").profile
        assert some(orc, "calling", "want") == ("Cook", "salt")


def test_replacing_keeps_the_parts_that_the_file_leaves_out(gm_client, campaign):
    odo = NPCFactory(campaign=campaign, name="Odo", want="a mule", secret="Ill", attitude="wary")
    page = preview(gm_client, url("import", campaign), "Name,Wants\nOdo,a boat")
    confirm(gm_client, change(gm_client, page, {"action": "replace"}))
    assert (reloaded(odo).want, odo.secret, odo.attitude) == ("a boat", "Ill", "wary")


def test_a_receipt_of_version_1_still_knows_someone_unedited(campaign):
    odo = NPCFactory(campaign=campaign, name="Odo", sheet_version=1)
    then = {"name": "Odo", "tier": "minor", "level": 0, "tags": [], "sheet": None}
    then |= {"public_notes": "", "private_notes": "", "sheet_version": 1}
    receipt = hashlib.sha256(json.dumps(then, sort_keys=True).encode()).hexdigest()[:16]
    assert fingerprint(odo) == receipt
    odo.want = "a boat"
    assert fingerprint(odo) != receipt
