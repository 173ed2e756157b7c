"""A generator's page, used as a browser would use it."""

from bs4 import BeautifulSoup

from tests.forms import submitted
from tests.stat_blocks import blocks_in


class Page:
    def __init__(self, client, url):
        self.client, self.url = client, url
        self.show(client.get(url))

    def show(self, response):
        assert response.status_code == 200
        self.html = BeautifulSoup(response.text, "html.parser")
        self.fields = submitted(response.text.replace("\r\n", "\n"))
        self.blocks = blocks_in(response.text)

    def post(self, **changes):
        self.show(self.client.post(self.url, self.fields | changes, follow=True))
        return self
