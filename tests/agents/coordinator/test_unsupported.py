import json

import pytest
from typer.testing import CliRunner

from relaykb.agents.coordinator.unsupported import find_unsupported
from relaykb.cli import app
from relaykb.engines.base import Failure, Odds, Progress, RulesEngine
from relaykb.engines.checker import LocalChecker, checker_for
from relaykb.engines.profiles import LARGE, SMALL
from relaykb.recall.names import ChineseName
from relaykb.recall.support import Backed, Entails, faults
from relaykb.schemas.errors import EngineError
from relaykb.schemas.settings import EngineSettings
from tests.support import FixedOdds, ScriptedEngine, checked_by, note

SOURCES = [
    note("# Loam\n\nLoam answers in 12 ms. It was built in Oslo.\n\nThe ferry stops in June.", "loam.md"),
    note("| Index | Memory |\n| --- | --- |\n| Tarn | 4 GB |", "tarn.md"),
]


def found(text, engine=None):
    return find_unsupported([note(text, "brief.md")], SOURCES, engine or RulesEngine())


def test_a_flag_has_the_sentence_and_then_the_nearest_quote():
    [flag], _ = found("# Today\n\nLoam answers in 12 ms.[^1] Tarn needs 6 GB of memory.")
    assert [at.quote for at in flag.evidence[:2]] == ["Tarn needs 6 GB of memory.", "| Tarn | 4 GB |"]
    assert (flag.kind, flag.message) == (
        "unsupported",
        "The sources do not support this sentence: its quotes do not say 6 GB.",
    )


def test_a_sentence_of_which_no_source_speaks_is_flagged():
    assert [flag.cause for flag in found("Bees dance slowly when cold.")[0]] == ["unsourced"]


def test_a_sentence_gets_more_quotes_before_it_fails():
    class NeedsBoth:
        def odds(self, pairs):
            return [Odds("12 ms" in source and "Oslo" in source, 0) for source, _ in pairs]

    assert found("Loam, built in Oslo, answers in 12 ms.", checked_by(NeedsBoth())) == ([], [])


def test_without_a_checker_the_model_judges_and_gives_its_reason():
    engine = ScriptedEngine(Entails, {"beyond": "June is when it stops", "verdict": "unsupported"})
    [flag], _ = found("The ferry starts in June.", engine)
    assert "June is when it stops" in flag.message


def test_a_sentence_that_got_no_verdict_is_neither_flagged_nor_passed():
    class Silent(RulesEngine):
        def ask(self, task, questions):
            return [Failure("no answer")] * len(questions)

    flags, [problem] = found("The ferry starts in June.", Silent())
    assert (flags, str(problem)) == ([], "brief.md:1: no answer")


@pytest.mark.parametrize(("chinese", "is_kept"), [("远帆", True), ("青禾", False)])
def test_a_name_may_translate_one_of_the_quote(chinese, is_kept):
    engine = checked_by(FixedOdds(1), ScriptedEngine(ChineseName, {"chinese": chinese}))
    assert (faults(engine, [Backed("It is a chip from Sailcraft.", "这是远帆的芯片。")]) == [None]) == is_kept


def test_lint_checks_a_file_against_a_folder_that_may_hold_it(tmp_path):
    (tmp_path / "source.md").write_text("Loam answers in 12 ms.", encoding="utf-8")
    (brief := tmp_path / "brief.md").write_text("Loam answers in 15 ms.", encoding="utf-8")
    result = CliRunner().invoke(app, ["lint", str(brief), "--against", str(tmp_path), "--json"])
    assert (result.exit_code, [flag["kind"] for flag in json.loads(result.stdout)]) == (1, ["unsupported"])
    assert "only the figures and names" in result.stderr


def test_the_checker_is_bundled_for_a_small_model_and_the_model_stands_in_if_it_cannot_be_had(tmp_path, monkeypatch):
    monkeypatch.delenv("RELAYKB_CHECKER")
    assert [bool(checker_for(EngineSettings(), profile, Progress())) for profile in (SMALL, LARGE)] == [True, False]
    (tmp_path / "config.json").write_text("{}")
    assert LocalChecker(Progress(), may_fail=True, name=str(tmp_path)).odds([("a", "b")]) is None
    with pytest.raises(EngineError, match="no deberta-v2 model"):
        LocalChecker(Progress(), may_fail=False, name=str(tmp_path)).odds([("a", "b")])


@pytest.mark.real_engine
def test_the_bundled_checker_sees_that_two_figures_have_swapped_owners():
    engine, quote = checked_by(LocalChecker(Progress(), may_fail=False)), "Loam 得分 61.2%，而 Tarn 为 48%。"
    said = ["Loam scores about 60%, and Tarn 48%.", "Loam scores 48%, and Tarn 61.2%."]
    assert [bool(fault) for fault in faults(engine, [Backed(one, quote) for one in said])] == [False, True]
