"""How the engine meets a server that misbehaves. The replies here are a mock's."""

import json
import os
import subprocess
import sys
import threading

import pytest

from relaykb.engines.base import Progress
from relaykb.engines.external import ExternalServer
from relaykb.engines.model import ModelEngine
from relaykb.schemas.errors import EngineBusy, EngineError
from relaykb.schemas.settings import EngineSettings
from relaykb.store.answers import AnswerCache
from relaykb.stories.extract import extract
from tests.samples import reading
from tests.scripted import says
from tests.support import FixedOdds, MockServer, checked_by, completion, note

NOTE = note("Loam, unlike Basalt, TTFT: 12 ms.")
GOOD = json.dumps(reading(says("Loam has a latency of 12 ms.", "Loam", cite=1)))
DRAFT = GOOD.replace("Loam", "Basalt")
TOO_LONG = [
    "This model's maximum context length is 2048 tokens.",
    "Input length (9000 tokens) exceeds the maximum allowed length (8186 tokens).",
    "Request prompt exceeds the KV memory budget: input_len=9000.",
]


@pytest.fixture
def connect(server, tmp_path):
    """With the large profile and a checker, the server gets one request for each note."""

    def make(concurrency=2):
        settings = EngineSettings(base_url=server.url, model="m", concurrency=concurrency, profile="large")
        engine = ModelEngine(ExternalServer(settings, "secret"), AnswerCache(tmp_path / "answers.db"), Progress())
        return checked_by(FixedOdds(follows=1), engine)

    return make


def in_turn(*replies):
    remaining = iter(replies)
    return lambda request: next(remaining, replies[-1])


@pytest.mark.parametrize(
    "replies",
    [
        [completion(GOOD)],
        [completion(f"```json\n{GOOD}\n```")],
        [completion(f"<think>Perhaps {DRAFT}</think>{GOOD}")],
        [completion(f"Perhaps {DRAFT}</think>{GOOD}")],
        [completion("", reasoning_content=GOOD)],
        [completion(None, reasoning_content=GOOD)],
        [completion(GOOD[:12], "length"), completion(GOOD)],
        [completion("Loam is the subject."), completion(GOOD)],
        [(429, {"error": "slow down"}), completion(GOOD)],
        [completion(GOOD.replace("latency", "<think> time"))],
    ],
)
def test_a_usable_answer_is_found_where_servers_put_it(server, connect, replies):
    server.reply = in_turn(*replies)
    [result] = extract([NOTE], connect())
    assert ([claim.subject for claim in result.claims], result.problems) == (["Loam"], [])


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        (completion(GOOD[:12], "length"), "cut off"),
        (completion(""), "empty"),
        (completion(f"<think>{DRAFT}</think>"), "empty"),
        (completion(f"<think>{DRAFT}"), "empty"),
        (completion("{}"), "schema"),
        (completion('{"claims": []}'), "schema"),
        (completion("I found nothing."), "schema"),
        *(((400, {"object": "error", "message": message, "code": 400}), "too long") for message in TOO_LONG),
    ],
)
def test_a_bad_answer_is_a_failure_and_is_not_cached(server, connect, reply, reason):
    server.reply = in_turn(reply)
    [result] = extract([NOTE], connect())
    assert result.claims == []
    assert [(problem.where, reason in problem.reason) for problem in result.problems] == [("a.md:1", True)]
    server.reply = in_turn(completion(GOOD))
    assert extract([NOTE], connect())[0].claims


def test_a_server_that_ignores_the_schema_is_shown_it(server, connect):
    server.reply = in_turn(completion("Loam."), completion(GOOD))
    extract([NOTE], connect())
    assert ["schema" in request["messages"][-1]["content"] for request in server.requests] == [False, True]


def test_an_interrupted_run_asks_only_for_what_it_lacks(server, connect):
    notes = [note(f"{name} TTFT: 12 ms.", f"{name}.md") for name in ("Loam", "Basalt", "Tarn")]
    server.reply = in_turn(completion(GOOD), completion(GOOD), (500, {"error": "gone"}))
    with pytest.raises(EngineError, match="not answering"):
        extract(notes, connect(concurrency=1))
    server.requests.clear()
    server.reply = in_turn(completion(GOOD))
    assert [len(result.claims) for result in extract(notes, connect())] == [1, 1, 1]
    assert ["Tarn TTFT" in json.dumps(request["messages"]) for request in server.requests] == [True]


@pytest.mark.parametrize("status", [429, 500, 502, 503, 504])
def test_a_request_that_a_busy_server_or_a_router_has_lost_is_sent_again(server, connect, status):
    server.reply = in_turn(*[(status, {"error": "no worker"})] * 3, completion(GOOD))
    assert [claim.subject for claim in extract([NOTE], connect())[0].claims] == ["Loam"]


def test_a_server_that_is_gone_is_not_taken_for_a_busy_one(server, connect):
    server.close()
    with pytest.raises(EngineError, match="not answering") as raised:
        extract([NOTE], connect())
    assert not isinstance(raised.value, EngineBusy)


def test_requests_run_side_by_side_and_a_copy_is_asked_once(server, connect):
    both_arrived = threading.Barrier(2, timeout=20)
    server.reply = lambda request: (both_arrived.wait(), completion(GOOD))[1]
    notes = [note(text, f"{n}.md") for n, text in enumerate(["Loam TTFT: 12 ms.", "Tarn TTFT: 12 ms."] * 2)]
    assert all(result.claims for result in extract(notes, connect()))
    assert len(server.requests) == 2


def test_a_refused_key_is_named_but_not_shown(server, connect):
    server.reply = in_turn((401, {"error": {"message": "bad key secret"}}))
    with pytest.raises(EngineError, match="RELAYKB_API_KEY") as raised:
        extract([NOTE], connect())
    assert "secret" not in str(raised.value)


def test_a_proxy_in_the_environment_never_sees_a_request_to_this_machine(server, connect, monkeypatch):
    proxy = MockServer()
    proxy.reply = server.reply = in_turn(completion(GOOD))
    monkeypatch.setenv("http_proxy", proxy.url)
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    extract([NOTE], connect())
    proxy.close()
    assert (len(proxy.requests), len(server.requests)) == (0, 1)


def test_a_dotenv_file_nearby_is_not_loaded(tmp_path):
    (tmp_path / ".env").write_text("RELAYKB_BASE_URL=http://elsewhere.example\n")
    script = "import os, relaykb.engines.client; print(os.environ.get('RELAYKB_BASE_URL'))"
    environment = os.environ | {"LITELLM_MODE": "DEV"}
    ran = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert ran.stdout == "None\n"
