"""Runs some days of notes through the model, and counts time and tokens. Run: uv run benchmarks/week.py INBOX FOLDER

INBOX holds `<agent>/<date>-*.md`. FOLDER becomes a knowledge base with one topic and the budget of a CPU.
Each day has a shift, a check and an approval of everything. The server must be llama.cpp or SGLang, to count tokens.
"""

import shutil
import sys
import time
from collections import Counter, defaultdict
from dataclasses import asdict
from datetime import UTC, datetime, timedelta
from pathlib import Path

import httpx

from relaykb.engines.base import Progress
from relaykb.engines.choosing import choose_server
from relaykb.engines.embedders import embedder_for
from relaykb.engines.model import ModelEngine
from relaykb.graphs.approval import submit
from relaykb.graphs.check import coordinate
from relaykb.graphs.shift import run_shift
from relaykb.ledger import decide
from relaykb.schemas.knowledge import Request
from relaykb.store.answers import AnswerCache
from relaykb.store.base import KnowledgeBase, default_settings
from relaykb.stories.reader import TOKENS_ON_A_CPU

READING = "Reading"
spent = defaultdict(Counter)


class Metered(ModelEngine):
    def ask(self, task, questions):
        before, started = Counter(asdict(self.usage)), time.monotonic()
        answers = super().ask(task, questions)
        spent[task] += Counter(asdict(self.usage), seconds=time.monotonic() - started) - before
        return answers


def tokens_in(text, endpoint):
    url, headers = endpoint.base_url.removesuffix("/v1"), {"Authorization": f"Bearer {endpoint.api_key}"}
    asked = {"content": text, "prompt": text, "model": endpoint.served_name}
    return len(httpx.post(f"{url}/tokenize", json=asked, headers=headers, timeout=60).json()["tokens"])


inbox, root = map(Path, sys.argv[1:])
shutil.copytree(inbox, root / "inbox", copy_function=shutil.copyfile)
files = sorted(inbox.glob("*/*.md"))
days = sorted({datetime.fromisoformat(file.name[:10]).replace(tzinfo=UTC) for file in files})
kb = KnowledgeBase.create(
    root, default_settings(bare=True, language="en", timezone="UTC", tokens=TOKENS_ON_A_CPU), days[0]
)
server = choose_server(kb.settings.engine, Progress())
engine = Metered(server, AnswerCache(kb.scratch / "answers.db"), Progress())
engine.embedder = embedder_for(kb.settings.embedder, kb.scratch / "vectors.db", Progress(), has_model=True)
engine.connect()

source, shifts, own = 0, 0.0, 0.0
for day in days:
    now, started, processor = day + timedelta(hours=23), time.monotonic(), time.process_time()
    run = run_shift(kb, engine, "general", now)
    shifts, own = shifts + time.monotonic() - started, own + time.process_time() - processor
    flags = coordinate(kb, engine, now).flags
    for patch in decide.show(kb, "benchmark"):
        submit(kb, Request(patch=patch.id, revision=patch.revision, verdict="approved", who="benchmark", at=now))
    texts = (file.read_text(encoding="utf-8") for file in files if file.name.startswith(f"{day:%F}"))
    source += sum(tokens_in(text, server.connect()) for text in texts)
    read = spent[READING]
    print(
        f"{day:%F}: {run.status}, {run.proposed} proposed, {len(flags)} flags. So far {source:,} tokens of source; for"
        f" each, reading took {(read['prompt_tokens'] - read['cached_tokens']) / source:.2f} uncached and"
        f" {read['output_tokens'] / source:.2f} out. Shifts: {shifts:.0f} s, with {own:.0f} s of relaykb's processor"
        f" time ({own / shifts:.1%}).",
        flush=True,
    )

columns = ("requests", "prompt_tokens", "cached_tokens", "output_tokens", "seconds")
print(f"{server.model:40}", *(f"{column:>14}" for column in columns))
for task, used in [*spent.items(), ("All", sum(spent.values(), Counter()))]:
    print(f"{task:40}", *(f"{used[column]:14,.0f}" for column in columns))
