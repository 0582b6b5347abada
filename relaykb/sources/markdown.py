"""HTML, foreign Markdown and plain text as the Markdown of a note."""

import re
from functools import cache
from typing import Any

from relaykb.schemas.sources import SourceError
from relaykb.sources.fields import printable, web_link
from relaykb.sources.merged_cells import unmerge
from relaykb.text.marks import ELEMENTS
from relaykb.text.superscripts import ORDINAL_ENDINGS, is_power

_UNREAD = ("img", "picture", "video", "audio", "svg", "iframe", "object", "button", "noscript", "template", "title")
_HARD_WRAP = re.compile(r"(?<=[^\s.!?:]) *\n *(?!https?:)(?=[a-z])")
_NEEDS_MENDING = re.compile(r"<table|<sup|line-through", re.IGNORECASE)
_READS_AS_A_MARK = re.compile(rf"<(?=/?(?i:{'|'.join(sorted(ELEMENTS))})[\s/>]|!--)|&(?=#?\w+;)|~(?=~)|(?<=~)~|%(?=%)")
_RAISED_NUMBER = re.compile(r"<sup>(-?\d{1,4})</sup>(?![.,]?\d)")


def from_html(html: str, base: str = "") -> str:
    converter = _converter()(
        base=base,
        bs4_options="lxml",
        heading_style="ATX",
        bullets="-",
        escape_asterisks=False,
        escape_underscores=False,
        table_infer_header=True,
        wrap=True,
        wrap_width=None,
    )
    page = f"<body>{printable(html)}"
    if _NEEDS_MENDING.search(page):
        page = _mended(page)
    markdown = _RAISED_NUMBER.sub(_as_power, printable(converter.convert(page)))
    return re.sub(r"\n\s*\n", "\n\n", markdown).strip()


def escaped(text: str) -> str:
    """So that it opens no tag, comment or striking out."""
    return _READS_AS_A_MARK.sub(r"\\\g<0>", text)


def mend(tree: Any) -> None:
    """Says with elements what an lxml tree says with attributes, since those are lost on the way to Markdown."""
    for element in tree.xpath("//*[contains(@style, 'line-through')]"):
        for part in element.xpath("descendant-or-self::*[self::td or self::th or self::li]") or [element]:
            struck = part.makeelement("del")
            struck.text, part.text = part.text, None
            struck.extend(list(part))
            part.append(struck)
    for label in tree.xpath("//sup/a | //a/sup"):
        # A raised link leads to a footnote, whatever number it follows.
        if label.text and label.text.strip().isdigit():
            label.text = f"[{label.text.strip()}]"
    unmerge(tree)


def _mended(page: str) -> str:
    from lxml import html  # type: ignore[import-untyped]

    tree = html.document_fromstring(page.encode(), parser=html.HTMLParser(encoding="utf-8", huge_tree=True))
    mend(tree)
    return str(html.tostring(tree, encoding="unicode"))


def _as_power(raised: re.Match[str]) -> str:
    before = raised.string[max(0, raised.start() - 8) : raised.start()]
    return f"^{raised[1]}" if is_power(before, raised[1]) else raised[0]


def from_markdown(text: str, base: str = "") -> str:
    """By way of HTML, which sheds its images, comments, tags, escapes and hard wraps."""
    from markdown_it import MarkdownIt

    return from_html(MarkdownIt().enable(["table", "strikethrough"]).render(text), base)


def from_text(text: object) -> str:
    return _HARD_WRAP.sub(" ", printable(text)).strip()


def html_tree(body: bytes, place: str) -> Any:
    """For GitHub's and arXiv's pages, which are in UTF-8."""
    from lxml import etree, html

    try:
        return html.document_fromstring(body, parser=html.HTMLParser(encoding="utf-8"))
    except etree.LxmlError:
        raise SourceError(f"{place} sent an empty page.") from None


@cache
def _converter() -> Any:
    from markdownify import MarkdownConverter

    class Converter(MarkdownConverter):
        options: dict[str, Any]

        def convert_a(self, el: Any, text: str, parent_tags: set[str]) -> str:
            href, label = el.get("href", ""), " ".join(text.split())
            link = "" if href.startswith("#") else web_link(href, self.options["base"])
            if not (link and label) or label == link or "_noformat" in parent_tags or "\n\n" in text.strip():
                return text
            return " " * text[0].isspace() + f"[{label}]({link})" + " " * text[-1].isspace()

        def convert_sup(self, el: Any, text: str, parent_tags: set[str]) -> str:
            """Unmarked, a power or a footnote would become the last digit of the number before it."""
            if not text.strip() or text in ORDINAL_ENDINGS:
                return text
            return f"^{text}" if "_noformat" in parent_tags else f"<sup>{text.strip()}</sup>" + " " * text[-1].isspace()

        def convert_sub(self, el: Any, text: str, parent_tags: set[str]) -> str:
            is_number = text.strip()[:1].isdigit() and "_noformat" not in parent_tags
            return f"<sub>{text.strip()}</sub>" + " " * text[-1].isspace() if is_number else text

        def convert_del(self, el: Any, text: str, parent_tags: set[str]) -> str:
            """Tildes cannot reach over a line's end, nor hold others."""
            words = text.strip()
            if not words or parent_tags & {"del", "s", "strike"}:
                return text
            if "\n" in words and "_inline" not in parent_tags:
                return f"\n\n<del>\n\n{words}\n\n</del>\n\n"
            # Between two digits, tildes may be a range.
            is_tight = str(el.previous_sibling or "")[-1:].isalnum() or "~" in words
            struck = f"<del>{words}</del>" if is_tight else f"~~{words}~~"
            return " " * text[0].isspace() + struck + " " * text[-1].isspace()

        convert_s = convert_strike = convert_del

        def convert_br(self, el: Any, text: str, parent_tags: set[str]) -> str:
            """In a cell or a heading, where a line cannot end."""
            return f"<br>{text}" if "_inline" in parent_tags and "_noformat" not in parent_tags else f"  \n{text}"

        def convert_p(self, el: Any, text: str, parent_tags: set[str]) -> str:
            if parent_tags & {"td", "th"}:
                return f"\n{text}\n"
            return str(super().convert_p(el, text, parent_tags))  # type: ignore[misc]

        def convert_div(self, el: Any, text: str, parent_tags: set[str]) -> str:
            if parent_tags & {"td", "th"}:
                return f"\n{text}\n"
            return str(super().convert_div(el, text, parent_tags))  # type: ignore[misc]

        def convert_td(self, el: Any, text: str, parent_tags: set[str]) -> str:
            lines = filter(None, map(str.strip, text.split("\n")))
            return " " + "<br>".join(lines).replace("|", "\\|") + " |"

        convert_th = convert_td

        def escape(self, text: str, parent_tags: set[str]) -> str:
            return escaped(text)

        def convert_math(self, el: Any, text: str, parent_tags: set[str]) -> str:
            """A formula that fits on the line, such as 2.5×, reads better as it looks than as TeX."""
            stacked = el.find(["msup", "msub", "msubsup", "mfrac", "msqrt"])
            return f"${el['alttext']}$" if stacked and el.get("alttext") else text

    for tag in (*_UNREAD, "annotation", "annotation_xml"):
        setattr(Converter, f"convert_{tag}", lambda *_, **__: "")
    return Converter
