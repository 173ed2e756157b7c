"""Every page in the URLconf, crowded and with long names. Prompts are checked where they open."""

import json

from tests.browser.conftest import LAPTOP, PHONE
from tests.browser.playing import axe_faults, sideways_scroll

FILL = "from tests.browser.tour import print_pages; print_pages()"


def test_every_page_passes_axe_and_fits_a_phone_and_a_laptop(make_server, phone):
    server = make_server(RETINUE_HOSTS="testserver").start()
    visitors = json.loads(server.run("shell", "--no-imports", "--command", FILL).stdout)
    faults = {}
    for visitor in visitors:
        page = phone(color_scheme="dark", reduced_motion="reduce", is_mobile=False)
        jar = [{"name": n, "value": v, "url": server.url} for n, v in visitor["cookies"].items()]
        page.context.add_cookies(jar)
        for path in visitor["paths"]:
            page.set_viewport_size(PHONE["viewport"])
            assert page.goto(server.url + path).ok, path
            faults[path] = axe_faults(page) + sideways_scroll(page)
            page.set_viewport_size(LAPTOP["viewport"])
            faults[path] += sideways_scroll(page)
        page.close()
    assert len(faults) > 50
    assert {path: found for path, found in faults.items() if found} == {}
    assert "Traceback" not in server.output
