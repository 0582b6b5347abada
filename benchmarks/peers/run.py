"""Times and scores extraction beside LangExtract. Run: uv run benchmarks/peers/run.py PASSAGES FOLDER [SYSTEM...]

PASSAGES is a labelled file, as `meaning/fill.py` makes one, and only totals are printed. The systems are relaykb,
langextract and baseline. All use the `cpu` engine's server and slots, the examples of relaykb's prompt, and relaykb's
parser for figures. Each is warmed up first. Its result is kept in FOLDER, so a second run goes on.

The time is processor time, the server's and the checker's. Under `taskset -c 0`, other work hardly changes it.
"""

import json
import re
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from pydantic import BaseModel

from relaykb.engines.base import Failure, Progress
from relaykb.engines.checker import checker_for
from relaykb.engines.choosing import server_for
from relaykb.engines.meter import Usage
from relaykb.engines.opening import engine_on
from relaykb.evaluation import Label
from relaykb.prompts import messages
from relaykb.schemas.claims import Note
from relaykb.schemas.settings import EngineSettings
from relaykb.stories.extract import extract
from relaykb.text.quantities import find_quantities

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
    """Those of relaykb's prompt for a small model, without its marks."""
    turns = [turn["content"] for turn in messages("story", "small", "en", "read", language="", most=1)[1:-1]]
    for story, answer in zip(turns[::4], turns[3::4], strict=True):
        passages = {int(number): text.strip() for number, text in re.findall(r"\[(\d+)\] ([^\[\n]+)", story)}
        claims = [
            Figure(
                figure=one["value"],
                subject=one["of"],
                metric=one["metric"],
                conditions="",
                quote=passages[claim["cite"][0]],
            ).model_dump()
            for claim in json.loads(answer)["claims"]
            for one in claim["figures"]
        ]
        yield {"text": " ".join(passages.values()), "claims": claims}


def parsed(figures):
    return [
        (quantity.value, figure["quote"], figure["subject"])
        for figure in figures
        for quantity in find_quantities(figure["figure"], in_cell=True)[:1]
    ]


def relaykb(texts, engine, endpoint):
    """Like the others, it gives the tokens that it wrote, and the value, quote and subject of each text's figures."""
    before = engine.usage.output_tokens
    results = extract([Note.of(f"{n}.md", text, datetime.now(UTC)) for n, text in enumerate(texts)], engine)
    figures = ([figure for claim in one.claims for figure in claim.by_figure()] for one in results)
    found = [[(c.value, c.evidence.quote, c.subject) for c in some if c.kind == "measurement"] for some in figures]
    return engine.usage.output_tokens - before, found


def baseline(texts, engine, endpoint):
    """One instructor call for each passage, which writes out the claims and their quotes."""
    client = replace(engine.connect(), usage=Usage())
    prefix = [{"role": "system", "content": f"{TASK} Quote its sentence."}]
    for example in examples():
        answer = json.dumps({"claims": example["claims"]}, ensure_ascii=False)
        prefix += [{"role": "user", "content": example["text"]}, {"role": "assistant", "content": answer}]

    def ask(text):
        answer = client.answer([*prefix, {"role": "user", "content": text}], Figures, LONGEST_ANSWER)
        return [] if isinstance(answer, Failure) else parsed(answer.model_dump()["claims"])

    with ThreadPoolExecutor(engine.concurrency) as pool:
        found = list(pool.map(ask, texts))
    return client.usage.output_tokens, found


def langextract(texts, engine, endpoint):
    job = {"task": TASK, "examples": list(examples()), "texts": texts, "longest": LONGEST_ANSWER}
    job |= {name: getattr(endpoint, name) for name in ("base_url", "served_name", "api_key")}
    job["concurrency"] = engine.concurrency
    script = Path(__file__).with_name("with_langextract.py")
    command = [sys.executable, "-m", "uv", "run", "--quiet", "--script", script]
    result = json.loads(subprocess.check_output(command, input=json.dumps(job), text=True))
    return result["output_tokens"], list(map(parsed, result["found"]))


def seconds(server):
    return sum(server.folder.server().cpu_times()[:2]) + time.process_time()


def measure(system, rows):
    server = server_for(settings := EngineSettings(kind="cpu"), Progress())
    with tempfile.TemporaryDirectory() as folder, engine_on(server, Path(folder, "answers.db"), Progress()) as engine:
        endpoint, engine.checker = server.connect(), checker_for(settings, engine.profile, Progress())
        system([f"Loam{n} answers in 9 ms." for n in range(engine.concurrency)], engine, endpoint)
        before = seconds(server)
        tokens, found = system([row["text"] for row in rows], engine, endpoint)
        return {"seconds": seconds(server) - before, "tokens": tokens, "found": found}


def f1(found, rows):
    labels = [[Label(one["span"], one["value"], one["subjects"]) for one in row["measurements"]] for row in rows]
    pairs = zip(labels, found, strict=True)
    right = sum(any(label.fits(*figure) for figure in figures) for wanted, figures in pairs for label in wanted)
    return 2 * right / (sum(map(len, found)) + sum(map(len, labels)))


if __name__ == "__main__":
    systems = {system.__name__: system for system in (relaykb, langextract, baseline)}
    rows = [json.loads(line) for line in Path(sys.argv[1]).read_text(encoding="utf-8").split("\n") if line]
    (folder := Path(sys.argv[2])).mkdir(parents=True, exist_ok=True)
    first = None
    for name in sys.argv[3:] or systems:
        if not (kept := folder / f"{name}.json").exists():
            kept.write_text(json.dumps(measure(systems[name], rows)))
        result = json.loads(kept.read_text())
        first = first or result["seconds"]
        print(
            f"{name:12}{result['seconds']:7.0f} s {result['seconds'] / first:5.2f}× {result['tokens']:7,} tokens out,",
            f"F1 {f1(result['found'], rows):.2f} on {len(rows)} passages",
            flush=True,
        )
