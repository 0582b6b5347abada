"""The common metrics in both languages, by which a search finds either name, and a table gathers its columns."""

import re
from functools import lru_cache

from relaykb.text import lexicon
from relaykb.text.patterns import whole

UNNAMED_METRIC = "figure"

_BY_SPELLING = {spelling: metric for metric in lexicon.METRICS for spelling in metric.spellings}
_METRIC = re.compile(whole(_BY_SPELLING), re.IGNORECASE | re.ASCII)


def find_metrics(text: str) -> list[tuple[int, lexicon.Metric]]:
    """The known metrics that the text names, each with its offset."""
    return [(found.start(), _BY_SPELLING[found[0].lower()]) for found in _METRIC.finditer(_simplified(text))]


def is_known(metric: str | None) -> bool:
    return bool(find_metrics(metric or ""))


def in_english(text: str) -> str:
    """With each known metric under its one English name."""
    return _METRIC.sub(lambda found: f" {_BY_SPELLING[found[0].lower()].name} ", _simplified(text))


def _simplified(text: str) -> str:
    return text if text.isascii() else text.translate(lexicon.SIMPLIFIED)


@lru_cache(maxsize=2**14)
def phrase_key(phrase: str) -> str:
    """Equal for "Decode throughput", "throughput (decode)" and "decode 吞吐量"."""
    words = re.findall(r"[a-z0-9]+(?:\.\d+)*|[^\W_a-z0-9]", in_english(phrase).casefold())
    return " ".join(sorted(set(words) - set(lexicon.FILLERS)))


def in_language(metric: str, language: str) -> str:
    known = _BY_SPELLING.get(metric.lower())
    return metric if known is None else known.chinese if language == "zh" else known.name
