from io import BytesIO
from zipfile import ZipFile

import pytest

from relaykb.sources.word import read_docx

SPACES = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math"'
)
STYLES = (
    '<w:style w:type="character" w:styleId="Aside"><w:rPr><w:vanish/></w:rPr></w:style>'
    '<w:style w:type="character" w:styleId="Draft"><w:basedOn w:val="Aside"/></w:style>'
    '<w:style w:type="paragraph" w:styleId="Prompt"><w:rPr><w:vanish w:val="1"/></w:rPr></w:style>'
)


def read(paragraph):
    with ZipFile(data := BytesIO(), "w") as archive:
        body = f"<w:p>{run('Before.')}</w:p><w:p>{paragraph}</w:p>"
        archive.writestr("word/document.xml", f"<w:document {SPACES}><w:body>{body}</w:body></w:document>")
        archive.writestr("word/styles.xml", f"<w:styles {SPACES}>{STYLES}</w:styles>")
    return read_docx(data.getvalue(), "it").body.removeprefix("Before.").strip()


def run(text, properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>"


def m(name, *parts):
    inner = "".join(part if part[0] == "<" else f"<m:r><m:t>{part}</m:t></m:r>" for part in parts)
    return f"<m:{name}>{inner}</m:{name}>"


@pytest.mark.parametrize(
    ("parts", "text"),
    [
        (["≤", "1", "5"], "≤15"),
        (["3×", m("sSup", m("e", "10"), m("sup", "-", "4"))], "3×10^-4"),
        ([m("sSub", m("e", "P"), m("sub", "max")), "=9"], "P_max=9"),
        (["2", m("f", m("num", "1"), m("den", "3"))], "2 1/3"),
        ([m("f", m("num", "a+1"), m("den", m("rad", m("deg"), m("e", "2"))))], "(a+1)/(√2)"),
        ([m("d", m("dPr", '<m:begChr m:val="["/>'), m("e", "0,1"))], "[0,1)"),
        ([m("sSup", m("e", "2"), m("sup", "8")), "5"], "2^8 5"),
        (["7", f"<w:del>{m('r', m('t', '0'))}</w:del>"], "7"),
    ],
)
def test_an_equation_is_read_in_its_sentence(parts, text):
    assert read(run("It is ") + m("oMath", *parts) + run(" now.")) == f"It is {text} now."


def test_an_equation_on_a_line_of_its_own_is_read():
    assert read(m("oMathPara", m("oMath", "a=1"), m("oMath", "2b=3"))) == "a=1; 2b=3"


@pytest.mark.parametrize(
    ("paragraph", "text"),
    [
        (run("Shown") + run(" 9 ms", "<w:vanish/>"), "Shown"),
        (run("Shown") + run(" 9 ms", '<w:rStyle w:val="Draft"/>'), "Shown"),
        ('<w:pPr><w:pStyle w:val="Prompt"/></w:pPr>' + run("9 ms"), ""),
        (run("Shown", '<w:rStyle w:val="Aside"/><w:vanish w:val="false"/>'), "Shown"),
        ("<w:pPr><w:rPr><w:vanish/></w:rPr></w:pPr>" + run("Shown"), "Shown"),
    ],
)
def test_hidden_text_is_not_read(paragraph, text):
    assert read(paragraph) == text
