"""Each kind of server gets requests that it takes, no prompt is cut unseen, and a key goes to its own server."""

import json
import tomllib
from typing import Annotated, Literal

import pytest
from pydantic import BaseModel, Field
from typer.testing import CliRunner

from relaykb.cli import app
from relaykb.engines import dialect
from relaykb.engines.base import Failure, Progress
from relaykb.engines.client import Client
from relaykb.engines.external import ExternalServer
from relaykb.engines.opening import open_relay_engine
from relaykb.engines.profiles import LARGE
from relaykb.evaluation import Label
from relaykb.schemas.errors import EngineBusy, EngineError, UsageError
from relaykb.schemas.settings import EngineSettings
from relaykb.stories.extract import extract
from tests.engines import servers
from tests.support import MockServer, completion, note


class Word(BaseModel):
    word: Literal["quince-17"]
    pattern: Annotated[list[Annotated[str, Field(max_length=5)]], Field(max_length=2)] = []


def at(server, **settings):
    return ExternalServer(EngineSettings(base_url=server.url, **settings))


def ask(client, text="Say a word."):
    answer = client.answer([{"role": "user", "content": text}], Word, 40)
    return answer.reason if isinstance(answer, Failure) else answer.word


def keys_at(server):
    return {headers["Authorization"] for headers in server.headers} - {None, "Bearer none"}


@pytest.fixture
def other():
    mock = MockServer()
    mock.reply = lambda request: completion(servers.ANSWER)
    yield mock
    mock.close()


@pytest.fixture
def run(relay, monkeypatch):
    monkeypatch.delenv("RELAYKB_ENGINE")
    return lambda *words: CliRunner().invoke(app, ["--kb", str(relay.kb.root), *words], catch_exceptions=False)


def saved(relay):
    return tomllib.loads((relay.kb.root / "relaykb.toml").read_text(encoding="utf-8"))["engine"]


@pytest.mark.parametrize("is_known", [True, False], ids=["by its host", "behind a gateway"])
@pytest.mark.parametrize(
    ("host", "model", "reply"),
    [
        ("api.openai.com", "gpt-4o", servers.openai),
        ("api.openai.com", "gpt-5-mini", servers.openai),
        ("api.openai.com", "a-later-model", servers.openai),
        ("api.groq.com", "openai/gpt-oss-20b", servers.groq),
        ("api.cerebras.ai", "wren-27b", servers.cerebras),
        ("api.deepseek.com", "deepseek-v4-flash", servers.deepseek),
    ],
)
def test_a_hosted_model_answers_and_its_refusals_are_remembered(server, monkeypatch, host, model, reply, is_known):
    if is_known:
        monkeypatch.setitem(dialect.HOSTED, "127.0.0.1", dialect.hosted_at(f"https://{host}/v1"))
    for provider in ("OPENAI", "GROQ", "DEEPSEEK", "CEREBRAS", "HOSTED_VLLM"):
        monkeypatch.setenv(f"{provider}_API_KEY", "someone-elses")
    server.reply = reply
    client = Client(at(server, model=model).connect())
    assert ask(client) == "quince-17"
    assert not is_known or "chat_template_kwargs" not in server.requests[0]
    server.requests.clear()
    assert (ask(client), len(server.requests), keys_at(server)) == ("quince-17", 1, set())


@pytest.mark.parametrize(
    ("host", "reply"), [("api.groq.com", servers.groq), ("dashscope.aliyuncs.com", servers.dashscope)]
)
def test_a_provider_gets_its_own_form_at_the_first_request(server, monkeypatch, host, reply):
    monkeypatch.setitem(dialect.HOSTED, "127.0.0.1", dialect.HOSTED[host])
    server.reply = reply
    assert (ask(Client(at(server, model="wren").connect())), len(server.requests)) == ("quince-17", 1)


def test_a_refusal_that_no_concession_ends_is_a_failure(server):
    server.reply = lambda request: servers.refusal("No temperature, thinking, maxItems or response_format today.")
    assert "refused the request: 400 No temperature" in ask(Client(at(server, model="m").connect()))


def test_the_length_of_a_string_is_checked_but_not_sent(server):
    server.reply = lambda request: completion(json.dumps({"word": "quince-17", "pattern": ["far too long"]}))
    assert "did not fit" in ask(Client(at(server, model="m").connect()))
    assert [("maxLength" in sent, "maxItems" in sent) for sent in map(servers.keywords, server.requests)] == [
        (False, True)
    ] * 2
    assert "pattern" in dialect.Dialect().after("maxItems").trimmed(Word.model_json_schema())["properties"]


def test_ollama_is_asked_for_a_context_and_not_to_think_or_to_cut(server, other, monkeypatch):
    monkeypatch.setenv("OLLAMA_API_KEY", "someone-elses")
    monkeypatch.setenv("OLLAMA_API_BASE", other.url)
    servers.ollama(server, ("wren:latest", "9.7B", "completion"))
    client = Client(at(server, model="wren").connect())
    server.requests.clear()
    assert [ask(client, "word " * count) for count in (5000, 12000)] == [
        "quince-17",
        "the prompt is too long for the model",
    ]
    assert [request["options"]["num_ctx"] for request in server.requests] == [32768] * 2
    assert (keys_at(server), other.headers) == (set(), [])


