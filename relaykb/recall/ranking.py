"""How well each text answers a query, by its words and by its meaning, as one score."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from relaykb.store.search import Floats, Index, Numbers, WordIndex, words_of
from relaykb.text.queries import Query

WORDS_WEIGH = 0.4
"""What holding nearly all of a query adds to closeness in meaning. Holding a little adds almost nothing, since a text
in the other language could not."""
GOOD, NEAR = 0.45, 0.25
"""The scores from which a text matches well, and from which it is shown where no text has all the words."""
FEW_TERMS, NEAR_FOR_FEW = 3, 0.38
"""A word or two that the embedder does not know, such as a name, lie fairly near to anything."""
BEHIND = 0.15
"""How far a text that lacks some of the words may lie behind the closest, and still match."""
ALL_WORDS, MOST_WORDS = 0.999, 0.5
"""Shares of a query. The second makes a match where no model tells the meaning."""
_AHEAD = {"knowledge": 0.15, "story": 0.03}
"""What is approved, or told twice, goes before a passage that is as close."""
_PAIR, _UNKNOWN_PAIR = 0.5, 0.1


@dataclass(frozen=True)
class Ranking:
    numbers: Numbers
    """Of the entries that match, the best first."""
    is_good: bool


def rank(index: Index, query: Query, closeness: Floats | None, among: Numbers | None = None) -> Ranking:
    """The query as it was typed comes first, then all its words, then what is closest."""
    shares = shares_in(index, query)
    allowed = _mask(index, among) if among is not None else np.ones(index.size, bool)
    for phrase in query.phrases:
        allowed &= _mask(index, index.holding([phrase]))
    has_all = allowed & (shares > ALL_WORDS)
    if closeness is None or query.is_literal:
        scores, good = shares, allowed & (shares > (ALL_WORDS if query.is_literal else MOST_WORDS))
        matching = good
    else:
        scores = blend(closeness, shares)
        ahead = allowed & (scores >= closeness[allowed & ~has_all].max(initial=0) - BEHIND)
        good = has_all | (ahead & (scores >= GOOD))
        near = NEAR if len(query.terms) > FEW_TERMS else NEAR_FOR_FEW
        matching = good if has_all.any() else ahead & (scores >= near)
    order = scores + has_all
    if has_all.any() and len(query.terms) > 1:
        order[index.holding([query.text.strip("?？.。!！")])] += 1
    for kind, lead in _AHEAD.items():
        order[index.of_kind(kind)] += lead
    newest_first = np.flatnonzero(matching)[::-1]
    return Ranking(newest_first[np.argsort(-order[newest_first], kind="stable")], bool(good.any()))


def blend(closeness: Floats, shares: Floats) -> Floats:
    scores: Floats = np.maximum(closeness, 0) + WORDS_WEIGH * shares**2
    return scores


def shares_in(words: WordIndex, query: Query, *, by_rarity: bool = True) -> Floats:
    """How much of the query each text holds, from 0 to 1. The rarer a term, the more it weighs."""
    held, total = np.zeros(size := words.size, np.float32), 0.0
    for term in query.terms:
        holders = words.holding(term.spellings)
        weight = float(np.log(1 + (size + 1) / max(1, len(holders)))) if by_rarity else 1
        weight *= (_PAIR if len(holders) else _UNKNOWN_PAIR) if term.is_pair else 1
        held[holders] += weight
        total += weight
    return held / total


def shares_of(texts: Sequence[str], query: Query, *, by_rarity: bool = True) -> Floats:
    with words_of(texts) as words:
        return shares_in(words, query, by_rarity=by_rarity)


def _mask(index: Index, numbers: Numbers) -> NDArray[np.bool_]:
    mask = np.zeros(index.size, bool)
    mask[numbers] = True
    return mask
