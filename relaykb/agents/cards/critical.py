"""A critical read: code finds likely sentences, the model chooses among them, and code copies them."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, get_args

from pydantic import BaseModel, conlist, create_model

from relaykb import prompts
from relaykb.agents.cards import queue
from relaykb.agents.cards.upkeep import find
from relaykb.agents.collect.notes import Writer
from relaykb.engines.base import Engine, Failure, Question, one_of
from relaykb.schemas.cards import Card, Part, Reading
from relaykb.schemas.claims import Evidence, Note
from relaykb.schemas.errors import RelayError
from relaykb.schemas.sources import Posting, SourceError
from relaykb.schemas.stories import CRITICAL_READ
from relaykb.sources.catalogues import full_text
from relaykb.sources.web import Web
from relaykb.store import cards, leases, notes, outbox
from relaykb.store.base import KnowledgeBase
from relaykb.text import cues
from relaykb.text.identifiers import link_to
from relaykb.text.markup import plain, strip_marks
from relaykb.text.passages import cut_passages
from relaykb.text.quantities import find_quantities
from relaykb.text.sentences import sentence_spans

OFFERED, CHOSEN = 10, 3
SHORTEST = 40
"""In bytes."""
TRIED, UNREADABLE_FOR = 5, timedelta(days=7)
_HEADINGS: dict[Part, str] = {"claims": "What it claims", "evidence": "Its evidence", "limits": "Its stated limits"}


@dataclass
class Pick(Question[list[Evidence]]):
    part: Part
    title: str
    offered: Sequence[Evidence]
    """The likeliest first."""

    def messages(self) -> list[prompts.Message]:
        sentences = [plain(evidence.quote) for evidence in self.offered]
        return prompts.messages("critical", part=self.part, title=self.title, sentences=sentences)

    def schema(self) -> type[BaseModel]:
        return create_model("Choice", chosen=(conlist(one_of(range(1, len(self.offered) + 1)), max_length=CHOSEN), ...))

    def read(self, answer: dict[str, Any]) -> list[Evidence]:
        return sorted({self.offered[number - 1] for number in answer["chosen"]}, key=lambda evidence: evidence.start)

    def by_rules(self) -> list[Evidence]:
        return sorted(self.offered[:CHOSEN], key=lambda evidence: evidence.start)


def read_in_depth(
    kb: KnowledgeBase, engine: Engine, web: Web, agent: str, now: datetime, name: str | None = None
) -> Card | None:
    """The named card, or the queue's top one that has any text to read. None if there is none."""
    for _ in range(TRIED):
        with kb.db.write() as session:
            work = (
                queue.claim_card(session, find(session, name), agent, now)
                if name
                else queue.claim(session, "read", agent, now)
            )
        if not (work and work.card):
            return None
        item, is_whole = _text_of(kb, web, work.card)
        if item.body:
            try:
                return _read(kb, engine, work.card.paper, item, is_whole, agent, now)
            finally:
                with kb.db.write() as session:
                    leases.end(session, work.id)
        with kb.db.write() as session:
            queue.set_aside(session, work.id, agent, now + UNREADABLE_FOR)
        if name:
            raise RelayError(
                f"{work.card.paper} has no abstract, and its text could not be fetched. "
                "If you have the paper, `relaykb add FILE` makes a note of it."
            )
    return None


def _text_of(kb: KnowledgeBase, web: Web, card: Card) -> tuple[Posting, bool]:
    """Only a base that may ask arXiv about papers may fetch them from it."""
    settings, whole = kb.settings.cards, ""
    if "arxiv" in settings.backfill:
        # The abstract stands in, and the card says that only the abstract was read.
        with suppress(SourceError):
            whole = full_text(web, card.paper, settings.mirrors.get("arxiv")).body
    link = link_to(card.paper) or ""
    item = Posting(title=card.title, link=link, paper=card.paper, published=card.published, body=whole or card.abstract)
    return item, bool(whole)


def _read(
    kb: KnowledgeBase, engine: Engine, paper: str, item: Posting, is_whole: bool, agent: str, now: datetime
) -> Card:
    """The paper is kept in the archive for the quotes to point into, and the quotes become a note for the shifts."""
    writer = Writer(agent, CRITICAL_READ, now.astimezone(kb.settings.timezone))
    path, text = writer.note(item, is_archived=True)
    source = Note.of(path, text, now, agent)
    offered = offer(source)
    asked = {part: Pick(part, item.title, some) for part, some in offered.items() if some}
    quotes: dict[Part, list[Evidence]] = {part: [] for part in offered}
    answers = engine.ask("Reading in depth", list(asked.values()))
    for part, answer in zip(asked, answers, strict=True):
        if isinstance(answer, Failure):
            raise RelayError(
                f"The critical read of {paper} got no usable answer: {answer.reason}. "
                "RELAYKB_ENGINE=rules chooses the quotes without a model."
            )
        quotes[part] = answer
    lists = [
        f"## {_HEADINGS[part]}\n\n" + "\n".join(f"- {e.quote}" for e in some) for part, some in quotes.items() if some
    ]
    with kb.db.write() as session:
        card = find(session, paper)
        card.reading = Reading(agent=agent, at=now, model=engine.model, is_whole=is_whole, quotes=quotes)
        cards.save(session, card, now)
        notes.save(session, source)
        outbox.put(session, path, text)
        if lists:
            outbox.put(session, *writer.note(item.model_copy(update={"body": "\n\n".join(lists)})))
    outbox.deliver(kb)
    return card


def offer(note: Note) -> dict[Part, list[Evidence]]:
    """Each sentence is offered for the one part that it suits best."""
    ranked: dict[Part, dict[str, tuple[int, Evidence]]] = {part: {} for part in get_args(Part)}
    for evidence, heading in _sentences(note):
        fits = _fits(words := plain(evidence.quote), heading)
        if fits[part := max(fits, key=fits.__getitem__)] > 0:
            ranked[part].setdefault(words, (fits[part], evidence))
    return {
        part: [evidence for _, evidence in sorted(found.values(), key=lambda pair: -pair[0])[:OFFERED]]
        for part, found in ranked.items()
    }


def _fits(words: str, heading: str) -> dict[Part, int]:
    if cues.OTHERS_WORK.search(heading):
        return {"claims": 0}
    is_own, has_figure = bool(cues.OWN_WORK.search(words)), bool(find_quantities(words))
    is_limit = bool(cues.PAPER_LIMITS.search(words))
    return {
        "limits": 3 * bool(cues.LIMITS_HEADING.search(heading)) + is_limit * (2 * is_own + bool(heading and is_own)),
        "evidence": has_figure * (1 + 2 * bool(cues.PAPER_RESULTS.search(words)) + is_own),
        "claims": 2 * bool(cues.PAPER_CLAIMS.search(words)),
    }


def _sentences(note: Note) -> Iterator[tuple[Evidence, str]]:
    """Each with the headings that it stands under, the paper's title aside."""
    for passage in cut_passages(note.text):
        words = strip_marks(note.text, passage.start, passage.end)
        for start, end in sentence_spans(words.text) if passage.kind == "prose" else []:
            if len(words.text[start:end].encode()) >= SHORTEST:
                yield note.evidence(*words.source_span(start, end)), " ".join(passage.headings[1:])
