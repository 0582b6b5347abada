"""Times extraction beside LangExtract and a plain baseline. Run: uv run benchmarks/peers/run.py PASSAGES FOLDER

PASSAGES is JSON Lines with an `id` and a `text`. The claims of each system go to FOLDER, for scoring. All three use one
server and model, the examples of relaykb's prompt, the same concurrency, and relaykb's parser for the figures.
"""

import json
import re
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path

from pydantic import BaseModel

from relaykb.engines.base import Progress
from relaykb.engines.choosing import choose_server
from relaykb.engines.client import Client
from relaykb.engines.model import ModelEngine
from relaykb.prompts import messages
from relaykb.schemas.claims import Note
from relaykb.schemas.settings import EngineSettings
from relaykb.store.answers import AnswerCache
from relaykb.stories.extract import extract
from relaykb.text.quantities import find_quantities
from relaykb.text.sentences import sentence_spans

TASK = """Extract every measured figure from a research note, exactly as it is written, with:
- subject: the model, product, method or company that the figure belongs to. Copy its name from the text or the \
heading. It is not the benchmark, the hardware or a rival.
- metric: what is measured, in one to three English words.
- conditions: the benchmark, hardware or setting, copied from the text, or "".
Leave out a figure that is only a setting, or that counts the note's own entries."""
LONGEST_ANSWER = 2000


class Figure(BaseModel):
    figure: str
    subject: str
    metric: str
    conditions: str
    quote: str


class Figures(BaseModel):
    claims: list[Figure]


def examples():
    """relaykb's, without its brackets."""
    turns = [turn["content"] for turn in messages("extract", heading="", text="")[1:-1]]
    for asked, answer in zip(turns[::2], turns[1::2], strict=True):
        text = re.sub(r"\[S\d\] |[\[\]]|(?:Heading|Text): ", "", asked)
        sentences = [text[start:end].strip() for start, end in sentence_spans(text)]
        found = {figure: about for figure, about in json.loads(answer).items() if isinstance(about, list)}
        claims = [
            dict(zip(Figure.model_fields, [figure, *about, next(s for s in sentences if figure in s)], strict=True))
            for figure, about in found.items()
        ]
        yield {"text": text, "claims": claims}


def as_claims(found):
    return [
        {"kind": "measurement", "value": quantity.value, "high": quantity.high}
        | figure
        | {"evidence": {"path": f"{name}.md", "quote": figure["quote"]}}
        for name, figures in found.items()
        for figure in figures
        for quantity in find_quantities(figure["figure"], in_cell=True)[:1]
    ]


def relaykb(texts, server):
    now = datetime.now(UTC)
    notes = [Note.of(f"{name}.md", t, now) for name, t in texts.items()]
    with tempfile.TemporaryDirectory() as folder:
        engine = ModelEngine(server, AnswerCache(Path(folder, "answers.db")), Progress())
        started = time.monotonic()
        claims = [claim.model_dump(mode="json") for result in extract(notes, engine) for claim in result.claims]
    return time.monotonic() - started, engine.usage.output_tokens, claims


def baseline(texts, server):
    """One instructor call for each passage, which writes out the claims and their quotes."""
    client, prefix = Client(**asdict(server.connect())), [{"role": "system", "content": f"{TASK} Quote its sentence."}]
    for example in examples():
        answer = json.dumps({"claims": example["claims"]}, ensure_ascii=False)
        prefix += [{"role": "user", "content": example["text"]}, {"role": "assistant", "content": answer}]

    def ask(text):
        answer = client._attempt([*prefix, {"role": "user", "content": text}], Figures, LONGEST_ANSWER)
        return answer.model_dump()["claims"] if isinstance(answer, Figures) else []

    started = time.monotonic()
    with ThreadPoolExecutor(server.concurrency) as pool:
        found = dict(zip(texts, pool.map(ask, texts.values()), strict=True))
    return time.monotonic() - started, client.usage.output_tokens, as_claims(found)


def langextract(texts, server):
    job = {"task": TASK, "examples": list(examples()), "texts": texts, "longest": LONGEST_ANSWER}
    job |= {"concurrency": server.concurrency, **asdict(server.connect())}
    command = [
        sys.executable,
        "-m",
        "uv",
        "run",
        "--quiet",
        "--script",
        Path(__file__).with_name("with_langextract.py"),
    ]
    result = json.loads(subprocess.run(command, input=json.dumps(job), text=True, check=True, stdout=-1).stdout)
    return result["seconds"], result["output_tokens"], as_claims(result["found"])


if __name__ == "__main__":
    rows = map(json.loads, Path(sys.argv[1]).read_text(encoding="utf-8").strip().split("\n"))
    texts, folder = {row["id"]: row["text"] for row in rows}, Path(sys.argv[2])
    folder.mkdir(parents=True, exist_ok=True)
    server, ours = choose_server(EngineSettings(), Progress()), None
    server.connect()
    for system in (relaykb, langextract, baseline):
        seconds, tokens, claims = system(texts, server)
        ours = ours or seconds
        (folder / f"{system.__name__}.json").write_text(json.dumps(claims, ensure_ascii=False), encoding="utf-8")
        print(f"{system.__name__:12}{seconds:7.0f} s {seconds / ours:5.1f}× {tokens:7,} tokens out", flush=True)
    print(f"{server.model}, {len(texts)} passages, {server.concurrency} at a time")
