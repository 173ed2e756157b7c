import pytest
from bs4 import BeautifulSoup

from npcs.models import Memory
from rulebook.core import limits
from tests.archives.chronicle.pages import read
from tests.encounters.places import text_of
from tests.forms import submitted

BOAT = "Promised Ilse a boat."


@pytest.fixture
def odo(road):
    return road.npcs.create(name="Odo", lasting={"met": True})


@pytest.fixture
def promise(road, odo):
    return odo.memories.create(campaign=road, text=BOAT, night=1, is_promise=True, is_open=True)


def address(npc, *more):
    return "/".join([f"/c/{npc.campaign.key}/chronicle/people/{npc.key}/memories", *more, ""])


def prefixed(**fields):
    return {f"memory-{name}": value for name, value in fields.items()}


def editor(client, memory):
    page = BeautifulSoup(client.get(address(memory.npc, memory.key)).text, "html.parser")
    return submitted(str(page.select_one("form[data-unsaved]")))


def dossier(screen, npc):
    return read(screen, f"roster/npcs/{npc.key}/")


def test_one_added_on_their_page_is_of_the_latest_night_and_the_gms_alone(screen, odo):
    screen.client.post(address(odo), prefixed(text=f" {BOAT} ", is_promise="on"))
    assert f"Memories Night 1 {BOAT} ☐ open Correct" in dossier(screen, odo)
    assert not odo.memories.get().is_known


def test_the_page_tells_who_they_are_before_their_numbers(screen, odo, promise):
    odo.calling, odo.want = "Ferryman", "his fare"
    odo.save()
    page = dossier(screen, odo)
    places = [page.index(it) for it in ("Ferryman", "His fare", "Groups", BOAT, "Stat block")]
    assert places == sorted(places)


def test_a_memory_is_corrected_and_redated(screen, promise):
    typed = editor(screen.client, promise) | prefixed(text="A barge.", night=0, is_known="on")
    screen.client.post(address(promise.npc, promise.key), typed)
    assert "Long ago A barge. Players know it ☐ open" in dossier(screen, promise.npc)


def test_a_correction_keeps_a_tick_made_meanwhile_and_stops_at_another_wording(screen, promise):
    path, stale = address(promise.npc, promise.key), editor(screen.client, promise)
    screen.client.post(f"{path}tick/")
    screen.client.post(path, stale | prefixed(text="A barge."))
    clash = screen.client.post(path, stale | prefixed(text="A raft."))
    assert "Someone else changed this" in clash.text
    assert 'value="A raft."' in clash.text
    assert "A barge. ☑ done" in dossier(screen, promise.npc)


def test_a_promise_is_opened_again_or_made_a_plain_memory(screen, promise):
    path = address(promise.npc, promise.key)
    screen.client.post(f"{path}tick/")
    screen.client.post(f"{path}tick/", {"reopen": ""})
    assert Memory.objects.get(pk=promise.pk).is_open
    screen.client.post(path, editor(screen.client, promise) | prefixed(is_promise=""))
    assert f"{BOAT} Correct" in dossier(screen, promise.npc)
    assert not Memory.objects.get(pk=promise.pk).is_open


def test_one_struck_out_waits_in_the_bin(screen, promise):
    screen.client.post(address(promise.npc, promise.key, "strike-out"))
    assert BOAT not in dossier(screen, promise.npc)
    assert f"{BOAT} Memory of Odo" in read(screen, "bin/")
    screen.client.post(address(promise.npc, promise.key, "restore"))
    assert BOAT in dossier(screen, promise.npc)


def test_emptying_the_bin_deletes_only_those_struck_out(screen, road, promise):
    promise.npc.memories.create(campaign=road, text="Gone.").bin()
    screen.post("bin/empty", **submitted(screen.client.get(f"{screen.path}bin/").text))
    assert list(map(str, Memory.with_binned.filter(npc=promise.npc))) == [BOAT]


def test_one_too_long_or_too_many_is_refused_and_stays_in_the_box(screen, promise, monkeypatch):
    monkeypatch.setattr(limits, "MEMORIES", 1)
    refusals = {"x" * 1001: "at most 1000 characters", "More.": "One person has 1 memories at most"}
    for text, refusal in refusals.items():
        page = screen.client.post(address(promise.npc), prefixed(text=text))
        assert refusal in text_of(page)
        assert f'value="{text}"' in page.text
    assert promise.npc.memories.count() == 1


def test_their_page_has_open_promises_then_the_latest_and_links_to_all(screen, road, promise):
    for night in range(2, 13):
        promise.npc.memories.create(campaign=road, text=f"Line {night}.", night=night)
    page = dossier(screen, promise.npc)
    assert f"{BOAT} ☐ open Correct Night 12" in page
    assert "Line 4. Correct All 12 memories" in page
    assert "Line 2." in text_of(screen.client.get(address(promise.npc)))
