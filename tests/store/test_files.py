import os
from datetime import UTC, datetime

import pytest

from relaykb.store.files import LARGEST_NOTE, read_note
from tests.support import day


def read(folder, name, content):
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
        ("a.md", "", day(9)),
    ],
)
def test_the_date_comes_from_the_name_else_the_front_matter_else_the_file(tmp_path, name, front, expected):
    assert read(tmp_path, name, f"---\ndate: {front}\n---\nText").date == expected


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("延迟很低".encode("gbk"), "UTF-8"),
        (b"PK\x03\x04\x00\x00", "binary"),
        (b"x" * (LARGEST_NOTE + 1), "limit of 5 MB"),
        ("---\ndate: 03/05/2026\n---\n", "more than one day"),
    ],
    ids=["gbk", "binary", "large", "ambiguous date"],
)
def test_a_file_that_cannot_be_read_gets_its_cause(tmp_path, content, cause):
    assert cause in read(tmp_path, "a.md", content).reason
