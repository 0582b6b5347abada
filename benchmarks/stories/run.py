"""Scores stories on a set of `sets.toml`, and prints totals only. Run: uv run benchmarks/stories/run.py SET INBOX

INBOX holds the set's notes, fetched from the repositories and commits that `sets.toml` names. RELAYKB_ENGINE and
RELAYKB_EMBEDDER choose what is scored. Two stories of one family, "a/b" and "a/c", may be joined or not.
"""

import json
import shutil
import sys
import tempfile
import tomllib
from collections import Counter
from datetime import UTC, datetime, timedelta
from itertools import combinations
from pathlib import Path

from relaykb.cli.progress import show_progress
from relaykb.engines.choosing import resolve_kind
from relaykb.engines.launch import cache_folder
from relaykb.engines.opening import open_relay_engine
from relaykb.graphs.approval import submit
from relaykb.graphs.shift import run_shift
from relaykb.ledger import decide
from relaykb.schemas.changes import Request
from relaykb.schemas.settings import EngineSettings
from relaykb.store import items
from relaykb.store.base import KnowledgeBase, default_settings

here, name, inbox = Path(__file__).parent, sys.argv[1], Path(sys.argv[2])
about = tomllib.loads((here / "sets.toml").read_text(encoding="utf-8"))[name]["about"]
labels = [json.loads(line) for line in (here / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()]
days = sorted({datetime.fromisoformat(Path(label["path"]).name[:10]).replace(tzinfo=UTC) for label in labels})
tokens = "auto" if resolve_kind(EngineSettings().with_environment()) == "cpu" else None
settings = default_settings(bare=True, language="en", timezone="UTC", tokens=tokens)
settings = settings.replace("takes_all = true", f"takes_all = true\nabout = {json.dumps(about)}")


def labelled(evidence):
    """The numbers of the labels that these quotes stand in."""
    return [
        number
        for at in evidence
        for number, label in enumerate(labels)
        if label["path"] == at.path and label["first_line"] <= at.line <= label["last_line"]
    ]


def families(label):
    return {story.partition("/")[0] for story in label["stories"]}


with tempfile.TemporaryDirectory() as folder, show_progress() as progress:
    kb, changes = KnowledgeBase.create(Path(folder), settings, days[0]), []
    shutil.copytree(inbox, kb.root / "inbox", dirs_exist_ok=True)
    with open_relay_engine(kb, cache_folder() / "answers.db", progress) as engine:
        for now in (day + timedelta(hours=23) for day in days):
            run_shift(kb, engine, "general", now)
            for patch in decide.show(kb, "bench"):
                changes += filter(None, ([labels[n] for n in labelled(change.evidence)] for change in patch.changes))
                submit(
                    kb, Request(patch=patch.id, revision=patch.revision, verdict="approved", who="benchmark", at=now)
                )
        model = f"{engine.model} with {engine.embedder.name}"
    with kb.db.read() as session:
        story_of = {n: claim.story for claim in items.listed_claims(session) for n in labelled([claim.evidence])}

pairs = Counter()
for (m, one), (n, other) in combinations(enumerate(labels), 2):
    is_same = not set(one["stories"]).isdisjoint(other["stories"])
    if is_same or families(one).isdisjoint(families(other)):
        pairs[is_same, m in story_of and story_of[m] == story_of.get(n)] += 1
right, extra, missed = pairs[True, True], pairs[False, True], pairs[True, False]
leading = {Counter(story for label in cited for story in label["stories"]).most_common(1)[0][0] for cited in changes}
majors = {story for label in labels for story in label["major"]}
print(
    f"{name}, {model}: {len(majors & leading)} of {len(majors)} major stories lead a change;",
    f"grouping F1 {2 * right / (2 * right + extra + missed):.2f} ({right} right, {extra} extra, {missed} missed);",
    f"{sum(not set.intersection(*map(families, cited)) for cited in changes)} of {len(changes)} changes mix stories;",
    f"{sum(all(label['noise'] for label in cited) for cited in changes)} are noise.",
)
