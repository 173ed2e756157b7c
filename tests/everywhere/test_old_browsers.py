"""Players' pages and the TV use nothing that iOS 15.4 or Chrome 100 lacks.

A word that is new to their stylesheets fails here. If MDN says that both browsers have it, add it
to old_css.txt. If not, do without it, or put it inside `@supports` where the page works without.
"""

import re
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders
from django.test import Client

from tests.everywhere.world import make_world, routes
from tests.factories import seat_client
from tests.serving import CHECKOUT

OLD_CSS = set(re.sub("#.*", "", Path(__file__).with_name("old_css.txt").read_text()).split())
ONLY_FOR_GMS = {
    "encounters/index.html",
    "encounters/table/gm_bar.html",
    "encounters/table/screen.html",
    "games/editor.html",
}
NEW_MARKUP = re.compile(
    r"<(?:search|selectedcontent)\b|<details[^>]*\sname="
    r"|<\w[^>]*\s(?:closedby|commandfor|inert|popover\w*|shadowrootmode|switch)[\s=>]"
)
NEW_JAVASCRIPT = re.compile(r"\(\?<[=!]|\bstatic\s*\{|:has\(|\bwith\s*\{\s*type\b")
NEW_CSS_SYNTAX = {
    "a range in a media query": r"@media[^{]*[<>=]",
    "a nested rule": r"(?:^|[{}])\s*[^@{}\s][^{}]*\{[^{}]*\{",
    "alternative text for content": r"content:[^;}]*/",
    "several values in text-decoration": r"text-decoration: *[^\s;}]+ +[^\s;}]",
}


def css_words(css):
    """Its at-rules, pseudo-classes, properties, functions, keywords and units."""
    css = re.sub(r"--[\w-]+|#\w+|\[.*?\]|(?<=animation:) *[\w-]+", "", css)
    values = " ".join(re.findall(r"(?<=\{)[^{}]*(?=\})|@(?:media|container)[^{]*", css))
    selectors = re.sub(r"\{[^{}]*\}|\([\w-]+: .*?\)", " ", css)
    return {
        *re.findall(r"(?:@|::?)[a-z-]+", selectors),
        *re.findall(r"(?<![@a-z-])[a-z][a-z-]*\(?", values),
    }


def too_new(css):
    css = re.sub(r'(?s)/\*.*?\*/|"[^"]*"', "", css.lower())
    css = re.sub(r"@supports[^{]*\{(?:[^{}]*\{[^{}]*\})*\s*\}", "", css)
    syntax = {name for name, pattern in NEW_CSS_SYNTAX.items() if re.search(pattern, css)}
    return syntax | css_words(css) - OLD_CSS


@pytest.fixture
def players_files(gm):
    """The text of each stylesheet and script that a stranger, a player or the TV is sent to."""
    world = make_world(gm)
    paths = [world.path(it) for it in routes() if not it.endswith("stream/")]
    clients = Client(), world.player, seat_client(Client(), world.campaign, None)
    pages = b"".join(client.get(path).getvalue() for client in clients for path in paths)
    names = set(re.findall(r'"/static/([^"]+\.(?:css|js))"', pages.decode(errors="replace")))
    return {name: Path(finders.find(name)).read_text() for name in names}


def test_players_stylesheets_and_scripts_use_nothing_newer(players_files):
    assert {"chronicle.css", "table.css", "tv.css", "table.js"} < set(players_files)
    found = {
        name: too_new(text) if name.endswith(".css") else NEW_JAVASCRIPT.findall(text)
        for name, text in players_files.items()
    }
    assert {name: it for name, it in found.items() if it} == {}


def test_only_a_gms_templates_use_newer_markup():
    folder = CHECKOUT / "templates"
    markup = {
        it: re.sub(r"\{[%{#].*?[%}#]\}", " ", it.read_text()) for it in folder.rglob("*.html")
    }
    newer = {it.relative_to(folder).as_posix() for it in markup if NEW_MARKUP.search(markup[it])}
    assert newer == ONLY_FOR_GMS


@pytest.mark.parametrize(
    ("css", "found"),
    [
        ("a { color: light-dark(#000, #fff); }", "light-dark("),
        ("a { max-height: 86dvh; }", "dvh"),
        ("a { rotate: 5deg; }", "rotate"),
        ("a { grid-template-columns: subgrid; }", "subgrid"),
        ("a:has(b) { color: inherit; }", ":has"),
        ("@container (min-width: 5px) { a { color: inherit; } }", "@container"),
        ("@media (width < 5px) { a { color: inherit; } }", "a range in a media query"),
        ("@media print { a { color: inherit; b { color: inherit; } } }", "a nested rule"),
        ('a::after { content: "›" / ""; }', "alternative text for content"),
        ("a { text-decoration: underline var(--accent); }", "several values in text-decoration"),
    ],
)
def test_newer_css_is_noticed(css, found):
    assert too_new(css) == {found}
