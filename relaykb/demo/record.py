"""Makes the recording for the demo's first brief, with the cpu engine. Run: python -m relaykb.demo.record

It takes the model that is installed, or the one that RELAYKB_MODEL names. Answers that the same model gave to the same
prompts in an earlier demo are reused.
"""

import os
import tempfile
from pathlib import Path

from relaykb import demo
from relaykb.demo.preview import RECORDING, RecordedChecker, RecordedEmbedder, Recording, first_brief, replay
from relaykb.engines.base import Progress
from relaykb.engines.bundled import BundledServer
from relaykb.engines.checker import LocalChecker
from relaykb.engines.embedders import embedder_for
from relaykb.engines.launch import cache_folder
from relaykb.engines.llama import Llama
from relaykb.engines.model import ModelEngine
from relaykb.schemas.errors import EngineError
from relaykb.schemas.settings import EmbedderSettings, EngineSettings
from relaykb.store.answers import AnswerCache
from relaykb.store.files import write_atomically


class _NotedAnswers(AnswerCache):
    def __init__(self, path: Path, noted: dict[str, str]) -> None:
        super().__init__(path)
        self._noted = noted

    def get(self, key: str) -> str | None:
        if answer := super().get(key):
            self._noted[key] = answer
        return answer

    def put(self, key: str, answer: str) -> None:
        super().put(key, answer)
        self._noted[key] = answer


def record(scratch: Path) -> tuple[Recording, str]:
    """With the brief that was written."""
    quiet, cache = Progress(), cache_folder()
    settings = EngineSettings(kind="cpu", model=os.environ.get("RELAYKB_MODEL") or None, concurrency=1)
    server = BundledServer(Llama(cache, quiet), settings, cache, quiet, pin=lambda model: None)
    embedder = embedder_for(EmbedderSettings(kind="local"), scratch / "vectors.db", quiet, has_model=True)
    checker = LocalChecker(quiet, may_fail=False)
    recording = Recording(model=server.model, identity=server.identity, embedder=embedder.name, checker=checker.name)
    engine = ModelEngine(server, _NotedAnswers(demo.answers_file(), recording.answers), quiet)
    engine.embedder, engine.checker = RecordedEmbedder(recording, embedder), RecordedChecker(recording, checker)
    try:
        return recording, first_brief(engine)
    finally:
        server.release()


def main() -> None:
    print("Running one shift with the real models. That takes a few minutes on a CPU.", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        recording, brief = record(Path(scratch))
    text = recording.model_dump_json(indent=1)
    if replay(Recording.model_validate_json(text)) != brief:
        raise EngineError("The recording gives another brief than the models did, so it is not kept.")
    write_atomically(RECORDING, f"{text}\n")
    print(f"{brief}\n{len(recording.answers)} answers of {recording.model} are in {RECORDING}.")


if __name__ == "__main__":
    main()
