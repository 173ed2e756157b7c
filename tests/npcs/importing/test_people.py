"""A calling, manner, want, secret and attitude, from other people's files."""

import hashlib
import json

import pytest

from npcs.models.imports import fingerprint
from tests.npcs.factories import NPCFactory
from tests.npcs.importing.reading import ORC, change, confirm, one, preview, some, zipped
from tests.npcs.roster_pages import reloaded, url

PERSON = ("calling", "manner", "want", "secret", "attitude")


def test_columns_fill_the_person_whatever_their_case():
    text = "NAME;calling;Mannerism;Motivation;SECRET;Attitude\nOdo;Fence;Hums;A boat;Ill;WARY"
    odo = one("a.csv", text).profile
    assert some(odo, *PERSON, "private_notes") == ("Fence", "Hums", "A boat", "Ill", "wary", "")


def test_an_occupation_is_a_calling_unless_its_column_says_that_it_is_secret():
    odo = one("a.csv", "Name,True occupation,Occupation,Voice,Quirk\nOdo,Spy,Cook,Low,Hums").profile
    assert some(odo, "calling", "manner") == ("Cook", "Low; Hums")
    assert odo["private_notes"] == "- True occupation: Spy"


@pytest.mark.parametrize(
    ("path", "mark"),
    [("Secrets/Odo.md", ""), ("Odo.md", "private: true\n"), ("Odo.md", "tags: [gm]\n")],
)
def test_a_calling_from_a_private_note_goes_to_the_notes(path, mark):
    odo = one(path, f"---\n{mark}occupation: Spy\n---\nTall.").profile
    assert odo["calling"] == ""
    assert "- Calling: Spy" in odo["private_notes"]


def test_a_vaults_links_lead_to_whoever_they_name(gm_client, campaign):
    pip = NPCFactory(campaign=campaign, name="Pip")
    vault = {
        "odo.md": '---\nfaction: "[[Rats]]"\nwants: to find [[People/wenna#Past|his aunt]]\n---\n'
        "# Odo\nOwes [[Pip]] at [[The Eel]]. ![[odo.png]]",
        "wenna.md": "# Old Wenna\nOccupation:: Herbalist",
    }
    confirm(gm_client, preview(gm_client, url("import", campaign), files={"v.zip": zipped(vault)}))
    odo, wenna = campaign.npcs.get(name="Odo"), campaign.npcs.get(name="Old Wenna")
    assert odo.want == f"to find [[Old Wenna @{wenna.key}|his aunt]]"
    assert odo.private_notes == f"Owes [[Pip @{pip.key}]] at [[The Eel]]."
    assert ([it.name for it in odo.groups.all()], wenna.calling) == (["Rats"], "Herbalist")


def test_replacing_keeps_the_gms_notes_and_adds_the_new_ones_once(gm_client, campaign):
    odo = NPCFactory(campaign=campaign, name="Odo", private_notes="Mine.", public_notes="Tall.")
    for _ in range(2):
        page = preview(gm_client, url("import", campaign), "Name,Notes\nOdo,Theirs.")
        confirm(gm_client, change(gm_client, page, {"action": "replace"}))
    assert (reloaded(odo).private_notes, odo.public_notes) == ("Mine.\n\nTheirs.", "Tall.")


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
