"""What a form shows is what it does, after each of the refreshes that price it."""

import inspect
from functools import cache

import pytest
from playwright.sync_api import expect

from rulebook import registry
from tests.browser.network import add_latency
from tests.browser.playing import card, menu, open_demo, press, seat

NO_PAUSE_FOR_TYPING = """
const later = setTimeout;
setTimeout = (act, delay, ...rest) => later(act, delay === 150 ? 0 : delay, ...rest);
"""

# Follows every menu and live prompt from the board, and keeps one live prompt of each shape.
LIVE_PROMPTS = """async ([kinds, pause]) => {
  const headers = JSON.parse(document.body.getAttribute("hx-headers:inherited"));
  const seen = new Set(), shapes = new Map(), places = [document.getElementById("board")];
  for (const place of places) {
    for (const button of place.querySelectorAll("[form=ask], [form=open]")) {
      const url = `${button.getAttribute("form")}/`;
      const kind = url === "ask/" && JSON.parse(button.value).do;
      if (kind && !kinds.includes(kind)) continue;
      if (seen.has(button.value) || !seen.add(button.value)) continue;
      await new Promise((resume) => setTimeout(resume, pause));
      const body = new URLSearchParams({ _command: button.value });
      const answer = await fetch(url, { method: "POST", headers, body });
      const page = new DOMParser().parseFromString(await answer.text(), "text/html");
      places.push(page);
      if (!page.querySelector("[data-live]")) continue;
      const names = [...page.querySelectorAll("select, [type=checkbox]")].map((it) => it.name);
      shapes.set(`${kind} ${names}`, [kind, button.value]);
    }
  }
  return [...shapes.values()];
}"""

# Makes each choice in turn, and returns those that the refreshed form no longer shows.
TRY_EVERY_CHOICE = """async ([command, pause]) => {
  const sheet = document.getElementById("sheet-body"), lost = [], tried = new Set();
  const answered = async (act) => {
    await new Promise((resume) => setTimeout(resume, pause));
    const done = new Promise((resume) =>
      addEventListener("htmx:finally:request", resume, { once: true }));
    act();
    const { ctx } = (await done).detail;
    if (![200, 422].includes(ctx.response.status)) lost.push(`${command}: ${ctx.text}`);
  };
  const answers = () => [...new FormData(sheet.querySelector("form"))].join();
  const shown = () => answers() + sheet.innerText;
  const refresh = (field) =>
    answered(() => field.dispatchEvent(new Event("input", { bubbles: true })));
  const choices = () => [...sheet.querySelectorAll("select option, [type=checkbox]")];
  const nameOf = (it) => `${(it.closest("select") ?? it).name}=${it.value}`;

  const values = { _command: command };
  await answered(() => htmx.ajax("POST", "ask/", { source: "#ask", values }));
  for (let next; (next = choices().find((it) => !tried.has(nameOf(it)))); ) {
    const name = nameOf(next), state = next.matches("option") ? "selected" : "checked";
    const wanted = state === "selected" || !next.checked;
    tried.add(name);
    next[state] = wanted;
    const sent = answers();
    await refresh(next.closest("select") ?? next);
    const now = choices().find((it) => nameOf(it) === name);
    if (now?.[state] !== wanted) lost.push(`${command}: ${name}`);
    if (answers() === sent) continue; // Another refresh would be the same request.
    const before = shown();
    await refresh(sheet.querySelector("form"));
    if (shown() !== before) lost.push(`${command}: ${name} gives a form that does something else`);
  }
  return lost;
}"""


def live_kinds(commands):
    return {it.kind() for it in commands if "live=True" in inspect.getsource(it.prompt)}


@cache
def all_live_kinds():
    systems = registry.SYSTEMS.values()
    return [*live_kinds({it for system in systems for it in registry.commands(system).values()})]


def try_every_prompt(page, pause=0):
    """A seat must `pause` between requests, to keep within its rate."""
    prompts = page.evaluate(LIVE_PROMPTS, [[*all_live_kinds(), "review_turn"], pause])
    assert [page.evaluate(TRY_EVERY_CHOICE, [it, pause]) for _, it in prompts] == [[]] * len(
        prompts
    )
    page.keyboard.press("Escape")
    return {kind for kind, _ in prompts}


def hurried(page):
    page.add_init_script(NO_PAUSE_FOR_TYPING)
    return page


def osrplus(gm):
    press(menu(gm, "Guard 1"), "Spear +5")
    gm.get_by_label("Real dice").fill("3")
    press(gm, "Roll the attack")
    expect(card(gm, "Ilse")).to_contain_text("attacked by Guard 1")
    gm.keyboard.press("Escape")
    press(card(gm, "Brannoch"), "Engage…")
    gm.get_by_label("Toll Knight (level 3)").check()
    press(gm, "Engage")
    expect(gm.locator("#sheet")).to_be_hidden()
    tried = try_every_prompt(gm)
    press(menu(gm, "Pip"), "Fate…")
    press(gm, "On death’s door")
    expect(card(gm, "Pip").get_by_role("button", name="Stabilize")).to_be_visible()
    return tried | try_every_prompt(gm)


def twod20(gm):
    tried = try_every_prompt(gm)
    gm.get_by_role("link", name="End scene…").click()
    gm.get_by_role("button", name="The Run for the Gate").click()
    expect(card(gm, "Widow’s Due")).to_be_visible()
    return tried | try_every_prompt(gm)


def bx(gm):
    tried = try_every_prompt(gm)
    press(gm, "End the fight")
    expect(gm.get_by_role("button", name="Pay the retainers")).to_be_visible()
    return tried | try_every_prompt(gm)


def demiurge(gm):
    press(gm, "World’s turn")
    expect(gm.locator("#panel-worlds-turn .telling")).to_contain_text("A band of eel poachers")
    return try_every_prompt(gm)


@pytest.mark.parametrize(
    ("system", "play"),
    [
        ("osrplus", osrplus),
        ("2d20", twod20),
        ("bx", bx),
        ("qstar", try_every_prompt),
        ("plain", demiurge),
    ],
)
def test_every_choice_of_every_live_prompt_survives_its_refresh(server, laptop, system, play):
    rules = registry.ADDONS[0] if play is demiurge else registry.SYSTEMS[system]
    assert play(open_demo(hurried(laptop()), server, system)) >= live_kinds(rules.commands)


def test_so_does_every_choice_of_a_players(server, laptop, phone):
    gm = open_demo(laptop(), server, "2d20")
    assert "task" in try_every_prompt(seat(hurried(phone()), server, gm, "Imani"), pause=55)


def test_the_pool_that_is_chosen_is_the_pool_that_pays(server, laptop):
    gm = add_latency(open_demo(laptop(), server, "2d20"))
    press(gm, "Task for Bosun Krail")
    gm.get_by_label("Dice", exact=True).select_option("1")
    gm.get_by_label("Paid with").select_option(label="1 Threat")
    roll = gm.get_by_role("button", name="% · 1 Threat")
    expect(roll).to_be_visible()
    expect(gm.get_by_label("Paid with").locator(":checked")).to_have_text("1 Threat")
    gm.get_by_label("Real dice").fill("19 19 19")
    roll.click()
    expect(gm.get_by_role("log")).to_contain_text("Threat 8 → 7")
    expect(card(gm, "Bosun Krail")).to_contain_text("Personal Threat: 3 of 3")
