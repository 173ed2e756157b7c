import pytest

from campaign.pages import page_of


@pytest.mark.parametrize(
    ("query", "shown"), [("", "ab"), ("page=2", "cd"), ("page=9", "e"), ("page=next", "ab")]
)
def test_a_page_that_is_not_there_gives_the_nearest(rf, query, shown):
    assert "".join(page_of(rf.get(f"/?{query}"), list("abcde"), 2)) == shown


@pytest.mark.parametrize("address", ["roster/", "scenes/"])
def test_a_part_and_its_page_are_cached_apart(gm_client, campaign, address):
    url = f"/c/{campaign.key}/{address}"
    page, part = gm_client.get(url), gm_client.get(url, headers={"HX-Request": "true"})
    assert ("<html" in page.text, "<html" in part.text) == (True, False)
    assert "HX-Request" in page["Vary"]
    assert "HX-Request" in part["Vary"]
