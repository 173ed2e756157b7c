"""A network that is slower than loopback, which hides every race between a tap and its answer."""

from contextlib import contextmanager

LATENCY_MS = 150


def add_latency(page, milliseconds=LATENCY_MS):
    """Each request of this page takes so much longer to be answered."""
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    unlimited = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
    session.send("Network.emulateNetworkConditions", {"latency": milliseconds, **unlimited})
    return page


@contextmanager
def late_answer(page, path, *, to):
    """The server gets the request that `to` makes, and the page is answered when the block ends."""
    held = []
    page.route(f"**/{path}", lambda route: held.append((route, route.fetch())), times=1)
    with page.expect_request(f"**/{path}"):
        to()
    while not held:
        page.wait_for_timeout(20)
    yield
    route, response = held[0]
    route.fulfill(response=response)
