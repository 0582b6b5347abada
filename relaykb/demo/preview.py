"""The demo's first brief, from recorded answers: one real shift, which needs no model and no network."""

import base64
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn

import numpy as np
from pydantic import BaseModel

from relaykb import demo
from relaykb.engines.base import Checker, Engine, Odds, Progress
from relaykb.engines.embedding import Embedder, Vectors
from relaykb.engines.model import ModelEngine
from relaykb.engines.profiles import SMALL
from relaykb.graphs.shift import run_shift
from relaykb.schemas.claims import digest
from relaykb.schemas.errors import EngineError
from relaykb.store.answers import AnswerCache

RECORDING = Path(__file__).with_name("recording.json")
TOPIC = "llm-infra"


class Recording(BaseModel):
    """All that three models gave in the shift, each thing under a digest of what was asked."""

    model: str
    identity: str
    """Of the server. It is part of each answer's key."""
    embedder: str
    checker: str
    answers: dict[str, str] = {}
    odds: dict[str, Odds] = {}
    vectors: dict[str, str] = {}

    @classmethod
    def bundled(cls) -> "Recording":
        return cls.model_validate_json(RECORDING.read_bytes())


def replay(recording: Recording) -> str:
    """Raises `EngineError` if the shift asks anything that is not in the recording."""
    with tempfile.TemporaryDirectory() as folder:
        answers = AnswerCache(Path(folder, "answers.db"))
        for key, answer in recording.answers.items():
            answers.put(key, answer)
        engine = ModelEngine(_NoServer(recording.model, recording.identity), answers, Progress())
        engine.embedder, engine.checker = RecordedEmbedder(recording), RecordedChecker(recording)
        return first_brief(engine)


def first_brief(engine: Engine) -> str:
    with tempfile.TemporaryDirectory() as folder:
        kb, day = demo.open_or_create(Path(folder)), demo.DAYS[0]
        demo.deliver(kb, day)
        run = run_shift(kb, engine, TOPIC, day.due(kb, TOPIC))
        if run.status != "done" or not run.brief_path:
            raise EngineError(run.error or f"The shift ended as {run.status}: {run.summary}")
        return (kb.root / run.brief_path).read_text(encoding="utf-8")


class RecordedEmbedder(Embedder):
    def __init__(self, recording: Recording, real: Embedder | None = None) -> None:
        """With `real`, what is missing is added to the recording."""
        self.name, self._vectors, self._real = recording.embedder, recording.vectors, real

    def embed(self, texts: Sequence[str]) -> Vectors:
        if missing := [text for text in texts if digest(text) not in self._vectors]:
            for text, vector in zip(missing, (self._real or _not_recorded()).embed(missing), strict=True):
                self._vectors[digest(text)] = base64.b64encode(vector.astype("<f2").tobytes()).decode()
        rows = [np.frombuffer(base64.b64decode(self._vectors[digest(text)]), "<f2") for text in texts]
        return np.stack(rows).astype(np.float32)


class RecordedChecker:
    def __init__(self, recording: Recording, real: Checker | None = None) -> None:
        """With `real`, what is missing is added to the recording."""
        self._odds, self._real = recording.odds, real

    def odds(self, pairs: Sequence[tuple[str, str]]) -> list[Odds]:
        if missing := [pair for pair in pairs if digest(*pair) not in self._odds]:
            found = (self._real or _not_recorded()).odds(missing) or []
            self._odds.update(zip((digest(*pair) for pair in missing), found, strict=True))
        return [self._odds[digest(*pair)] for pair in pairs]


@dataclass
class _NoServer:
    model: str
    identity: str
    # One thing at a time, so that the prompts come out as they did in the recording.
    concurrency = 1
    profile = SMALL
    may_think = False

    def connect(self) -> NoReturn:
        _not_recorded()

    def recover(self) -> bool:
        return False


def _not_recorded() -> NoReturn:
    raise EngineError("The recording does not fit the prompts. Make it again: python -m relaykb.demo.record")
