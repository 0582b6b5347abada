"""Work on the answers of a real server: granite-3.3-2b-instruct, Q4_0, on llama.cpp.

When a prompt changes, delete the cassette, serve that model at the address below, and run this test with RECORD=1.
"""

import os
from contextlib import contextmanager
from pathlib import Path

import pytest
import vcr

from relaykb.agents.cards.describe import Describe
from relaykb.engines.base import Progress
from relaykb.engines.external import ExternalServer
from relaykb.engines.model import ModelEngine
from relaykb.schemas.cards import Card
from relaykb.schemas.settings import EngineSettings
from relaykb.store.answers import AnswerCache
from relaykb.text.patterns import is_chinese
from tests.recall.support import ask
from tests.support import day

SERVER = EngineSettings(base_url="http://127.0.0.1:8080", model="granite", concurrency=1, profile="small")


@pytest.fixture
def recorded(tmp_path):
    @contextmanager
    def replay(name):
        with vcr.use_cassette(
            Path(__file__).with_name(name),
            record_mode="once" if os.environ.get("RECORD") else "none",
            match_on=["method", "path", "body"],
            filter_headers=["authorization"],
        ):
            yield ModelEngine(ExternalServer(SERVER, None), AnswerCache(tmp_path / "answers.db"), Progress())

    return replay


def test_a_real_model_tells_the_subject_from_a_nearer_name_and_writes_it_up(relay, recorded):
    relay.drop(1, "Quarry 推理引擎在替换掉 Basalt 之后，延迟降到了 45 毫秒。")
    with recorded("granite-shift.yaml") as engine:
        run = relay.shift(1, engine)
    [change] = relay.changes()
    [claim] = change.increment.claims
    assert (run.status, claim.subject, claim.metric, claim.value) == ("done", "Quarry", "latency", 45)
    assert f"{change.increment.prose.summary.text}[^1]" in relay.brief(run)


def test_a_real_model_tells_a_contradiction_from_two_matters(relay, recorded):
    relay.drop(1, "Quarry runs on a phone with no network.\n\nSedge is written entirely in Go.")
    relay.drop(1, "Quarry 无法离线运行，在手机上也必须联网。\n\nSedge has no web client.", agent="tom")
    relay.shift(1)
    with recorded("granite-check.yaml") as engine:
        [flag] = relay.check(1, "contradiction", engine)
    assert ({claim.subject for claim in flag.claims}, flag.details["model"]) == ({"Quarry"}, "granite")


def test_a_real_model_describes_a_card(relay, recorded):
    abstract = "We present QuarryBench, a test set of 400 repair tasks for coding agents, and find that most fail them."
    card = Card(paper="p", seen_at=day(1), title="QuarryBench: Can Agents Repair Builds?", abstract=abstract)
    with recorded("granite-card.yaml") as engine:
        [fields] = engine.ask("Describing", [Describe(card, relay.kb.settings)])
    assert (fields["form"], is_chinese(fields["chinese_title"]), fields["tldr"][0] == "“") == ("benchmark", True, False)


def test_a_real_model_answers_across_languages_and_declines_what_no_quote_says(relay, recorded):
    relay.drop(1, "Quarry 完成了 3000 万美元的融资。")
    relay.shift(1)
    relay.approve()
    with recorded("granite-ask.yaml") as engine:
        known, unknown = (ask(relay.kb, q, engine) for q in ("How much did Quarry raise?", "Who founded Quarry?"))
    assert "$30 million" in known.sentences[0].text and known.sentences[0].cites == [known.facts[0].claims[0].id]
    assert (unknown.is_known, unknown.unreviewed) == (False, [])
