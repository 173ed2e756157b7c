import resource

import pytest
from playwright.sync_api import expect

from tests.browser.hosting.steps import fill_in_the_account, make_the_first_account


def limit_file_size(server, size):
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
def test_a_disk_with_no_room_is_explained_and_work_goes_on_once_it_is_mended(make_server, laptop):
    server, gm = make_server().start(), laptop()
    gm.goto(server.setup_link)
    limit_file_size(server, 0)
    fill_in_the_account(gm)
    expect(gm.get_by_text("disk is full or failing, so that was not saved")).to_be_visible()
    assert server.request("GET", "/sign-in/").status == 200
    limit_file_size(server, resource.RLIM_INFINITY)
    make_the_first_account(gm, server.setup_link)


def test_a_browser_that_sends_too_much_is_shown_why_not_a_broken_connection(server, laptop):
    gm = laptop()
    gm.goto(server.setup_link)
    gm.evaluate(
        """() => {
          const form = document.querySelector("main form");
          const field = Object.assign(document.createElement("input"), { type: "hidden" });
          form.append(Object.assign(field, { name: "notes", value: "x".repeat(30e6) }));
          form.enctype = "multipart/form-data";
          form.submit();
        }"""
    )
    expect(gm.get_by_text("more than the 25 MB that Retinue accepts here")).to_be_visible()
