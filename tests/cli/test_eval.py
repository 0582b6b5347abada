"""The replies here are a mock's."""

import json

import pytest
from typer.testing import CliRunner

from relaykb.cli import app
from relaykb.evaluation import Label, passages
from relaykb.schemas.errors import UsageError
from relaykb.text.quantities import find_quantities
from tests.support import completion


def run(*arguments):
    return CliRunner().invoke(app, ["eval", *arguments], catch_exceptions=False)


def test_each_label_is_written_in_its_passage_and_has_the_value_it_spells():
    for text, labels in passages().items():
        for label in labels:
            assert all(part in text for part in (label.written, *label.subjects))
            assert find_quantities(label.written, in_cell=True)[0].value == pytest.approx(label.value)


@pytest.mark.parametrize(
    ("label", "fits"),
    [
        (Label("12 ms", 12, ["Tarn", "loam"]), True),
        (Label("12 ms", 12, ["Tarn"]), False),
        (Label("12 ms", 21, ["Loam"]), False),
        (Label("12 s", 12, ["Loam"]), False),
    ],
)
def test_a_figure_is_right_only_with_its_value_subject_and_quote(label, fits):
    assert label.fits(12, "Loam has a latency of 12 ms.", "Loam") == fits


def test_a_model_that_answers_rubbish_scores_below_rules_and_its_tokens_are_counted(server):
    status, body = completion("I found nothing.")
    body["usage"]["prompt_tokens_details"] = {"cached_tokens": 7}
    server.reply = lambda request: (status, body)
    model, rules = json.loads(run(f"{server.url}#small", "Rules", "--json").stdout)
    assert (model["engine"], model["model"]) == (f"{server.url}#small", "small")
    assert model["f1"] < rules["f1"]
    assert (model["unanswered"] > 10, rules["unanswered"]) == (True, 0)
    asked = len(server.requests)
    assert (model["usage"]["prompt_tokens"], model["usage"]["cached_tokens"]) == (10 * asked, 7 * asked)


def test_a_second_run_asks_everything_again(model):
    first, second = (json.loads(run(f"{model.url}#small", "--json").stdout)[0] for _ in range(2))
    assert first["unanswered"] == 0
    assert first["usage"]["requests"] == second["usage"]["requests"] == len(model.requests) / 2


def test_an_engine_that_fails_is_named_and_the_others_are_still_scored(server):
    server.reply = lambda request: (500, {"error": "gone"})
    result = run(server.url, "rules")
    assert (result.exit_code, "lists no model" in result.stderr) == (1, True)
    assert result.stdout.splitlines()[0].split() == ["rules"]


def test_by_default_your_engine_stands_beside_rules(server, monkeypatch):
    assert [score["engine"] for score in json.loads(run("--json").stdout)] == ["rules"]
    server.reply = lambda request: completion("")
    for name, value in {"ENGINE": "external", "BASE_URL": server.url, "MODEL": "small"}.items():
        monkeypatch.setenv(f"RELAYKB_{name}", value)
    assert [score["model"] for score in json.loads(run("--json").stdout)] == ["small", "rules"]


def test_a_misspelt_engine_is_refused_before_any_is_run(server):
    with pytest.raises(UsageError, match="'sglnag' is no engine"):
        run(f"{server.url}#small", "sglnag")
    assert server.requests == []
