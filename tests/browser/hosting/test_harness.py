from playwright.sync_api import expect


def test_a_phone_reaches_the_server_as_it_would_on_a_home_network(server, phone):
    page = phone()
    page.goto(f"{server.lan_url}/healthz")
    expect(page.locator("body")).to_have_text("ok")
    assert page.evaluate("isSecureContext") is False


def test_script_errors_and_policy_violations_are_noticed(server, laptop, faults):
    page = laptop()
    page.goto(f"{server.url}/nowhere/")
    with page.expect_console_message(lambda message: "CSP violation" in message.text):
        page.evaluate("document.body.setAttribute('style', 'color: red')")
    with page.context.expect_event("weberror"):
        page.evaluate("setTimeout(() => { throw new Error('Fumble') })")
    assert [fault.split(":")[0] for fault in faults] == ["CSP violation", "Page error"]
    faults.clear()
