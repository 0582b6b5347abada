"""Finds words in the knowledge files, the claims and the cards."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice, pairwise, zip_longest

from relaykb.schemas.claims import Claim
from relaykb.schemas.errors import UsageError
from relaykb.schemas.search import Hit
from relaykb.store import versions
from relaykb.store.base import KnowledgeBase
from relaykb.store.database import Session
from relaykb.store.search import Entry, current_index
from relaykb.text.markup import plain, printable
from relaykb.text.showing import shown

LONGEST_QUERY = 500
MOST_HITS = 1000
_HEADING = re.compile(r"#{1,6} ")
_FOOTNOTE = re.compile(r"\[\^\w+\]: ")
_OPENER = re.compile(r"^\s*(?:#{1,6}|[-*+>]|\[\^\w+\]:) ")
_RULE = re.compile(r"(?=.*---)[\s|:-]+")
_CELL_EDGE = re.compile(r"(?<!\\)\|")
_NOT_WORDS = re.compile(r"\[\^\w+\]|\(\.\./[^()\s]*\)|\\(?=[^\w\s]|_)")


def search(kb: KnowledgeBase, words: str, limit: int = 30) -> list[Hit]:
    """What holds all the words: knowledge, then claims, then cards. They share the limit, so none hides another."""
    wanted = checked(words, "query").split()
    if not 1 <= limit <= MOST_HITS:
        raise UsageError(f"The limit must be from 1 to {MOST_HITS}.")
    with current_index(kb, _entries) as index:
        kinds = [
            index.ranked("knowledge", wanted, limit),
            list(islice(_once_per_quote(index.claims(wanted)), limit)),
            index.ranked("card", wanted, limit),
        ]
    in_turn = [hit for hits in zip_longest(*kinds) for hit in hits if hit][:limit]
    return sorted(in_turn, key=lambda hit: ("knowledge", "claim", "card").index(hit.kind))


def checked(words: str, what: str) -> str:
    text = " ".join(printable(words).encode(errors="replace").decode().split())
    if not text:
        raise UsageError(f"The {what} is empty. Give at least one word.")
    if len(text) > LONGEST_QUERY:
        raise UsageError(f"The {what} has {len(text):,} characters. Shorten it to {LONGEST_QUERY}.")
    return text


def lines_of(topic: str, markdown: str) -> Iterator[tuple[str, Hit]]:
    """Each line that says something, as written and as a hit whose title is the heading above it."""
    heading = topic
    for number, (line, following) in enumerate(pairwise([*markdown.split("\n"), ""]), 1):
        cells = _CELL_EDGE.split(line) if line.startswith("|") else [_OPENER.sub("", line)]
        text = " · ".join(filter(None, (plain(cell).replace("\\_", "_") for cell in cells)))
        heading = text if _HEADING.match(line) else heading
        is_column_heads = line.startswith("|") and _RULE.fullmatch(following)
        if (text or "://" in line) and not _RULE.fullmatch(line) and not is_column_heads:
            title = topic if _FOOTNOTE.match(line) else heading
            yield line, Hit(kind="knowledge", title=title, text=text or line, topic=topic, line=number)


def _entries(session: Session, topic: str) -> Iterator[Entry]:
    """A line is found by its heading too, since a row of figures does not repeat its subject."""
    subjects = {claim.subject for claim in versions.document(session, topic).claims().values()}
    for line, hit in lines_of(topic, versions.markdown(session, topic) or ""):
        words = _NOT_WORDS.sub("", _OPENER.sub("", line))
        subject = hit.title if hit.title in subjects else None
        yield (words if _FOOTNOTE.match(line) else f"{words} {hit.title}"), hit.model_copy(update={"subject": subject})


def _once_per_quote(claims: Iterable[Claim]) -> Iterator[Hit]:
    seen = set()
    for claim in claims:
        if claim.evidence not in seen:
            seen.add(claim.evidence)
            text = shown(claim.evidence.quote)
            yield Hit(kind="claim", title=claim.subject, text=text, subject=claim.subject, claim=claim)
