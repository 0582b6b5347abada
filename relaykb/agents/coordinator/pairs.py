"""Chooses the few earlier claims that a new one is worth putting before the model with."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence

from relaykb.agents.compare import compare
from relaykb.agents.conflict import are_independent, could_conflict, named_metric, surely_conflict
from relaykb.agents.judge import BLANK, Judge, JudgeFigures
from relaykb.schemas.claims import Claim, Evidence
from relaykb.text import cues, lexicon
from relaykb.text.context import in_context
from relaykb.text.entities import Entities
from relaykb.text.markup import plain
from relaykb.text.metrics import UNNAMED_METRIC, phrase_key
from relaykb.text.names import name_parts
from relaykb.text.patterns import whole
from relaykb.text.terms import overlap, terms

PAIRS_PER_CLAIM = {"measurement": 2, "statement": 1}
"""Two calls at most, since a conflict between statements takes a second one."""
CLOSE_ENOUGH = 0.3
LITTLE_KNOWN = 4
"""In quotes on one subject."""
_BOUND = whole(
    lexicon.AT_MOST + lexicon.AT_LEAST + lexicon.AT_MOST_AFTER + lexicon.AT_LEAST_AFTER + lexicon.RANGE_WORDS
)
Pair = tuple[Claim, Claim]
"""The earlier claim, then the later."""
NoteText = Callable[[Evidence], str]


def by_family(claims: Iterable[Claim], entities: Entities) -> dict[str, list[Claim]]:
    """What can conflict: no rumour, plan or unread headline, and no identifier, which has a detector of its own."""
    families = defaultdict(list)
    for claim in claims:
        if claim.kind != "identifier" and claim.stance == "stated" and not claim.is_headline:
            families[entities.family(claim.subject)].append(claim)
    return families


def questions(new: Collection[str], members: Sequence[Claim], text_of: NoteText, entities: Entities) -> Iterator[Judge]:
    """`members` is a family, oldest first, and `new` holds the IDs of those not yet compared."""
    for place, claim in enumerate(members):
        if claim.id in new:
            before = [other for other in members[:place] if entities.same(other.subject, claim.subject)]
            after = [other for other in members[place + 1 :] if entities.same(other.subject, claim.subject)]
            # A note may arrive after one that is dated later.
            pairs = [*((other, claim) for other in before), *((claim, other) for other in after if other.id not in new)]
            for earlier, later in worth_asking(pairs, [*before, claim, *after]):
                kind = Judge if later.kind == "statement" else JudgeFigures
                yield kind(earlier, later, (_shown(earlier, text_of), _shown(later, text_of)))


def worth_asking(pairs: Sequence[Pair], on_subject: Sequence[Claim]) -> list[Pair]:
    """The closest in wording. Where little is known of the subject, any will do: a translation shares no words."""
    alike = [pair for pair in pairs if pair[0].kind == pair[1].kind != "identifier"]
    # A repeat takes the side of what it repeats, which has been compared already, unless that note has been edited.
    if any(compare(*pair) == "agrees" and not _are_drafts(*pair) for pair in alike):
        return []
    is_little_known = len({claim.evidence for claim in on_subject}) <= LITTLE_KNOWN
    likely = [
        pair
        for pair in alike
        if ((is_little_known and all(map(_is_to_the_point, pair))) or affinity(*pair) >= CLOSE_ENOUGH)
        and is_open(*pair)
    ]
    return sorted(likely, key=lambda pair: -affinity(*pair))[: PAIRS_PER_CLAIM[likely[0][0].kind]] if likely else []


def _are_drafts(one: Claim, other: Claim) -> bool:
    return one.evidence.path == other.evidence.path and one.evidence.revision != other.evidence.revision


def affinity(one: Claim, other: Claim) -> float:
    """How much their words suggest that they are about the same matter."""
    named = terms(f"{one.subject} {other.subject}")
    said = [terms(plain(claim.evidence.quote)) - named for claim in (one, other)]
    if one.kind == "statement":
        return overlap(*said)
    labelled = [terms(claim.metric or "") - {UNNAMED_METRIC} for claim in (one, other)]
    is_alike = named_metric(one) is not None and named_metric(one) == named_metric(other)
    return max(overlap(*said), overlap(*labelled), float(is_alike))


def _is_to_the_point(claim: Claim) -> bool:
    """Whether it names its subject, or at least a metric. Otherwise it may only stand near that name."""
    return name_parts(claim.subject)[0] in plain(claim.evidence.quote).casefold() or claim.metric not in (
        None,
        UNNAMED_METRIC,
    )


def is_open(earlier: Claim, later: Claim) -> bool:
    if later.kind != "statement":
        is_other_column = (
            earlier.is_cell and later.is_cell and phrase_key(earlier.metric or "") != phrase_key(later.metric or "")
        )
        is_comparable = _is_to_the_point(earlier) and _is_to_the_point(later) and not is_other_column
        return is_comparable and could_conflict(earlier, later) and not surely_conflict(earlier, later)
    quotes = [plain(claim.evidence.quote) for claim in (earlier, later)]
    # Figures in words are not read, and a small model takes any two of them for a conflict.
    are_counts = all(map(cues.FIGURE_IN_WORDS.search, quotes))
    is_retold = earlier.origin == later.origin and len({bool(cues.NEGATION.search(quote)) for quote in quotes}) == 1
    is_settled = are_counts or is_retold or any(map(cues.HEDGE.search, quotes))
    return later.retraction == "retracts" or (are_independent(earlier, later) and not is_settled)


def _shown(claim: Claim, text_of: NoteText) -> str:
    before, quote, after = in_context(text_of(claim.evidence), claim.evidence.start, claim.evidence.end)
    if claim.written:
        # A table's header may have lent the figure its unit.
        figure = re.escape(claim.written if claim.written in quote else claim.written.rpartition(" ")[0])
        quote = re.sub(rf"(?:{_BOUND} ?)?[+~]?(?<![0-9.]){figure}(?: ?{_BOUND})?", BLANK, quote, count=1)
    words = " ".join(
        filter(None, [f"{claim.setup}:" if claim.setup and claim.setup not in before else "", before, quote, after])
    )
    return words if name_parts(claim.subject)[0] in words.casefold() else f"{claim.subject}: {words}"
