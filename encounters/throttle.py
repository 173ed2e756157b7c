"""How much one seat may ask of this process."""

import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

COMMANDS_A_SECOND = 20
OPEN_STREAMS = 10

_lock = threading.Lock()
_commands: Counter[tuple[int, str]] = Counter()
_streams: Counter[str] = Counter()


def may_command(seat_key: str) -> bool:
    second = int(monotonic())
    with _lock:
        for past in [counted for counted in _commands if counted[0] != second]:
            del _commands[past]
        _commands[second, seat_key] += 1
        return _commands[second, seat_key] <= COMMANDS_A_SECOND


def may_stream(seat_key: str) -> bool:
    """A GM has no seat, and no limit."""
    return not seat_key or _streams[seat_key] < OPEN_STREAMS


@contextmanager
def streaming(seat_key: str) -> Iterator[None]:
    """Streams open and close on the event loop alone, so this needs no lock."""
    _streams[seat_key] += 1
    try:
        yield
    finally:
        _streams[seat_key] -= 1
        if not _streams[seat_key]:
            del _streams[seat_key]
