"""Recognises metrics in either language, and says how each behaves over time."""

import re
from collections.abc import Sequence, Set
from functools import lru_cache

from relaykb.text import lexicon
from relaykb.text.patterns import whole
from relaykb.text.quantities import Quantity, dimension_of

UNNAMED_METRIC = "figure"

_BY_SPELLING = {spelling: metric for metric in lexicon.METRICS for spelling in metric.spellings}
_METRIC = re.compile(whole(_BY_SPELLING), re.IGNORECASE | re.ASCII)
_LABEL = re.compile(
    rf"(?:(?P<statistic>{whole(lexicon.STATISTICS)}) ?)?(?P<metric>{whole(_BY_SPELLING)})?(?<=\w):? ?~?$", re.IGNORECASE
)
_CLAUSE_END = re.compile(r"[，;；。|、]|,(?!\d)|\. | and | with ")
_PERIOD = re.compile(whole(lexicon.PERIOD_WORDS), re.IGNORECASE)


def find_metrics(text: str) -> list[tuple[int, lexicon.Metric]]:
    """The known metrics that the text names, each with its offset."""
    return [(found.start(), _BY_SPELLING[found[0].lower()]) for found in _METRIC.finditer(_simplified(text))]


def metric_at(sentence: str, start: int, end: int, dimension: str) -> str | None:
    """The known metric that a figure's unit gives it, or else the nearest within its own clause."""
    opens = max((found.end() for found in _CLAUSE_END.finditer(sentence, max(0, start - 400), start)), default=0)
    closes = found.start() if (found := _CLAUSE_END.search(sentence, end)) else len(sentence)
    named = {
        found: _BY_SPELLING[found[0].lower()].name for found in _METRIC.finditer(_simplified(sentence), opens, closes)
    }
    nearest = min(named, key=lambda found: max(start - found.end(), found.start() - end), default=None)
    metric = lexicon.METRIC_OF_DIMENSION.get(dimension) or (named[nearest] if nearest else None)
    # "activates about 2B parameters" names a finer metric than its unit does.
    leading = (
        name for at, name in named.items() if at.end() <= start and not re.search(r"\d", sentence[at.end() : start])
    )
    return next((name for name in leading if metric and name.endswith(f" {metric}")), metric)


def unpaid_sum(figure: Quantity, sentence: str) -> str | None:
    """What the sentence calls the figure, if that is a valuation or the like."""
    dimension = dimension_of(figure.unit)
    metric = metric_at(sentence, figure.start, figure.end, dimension)
    return metric if dimension in lexicon.CURRENCIES and metric in lexicon.UNPAID_SUMS else None


def is_known(metric: str | None) -> bool:
    return bool(find_metrics(metric or ""))


def is_periodic(text: str) -> bool:
    return bool(_PERIOD.search(text))


def labels_of(quantities: Sequence[Quantity], sentence: str) -> list[str | None]:
    """The metric of each quantity that is labelled outright, as in "Mean TTFT: 30 ms (P99: 41 ms)" or "40 forks"."""
    labels: list[str | None] = []
    measured, position = None, 0
    for quantity in quantities:
        gap, position = sentence[position : quantity.start], quantity.end
        label = _LABEL.search(gap[-60:])
        counted = _METRIC.match(sentence, position + (sentence[position : position + 1] == " "))
        if counted and not quantity.unit and _BY_SPELLING[counted[0].lower()].behaviour == "cumulative":
            labels.append(_BY_SPELLING[counted[0].lower()].name)
        elif label and label["metric"] and (label["metric"].isupper() or label["statistic"] or ":" in label[0]):
            measured = label["metric"]
            labels.append(label[0].strip(" :~"))
        elif label and label["statistic"] and measured:
            labels.append(f"{label['statistic']} {measured}")
        else:
            labels.append(labels[-1] if labels and gap in ("→", "/", " → ") else None)
    return labels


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


def behaviour(metric: str) -> lexicon.Behaviour:
    """A metric that the lexicon lacks counts as fixed, so that a second value is shown rather than absorbed."""
    known = find_metrics(metric)
    kind = known[-1][1].behaviour if known else "fixed"
    return "moving" if kind == "cumulative" and is_periodic(metric) else kind


def in_language(metric: str, language: str) -> str:
    known = _BY_SPELLING.get(metric.lower())
    return metric if known is None else known.chinese if language == "zh" else known.name


def are_alike(metrics: Set[str | None]) -> bool:
    """Whether they are one metric, or ones that writers use for each other."""
    return len(metrics) == 1 or any(metrics <= set(group) for group in lexicon.LOOSE_SYNONYMS)
