"""Answers a question from approved knowledge: code finds a few facts, the model chooses among them, code quotes."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from pydantic import BaseModel, conlist, create_model

from relaykb import prompts
from relaykb.engines.base import RULES, Engine, Failure
from relaykb.ledger.remarks import sides_of
from relaykb.recall.quoting import Numbered, by_quote, shown_line
from relaykb.recall.search import checked, lines_of
from relaykb.recall.support import Backed, entailed
from relaykb.schemas.claims import Claim
from relaykb.schemas.errors import RelayError
from relaykb.schemas.knowledge import CLAIM_MARK, Document, Sentence
from relaykb.schemas.search import Answer, Cited, Dispute, Hit
from relaykb.schemas.settings import Language
from relaykb.store import flags, versions
from relaykb.store.base import KnowledgeBase
from relaykb.text import cues, lexicon
from relaykb.text.markup import plain
from relaykb.text.metrics import find_metrics
from relaykb.text.names import find_names, name_key, name_parts
from relaykb.text.patterns import is_chinese
from relaykb.text.terms import setups, terms

MOST_SHOWN = 6
# "Speed" counts as throughput, and whoever asks for it may mean a latency.
_MAY_MEAN = {"throughput": "latency", "size": "parameters"}
_Reply = tuple[set[str], list[tuple[Sentence, Backed]]]


def ask(kb: KnowledgeBase, engine: Engine, question: str, topic: str | None = None) -> Answer:
    question = checked(question, "question")
    if topic is not None:
        kb.settings.topic(topic)
    with kb.db.read() as session:
        documents = [versions.document(session, name) for name in ([topic] if topic else versions.topics(session))]
        files = [(d, versions.markdown(session, d.topic) or "") for d in documents if d.adopted or d.hand_edits]
        open_flags = flags.open_flags(session)
    known = [Cited(topic=document.topic, **dict(fact)) for document in documents for fact in document.facts]
    wanted = _Wanted(question, {fact.claims[0].subject for fact in known})
    near = sorted((fact for fact in known if wanted.admits(_words(fact))), key=wanted.rank, reverse=True)
    clear = [fact.claims[0] for fact in near if wanted.is_met_by(_words(fact))]
    [reply] = engine.ask("Answering", [Answering([f.claims[0] for f in near], language_of(question), question, clear)])
    if isinstance(reply, Failure):
        raise RelayError(f"The model gave no usable answer: {reply.reason}. RELAYKB_ENGINE=rules gives quotes alone.")
    chosen, sentences = reply
    facts = [fact for fact in near if fact.claims[0].id in chosen]
    claims = [claim for fact in facts for claim in fact.claims]
    own = (hit for file in files for hit in _own_lines(*file) if wanted.is_met_by(f"{hit.title} {hit.text}"))
    return Answer(
        question=question,
        is_known=bool(facts),
        sentences=entailed(engine, sentences),
        facts=facts,
        disputes=list(_disputes(documents, {claim.id for claim in claims})),
        flags=[flag for flag in open_flags if any(c in flag.claims or flag.casts_doubt_on(c) for c in claims)],
        own_words=[] if facts else sorted(own, key=lambda hit: -wanted.share(hit.text))[:MOST_SHOWN],
        model=engine.model if near else RULES,
    )


def language_of(question: str) -> Language:
    return "zh" if is_chinese(question) else "en"


@dataclass
class Answering(Numbered[_Reply]):
    """The IDs of the claims that answer the question, and the sentences that stay within them."""

    question: str
    clear: Sequence[Claim]
    """Those that hold the question's own words."""

    @cached_property
    def _groups(self) -> list[list[Claim]]:
        return by_quote(self.claims)[:MOST_SHOWN]

    def messages(self) -> list[prompts.Message]:
        return prompts.messages("ask", self.language, question=self.question, claims=map(shown_line, self._groups))

    def schema(self) -> type[BaseModel]:
        sentences = conlist(self._sentence_type(), min_length=1, max_length=2)
        return create_model("Reply", answer=(sentences, ...), is_stated=(bool, ...))

    def read(self, answer: dict[str, Any]) -> _Reply:
        written = answer["answer"] if answer["is_stated"] else []
        chosen = {claim.id for _, cites in written for number in cites for claim in self._groups[number - 1]}
        return chosen, list({one[0].text: one for one in map(self._checked, written) if one}.values())

    def by_rules(self) -> _Reply:
        return {claim.id for group in by_quote(self.clear)[:MOST_SHOWN] for claim in group}, []


