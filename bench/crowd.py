"""Many tables at once, from one event loop that takes little of the machine from the server."""

import asyncio
import re
import time
from dataclasses import dataclass, field

from bench.tallies import Tally
from bench.visitor import FORM, Visitor

WOUNDED = re.compile(rb"> ?(\d+)/9999 HP")
LONGEST_BOARD = 2**20


@dataclass
class Party:
    """A table and its open pages. Each move is one wound, so a message says which it has seen."""

    tally: Tally
    gm: Visitor
    players: list[Visitor]
    hp: int
    delays: list[float] = field(default_factory=list)
    bytes_read: int = 0
    _due: list[list[tuple[int, float]]] = field(default_factory=list)
    _reading: list[asyncio.Task[None]] = field(default_factory=list)

    @property
    def undelivered(self) -> int:
        return sum(map(len, self._due))

    async def sit_down(self) -> None:
        for visitor in (self.gm, *self.players):
            reader, writer = await self._send(visitor, "GET", "stream/")
            await reader.readuntil(b"\n\n")
            self._due.append([])
            self._reading.append(asyncio.create_task(self._read(reader, writer, self._due[-1])))

    async def move(self, at: float) -> None:
        """Delays count from when the move was due, so a server that falls behind cannot hide it."""
        self.hp -= 1
        for due in self._due:
            due.append((self.hp, at))
        reader, writer = await self._send(self.gm, "POST", "give/", self.tally.wound().body)
        answer = await reader.read()
        writer.close()
        if not answer.startswith(b"HTTP/1.1 200"):
            raise RuntimeError(f"A move was answered with {answer[:300]!r}")

    async def _read(
        self,
        reader: asyncio.StreamReader,
        writer: asyncio.StreamWriter,
        due: list[tuple[int, float]],
    ) -> None:
        try:
            while message := await reader.readuntil(b"\n\n"):
                self.bytes_read += len(message)
                shown = WOUNDED.search(message)
                while shown and due and due[0][0] >= int(shown[1]):
                    self.delays.append(1000 * (time.perf_counter() - due.pop(0)[1]))
        finally:
            writer.close()

    async def _send(
        self, visitor: Visitor, method: str, page: str, body: bytes = b""
    ) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        headers = {"Host": "127.0.0.1", "Connection": "close", **visitor.headers}
        headers |= {"Content-Type": FORM, "Content-Length": str(len(body))}
        lines = [f"{method} {visitor.table(self.tally.campaign)}{page} HTTP/1.1"]
        lines += [f"{name}: {value}" for name, value in headers.items()]
        reader, writer = await asyncio.open_connection(
            "127.0.0.1", visitor.port, limit=LONGEST_BOARD
        )
        writer.write("\r\n".join([*lines, "", ""]).encode() + body)
        return reader, writer
