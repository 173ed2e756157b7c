"""Every link in the docs leads somewhere."""

import pytest
from bs4 import BeautifulSoup
from django.utils.text import slugify
from markdown_it import MarkdownIt

from tests.serving import CHECKOUT

PAGES = sorted([*CHECKOUT.glob("*.md"), *CHECKOUT.glob("docs/**/*.md")])


def read(page):
    return BeautifulSoup(MarkdownIt("js-default").render(page.read_text("utf-8")), "html.parser")


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    if not (anchor and target.exists()):
        return target.exists()
    return anchor in [slugify(it.text) for it in read(target).select("h1, h2, h3, h4")]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_pictures_lead_somewhere(page):
    links = [it.get("href") or it["src"] for it in read(page).select("a, img")]
    assert [it for it in links if "://" not in it and not leads_somewhere(page, it)] == []
