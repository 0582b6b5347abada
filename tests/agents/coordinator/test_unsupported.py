import json
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from relaykb.agents.coordinator.unsupported import find_unsupported
from relaykb.cli import app
from relaykb.engines.base import Odds, Progress
from relaykb.engines.checker import LocalChecker, checker_for
from relaykb.engines.profiles import LARGE, SMALL
from relaykb.engines.rules import RulesEngine
from relaykb.schemas.errors import EngineError
from relaykb.schemas.settings import EngineSettings
from tests.scripted import REFUSAL
from tests.support import checked_by, note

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


def test_a_large_model_sees_the_sources_whole_and_judges_many_sentences_at_once(model):
    model.script(Check={"unsupported": [{"sentence": "ferry starts", "why": "June is when it stops."}]})
    flags, _ = found("The ferry starts in June. Tarn needs 6 GB. 渡轮将在六月停航。[45]", model.engine())
    assert [flag.message.partition(": ")[2] for flag in flags] == [
        "June is when it stops.",
        "its quotes do not say 6 GB.",
    ]
    [check] = model.requests
    assert "Oslo" in check.story and "## source 2\n[5] Index: Tarn; Memory: 4 GB" in check.story
    assert len(check.lines) == 2


def test_sources_that_do_not_fit_are_shown_around_the_nearest_passages(model):
    source = note(" ".join(f"Ferry{n} calls at the pier named Quay{n}." for n in range(200)))
    (engine := model.engine()).profile = replace(LARGE, window=600, points=1)
    written = note("Ferry20 calls at Quay20. Ferry150 calls at Quay150.")
    assert find_unsupported([written], [source], engine) == ([], [])
    first, second = sorted(model.requests, key=lambda check: "Ferry150" in check.task)
    assert "Quay21." in first.story and "Quay151." in second.story and "Quay150." not in first.story


def test_a_small_model_without_a_checker_sees_only_the_nearest_passage(model):
    assert found("The ferry stops in June.", model.engine("small")) == ([], [])
    assert [list(check.passages.values()) for check in model.requests] == [["The ferry stops in June."]]


@pytest.mark.parametrize("profile", ["small", "large"])
def test_a_sentence_that_got_no_verdict_is_neither_flagged_nor_passed(model, profile):
    flags, [problem] = found("The ferry starts in June.", model.script(Check=REFUSAL).engine(profile))
    assert (flags, problem.where) == ([], "brief.md:1")


def test_without_sources_every_sentence_is_flagged_and_no_model_is_asked(model):
    flags, _ = find_unsupported([note("Loam answers in 12 ms.")], [], model.engine())
    assert ([flag.cause for flag in flags], model.requests) == (["unsourced"], [])


def test_lint_checks_a_file_against_a_folder_that_may_hold_it(tmp_path):
    (tmp_path / "source.md").write_text("Loam answers in 12 ms.", encoding="utf-8")
    (brief := tmp_path / "brief.md").write_text("Loam answers in 15 ms.", encoding="utf-8")
    result = CliRunner().invoke(app, ["lint", str(brief), "--against", str(tmp_path), "--json"])
    assert (result.exit_code, [flag["kind"] for flag in json.loads(result.stdout)]) == (1, ["unsupported"])
    assert "only the figures and IDs" in result.stderr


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
    said = note("Loam scores about 60%, and Tarn 48%. Loam scores 48%, and Tarn 61.2%.")
    [flag], _ = find_unsupported([said], [note(quote, "source.md")], engine)
    assert flag.evidence[0].quote == "Loam scores 48%, and Tarn 61.2%."
