from datetime import UTC, datetime

import pytest

from relaykb.engines.profiles import SMALL
from relaykb.schemas.claims import Note
from relaykb.stories.windows import ItemText, windows_of


def passages(text):
    note = Note.of("a.md", text, datetime(2026, 3, 2, tzinfo=UTC))
    source = ItemText(note, note.date.date(), 0, len(text), "Loam", None)
    return [[one.words for one in window.shown] for window in windows_of([source], SMALL, "en")]


def paragraph(name):
    return " ".join(f"{name} has sold {n} ferries to the ports of the north coast." for n in range(10, 25))


def test_a_title_and_its_lead_are_read_with_the_paragraph_after_them():
    lead = "The yard has had its best year since it was founded, with more orders than it can fill."
    first, second = passages("\n\n".join(["# Loam grows", lead, paragraph("Loam"), paragraph("Tarn")]))
    assert first[:2] == ["Loam grows", lead]
    assert (" ".join(first[2:]), " ".join(second)) == (paragraph("Loam"), paragraph("Tarn"))


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("Its yield - the share of good cells - is running at 50%.", 1),
        ("What is new - Loam runs on ARM - Tarn has a cache", 3),
        ("What is new • runs on ARM • has a cache", 3),
    ],
)
def test_a_dash_within_a_sentence_does_not_part_it_from_its_subject(text, count):
    assert list(map(len, passages(text))) == [count]