class _Wanted:
    """A question taken apart: whom it is about, what else it names, and what it asks."""

    def __init__(self, question: str, subjects: Iterable[str]) -> None:
        question = unicodedata.normalize("NFKC", question)
        text, folded = cues.ASKING.sub(" , ", question), question.casefold()
        hardware = list(setups(text)["hardware"].values())
        likely = (name for name in subjects if name_parts(name)[0] in folded)
        named = [name for name in likely if name not in hardware and _spellings(name).search(question)]
        self._keys = set(map(name_key, named))
        others = [name.text for name in find_names(text) if name_key(name.text) not in self._keys]
        self._about = list(map(_spellings, named or others))
        # A figure for another card, format or release is no answer, though a small model takes it for one.
        self._needed = [_spellings(name) for name in others + hardware if re.search(r"\d", name)]
        for name in self._needed + self._about:
            text = name.sub(" ", text)
        self._terms, self._metrics = terms(text), _metrics(text)
        synonyms = (group for group in lexicon.LOOSE_SYNONYMS if self._metrics.intersection(group))
        self._kindred = self._metrics.union(*synonyms, (_MAY_MEAN.get(metric, metric) for metric in self._metrics))

    def admits(self, words: str) -> bool:
        """Whether they could answer it, in whatever wording."""
        if not (any(name.search(words) for name in self._about) if self._about else self.share(words)):
            return False
        is_other_metric = self._metrics and _metrics(words) and self._kindred.isdisjoint(_metrics(words))
        return not is_other_metric and all(name.search(words) for name in self._needed)

    def is_met_by(self, words: str) -> bool:
        """Whether they answer it, as far as words alone can tell."""
        if not self.admits(words):
            return False
        if self._metrics:
            return bool(self._metrics & _metrics(words))
        return not self._terms or self.share(words) > 0.5

    def share(self, words: str) -> float:
        return len(self._terms & terms(words)) / max(1, len(self._terms))

    def rank(self, fact: Cited) -> tuple[object, ...]:
        claim = fact.claims[0]
        return self.share(_words(fact)), name_key(claim.subject) in self._keys, claim.stance == "stated", claim.date


def _spellings(name: str) -> re.Pattern[str]:
    """The name however it is spaced, but not as the start of a longer one: Loam is neither Loamy nor Loam-Pro."""
    body = r"[\W_]{0,2}v?".join(map(re.escape, name_parts(name))) or re.escape(name)
    opens, ends = r"(?:(?<![a-z0-9])|(?![a-z0-9]))", r"(?:(?![a-z0-9+#]|-[a-z0-9]|\.\d)|(?<![a-z0-9+#]))"
    return re.compile(opens + body + ends, re.IGNORECASE)


def _metrics(text: str) -> set[str]:
    return {metric.name for _, metric in find_metrics(text)}


def _words(fact: Cited) -> str:
    """A table's row holds its neighbours' figures too, so a cell goes by its own fields."""
    parts = [fact.holds]
    for claim in fact.claims:
        quote = None if claim.is_cell else claim.evidence.quote
        parts += [claim.subject, claim.metric, claim.conditions, claim.setup, claim.written, quote]
    return " | ".join(map(plain, filter(None, parts)))


def _disputes(documents: Iterable[Document], claim_ids: set[str]) -> Iterator[Dispute]:
    for document in documents:
        for remark in document.remarks:
            if remark.label[0] == "D" and not remark.closed_at and any(map(claim_ids.intersection, remark.sides)):
                yield Dispute(topic=document.topic, label=remark.label, sides=sides_of(document, remark))


def _own_lines(document: Document, markdown: str) -> Iterator[Hit]:
    """Those that a person wrote, and that the file still has."""
    inserted = (line for edit in document.hand_edits for insertion in edit.inserted for line in insertion.lines)
    written = CLAIM_MARK.sub("", "\n".join([document.adopted or "", *inserted]))
    own = {hit.text for _, hit in lines_of(document.topic, written)}
    return (hit for _, hit in lines_of(document.topic, markdown) if hit.text in own and hit.text != hit.title)
