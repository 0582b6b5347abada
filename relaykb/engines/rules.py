"""The plain baseline that answers where there is no model. It reads nothing, and no engine with a model calls it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Any, Literal

from relaykb.engines.base import RULES, Checker, Engine, Failure, Question, T
from relaykb.engines.embedding import Embedder, WordEmbedder
from relaykb.engines.meter import Meter, Usage
from relaykb.engines.profiles import NO_MODEL
from relaykb.schemas.claims import Claim
from relaykb.schemas.settings import Agent
from relaykb.text.markup import plain
from relaykb.text.names import LONGEST_NAME, name_key, names_in
from relaykb.text.origins import SOURCE_LINE
from relaykb.text.passages import Passage
from relaykb.text.quantities import Quantity, find_quantities
from relaykb.text.terms import terms

SAME_STORY = 0.66
"""The closeness from which two items tell one story."""
_NOW = re.compile(r"\bnow\b|现在|现已|目前", re.IGNORECASE)


class RulesEngine:
    model = RULES
    usage = Usage()
    meter = Meter()
    profile = NO_MODEL
    embedder: Embedder = WordEmbedder()
    checker: Checker | None = None
    concurrency = 1

    def of(self, agent: Agent) -> Engine:
        return self

    def ask(self, task: str, questions: Sequence[Question[T]]) -> list[T | Failure]:
        return [question.by_rules() for question in questions]

    def turn(self) -> AbstractContextManager[object]:
        return nullcontext()


def subject(words: str, headings: Sequence[str] = (), before: int | None = None) -> str | None:
    """The nearest name."""
    names = [name for name in names_in(words[:400]) if not name.is_setting]
    earlier = [name for name in names if before is not None and name.end <= before]
    above = (name for heading in reversed(headings) for name in names_in(heading[:400]) if not name.is_setting)
    return next((name.text for name in (*earlier[-1:], *names[:1], *above)), None)


def about(headline: str) -> str:
    return subject(headline) or headline[:LONGEST_NAME]


def topic(fit: Mapping[str, float]) -> str | None:
    """The one that fits best, if it has a keyword's worth."""
    return max((name for name in fit if fit[name] >= 1), key=fit.__getitem__, default=None)


def claims(passages: Mapping[int, tuple[Passage, str]]) -> Iterator[dict[str, Any]]:
    """A sentence with a figure is a claim, and so is the first sentence of all."""
    told = {n: one for n, one in passages.items() if one[0].kind in ("prose", "row") and not SOURCE_LINE.match(one[1])}
    for place, (number, (passage, words)) in enumerate((told or passages).items()):
        figures = find_quantities(words, in_cell=bool(passage.cells))[:12]
        if (figures or not place) and len(words) <= 500 and (name := subject(words, passage.headings)):
            listed = [_figure(one, words, passage.headings) for one in figures]
            yield {"cite": [number], "stance": "stated", "text": words, "about": name, "figures": listed}


def relation(old: Claim, new: Claim, *, is_withdrawn: bool) -> Literal["corroborates", "revises", "contradicts"] | None:
    """Only sentences on one subject that are worded alike are related. They agree, unless a figure differs."""
    (old_words, old_values), (new_words, new_values) = _parts(old), _parts(new)
    if name_key(old.subject) != name_key(new.subject) or old_words != new_words or old.release != new.release:
        return None
    if old_values == new_values:
        return "corroborates"
    if old.evidence.revision == new.evidence.revision:
        return None
    has_changed = is_withdrawn or old.origin == new.origin is not None or _NOW.search(new.text or "")
    return "revises" if has_changed else "contradicts"


def _figure(figure: Quantity, words: str, headings: Sequence[str]) -> dict[str, str]:
    """Its metric is the word after it, or else the word before."""
    around = (
        re.findall(r"[^\W\d]{3,}", words[figure.end :])[:1] or re.findall(r"[^\W\d]{3,}", words[: figure.start])[-1:]
    )
    metric = "".join(around)[:30] or "figure"
    return {"value": figure.written[:80], "of": subject(words, headings, figure.start) or "", "metric": metric}


def _parts(claim: Claim) -> tuple[frozenset[str], list[tuple[float, float | None, str | None]]]:
    words = claim.text or plain(claim.evidence.quote)
    for figure in reversed(figures := find_quantities(words)):
        words = f"{words[: figure.start]} {words[figure.end :]}"
    return terms(_NOW.sub(" ", words)) - terms(claim.subject), [(one.value, one.high, one.unit) for one in figures]
