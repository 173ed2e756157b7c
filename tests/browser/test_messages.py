"""A page that messages have kept up is the page that a fresh load gives."""

import pytest

from rulebook.registry import SYSTEMS
from tests.browser.playing import open_demo, seat

MOVES = 40

# Presses buttons at random, answers prompts with what they propose, and sometimes undoes.
ONE_RANDOM_MOVE = """async (seed) => {
  const random = (items) => items[(seed = (seed * 48271) % 2147483647) % items.length];
  const headers = JSON.parse(document.body.getAttribute("hx-headers:inherited"));
  const post = (url, fields) =>
    fetch(url, { method: "POST", headers, body: new URLSearchParams(fields) });
  const moment = { _scene: scene.value, _round: round.value, _request: `r${seed}` };
  const give = (fields) => post("give/", [...fields, ...Object.entries(moment)]);
  const roll = random([...Array(10).keys()]);
  if (roll === 0) return post("undo/", { entry: undo.elements.entry.value }).then(() => {});
  if (roll === 1) {
    const text = random(["6 guards", "Ferryman", "2 wolves"]);
    const side = random(["foe", "ally", "neutral"]);
    return give([["_command", JSON.stringify({ do: "add", text, side })]]).then(() => {});
  }
  for (let place = board, depth = 0; depth < 4; depth++) {
    const usable = "button[name=_command]:not([aria-disabled]), .prompt button";
    const button = random([...place.querySelectorAll(usable)]);
    if (!button) return;
    const does = button.getAttribute("form");
    const fields = does ? [["_command", button.value]] : new FormData(button.form, button);
    if (!does || does === "give") return give(fields).then(() => {});
    const html = await (await post(`${does}/`, fields)).text();
    place = new DOMParser().parseFromString(html, "text/html");
  }
}"""

# Returns the two boards, as lists of tags and text, if they still differ once the stream is quiet.
DIFFERENCES = """async () => {
  const own = (it) => !["data-htmx-powered", "open"].includes(it.name);
  const described = (node) => {
    if (node.nodeType === Node.TEXT_NODE) return node.data.trim() || [];
    const attributes = [...node.attributes].filter(own).map((it) => `${it.name}=${it.value}`);
    const tag = `<${node.tagName} ${attributes.sort().join(" ").replace(/ +/g, " ")}>`;
    if (node.matches("#beside, .slot, #selection-names")) return tag; // The page fills these.
    return [tag, ...[...node.childNodes].flatMap(described), "</>"];
  };
  const html = await (await fetch(location.href)).text();
  const fresh = new DOMParser().parseFromString(html, "text/html").getElementById("board");
  const ids = [...fresh.querySelectorAll("[id]")].map((it) => it.id);
  const repeated = ids.filter((it, at) => ids.indexOf(it) < at);
  if (repeated.length) return [repeated, []];
  const wanted = described(fresh);
  for (let tries = 0; tries < 500; tries++) {
    if (described(board).join() === wanted.join()) return [[], []];
    await new Promise((resume) => setTimeout(resume, 20));
  }
  return [described(board), wanted];
}"""


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.slow
def test_after_each_random_move_every_page_equals_a_fresh_load(server, laptop, phone, system):
    gm = open_demo(laptop(), server, system)
    character = SYSTEMS[system].demo().characters[0].name
    seats = (character, "Watch on a TV")
    pages = [gm, *(seat(phone(), server, gm, it) for it in seats)]
    lines = set()
    for move in range(1, MOVES + 1):
        gm.evaluate(ONE_RANDOM_MOVE, move * 7919)
        for page in pages:
            kept_up, fresh = page.evaluate(DIFFERENCES)
            assert kept_up == fresh, (move, page.url)
        entries = gm.locator("#log > div")  # The story has its newest last.
        lines.add((entries.first.get_attribute("id"), entries.last.get_attribute("id")))
    assert len(lines) > MOVES / 3
