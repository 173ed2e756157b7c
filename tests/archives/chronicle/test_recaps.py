from archives.models import Recap
from tests.archives.chronicle.pages import editor, read, recap_path, save, search
from tests.forms import submitted


def night_page(place, night):
    return read(place, f"chronicle/nights/{night.key}/")


def test_players_read_a_recap_only_while_it_is_published(played, screen, ilse):
    save(screen, played, "We **paid** nothing.")
    assert "has not published" in night_page(ilse, played)
    assert "Nothing matches" in search(ilse, "paid nothing")
    save(screen, played, "We **paid** nothing.", then="publish")
    assert "We paid nothing." in night_page(ilse, played)
    save(screen, played, "We paid a little.")
    assert "We paid a little." in search(ilse, "LITTLE")
    save(screen, played, "We paid a little.", then="withdraw")
    assert "has not published" in night_page(ilse, played)


def test_the_gms_own_recap_cannot_be_published(played, screen, ilse):
    save(screen, played, "It was the Duke.", players=False, then="publish")
    assert "It was the Duke." in night_page(screen, played)
    assert "Duke" not in night_page(ilse, played)
    assert Recap.objects.get().published_at is None


def test_a_draft_follows_the_log_and_an_edited_recap_does_not(played, screen):
    save(screen, played, "My own words.")
    screen.give("narrate", text="Later, rain")
    assert editor(screen, played)["text"] == "My own words."
    assert "Later, rain" in editor(screen, played, players=False)["text"]


def test_a_fresh_draft_goes_under_what_was_typed_and_saves_nothing(played, screen):
    form = save(screen, played, "Half a thought", redraft="").context["form"]
    assert form.initial["text"].startswith("Half a thought\n\n---\n\n### The Toll Gate")
    assert "Duke" not in form.initial["text"]
    assert not Recap.objects.exists()


def test_a_save_over_another_gms_keeps_both_texts(played, screen):
    seen = editor(screen, played)["seen"]
    save(screen, played, "Theirs")
    clash = save(screen, played, "Mine", seen=seen, then="publish")
    assert "Someone else changed this while you were editing" in clash.text
    assert list(Recap.objects.values_list("text", "published_at")) == [("Theirs", None)]
    screen.client.post(recap_path(screen, played), submitted(clash.text))
    assert Recap.objects.get().text == "Mine\n\n---\n\nTheirs"


def test_nobody_publishes_words_that_they_have_not_seen(played, screen):
    save(screen, played, "We paid.")
    seen = editor(screen, played)["seen"]
    save(screen, played, "We paid the Duke.")
    assert save(screen, played, "We paid.", seen=seen, then="publish").status_code == 200
    assert list(Recap.objects.values_list("text", "published_at")) == [("We paid the Duke.", None)]


def test_a_resent_save_is_no_clash(played, screen):
    seen = editor(screen, played)["seen"]
    assert [save(screen, played, "Once", seen=seen).status_code for _ in range(2)] == [302, 302]


def test_a_recap_over_the_limit_is_refused_and_kept_in_the_box(played, screen):
    refused = save(screen, played, "x" * 50_001)
    assert "at most 50000 characters" in refused.text
    assert "x" * 50_001 in refused.text
    assert save(screen, played, "x\r\n" * 25_000).status_code == 302


def test_only_its_gms_may_open_or_save_a_recap(played, screen, ilse, other_gm_client):
    for client in (ilse.client, other_gm_client):
        assert client.get(recap_path(screen, played)).status_code == 404
        assert client.post(recap_path(screen, played), {"text": "x"}).status_code == 404
