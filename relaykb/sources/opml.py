"""Lists of feeds, as other readers exchange them."""

import re
from collections.abc import Sequence
from xml.etree.ElementTree import Element, ParseError, SubElement, indent, tostring

from defusedxml import DefusedXmlException, ElementTree

from relaykb.schemas.settings import Source
from relaykb.schemas.sources import SourceError
from relaykb.sources.fields import line

_ENCODING = re.compile(rb"\s*<\?xml[^>]*encoding=[\"']([\w-]+)")
_BARE_AMPERSAND = re.compile(r"&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[0-9A-Fa-f]+);)")


def read_opml(data: bytes) -> list[tuple[str, str]]:
    """Each feed's name and address, once, in the file's order."""
    try:
        # Many exporters leave the "&" of an address unescaped.
        root = ElementTree.fromstring(_BARE_AMPERSAND.sub("&amp;", _decoded(data).lstrip()))
    except DefusedXmlException:
        raise SourceError("The OPML file declares XML entities, which no list of feeds needs.") from None
    except (ParseError, ValueError, LookupError) as error:
        raise SourceError(f"The OPML file is not readable XML: {error}. Export it again from your reader.") from None
    if root.tag.rpartition("}")[2].lower() != "opml":
        raise SourceError("The file is XML, but not OPML. To add a single feed, use `relaykb source add`.")
    found: dict[str, str] = {}
    for outline in root.iter():
        said = {name.lower(): line(value) for name, value in outline.attrib.items()}
        if url := said.get("xmlurl"):
            found.setdefault(url, said.get("title") or said.get("text", ""))
    return [(name, url) for url, name in found.items()]


def write_opml(sources: Sequence[Source]) -> str:
    root = Element("opml", version="2.0")
    SubElement(SubElement(root, "head"), "title").text = "relaykb sources"
    body = SubElement(root, "body")
    agents = dict.fromkeys(source.agent for source in sources)
    groups = {agent: SubElement(body, "outline", text=agent, title=agent) for agent in agents}
    for source in sources:
        name = line(source.label)
        SubElement(groups[source.agent], "outline", type="rss", text=name, title=name, xmlUrl=source.url)
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'


def _decoded(data: bytes) -> str:
    """The XML parser knows no Chinese encoding. What is labelled GB2312 is mostly its superset."""
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        return data.decode("utf-16")
    encoding = declared[1].decode().lower() if (declared := _ENCODING.match(data)) else "utf-8-sig"
    return data.decode("gb18030" if encoding in ("gb2312", "gbk") else encoding)
