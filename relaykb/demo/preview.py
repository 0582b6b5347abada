"""A brief from the recorded answers of a capable model: two real shifts, which need no model and no network."""

import tempfile
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NoReturn

from pydantic import BaseModel

from relaykb import demo
from relaykb.engines.base import Engine, Progress
from relaykb.engines.model import ModelEngine
from relaykb.engines.profiles import LARGE
from relaykb.schemas.errors import EngineError
from relaykb.store.answers import AnswerCache

RECORDING = Path(__file__).with_name("recording.json")
TOPIC = "llm-infra"


class Recording(BaseModel):
    model: str
    identity: str
    """Of the server. It is part of each answer's key."""
    answers: dict[str, str] = {}
    """Each under a digest of what was asked."""

    @classmethod
    def bundled(cls) -> "Recording":
        return cls.model_validate_json(RECORDING.read_bytes())


def replay(recording: Recording, folder: Path) -> str:
    """Raises `EngineError` if a shift asks anything that is not in the recording."""
    with tempfile.TemporaryDirectory() as scratch:
        return second_brief(engine_from(recording, Path(scratch)), folder)


def engine_from(recording: Recording, scratch: Path) -> Engine:
    answers = AnswerCache(scratch / "answers.db")
    for key, answer in recording.answers.items():
        answers.put(key, answer)
    return ModelEngine(_NoServer(recording.model, recording.identity), answers, Progress())


def second_brief(engine: Engine, folder: Path) -> str:
    """That of the second day, which has a file to bear on."""
    kb = demo.open_or_create(folder)
    for day in demo.DAYS[:2]:
        [run] = demo.play(kb, engine, replace(day, topics=(TOPIC,)))
        if run.status != "done":
            raise EngineError(run.error or f"The shift ended as {run.status}: {run.summary}")
    return (kb.root / (run.brief_path or "")).read_text(encoding="utf-8")


@dataclass
class _NoServer:
    model: str
    identity: str
    # One thing at a time, so that the prompts come out as they did in the recording.
    concurrency = 1
    profile = LARGE
    may_think = False

    def connect(self) -> NoReturn:
        raise EngineError("The recording does not fit the prompts. Make it again: python -m relaykb.demo.record")

    def recover(self) -> bool:
        return False
