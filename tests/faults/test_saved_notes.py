"""A note gives the same claims however it was saved."""

import re
from datetime import UTC
from io import BytesIO
from zipfile import ZipFile

import pytest

from relaykb.engines.rules import RulesEngine
from relaykb.sources.saved import read_note
from relaykb.stories.extract import extract
from tests.sources.support import pdf
from tests.support import problems

NOTE = """---
date: 2026-05-02
---
## 推理引擎

Loam 的延迟为 12.5 ms, 吞吐为 9,400 tok/s(A100); Tarn 的准确率为 71%.

| 模型 | 显存 |
| --- | --- |
| Basalt | 24 GB |

- Flint: 价格为 $0.4, 见 arXiv:2501.01234
"""


def widened(characters):
    front, body = NOTE.rsplit("---\n#", 1)
    return f"{front}---\n#{body.translate({ord(narrow): ord(narrow) + 0xFEE0 for narrow in characters})}"


def facts(folder, name, text):
    (folder / name).write_bytes(text.encode())
    [extraction] = extract([read_note(folder / name, name, "jay", UTC)], RulesEngine())
    found = (one for claim in extraction.claims for one in claim.by_figure())
    return [(c.kind, c.subject, c.metric, c.value, c.unit, c.date, c.evidence.line) for c in found]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        pytest.param("a.md", "\ufeff" + NOTE, id="BOM"),
        pytest.param("a.md", NOTE.replace("\n", "\r\n"), id="CRLF"),
        pytest.param("a.md", re.sub("## |Loam|9,400|24 GB", "\x1b[1;32m\\g<0>\x1b(B\x1b[m", NOTE), id="colours"),
        pytest.param("a.md", NOTE.replace("Tarn", "\x1b]8;;file:///t\x07Tarn\x1b]8;;\x07"), id="a terminal's link"),
        pytest.param("a.md", NOTE.replace("2026-05-02", "2026年5月2日"), id="Chinese date"),
        pytest.param("a.md", NOTE.replace("2026-05-02", "2 May 2026"), id="English date"),
        pytest.param("a.md", widened("();:%").replace(", ", "，"), id="full-width punctuation"),
        pytest.param("a.md", widened("0123456789"), id="full-width digits"),
        pytest.param("a.md", widened("0123456789(),;:%.$"), id="both"),
        pytest.param("我的 笔记 (2).md", NOTE, id="name"),
    ],
)
def test_the_claims_are_those_of_the_clean_note(tmp_path, name, text):
    clean = facts(tmp_path, "clean.md", NOTE)
    assert [value for _, _, _, value, *_ in clean if value] == [12.5, 9400, 71, 24, 0.4]
    assert facts(tmp_path, name, text) == clean


IMAGE = "data:image/png;base64," + "iVBO+55GW/9ms+" * 2000
FIRST, SECOND = "Loam has a latency of 12 ms.", "Tarn has a price of $4."
CODE = "```\nsleep 30s\n```"


def docx(*paragraphs):
    body = "".join(f"<p><r><t>{text}</t></r></p>" for text in paragraphs)
    struck = "<p><r><rPr><strike/></rPr><t>Flint has 9B parameters.</t></r></p>"
    space = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    with ZipFile(data := BytesIO(), "w") as archive:
        archive.writestr("word/document.xml", f'<document xmlns="{space}"><body>{body}{struck}</body></document>')
    return data.getvalue()


SAVED = {
    "export.md": f"{FIRST}\n\n![][image1]\n\n{SECOND}\n\n[image1]: <{IMAGE}>",
    "inline.md": f"{FIRST} ![chart]({IMAGE}) {SECOND}",
    "tag.md": f'{FIRST}\n<img width="5" src="{IMAGE}">\n{SECOND}',
    "chat.md": f"Here it is:\n\n```markdown\n{FIRST}\n\n{CODE}\n\n{SECOND}\n```\n",
    "chat with a date.md": f"````md\n---\ndate: 2026-05-01\n---\n{FIRST}\n\n{CODE}\n\n{SECOND}\n````\n",
    "example.md": f"{FIRST}\n\n```markdown\nFlint has 9B parameters.\n```\n\n{SECOND}",
    "export.html": f"<html><style>p {{margin: 5px}}</style><p>{FIRST}<img src='{IMAGE}'><ul><li>{SECOND}</html>",
    "fragment.htm": f"<p>{FIRST}</p><p>{SECOND}</p>",
    "page.txt": f"<!DOCTYPE html><html><style>p {{width: 90%}}</style><p>{FIRST}<p>{SECOND}</html>",
    "letter.eml": f"Subject: News\n\n{FIRST}\n\n{SECOND}\n",
    "notepad.txt": f"{FIRST}\r\n\r\n{SECOND}".encode("utf-16"),
    "vault.md": f"{FIRST} %%Flint has 9B parameters.%%\n\n<!--\n\nFlint has 7B parameters.\n-->\n{SECOND}",
    "paper.pdf": pdf([FIRST, SECOND]),
    "word.docx": docx(FIRST, SECOND),
}


@pytest.mark.parametrize("name", SAVED)
def test_every_kind_of_file_gives_its_figures_and_quotes_that_verify(relay, model, name):
    content = SAVED[name]
    (relay.kb.root / f"inbox/jay/2026-05-01 {name}").write_bytes(content.encode() if type(content) is str else content)
    relay.shift(1, model.engine())
    claims = [one for change in relay.changes() for c in change.action.claims for one in c.by_figure() if one.value]
    assert sorted((c.subject, c.value, c.evidence.quote) for c in claims) == [("Loam", 12, FIRST), ("Tarn", 4, SECOND)]
    assert problems(relay.kb.root) == []
    if name.endswith(".md"):
        assert all(content[c.evidence.start : c.evidence.end] == c.evidence.quote for c in claims)


TABLE = "Model\tMemory (GB)\tLatency\nBasalt\t24.5\t1,200 ms\nFlint\t16\t31 ms\n"


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(TABLE.replace("\nFlint", "\n\t\t\nFlint"), id="empty row"),
        pytest.param(TABLE.replace(" (GB)", "").replace("\nBasalt", "\n\tGB\t\nBasalt"), id="row of units"),
        pytest.param(TABLE.replace("Latency", "Latency\tRemarks").replace("ms\n", "ms\t\n"), id="empty column"),
        pytest.param(re.sub(r"[^\t\n]+", r'"\g<0>"', TABLE), id="quoted cells"),
    ],
)
def test_a_table_from_a_spreadsheet_reaches_the_model_with_its_columns_units_and_rows(tmp_path, model, text):
    (file := tmp_path / "a.tsv").write_text(text, encoding="utf-8")
    extract([read_note(file, file.name, "jay", UTC)], model.engine())
    [request] = model.asked("Reading")
    *units, first, second = (row.strip(" |") for row in request.passages.values())
    assert (first, second) == ("Basalt | 24.5 | 1,200 ms", "Flint | 16 | 31 ms")
    memory = "Memory" if units == ["GB"] else "Memory (GB)"
    assert f"Columns: Model | {memory} | Latency" in request.story.replace('"', "")
