"""A network that is slower than loopback, which hides every race between a tap and its answer."""

LATENCY_MS = 150


def add_latency(page, milliseconds=LATENCY_MS):
    """Each request of this page takes so much longer to be answered."""
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    unlimited = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
    session.send("Network.emulateNetworkConditions", {"latency": milliseconds, **unlimited})
    return page
