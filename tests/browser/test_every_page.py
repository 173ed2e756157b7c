"""Every page in the URLconf, crowded and with long names. Prompts are checked where they open."""

import json

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser.conftest import LAPTOP, PHONE
from tests.browser.playing import sideways_scroll

FILL = "from tests.browser.tour import print_pages; print_pages()"
FIND_FAULTS = """async (options) => {
  const briefly = { resultTypes: ["violations"], selectors: false };
  const { violations } = await axe.run({ ...options, ...briefly });
  return violations.flatMap(({ help, nodes }) => nodes.map(({ html }) => `${help}: ${html}`));
}"""
RULES_OF_LAYOUT_AND_COLOUR = [
    *("color-contrast", "link-in-text-block", "scrollable-region-focusable", "target-size"),
]
LOOKS = [(PHONE, "dark", {}), (LAPTOP, "light", {"runOnly": RULES_OF_LAYOUT_AND_COLOUR})]


def faults_in(page):
    found = []
    for device, theme, options in LOOKS:
        page.set_viewport_size(device["viewport"])
        page.emulate_media(color_scheme=theme)
        found += page.evaluate(FIND_FAULTS, options) + sideways_scroll(page)
    return found


@pytest.mark.slow
def test_every_page_passes_axe_and_fits_a_dark_phone_and_a_light_laptop(make_server, phone):
    server, axe = make_server(RETINUE_HOSTS="testserver").start(), Axe()
    visitors = json.loads(server.run("shell", "--no-imports", "--command", FILL).stdout)
    faults = {}
    for visitor in visitors:
        page = phone(is_mobile=False)
        page.add_init_script(axe.axe_script)
        jar = [{"name": n, "value": v, "url": server.url} for n, v in visitor["cookies"].items()]
        page.context.add_cookies(jar)
        for path in visitor["paths"]:
            assert page.goto(server.url + path).ok, path
            faults[path] = faults_in(page)
        page.close()
    assert len(faults) > 50
    assert {path: found for path, found in faults.items() if found} == {}
    assert "Traceback" not in server.output
