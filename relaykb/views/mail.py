"""A whole page as a notice: HTML with its quotes for mail, and its words alone for chat."""

import re

import lxml.html  # type: ignore[import-untyped]
from markupsafe import Markup

from relaykb.render.notices import Notice
from relaykb.render.week import WeekWords
from relaykb.schemas.settings import Settings
from relaykb.views.html import article, from_template


def page_notice(markdown: str, settings: Settings) -> Notice:
    page = article(markdown, words := WeekWords(settings))
    html = from_template("page.html", words, title=page.title, article=page)
    # In the text part that apprise makes, a <code> would break its line.
    html = re.sub("(?<!<pre>)<code>(.*?)</code>", r"<samp>\1</samp>", html)
    return Notice(f"relaykb · {page.title}", _as_text(page.body), html)


def _as_text(body: Markup) -> str:
    root = lxml.html.fragment_fromstring(body, create_parent="div")
    for mark in root.xpath(".//sup"):
        mark.drop_tree()
    lines = []
    for block in root.xpath(".//h2 | .//h3 | .//p | .//li | .//tr | .//pre"):
        if block.tag == "tr":
            lines.append(" | ".join(cell.text_content() for cell in block))
        elif block.tag == "li":
            depth = len(block.xpath("ancestor::li"))
            lines.append("  " * depth + "- " + block.text_content().strip().partition("\n")[0])
        else:
            lines.append("\n" * (block.tag != "pre") + "# " * block.tag.startswith("h") + block.text_content().strip())
    return "\n".join(lines).strip()
