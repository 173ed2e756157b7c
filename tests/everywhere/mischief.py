"""Bad input, and what counts as being hurt by it.

The bad values are dealt out among the fields. With THOROUGH=1 in the environment, each field
meets all of them by itself, which takes far longer.
"""

import os
import traceback
from itertools import cycle
from urllib.parse import urlencode

from tests.everywhere.visits import body

THOROUGH = bool(os.environ.get("THOROUGH"))
TAG = "<mischief"
ODD_TEXT = f"\"'></textarea>{TAG} a=1>{{{{7}}}} %s {{0}} \\ 🐉 \u202eשלום İ ß"
"""Strange, but a name that someone may have."""
BAD_TEXT = (
    *(ODD_TEXT, "a\0b", "\ud800", "", " \x1f\u200b", "a\r\nb: c\n\ndata: d", "ﷺ" * 200),
    *("9" * 30, "9" * 5000, "-1", "0", "9999", "1e999", "NaN", "²", "٣", "[]", "../%"),
)
BAD_JSON = (*BAD_TEXT, None, True, 1.5, 10**30, -(10**30), 9999, -9999, 0, [], [[]], {"\0": 1})


def ration(values):
    """Call what this returns for the next field's share of `values`."""
    turns = cycle(values)
    return lambda: values if THOROUGH else [next(turns)]


def send(client, method, path, data=(), **options):
    """As a browser encodes a form, except that a lone surrogate goes through as its bytes."""
    encoded = urlencode(data, doseq=True, errors="surrogatepass")
    if method == "get":
        return client.get(f"{path}?{encoded}" if encoded else path, **options)
    return client.post(path, encoded, "application/x-www-form-urlencoded", **options)


class Harm(dict):
    """What went wrong, each with the first request that caused it."""

    def attempt(self, client, method, path, data=(), about="", **options):
        request = f"{method} {path} {about!a:.300}"
        try:
            response = send(client, method, path, data, **options)
            said = body(response)
        except Exception as error:  # noqa: BLE001
            ours = [it for it in traceback.extract_tb(error.__traceback__) if "site-" not in it[0]]
            self.setdefault(f"{type(error).__name__} at {ours[-1][0]}:{ours[-1][1]}", request)
            return None
        kind = response.get("Content-Type", "")
        if TAG in said and kind.startswith(("text/html", "text/event-stream")):
            self.setdefault(f"markup from {path}", request)
        if response.status_code >= 500:
            self.setdefault(f"{response.status_code} from {path}", request)
        return response

    def check(self):
        assert not self, "\n".join(f"{harm}\n    {request}" for harm, request in self.items())
