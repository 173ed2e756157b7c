import pytest
from django.template.loader import render_to_string

from campaign.templatetags.markdown import markdown


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("**Owes** the\nDuke", "<p><strong>Owes</strong> the<br>\nDuke</p>\n"),
        ("<script>x</script>", "<p>&lt;script&gt;x&lt;/script&gt;</p>\n"),
        ("![map](http://a.test/m.png)", '<p>!<a href="http://a.test/m.png">map</a></p>\n'),
        ("[Secret]: yes", "<p>[Secret]: yes</p>\n"),
        ("[go](javascript:x)", "<p>[go](javascript:x)</p>\n"),
    ],
)
def test_markdown_has_no_raw_html_images_or_scripts(text, html):
    assert markdown(text) == html


def test_a_markdown_table_needs_no_inline_style():
    assert "<th>d6</th>" in markdown("| d6 |\n|--:|\n| 1 |")


@pytest.mark.parametrize(
    "text",
    [
        "|a" * 200 + "\n" + "|-" * 200 + "\n" + "x\n" * 200,
        "> # a\nb\n" * 500,
        "> # a\nb\n" * 100 + ">\n" * 2_000,
        (">" * 19 + "a\n\n") * 2_000,
    ],
    ids=["short rows", "broken quotes", "broken quotes before a long one", "deep quotes"],
)
def test_markdown_that_would_cost_far_more_than_its_size_is_shown_as_typed(text):
    html = markdown(f"**<b>**\n\n{text}")
    assert html.startswith("<p>**&lt;b&gt;**</p>")
    assert html.count("a") == text.count("a")


def test_the_longest_real_tables_and_lists_are_still_drawn():
    table = "| d1000 | Who | Wants |\n|-|-|-|\n" + "| 1 | Odo | Eels |\n" * 2_500
    assert markdown(table).count("<td>") == 7_500
    assert markdown("- Odo the Eel\n" * 3_500).count("<li>") == 3_500


@pytest.mark.parametrize("name", ["400.html", "500.html"])
def test_the_last_resort_pages_need_no_request_and_no_database(name):
    assert 'id="reason"' in render_to_string(name)


def test_the_tab_of_the_page_is_marked(gm_client, campaign):
    page = gm_client.get(f"/c/{campaign.key}/settings/gms/").text
    assert page.count('aria-current="page"') == 1
    assert 'aria-current="page">Settings' in page
