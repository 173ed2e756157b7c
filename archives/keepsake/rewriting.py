"""Users' Markdown, written out again so that another program shows just what Retinue does.

Obsidian runs raw HTML, fetches remote images and, with a plug-in, runs code blocks.
"""

import re
from typing import Any

from markdownify import MarkdownConverter

from archives.chronicle.prose import escaped
from campaign.templatetags.markdown import markdown


class _Rewriter(MarkdownConverter):
    def escape(self, text: str, parent_tags: Any) -> str:
        """An exclamation mark before a link would make it an image."""
        return re.sub(r"!$", r"\\!", "\n".join(map(escaped, text.split("\n"))))

    def convert_a(self, el: Any, text: str, parent_tags: Any) -> str:
        return f"[{text}](<{el['href']}>)"

    def convert_code(self, el: Any, text: str, parent_tags: Any) -> str:
        return text if "pre" in parent_tags else escaped(text)

    def convert_pre(self, el: Any, text: str, parent_tags: Any) -> str:
        """As quoted text: after a list, an indented block would be read as Markdown again."""
        return "\n\n" + "  \n".join(f"> {escaped(it.strip())}" for it in text.splitlines()) + "\n\n"


def rewritten(text: str) -> str:
    return _Rewriter(heading_style="atx", bullets="-").convert(markdown(text)).strip()