@pytest.mark.parametrize(("loaded", "profile", "loads"), [(4096, "small", []), (None, "large", [32768])])
def test_lm_studio_keeps_the_context_that_it_has_or_loads_the_model_with_enough(server, loaded, profile, loads):
    servers.lm_studio(server, loaded)
    found = at(server)
    assert (found.model, found.profile.name, server.requests) == ("wren-9b", profile, [])
    assert ask(Client(found.connect())) == "quince-17"
    assert [request["context_length"] for request in server.requests[:-1]] == loads


@pytest.mark.parametrize(
    ("listed", "context", "profile"),
    [
        ({"id": "acme/Wren3.5-30B-A3B", "owned_by": "vllm", "max_model_len": 65536}, 65536, "large"),
        ({"id": "main", "root": "acme/Wren-1.7B", "owned_by": "vllm", "max_model_len": 65536}, 65536, "small"),
        ({"id": "acme/Wren-27B", "owned_by": "sglang", "max_model_len": 4096}, 4096, "small"),
        ({"id": "a.gguf", "owned_by": "llamacpp", "meta": {"n_ctx": 8192, "n_params": 2.5e9}}, 8192, "small"),
        ({"id": "wren-turbo-1m", "context_window": 131072}, 131072, "large"),
        ({"id": "wren-8x3b"}, None, "large"),
    ],
)
def test_the_profile_follows_the_size_and_the_context_that_the_server_tells(server, listed, context, profile):
    servers.listing(server, {"id": "acme/tern-embed-8b"}, listed)
    found = at(server)
    assert (found.model, found.context, found.profile.name) == (listed["id"], context, profile)
    assert at(server, profile="large").profile.name == "large"


def test_a_long_note_is_read_whole_in_windows_that_fit(server, model):
    context = 8192
    servers.listing(server, {"id": "scripted", "owned_by": "vllm", "max_model_len": context})
    scripted, limited = server.reply, servers.within(context)
    server.reply = lambda request: refused if (refused := limited(request))[0] == 400 else scripted(request)
    sentences = [f"Turbine {n} of the northern field gave more power than its makers had hoped." for n in range(350)]
    [result] = extract([note("\n\n".join(sentences))], model.reads().engine())
    shown = "".join(request.story for request in model.asked("Reading"))
    assert (result.problems, [one for one in sentences if one not in shown]) == ([], [])
    assert at(server).profile.window < LARGE.window


def test_a_prompt_that_cannot_fit_is_not_sent_and_one_that_was_cut_is_not_believed(server):
    status, body = completion(servers.ANSWER)
    server.reply = lambda request: (status, body | {"usage": body["usage"] | {"prompt_tokens": 2048}})
    assert "too long" in ask(Client(at(server, model="m", context=4096).connect()), "word " * 5000)
    assert server.requests == []
    assert "only part of the prompt" in ask(Client(at(server, model="m").connect()), "word " * 5000)


@pytest.mark.parametrize(
    ("headers", "slept"),
    [
        ({"Retry-After": "37"}, [37] * 5),
        ({"Retry-After": "Mon, 04 May 2026 10:01:00 GMT", "Date": "Mon, 04 May 2026 10:00:00 GMT"}, [60] * 5),
        ({"Retry-After": "250"}, [250] * 2),
        ({"Retry-After": "86400"}, []),
    ],
)
def test_a_server_that_says_when_to_come_back_is_obeyed_for_ten_minutes(server, model, monkeypatch, headers, slept):
    pauses, scripted = [], server.reply
    monkeypatch.setattr("relaykb.engines.model.sleep", pauses.append)
    server.reply = lambda request: scripted(request) if len(pauses) == 5 else (429, {"error": "quota"}, headers)
    try:
        is_read = bool(extract([note("Loam has a latency of 12 ms.")], model.engine())[0].claims)
    except EngineBusy:
        is_read = False
    assert (pauses, is_read) == (slept, len(slept) == 5)


def test_one_command_moves_a_pinned_base_to_the_best_chat_model_that_is_not_in_the_cloud(relay, server, run):
    relay.kb.pin_model("cpu", "acme/small")
    others = [("tern:30b", "30B", "embedding"), ("roc:cloud", "35B", "cloud"), ("moa:120b", "120B", "completion")]
    servers.ollama(server, *others, ("wren:2b", "2.5B", "completion"), ("wren:9b", "9.7B", "completion"))
    assert "context of 32,768 tokens, profile large" in " ".join(run("engine", "use", server.url).stdout.split())
    assert saved(relay) == {"kind": "external", "model": "wren:9b", "base_url": server.url}
    run("engine", "use", server.url, "--model", "wren:2b", "--context", "6000")
    assert "context of 6,000 tokens, profile small" in run("engine", "status", "--json").stdout


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ([], "only cloud models.*roc:cloud"),
        (["--model", "tern"], "no chat model"),
        (["--model", "wren"], "has no model 'wren'"),
        (["--context", "5"], "--context: "),
        (["--key-env", "gsk_pasted"], "^--key-env takes the name"),
    ],
)
def test_nothing_is_saved_without_a_chat_model_that_answers(relay, server, run, options, why):
    servers.ollama(server, ("tern:latest", "1B", "embedding"), ("roc:cloud", "35B", "cloud"))
    with pytest.raises((EngineError, UsageError), match=why):
        run("engine", "use", server.url, *options)
    assert saved(relay) == {"kind": "auto"}


