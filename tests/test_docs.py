"""The docs' links lead somewhere, and their examples and credits agree with the code."""

import re
import subprocess
import sys

import pytest
from bs4 import BeautifulSoup
from django.utils.text import slugify
from markdown_it import MarkdownIt

from rulebook.games import files
from rulebook.games.definition import Game
from rulebook.games.shipped import GAMES
from tests.serving import CHECKOUT

PAGES = sorted([*CHECKOUT.glob("*.md"), *CHECKOUT.glob("docs/**/*.md")])
PLAY_LANTERN = """
from rulebook.registry import register
from tests.rulebook.table import Table

register(LANTERN)
table = Table("lantern")
table.add("Ghoul", sheet={"nerve": 3})
table.board()
table.play(Spook(figure="ghoul"))
print(table.scene.find("ghoul").lasting.fate)
"""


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


def examples(name, language):
    return [it.text for it in read(CHECKOUT / "docs" / name).select(f"code.language-{language}")]


def test_the_example_game_loads():
    [example] = examples("games.md", "yaml")
    assert files.read(example).name == "Lantern Dark"


def test_every_key_of_a_games_file_is_described():
    schema = Game.model_json_schema()
    keys = {key for it in (schema, *schema["$defs"].values()) for key in it.get("properties", ())}
    code = " ".join(it.text for it in read(CHECKOUT / "docs" / "games.md").select("code"))
    assert keys - set(re.findall(r"\w+", code)) == set()


def test_the_example_system_plays():
    """In a process of its own, and under another key, since a reader may have registered it."""
    code = "\n".join([*examples("adding-a-system.md", "python"), PLAY_LANTERN])
    code = code.replace('"lantern', '"example')
    command = [sys.executable, "-c", code]
    done = subprocess.run(command, cwd=CHECKOUT, capture_output=True, text=True, check=False)
    assert (done.stderr, done.stdout) == ("", "fled\n")


@pytest.mark.parametrize("system", GAMES, ids=lambda system: system.key)
def test_a_shipped_game_has_its_page_and_its_credit(system):
    assert (CHECKOUT / "docs" / "systems" / f"{system.key}.md").exists()
    assert system.credit in " ".join((CHECKOUT / "NOTICE").read_text("utf-8").split())
