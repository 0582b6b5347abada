import threading
from types import SimpleNamespace

import pytest

from relaykb.cli import tour
from relaykb.demo.preview import Recording, replay
from relaykb.engines.base import Progress
from relaykb.engines.installing import MB, Download
from relaykb.schemas.errors import EngineError


def test_the_recording_fits_the_prompts_and_its_brief_is_shown_and_labelled_during_the_set_up(monkeypatch, capsys):
    """If this fails after a change to a prompt or a shift, run: python -m relaykb.demo.record"""
    recording, shown, show = Recording.bundled(), threading.Event(), tour._print_above_bars
    monkeypatch.setattr(tour, "_print_above_bars", lambda what: show(what) or ("Ctrl-C" in str(what) and shown.set()))
    set_up = SimpleNamespace(downloads=lambda: [Download("a model", 900 * MB)], run=lambda progress: shown.wait(120))
    tour._set_up_behind_preview(set_up, Progress())
    out, err = capsys.readouterr()
    assert err == ""
    out = " ".join(out.split())
    in_order = ["900 MB", "from recorded answers", recording.model, "Unique prompts", "end of the recorded", "Ctrl-C"]
    assert (places := [out.index(words) for words in in_order]) == sorted(places)


def test_nothing_stands_in_for_what_the_recording_lacks(tmp_path):
    recording = Recording.bundled()
    del recording.answers[next(iter(recording.answers))]
    with pytest.raises(EngineError, match=r"relaykb\.demo\.record"):
        replay(recording, tmp_path)
