"""The words of a typeset stat block, to compare what a page showed with what was then stored."""

from bs4 import BeautifulSoup
from django.template import Context, Template

_TAG = Template("{% load profiles %}{% stat_block profile system titled %}")


def blocks_in(html):
    found = BeautifulSoup(html, "html.parser").select(".stat-block")
    return [" ".join(block.text.split()) for block in found]


def block_of(system, profile, *, titled=False):
    [block] = blocks_in(
        _TAG.render(Context({"profile": profile, "system": system, "titled": titled}))
    )
    return block
