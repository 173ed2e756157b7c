"""Heavy requests to one server, each checked for what it answers and how soon."""

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from bench.processes import ServerProcess
from bench.report import Report
from bench.tallies import Tally
from bench.visitor import Reply, Visitor, owner

MILLISECONDS, MEGABYTES = 1_000, 250


class Trial:
    """A GM and a player at a new OSR+ table."""

    def __init__(self, report: Report, server: ServerProcess) -> None:
        self.report, self.server, self.tally = report, server, Tally.at_a_new_table()
        self.campaign = self.tally.campaign
        self.gm, self.player = Visitor(server, owner()), Visitor(server, self.tally.character)
        self.gm.get(self.campaign.get_absolute_url())

    def upload(self, path: str, field: str, file_name: str, content: bytes) -> Reply:
        file = SimpleUploadedFile(file_name, content)
        body = encode_multipart(BOUNDARY, {"name": "Big", field: file})
        return self.gm.send("POST", path, body, MULTIPART_CONTENT)

    def answered(
        self, name: str, answer: Reply, words: str = "", at_most: float = MILLISECONDS
    ) -> None:
        if answer.status >= 500 or words.encode() not in answer.body:
            raise RuntimeError(f"{name}: the answer, a {answer.status}, does not say “{words}”.")
        self.report.figure(name, answer.milliseconds, "ms", at_most=at_most)

    def refused(self, name: str, answer: Reply, words: str) -> None:
        self.answered(f"refusing {name}", answer, words)
