"""The replies here are a mock's."""

import json

import pytest
from typer.testing import CliRunner

from relaykb.cli import app
from relaykb.evaluation import Label
from tests.samples import reading
from tests.scripted import says
from tests.support import completion

RIGHT = reading(says("Loam has a TTFT of 12 ms.", "Loam", cite=1))


def run():
    result = CliRunner().invoke(app, ["engine", "test", "--json"], catch_exceptions=False)
    return result.exit_code, {outcome.pop("step"): outcome for outcome in json.loads(result.stdout)}


def not_ok(outcomes):
    return {step: outcome["state"] for step, outcome in outcomes.items() if outcome["state"] != "ok"}


@pytest.fixture
def serve(server, monkeypatch):
    for name, value in {"ENGINE": "external", "BASE_URL": server.url, "MODEL": "m", "CONCURRENCY": "3"}.items():
        monkeypatch.setenv(f"RELAYKB_{name}", value)
    monkeypatch.setenv("RELAYKB_PROFILE", "large")
    labelled = {"Loam, unlike Basalt, TTFT: 12 ms.": [Label("12 ms", 12, ["Loam"])]}
    monkeypatch.setattr("relaykb.evaluation.passages", lambda: labelled)

    def make(enforces=True, cached=9, read=RIGHT):
        def reply(request):
            if isinstance(request, str):
                return 200, {"internal_states": [{"effective_max_running_requests_per_dp": 8}]}
            keys = request["response_format"]["json_schema"]["schema"]["properties"]
            answer = read if "claims" in keys else {"word": "quince-17", "words": ["medlar-42"] * 10, "unsupported": []}
            is_shown = "schema" in request["messages"][-1]["content"]
            status, body = completion(json.dumps(answer) if enforces or is_shown else "A quiet week.")
            body["usage"]["prompt_tokens_details"] = {"cached_tokens": cached}
            return status, body

        server.reply = reply

    return make


def test_a_sound_server_passes_every_step(serve):
    serve()
    status, outcomes = run()
    assert (status, not_ok(outcomes)) == (0, {})
    assert list(outcomes) == ["set-up", "start", "schema", "cache", "eval", "throughput"]
    assert outcomes["throughput"]["detail"].endswith("with 3 sent at once; the server runs 8 at a time")


@pytest.mark.parametrize(
    ("flaw", "status", "found"),
    [
        ({"enforces": False}, 0, {"schema": "warning"}),
        ({"cached": 0}, 0, {"cache": "warning"}),
        ({"read": {}}, 1, {"eval": "fault"}),
    ],
)
def test_each_flaw_is_laid_at_its_own_step(serve, flaw, status, found):
    serve(**flaw)
    exited, outcomes = run()
    assert (exited, not_ok(outcomes)) == (status, found)


def test_a_server_that_is_down_has_not_started(serve, server):
    server.close()
    status, outcomes = run()
    assert (status, not_ok(outcomes), len(outcomes)) == (1, {"start": "fault"}, 2)


def test_rules_has_no_server_to_try():
    status, outcomes = run()
    assert (status, list(outcomes)) == (0, ["set-up", "eval"])
