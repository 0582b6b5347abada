"""Which of a story's quotes a writer is shown, and in which order."""

import re
from collections.abc import Collection, Sequence

from relaykb.engines.embedding import Embedder
from relaykb.engines.profiles import Profile
from relaykb.schemas.claims import Claim, Evidence
from relaykb.schemas.knowledge import Fact, Increment
from relaykb.schemas.stories import Story
from relaykb.text import cues
from relaykb.text.markup import plain
from relaykb.text.names import find_names, name_key

Quote = list[Fact]
"""The facts that one quote gives."""
RESTATES = 0.55
"""The closeness at which a sentence says again what another has said, unless it has a figure of its own."""
FURTHER = (1, 4)
"""How much a second and a third sentence must add."""
_RATING_AND_BREAK = 24
_YEAR = re.compile(r"(?:\b(?:in|since) (?:[A-Z]\w+ )?|(?=\d{4} ?年))((?:19|20)\d\d)(?!\d)", re.IGNORECASE)


def places(quotes: Collection[Evidence], story: Story) -> dict[Evidence, float]:
    """Lower is better: news leads with its point, and the best telling comes first. An unread one comes last."""
    found: dict[Evidence, float] = dict.fromkeys(quotes, 9)
    for order, item in enumerate(story.news):
        own = [at for at in quotes if at.path == item.path and item.start < at.end <= item.end + 1]
        for position, evidence in enumerate(sorted(own, key=lambda at: at.start)):
            found[evidence] = position + 1.5 * min(order, 3) + 4 * (not item.read_to and not item.is_read)
    return found


def is_not_yet(claim: Claim) -> bool:
    return cues.says_not_yet(plain(claim.evidence.quote))


def is_headline(claim: Claim, story: Story) -> bool:
    words = plain(claim.evidence.quote)
    return any(item.headline in words and len(words) < len(item.headline) + 12 for item in story.items)


def quotes_to_write(increment: Increment, story: Story, profile: Profile, embedder: Embedder) -> list[Quote]:
    """A model that can be trusted gets all, and chooses. A small one retells each that it gets, so code chooses."""
    quotes = _current(increment)
    place = places([quote[0].claim.evidence for quote in quotes], story)
    quotes.sort(key=lambda q: (not _corrects(q), q[0].claim.is_cell, place[q[0].claim.evidence]))
    if profile.is_trusted or not quotes:
        return quotes[: profile.quotes]
    words = [plain(quote[0].claim.evidence.quote) for quote in quotes]
    close = embedder.closeness(words, words)
    is_update = len(story.news) < len(story.items)
    adds = [_adds(quote, []) for quote in quotes]
    chosen = [adds.index(max(adds)) if is_update else _opening(quotes, words, story, close[0].tolist())]
    while len(chosen) < profile.points:
        told = [quotes[at] for at in chosen]
        adds = [
            0
            if at in chosen or (close[at, chosen].max() >= RESTATES and not _differs(quote, told))
            else _adds(quote, told)
            for at, quote in enumerate(quotes)
        ]
        if max(adds) < FURTHER[min(len(chosen), len(FURTHER)) - 1]:
            break
        chosen.append(adds.index(max(adds)))
    return [quotes[at] for at in chosen]


def _current(increment: Increment) -> list[Quote]:
    """Without the values that a later fact revises, and without what only backs another quote of the change."""
    own = {claim.id for claim in increment.claims}
    revised = {fact.target.id for fact in increment.facts if fact.target and fact.relation == "revises"}
    grouped: dict[Evidence, Quote] = {}
    for fact in increment.facts:
        if fact.claim.kind != "identifier" and fact.claim.id not in revised:
            grouped.setdefault(fact.claim.evidence, []).append(fact)

    def only_backs(fact: Fact) -> bool:
        return fact.relation == "corroborates" and fact.target is not None and fact.target.id in own

    return [quote for quote in grouped.values() if not all(map(only_backs, quote))]


def _opening(quotes: Sequence[Quote], words: Sequence[str], story: Story, close: Sequence[float]) -> int:
    """The first, unless that is a headline which the next sentence says in full."""
    if len(quotes) < 2 or not is_headline(quotes[0][0].claim, story) or _corrects(quotes[0]):
        return 0
    headline, following = (quote[0].claim.evidence for quote in quotes[:2])
    is_next = following.path == headline.path and 0 <= following.start - headline.end < _RATING_AND_BREAK
    return int(is_next and close[1] >= RESTATES and not re.match(r"[^:]{1,12}:", words[1]))


def _adds(quote: Quote, told: Sequence[Quote]) -> float:
    """A correction, a figure, something that is not so yet, and names tell an expert more than an appraisal does."""
    claim = quote[0].claim
    words = plain(claim.evidence.quote)
    if told and not _corrects(quote) and (claim.is_cell or _looks_back(words, claim.date.year)):
        return 0
    said = name_key(" ".join(plain(other[0].claim.evidence.quote).replace(":", "") for other in told))
    names = {name_key(name.text) for name in find_names(words)}
    return (
        9 * _corrects(quote)
        + 2 * min(1.5, len(_new_figures(quote, told)))
        + 4 * is_not_yet(claim)
        + 0.5 * min(3, sum(name not in said for name in names))
    )


def _differs(quote: Quote, told: Sequence[Quote]) -> bool:
    """However close its words are to theirs."""
    is_first_not_yet = is_not_yet(quote[0].claim) and not any(is_not_yet(other[0].claim) for other in told)
    return _corrects(quote) or is_first_not_yet or bool(_new_figures(quote, told))


def _corrects(quote: Quote) -> bool:
    return any(fact.opposes for fact in quote)


def _looks_back(words: str, year: int) -> bool:
    """A sentence that names only earlier years gives background."""
    return max(map(int, _YEAR.findall(words)), default=year) < year


def _new_figures(quote: Quote, told: Sequence[Quote]) -> set[float | None]:
    given = {fact.claim.value for other in told for fact in other}
    return {fact.claim.value for fact in quote if fact.relation != "corroborates"} - given - {None}
