"""Both of the 2d20 demo's fights, with a GM and a phone."""

from playwright.sync_api import expect

from tests.browser.playing import card, live, open_demo, press, seat


def pool(page, name):
    return page.locator(".pool").filter(has_text=name).locator(".reading")


def ask(where, button):
    """The open prompt."""
    press(where, button)
    sheet = getattr(where, "page", where).locator("#sheet")
    expect(sheet).to_be_visible()
    return sheet


def answer(sheet, submit, **fields):
    for name, value in fields.items():
        field = sheet.locator(f"[name={name}]")
        field.select_option(value) if name in {"bought", "system"} else field.fill(value)
    sheet.get_by_role("button", name=submit).click()
    expect(sheet).to_be_hidden()


def fight_the_boarders(gm, imani):
    press(imani, "Add 1 Momentum")
    expect(pool(gm, "Momentum")).to_have_text("3")

    task = ask(gm, "Task for Pirate Boarder 1")
    answer(task, "Roll 3d20 · 61%", difficulty="2", bought="1", dice="1 1 5")
    expect(pool(imani, "Threat")).to_have_text("10")

    answer(ask(imani, "Task for Odile Tarn"), "Roll 2d20", dice="4 9")
    expect(pool(gm, "Momentum")).to_have_text("4")

    press(gm, "Injury to Pirate Boarder 2")
    expect(card(imani, "Pirate Boarder 2")).to_contain_text("Defeated")
    answer(ask(gm, "Injury to Bosun Krail"), "Avoid it", severity="5")
    expect(card(gm, "Bosun Krail")).to_contain_text("Personal Threat: 0 of 3")
    expect(pool(imani, "Threat")).to_have_text("9")
    expect(card(imani, "Bosun Krail")).not_to_contain_text("Personal Threat")

    press(gm, "Reveal Sentry Drone")
    expect(card(imani, "Sentry Drone")).to_be_visible()
    expect(pool(imani, "Threat")).to_have_text("7")


def run_for_the_gate(gm, imani):
    frigate = card(gm, "Widow’s Due")
    task = ask(frigate, "Engines")
    expect(task.get_by_label("Department")).to_have_value("Conn")
    task.get_by_label("Assisted by").select_option("weapons")
    expect(task.get_by_label("Department")).to_have_value("Security")
    answer(task, "Roll 2d20", dice="12 15 19")
    expect(card(imani, "Widow’s Due").locator(".lit")).to_contain_text("Weapons")
    expect(frigate).to_contain_text("Turns left: 3 of 4")

    answer(ask(frigate, "Weapons assisted"), "· 1 Threat", dice="12 15 19")
    expect(pool(imani, "Threat")).to_have_text("6")

    answer(ask(imani, "Hit on Second Chance"), "Hit", damage="6")
    expect(card(gm, "Second Chance")).to_contain_text("Shields 8/12")

    answer(ask(gm, "Hit on Widow’s Due"), "Hit", damage="15", system="engines")
    answer(ask(gm, "Hit on Widow’s Due"), "Hit", system="engines")
    expect(frigate).to_contain_text("Defeated by 1 more in Engines")
    answer(ask(gm, "Hit on Widow’s Due"), "Hit", dice="3")
    expect(card(imani, "Widow’s Due")).to_contain_text("Defeated")


def test_a_gm_and_a_phone_play_the_boarding_and_then_the_ship_battle(server, laptop, phone):
    gm = open_demo(laptop(), server, "2d20")
    imani = seat(phone(), server, gm, "Imani")
    fight_the_boarders(gm, imani)

    gm.get_by_role("link", name="End scene…").click()
    press(gm, "End scene")
    live(gm).get_by_role("link", name="Start a scene…").click()
    gm.get_by_role("button", name="The Run for the Gate").click()
    expect(pool(imani, "Momentum")).to_have_text("3")

    run_for_the_gate(live(gm), imani)
    assert imani.evaluate("document.documentElement.scrollWidth") == 360


def test_assistants_roll_with_the_task_and_forms_remember(server, laptop, phone):
    gm = open_demo(laptop(), server, "2d20")
    imani = seat(phone(), server, gm, "Imani")

    for name in ("Pirate Boarder 1", "Pirate Boarder 2"):
        gm.get_by_label(f"Select {name}").check()
    task = ask(gm, "Assist a task")
    press(task, "Bosun Krail")
    expect(task).to_contain_text("2 assistants")
    answer(task, "Roll 2d20", difficulty="3", dice="8 19 1 20")
    expect(imani.locator("#latest")).to_contain_text(
        "assisted by Pirate Boarder 1 and 2, succeeds at a task, with 1 complication"
    )

    task = ask(imani, "Roll dice")
    task.get_by_label("Agility score").fill("11")
    answer(task, "Roll 2d20", dice="19 19")
    ask(imani, "Roll dice").get_by_label("Attribute").select_option("Will")
    expect(task.get_by_label("Will score")).to_have_value("8")
    task.get_by_label("Attribute").select_option("Agility")
    expect(task.get_by_label("Agility score")).to_have_value("11")
