from unittest.mock import Mock

from relaykb.schemas.sources import SourceError
from relaykb.stories.arrivals import not_read, store_notes
from tests.support import day


def test_a_refused_pdf_is_named_each_time_but_converted_again_only_once_it_changes(relay, monkeypatch):
    monkeypatch.setattr("relaykb.store.inboxes.CLOCK_TICK_NS", -(10**9))
    monkeypatch.setattr("relaykb.sources.documents.read_packed", convert := Mock(side_effect=SourceError("too slow")))
    (file := relay.kb.root / "inbox/jay/a.pdf").parent.mkdir(exist_ok=True)
    file.write_bytes(b"%PDF-1")
    for look in (not_read, store_notes, not_read):
        assert [problem.reason for problem in look(relay.kb, day(1))] == ["too slow"]
    assert convert.call_count == 1
    file.write_bytes(b"%PDF-1.4")
    assert store_notes(relay.kb, day(1)) and convert.call_count == 2
