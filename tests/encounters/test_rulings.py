"""The rulings, on their page and behind the prompts."""

import re

from encounters.rulings import topics
from tests.serving import CHECKOUT


def test_anyone_can_read_every_ruling_without_the_names_of_its_tests(client, db):
    page = client.get("/rulings/").text
    register = (CHECKOUT / "docs/rulings.md").read_text(encoding="utf-8")
    assert "<dt>Who wins a tied contest? (house rule)</dt><dd>The side that acted; or" in page
    assert page.count("<dt>") == register.count("| `test_")
    assert "test_" not in page


def test_a_players_prompt_has_its_line_of_help_and_the_rulings_behind_it(ilse):
    prompt = ilse.ask("engage", figure=ilse.key("Brannoch")).text
    assert "They can tie down 3 levels in all" in prompt
    assert "<dt>Can several engage several?</dt>" in prompt
    assert 'href="/rulings/#osr-engaging"' in prompt


def test_every_topic_that_a_prompt_names_exists():
    sources = (path.read_text(encoding="utf-8") for path in (CHECKOUT / "rulebook").rglob("*.py"))
    named = set(re.findall(r'rulings="(.+?)"', "\n".join(sources)))
    assert "OSR+: Engaging" in named
    assert named - set(topics()) == set()
