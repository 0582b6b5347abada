"""A note gives the same claims however it was saved."""

from datetime import UTC

import pytest

from relaykb.engines.base import RulesEngine
from relaykb.store.files import read_note
from relaykb.stories.extract import extract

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
    return [(c.kind, c.subject, c.metric, c.value, c.unit, c.date, c.evidence.line) for c in extraction.claims]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        pytest.param("a.md", "\ufeff" + NOTE, id="BOM"),
        pytest.param("a.md", NOTE.replace("\n", "\r\n"), id="CRLF"),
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
