import os
from datetime import UTC, datetime

import pytest

from relaykb.sources.saved import read_note
from relaykb.store.files import LARGEST_NOTE
from relaykb.text.dates import front_matter
from tests.support import day


def read(folder, name, content):
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    os.utime(folder / name, (day(9).timestamp(),) * 2)
    return read_note(folder / name, name, "jay", UTC)


def test_a_bom_and_windows_line_ends_make_no_new_revision(tmp_path):
    assert read(tmp_path, "a.md", "\ufeffone\r\ntwo\r\n") == read(tmp_path, "a.md", "one\ntwo\n")


@pytest.mark.parametrize(
    ("name", "front", "expected"),
    [
        ("2026-05-02-1245-a.md", "2026-05-07", day(2, 12, 45)),
        ("2026-05-02T1245-a.md", "", day(2, 12, 45)),
        ("2026-05-02_a.md", "", day(2, 0, 0)),
        ("2026-05-02-2501.01234.md", "", day(2, 0, 0)),
        ("2026年5月2日 笔记.md", "", day(2, 0, 0)),
        ("a.md", "2026-05-03", day(3, 0, 0)),
        ("a.md", "'May 3, 2026'", day(3, 0, 0)),
        ("a.md", "2026年5月3日", day(3, 0, 0)),
        ("a.md", "2026-05-03T10:00:00+08:00", day(3, 2, 0)),
        ("a.md", "23/05/2026", datetime(2026, 5, 23, tzinfo=UTC)),
        ("a.md", "2026-05-03 # published", day(3, 0, 0)),
        ("2026-05-04/a.md", "2026-05-03", day(3, 0, 0)),
        ("2026-05-04/a.md", "", day(4, 0, 0)),
        ("2026-05-01 export/2026/05/04/notes/a.md", "", day(4, 0, 0)),
        ("2026/05/04.md", "", day(4, 0, 0)),
        ("May 4th, 2026.md", "", day(4, 0, 0)),
        ("23.05.2026 meeting.md", "", day(23, 0, 0)),
        ("03-05-2026.md", "2026-05-03", day(3, 0, 0)),
        ("Marlin 2 2026.md", "", day(9)),
        ("a.md", "", day(9)),
    ],
)
def test_the_date_comes_from_the_name_the_front_matter_the_folder_or_the_file(tmp_path, name, front, expected):
    assert read(tmp_path, name, f"---\ndate: {front}\n---\nText").date == expected


@pytest.mark.parametrize(
    "front",
    [
        "---\ntitle: 'Loam: it''s out'\ncreated: 2026-05-03T00:00\n---",
        "---\ntitle: Loam: it's out\ndate: 2026-05-03 # published\n---",
        "---\n\ntitle: >\n  Loam:\n  it's out\ntags:\n  - a\nDate created: May 3, 2026\n---",
        f'---\ntitle: "Loam: it\'s out"\ncreated: {day(3, 0, 0).timestamp():.0f}000\n---',
        '+++\ntitle = "Loam: it\'s out" # a draft\ndate = 2026-05-03T08:00:00+08:00\n[extra]\ndate = 1\n+++',
    ],
)
def test_front_matter_is_yaml_or_toml(tmp_path, front):
    note = read(tmp_path, "a.md", f"{front}\nText")
    fields, start = front_matter(note.text)
    assert (note.date, fields["title"], note.text[start:]) == (day(3, 0, 0), "Loam: it's out", "Text")


def test_a_saved_page_has_its_address_and_an_old_one_its_date(tmp_path):
    head = (
        "<link rel=canonical href='https://lab.example/loam'><meta property=article:published_time content=2025-01-02>"
    )
    article = "<p>Loam has a latency of 12 ms, which we measured on three days and with three loads.</p>" * 3
    page = f"<html><head>{head}</head><body><nav>Top 10</nav><article>{article}</article><script>a = 5</script></html>"
    note = read(tmp_path, "Loam.html", page)
    assert (front_matter(note.text)[0]["url"], note.date.year) == ("https://lab.example/loam", 2025)
    assert ("12 ms" in note.text, "Top 10" in note.text, "a = 5" in note.text) == (True, False, False)


