"""A Word document as its reader sees it. mammoth alone would give its hidden text, and drop its equations."""

import re
from io import BytesIO
from itertools import pairwise
from typing import Any
from zipfile import ZipFile

import mammoth  # type: ignore[import-untyped]
from lxml import etree  # type: ignore[import-untyped]

from relaykb.schemas.sources import Posting, SourceError
from relaykb.sources.markdown import from_html
from relaykb.sources.packed import is_xml, unzipped

_TEXT_PARTS = re.compile(r"word/(?:document|footnotes|endnotes)\d*\.xml")
_ONE_TERM = re.compile(r"[-−]?\d+(?:\.\d+)?|\w|[^\W\d]+|\([^()]*\)")
_OFF = ("0", "false", "off")


def read_docx(data: bytes, place: str) -> Posting:
    archive, copy = unzipped(data, place), BytesIO()
    styles = etree.fromstring(archive.read("word/styles.xml") if "word/styles.xml" in archive.namelist() else "<none/>")
    hiding = _hiding_styles(styles)
    with ZipFile(copy, "w") as seen:
        for name in filter(is_xml, archive.namelist()):
            part = archive.read(name)
            seen.writestr(name, _as_seen(part, hiding) if _TEXT_PARTS.fullmatch(name) else part)
    html = mammoth.convert_to_html(copy, style_map="p[style-name='Title'] => h1:fresh", convert_image=lambda image: [])
    if not (body := from_html(html.value)):
        raise SourceError(f"{place} has no text. If it is a scan, run OCR on it first.")
    return Posting(body=body)


def _as_seen(part: bytes, hiding: set[str | None]) -> bytes:
    root = etree.fromstring(part, etree.XMLParser(huge_tree=True))
    for run in [run for run in root.iter("{*}r") if _is_hidden(run, hiding)]:
        run.getparent().remove(run)
    word = f"{{{etree.QName(root).namespace}}}"
    for name in ("oMathPara", "oMath"):
        for equation in list(root.iter(f"{{*}}{name}")):
            etree.SubElement(run := etree.Element(f"{word}r"), f"{word}t").text = _linear(equation)
            equation.getparent().replace(equation, run)
    return bytes(etree.tostring(root))


def _hiding_styles(styles: Any) -> set[str | None]:
    by_id = {style.xpath("string(@*[local-name()='styleId'])"): style for style in styles.iter("{*}style")}

    def hides(style: Any, depth: int = 0) -> bool:
        if style is None or depth > 20:
            return False
        own = _value(style, "rPr/vanish")
        return hides(by_id.get(_value(style, "basedOn")), depth + 1) if own is None else own not in _OFF

    return {name for name, style in by_id.items() if hides(style)}


def _is_hidden(run: Any, hiding: set[str | None]) -> bool:
    if (own := _value(run, "rPr/vanish")) is not None:
        return own not in _OFF
    paragraph = next(run.iterancestors("{*}p"), run)
    return not hiding.isdisjoint([_value(run, "rPr/rStyle"), _value(paragraph, "pPr/pStyle")])


def _value(element: Any, path: str, default: str | None = None) -> str | None:
    """Of a property. One that is there without a value has an empty one."""
    found = element.find("/".join(f"{{*}}{step}" for step in path.split("/")))
    return default if found is None else str(found.xpath("string(@*[local-name()='val'])"))


def _linear(math: Any) -> str:
    """An equation as it is typed on one line, so that no two of its numbers run together."""

    def part(name: str, mark: str = "") -> str:
        text = "".join(map(_linear, math.iterfind(f"{{*}}{name}")))
        return text and mark + (text if _ONE_TERM.fullmatch(text) else f"({text})")

    def joined(name: str, separator: str | None) -> str:
        return (separator or "").join(map(_linear, math.iterfind(f"{{*}}{name}")))

    match etree.QName(math).localname:
        case "t":
            return str(math.text or "")
        case "del":
            return ""
        case "f":
            return f"{part('num')}/{part('den')}"
        case "sSup" | "sSub" | "sSubSup":
            return joined("e", "") + part("sub", "_") + part("sup", "^")
        case "sPre":
            return part("sub", "_") + part("sup", "^") + joined("e", "")
        case "rad":
            return f"{part('deg', '^')}√{part('e')}"
        case "d":
            opening, between, closing = (
                _value(math, f"dPr/{name}Chr", usual) for name, usual in (("beg", "("), ("sep", "|"), ("end", ")"))
            )
            return f"{opening}{joined('e', between)}{closing}"
        case "nary":
            return f"{_value(math, 'naryPr/chr', '∫')}{part('sub', '_')}{part('sup', '^')} {joined('e', '')}"
        case "limLow" | "limUpp":
            return joined("e", "") + part("lim", "_" if math.tag.endswith("Low") else "^")
        case "func":
            return f"{joined('fName', '')} {joined('e', '')}"
        case "oMathPara" | "eqArr" | "m" | "mr":
            return "; ".join(filter(None, map(_linear, math)))
    text = ""
    for last, child in pairwise([math, *math]):
        is_typed = last.tag == child.tag and child.tag.endswith("}r")
        more = _linear(child)
        text += " " * (text[-1:].isdigit() and more[:1].isdigit() and not is_typed) + more
    return text
