import pytest

from relaykb import demo
from relaykb.engines.rules import RulesEngine
from relaykb.schemas.errors import UsageError


def test_an_interrupted_demo_goes_on_in_its_folder_and_repeats_no_shift(tmp_path, monkeypatch):
    def interrupt(*given):
        raise KeyboardInterrupt

    kb = demo.open_or_create(demo.default_folder(tmp_path))
    demo.play(kb, RulesEngine(), demo.DAYS[0])
    with monkeypatch.context() as patched, pytest.raises(KeyboardInterrupt):
        patched.setattr(demo, "run_check", interrupt)
        demo.play(kb, RulesEngine(), demo.DAYS[1])

    again = demo.open_or_create(demo.default_folder(tmp_path))
    assert (again.root, demo.days_left(again)) == (kb.root, demo.DAYS[1:])
    assert [run.id for day in demo.DAYS[1:] for run in demo.play(again, RulesEngine(), day)] == [3, 4, 5]

    assert demo.default_folder(tmp_path).name == "relaykb-demo-2"
    with pytest.raises(UsageError, match="not empty"):
        demo.open_or_create(kb.root)


def test_a_second_demo_leaves_the_folder_of_one_that_is_running(tmp_path):
    kb = demo.open_or_create(demo.default_folder(tmp_path))
    with kb.lock(demo.RUNNING):
        assert demo.default_folder(tmp_path).name == "relaykb-demo-2"
    assert demo.default_folder(tmp_path).name == "relaykb-demo"