def test_images_do_not_count_towards_the_limit(tmp_path):
    note = read(tmp_path, "a.md", f"One.\n\n![](data:image/png;base64,{'A' * LARGEST_NOTE})\n\nTwo.")
    assert note.text == "One.\n\n\n\nTwo.\n"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *(("Loam 的延迟为 12 ms。\n", one) for one in ("gbk", "utf-16", "utf-16-le", "utf-16-be")),
        *((one, "cp1252") for one in ("It costs £40.", "Café – “5 µm” at 40 °C", "Müller pays 12,5 €")),
        ("¡Ánimo! Le coût a été « déjà » payé ···· £\xa040 for 5 m³.", "cp1252"),
        ("발전소의 용량은 640 MW라고 회사가 밝혔다.", "cp949"),
        ("# coding: cp1252\nIt’s a café.", "utf-8"),
    ],
)
def test_the_encoding_makes_no_difference(tmp_path, text, encoding):
    assert read(tmp_path, "a.md", text.encode(encoding)).text == text


@pytest.mark.parametrize(
    ("name", "content", "row"),
    [
        ("a.csv", "模型,延迟\r\n青岚,12".encode("gbk"), "| 青岚 | 12 |"),
        ("a.tsv", "Model;Latency\nLoam;12", "| Loam | 12 |"),
        ("commas.txt", "Model,Stars,Latency\r\nLoam,120,300\r\n,,\r\nTarn,,45 ms\r\n", "| Loam | 120 | 300 |"),
        ("semicolons.txt", 'Results\n\n模型;价格\n"Loam; large";1,5\nTarn;€2', "| Loam; large | 1,5 |"),
        ("tab.tsv", 'Model\tRemark\tLatency\nLoam\t"was\t40"\t12', "| Loam | was 40 | 12 |"),
        ("break.txt", 'Model\tLatency\n"Loam\n2"\t12', "| Loam 2 | 12 |"),
    ],
)
def test_a_spreadsheets_export_becomes_a_table_whatever_its_name(tmp_path, name, content, row):
    assert row in read(tmp_path, name, content).text.split("\n")


REFUSED = [
    ("binary", b"PK\x03\x04\x00\x00", "binary"),
    ("large.md", b"x" * (LARGEST_NOTE + 1), "limit of 5 MB"),
    ("a.md", "---\ndate: 03/05/2026\n---\n", "more than one day"),
    ("b.md", "---\ncreated: 03/05/2026\n---\n", "more than one day"),
    ("03-05-2026/a.md", "Text", "more than one day"),
    ("code.md", "```python\nlatency = 12\n```\n", "block of code"),
    ("rich.txt", r"{\rtf1\ansi{\fonttbl\f0 Helvetica;} Text}", "Save it as DOCX"),
    ("torn.md", "延迟很低，吞吐很高。".encode() * 9 + b"\xff ok", "encoding"),
    (
        "quotes.md",
        ("The firm’s plant is running, and was finished in the spring of last year. " * 3).encode("gbk"),
        "UTF-8",
    ),
    ("russian.md", "Мощность станции составляет 640 МВт.".encode("cp1251"), "UTF-8"),
    ("a.xls", "Text", "Save it as XLSX"),
    ("a.PNG", b"\x89PNG", "OCR"),
    ("a.json", '{"latency": 12}', "end its name in .txt"),
    ("a.docx", "Text", "damaged DOCX"),
    ("a.pdf", "Text", "damaged PDF"),
    ("a.html", "<html><script>a()</script></html>", "no article"),
    ("c.md", "```\nLoam takes 12 ms.\n```", "block of code"),
]


@pytest.mark.parametrize(("name", "content", "cause"), REFUSED, ids=[name for name, *_ in REFUSED])
def test_a_file_that_cannot_be_read_gets_its_cause(tmp_path, name, content, cause):
    assert cause in read(tmp_path, name, content).reason


@pytest.mark.parametrize(
    "text",
    [
        "Loam has 1,200 users\nTarn has 3,400 users",
        "Cloudberry price, Oslo\n$2,400 a month for one H100.",
        "# Loam\n\n新版本发布,性能提升\nLoam 的吞吐为 9,400 tok/s\nTarn 的吞吐为 8,100 tok/s",
        "Loam raised its price, sources say\n$2.40, up from last month\n$2.10, as before",
        "Launched on May 3, 2026\nPriced on May 9, 2026",
        "# Loam, again\nIt serves 9,400\nIt served 8,100",
        "Loam is out, at last.\nIt takes 12 ms, or less.",
        '"It is fast,\nand small"\n\nModel\tLatency\n"Loam"\t"12"',
        'Model\tScreen\tLatency\nLoam\t13"\t12\nTarn\t15"\t30',
    ],
)
def test_commas_and_quotation_marks_alone_make_no_spreadsheet(tmp_path, text):
    assert read(tmp_path, "a.txt", text).text == text
