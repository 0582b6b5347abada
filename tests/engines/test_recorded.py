"""A shift on the answers of a real server: granite-3.3-2b-instruct, Q4_0, on llama.cpp.

When a prompt changes, delete the cassette, serve that model at the address below, and run this test with RECORD=1.
"""

import os
from pathlib import Path

import vcr

from relaykb.engines.base import Progress
from relaykb.engines.external import ExternalServer
from relaykb.engines.model import ModelEngine
from relaykb.schemas.settings import EngineSettings
from relaykb.store.answers import AnswerCache

SERVER = EngineSettings(base_url="http://127.0.0.1:8080", model="granite", concurrency=1)


def test_a_real_model_tells_the_subject_from_a_nearer_name_and_writes_it_up(relay, tmp_path):
    relay.drop(1, "Quarry 推理引擎在替换掉 Basalt 之后，延迟降到了 45 毫秒。")
    engine = ModelEngine(ExternalServer(SERVER, None), AnswerCache(tmp_path / "answers.db"), Progress())
    with vcr.use_cassette(
        Path(__file__).with_name("granite-shift.yaml"),
        record_mode="once" if os.environ.get("RECORD") else "none",
        match_on=["method", "path", "body"],
        filter_headers=["authorization"],
    ):
        run = relay.shift(1, engine)
    [change] = relay.changes()
    [claim] = change.increment.claims
    assert (run.status, claim.subject, claim.metric, claim.value) == ("done", "Quarry", "latency", 45)
    assert f"{change.increment.prose.summary.text}[^1]" in relay.brief(run)
