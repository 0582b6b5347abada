"""Records the demo's first brief from the server at RELAYKB_BASE_URL. Run: python -m relaykb.demo.record"""

import tempfile
from pathlib import Path

from relaykb.demo.preview import RECORDING, Recording, replay, second_brief
from relaykb.engines.base import Progress
from relaykb.engines.external import ExternalServer
from relaykb.engines.model import ModelEngine
from relaykb.schemas.errors import EngineError
from relaykb.schemas.settings import EngineSettings
from relaykb.store.answers import AnswerCache
from relaykb.store.files import write_atomically


class _NotedAnswers(AnswerCache):
    def __init__(self, path: Path, noted: dict[str, str]) -> None:
        super().__init__(path)
        self._noted = noted

    def put(self, key: str, answer: str) -> None:
        super().put(key, answer)
        self._noted[key] = answer


def record(scratch: Path) -> None:
    settings = EngineSettings().with_environment().model_copy(update={"profile": "large", "concurrency": 1})
    server = ExternalServer(settings, None)
    recording = Recording(model=server.model, identity=server.identity)
    engine = ModelEngine(server, _NotedAnswers(scratch / "answers.db", recording.answers), Progress())
    brief = second_brief(engine, scratch / "recorded")
    if replay(recording, scratch / "replayed") != brief:
        raise EngineError("The recording gives another brief than the model did, so it is not kept.")
    write_atomically(RECORDING, f"{recording.model_dump_json(indent=1)}\n")
    print(f"{brief}\n{len(recording.answers)} answers of {recording.model} are in {RECORDING}.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        record(Path(folder))
