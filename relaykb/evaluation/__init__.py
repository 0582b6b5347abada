"""Scores an engine's extraction on the labelled passages beside this file."""

import math
import time
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from importlib.resources import files

from relaykb.engines.base import Engine
from relaykb.engines.meter import Usage
from relaykb.schemas.claims import Claim, Note
from relaykb.stories.extract import extract
from relaykb.text.names import name_key


@dataclass(frozen=True)
class Label:
    written: str
    value: float
    subjects: list[str]

    def fits(self, value: float | None, quote: str, subject: str) -> bool:
        return (
            math.isclose(abs(value or 0), abs(self.value))
            and self.written in quote
            and name_key(subject) in map(name_key, self.subjects)
        )


@dataclass(frozen=True)
class Score:
    model: str
    f1: float
    precision: float
    recall: float
    unanswered: int
    """Passages that got no usable answer."""
    seconds: float
    usage: Usage


def passages() -> dict[str, list[Label]]:
    found = tomllib.loads(files(__name__).joinpath("passages.toml").read_text(encoding="utf-8"))["passages"]
    return {p["text"]: [Label(written, value, names) for written, value, *names in p["labels"]] for p in found}


def evaluate(engine: Engine, labelled: Mapping[str, Sequence[Label]] | None = None) -> Score:
    labelled, now = labelled or passages(), datetime.now(UTC)
    notes = [Note.of(f"{n}.md", t, now) for n, t in enumerate(labelled)]
    started = time.monotonic()
    extractions = extract(notes, engine)
    seconds = time.monotonic() - started
    figures = {
        e.note.text: [one for claim in e.claims for one in claim.by_figure() if one.kind == "measurement"]
        for e in extractions
    }
    right = sum(_right(labels, figures[text]) for text, labels in labelled.items())
    found, wanted = sum(map(len, figures.values())), sum(map(len, labelled.values()))
    return Score(
        model=engine.model,
        f1=2 * right / (found + wanted),
        precision=right / found if found else 0,
        recall=right / wanted,
        unanswered=sum(bool(extraction.problems) for extraction in extractions),
        seconds=seconds,
        usage=engine.usage,
    )


def _right(labels: Sequence[Label], claims: Sequence[Claim]) -> int:
    return sum(any(label.fits(c.value, c.evidence.quote, c.subject) for c in claims) for label in labels)
