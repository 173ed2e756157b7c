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


@pytest.mark.parametrize("name", ["400.html", "500.html"])
def test_the_last_resort_pages_need_no_request_and_no_database(name):
    assert 'id="reason"' in render_to_string(name)


def test_the_tab_of_the_page_is_marked(gm_client, campaign):
    page = gm_client.get(f"/c/{campaign.key}/settings/gms/").text
    assert page.count('aria-current="page"') == 1
    assert 'aria-current="page">Settings' in page
