"""The news of some days, or the story so far of one entity, in the approved sentences where the language allows."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any

import numpy as np
from pydantic import BaseModel, Field, create_model

from relaykb import prompts
from relaykb.engines.base import Engine, Question
from relaykb.recall.approved import Approved
from relaykb.recall.quoting import by_quote, shown_quote
from relaykb.recall.ranking import ALL_WORDS, blend, shares_of
from relaykb.recall.search import Searcher
from relaykb.recall.support import Backed, faults
from relaykb.recall.wanted import Wanted, language_of
from relaykb.schemas.claims import Claim
from relaykb.schemas.knowledge import Line, Sentence
from relaykb.schemas.search import Cited, Filter, Turn
from relaykb.schemas.settings import Language, Settings
from relaykb.store import recall
from relaykb.store.search import Floats
from relaykb.text.grounding import LONGEST_SENTENCE, malformed
from relaykb.text.markup import plain
from relaykb.text.myriads import for_a_writer
from relaykb.text.queries import Query

COMPARED = 200
"""How many lines are weighed against a theme, and how many passages. Lines that have its words come first."""
ON_THEME, SHARE_OF_THE_BEST = 0.25, 0.6
"""A line without all of a theme's words is on it if its score reaches the first, and this share of the best line's."""
Told = tuple[Line, list[Cited]]


def lines_for(wanted: Wanted, approved: Approved, searcher: Searcher) -> list[Told]:
    """Those in its days and on its subject, the most telling first."""
    found = [
        (line, facts)
        for line, facts in approved.lines
        if not (wanted.since and wanted.until)
        or wanted.since <= line.date.astimezone(approved.zone).date() <= wanted.until
        if wanted.is_about(_words(line, facts))
    ]
    found.sort(key=lambda told: (wanted.is_about(told[0].subject), told[0].score, told[0].date), reverse=True)
    if not (found and wanted.aspect):
        return found
    texts = [f"{line.section}. {_words(line, facts)}" for line, facts in found]
    query = searcher.query(wanted.aspect)
    shares = shares_of(texts, query)
    compared = np.argsort(-shares, kind="stable")[:COMPARED]
    scores = shares[compared]
    if searcher.goes_by_meaning:
        scores = blend(searcher.embedder.closeness([wanted.aspect], [texts[n] for n in compared])[0], scores)
        scores = (scores + _as_notes_tell([found[n] for n in compared], query, wanted, searcher)) / 2
    is_on_theme = (scores >= max(ON_THEME, SHARE_OF_THE_BEST * scores.max())) | (shares[compared] >= ALL_WORDS)
    return [found[compared[n]] for n in np.argsort(-scores, kind="stable") if is_on_theme[n]]


def turns_of(lines: Sequence[Told], language: Language, settings: Settings, engine: Engine) -> list[Turn]:
    """Oldest first. The fewer they are, the more each says."""
    lines, most = sorted(lines, key=lambda told: told[0].date), max(1, 2 * engine.profile.points // max(1, len(lines)))
    said = [_standing(line, facts)[:most] for line, facts in lines]
    turns = []
    if language != settings.language:
        said = _in_language(said, lines, language, engine)
    for (line, facts), sentences in zip(lines, said, strict=True):
        quoted = [claim.id for group in _quotes(facts)[:most] for claim in group]
        claims = [key for sentence in sentences for key in sentence.cites] or quoted
        day = line.date.astimezone(settings.timezone).date()
        turns.append(Turn(day=day, subject=line.subject, sentences=sentences, claims=claims))
    return turns


@dataclass
class Retelling(Question[str | None]):
    """What some quotes say, in one sentence."""

    quotes: str
    language: Language

    def messages(self) -> list[prompts.Message]:
        quotes = for_a_writer(self.quotes, self.language)
        return prompts.messages("retell", self.language, quotes=quotes)

    def schema(self) -> type[BaseModel]:
        return create_model("Retold", sentence=(Annotated[str, Field(max_length=LONGEST_SENTENCE)], ...))

    def read(self, answer: dict[str, Any]) -> str | None:
        return None if malformed(answer["sentence"], self.language) else str(answer["sentence"])

    def by_rules(self) -> None:
        return None


def _words(line: Line, facts: Sequence[Cited]) -> str:
    quotes = dict.fromkeys(f"{c.release or ''} {plain(c.evidence.quote)}" for fact in facts for c in fact.claims[:1])
    return " ".join([f"{line.subject}:", *(sentence.text for sentence in line.sentences), *quotes])


def _as_notes_tell(lines: Sequence[Told], query: Query, wanted: Wanted, searcher: Searcher) -> Floats:
    """The score of the closest passage of each line's story, since notes say what kind of thing they tell of."""
    days = Filter(since=wanted.since, until=wanted.until)
    passages = [(score, one.hit.evidence) for score, one in searcher.nearest(query, days, {"passage": COMPARED})]
    quotes = [facts[0].claims[0].evidence for _, facts in lines]
    with searcher.kb.db.read() as session:
        told = recall.stories_at(session, filter(None, [*quotes, *(quote for _, quote in passages)]))
    best = {told[quote].story: score for score, quote in reversed(passages) if quote in told}
    return np.array([best.get(told[quote].story, 0) if quote in told else 0 for quote in quotes], np.float32)


def _quotes(facts: Sequence[Cited]) -> list[list[Claim]]:
    """The quote of an ID runs from its title to its link, so it tells the news only if nothing else does."""
    claims = [fact.claims[0] for fact in facts]
    return by_quote([claim for claim in claims if claim.kind != "identifier"] or claims)


def _standing(line: Line, facts: Sequence[Cited]) -> list[Sentence]:
    held = {claim.id for fact in facts for claim in fact.claims}
    return [sentence for sentence in line.sentences if held.issuperset(sentence.cites)]


def _in_language(
    said: Sequence[list[Sentence]], lines: Sequence[Told], language: Language, engine: Engine
) -> list[list[Sentence]]:
    """A line that has no sentence in the language is told afresh, unless its quote is in that language itself."""
    kept = [[sentence for sentence in some if language_of(sentence.text) == language] for some in said]
    quoted = [_quotes(facts)[0] for _, facts in lines]
    foreign = [n for n, some in enumerate(kept) if not some and language_of(quoted[n][0].evidence.quote) != language]
    replies = engine.ask("Retelling", [Retelling(shown_quote(quoted[n]), language) for n in foreign])
    written = {n: reply for n, reply in zip(foreign, replies, strict=True) if isinstance(reply, str)}
    verdicts = faults(engine, [Backed(text, shown_quote(quoted[n])) for n, text in written.items()])
    for (n, text), fault in zip(written.items(), verdicts, strict=True):
        kept[n] = [] if fault else [Sentence(text=text, cites=[claim.id for claim in quoted[n]])]
    return kept
