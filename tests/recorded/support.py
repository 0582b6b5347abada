import json
import os
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import vcr

from relaykb.engines.base import Progress
from relaykb.engines.dialect import BUNDLED
from relaykb.engines.external import ExternalServer
from relaykb.engines.model import ModelEngine
from relaykb.schemas.settings import EngineSettings
from relaykb.store.answers import AnswerCache

SERVER = os.environ.get("RECORD") or "http://127.0.0.1:8080"


def path_of(name):
    return Path(__file__).with_name("cassettes") / f"{name}.yaml"


def is_same_request(recorded, sent):
    """Some cassettes are older than the rule that a schema is sent without the lengths of its strings."""
    return BUNDLED.trimmed(json.loads(recorded)) == sent


@contextmanager
def cassette(name):
    recorder = vcr.VCR()
    recorder.register_matcher("body", lambda sent, recorded: is_same_request(recorded.body, json.loads(sent.body)))
    played = recorder.use_cassette(
        path_of(name),
        record_mode="once" if os.environ.get("RECORD") else "none",
        match_on=["method", "path", "body"],
        before_record_request=_of_the_model,
        before_record_response=lambda response: response | {"headers": {"Content-Type": ["application/json"]}},
    )
    # A cassette holds only the model's answers, and not its server's list of models.
    with played, patch("relaykb.engines.external.survey", return_value=[]):
        yield


@contextmanager
def engine_on_cassette(name, folder):
    model, profile = ("granite", "small") if name.startswith("granite") else ("a frontier model", "large")
    settings = EngineSettings(base_url=SERVER, model=model, concurrency=1, profile=profile)
    with cassette(name):
        yield ModelEngine(ExternalServer(settings, None), AnswerCache(folder / "answers.db"), Progress())


def _of_the_model(request):
    request.headers = {"Content-Type": "application/json"}
    return request if request.path.endswith("/chat/completions") else None