def test_an_address_is_never_ignored_for_a_pinned_engine(server, monkeypatch):
    monkeypatch.delenv("RELAYKB_ENGINE")
    with pytest.raises(UsageError, match="relaykb engine use"):
        EngineSettings(kind="cpu", model="acme/small", base_url=server.url).with_environment()
    monkeypatch.setenv("RELAYKB_BASE_URL", server.url)
    moved = EngineSettings(kind="cpu", model="acme/small").with_environment()
    assert (moved.kind, moved.model) == ("external", None)


@pytest.mark.parametrize(("named", "sent"), [("", set()), ('key_env = "OWN_KEY", ', {"Bearer own"})])
def test_an_agents_server_and_the_embedders_get_only_their_own_keys(
    relay, server, other, model, monkeypatch, tmp_path, named, sent
):
    for name in ("RELAYKB_ENGINE", "RELAYKB_EMBEDDER"):
        monkeypatch.delenv(name)
    monkeypatch.setenv("RELAYKB_API_KEY", "main")
    monkeypatch.setenv("OWN_KEY", "own")
    relay.configure('kind = "auto"', f'base_url = "{server.url}"\nmodel = "m"')
    relay.configure("spark = { ", f'spark = {{ model = "own", base_url = "{other.url}", {named}')
    relay.append(f'[embedder]\nbase_url = "{other.url}"\nmodel = "e"')
    other.reply = lambda asked: (
        server.reply(asked)
        if "messages" in asked
        else (200, {"data": [{"index": n, "embedding": [1, len(text)]} for n, text in enumerate(asked["input"])]})
    )
    relay.drop(1, "Loam is written in Rust.")
    with open_relay_engine(relay.kb, tmp_path / "answers.db", Progress()) as engine:
        assert "Model: own." in relay.brief(relay.shift(1, engine))
    assert {asked["model"] for asked in other.requests} == {"own", "e"}
    assert (keys_at(server), keys_at(other)) == ({"Bearer main"}, sent)


@pytest.mark.parametrize(("is_set", "count", "gets"), [(True, 2, True), (False, 2, False), (False, 1, True)])
def test_eval_sends_the_key_to_one_server_at_most(server, other, run, monkeypatch, is_set, count, gets):
    monkeypatch.setattr("relaykb.evaluation.passages", lambda: {"Loam TTFT: 12 ms.": [Label("12 ms", 12, ["Loam"])]})
    monkeypatch.setenv("RELAYKB_API_KEY", "main")
    monkeypatch.setenv("RELAYKB_BASE_URL", server.url * is_set)
    server.reply = other.reply
    run("eval", *[f"{server.url}/v1#m", f"{other.url}#m"][:count])
    assert (bool(keys_at(server)), keys_at(other), bool(other.requests)) == (gets, set(), count == 2)


def test_the_key_of_the_environments_server_is_not_tried_on_another(relay, server, other, run, monkeypatch):
    monkeypatch.setenv("RELAYKB_API_KEY", "main")
    monkeypatch.setenv("RELAYKB_BASE_URL", server.url)
    run("engine", "use", other.url, "--model", "m")
    monkeypatch.delenv("RELAYKB_BASE_URL")
    run("engine", "status")
    assert other.requests and keys_at(other) == set()


def test_a_key_stays_behind_when_a_base_moves_to_another_server(relay, server, other, run, monkeypatch):
    monkeypatch.setenv("RELAYKB_API_KEY", "main")
    monkeypatch.setenv("OWN_KEY", "own")
    server.reply = other.reply
    run("engine", "use", server.url, "--model", "m")
    run("engine", "use", other.url, "--model", "m")
    run("engine", "status")
    assert keys_at(other) == set()
    run("engine", "use", other.url, "--model", "m", "--key-env", "OWN_KEY")
    monkeypatch.setenv("RELAYKB_BASE_URL", server.url)
    run("engine", "status")
    assert (keys_at(server), keys_at(other)) == ({"Bearer main"}, {"Bearer own"})


@pytest.mark.parametrize("provider", ["hosted_vllm", "openai"])
def test_a_redirect_takes_neither_the_key_nor_the_note_elsewhere(server, other, monkeypatch, provider):
    monkeypatch.setitem(dialect.HOSTED, "127.0.0.1", dialect.Dialect(provider))
    server.reply = lambda request: (307, {}, {"Location": f"{other.url}/v1/chat/completions"})
    with pytest.raises(EngineError, match="307"):
        ask(Client(at(server, model="m").connect()))
    assert other.headers == []
