"""What can be found: the stretches of notes, the lines of knowledge files, stories and cards, each as entries."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import tzinfo
from itertools import chain, pairwise
from urllib.parse import unquote

from relaykb.recall.quoting import cells_of
from relaykb.schemas.claims import Claim, Evidence
from relaykb.schemas.knowledge import CLAIM_MARK, Document
from relaykb.schemas.search import Entry, Hit, Span
from relaykb.store import cards, notes, stories, versions
from relaykb.store.database import Session
from relaykb.text.dates import front_matter
from relaykb.text.earlier_quotes import footnote_forms
from relaykb.text.markup import plain
from relaykb.text.origins import declared_origin, works_in
from relaykb.text.stretches import cut_stretches

_HEADING = re.compile(r"(#{1,6}) ")
_FOOTNOTE = re.compile(r"^\[\^(\w+)\]: (.*)", re.MULTILINE)
_MARK = re.compile(r"\[\^(\w+)\]")
_QUOTE = re.compile(r"“.*”(?= · )")
_OPENER = re.compile(r"^\s*(?:#{1,6}|[-*+>]) ")
_RULE = re.compile(r"(?=.*---)[\s|:-]+")
_CELL_EDGE = re.compile(r"(?<!\\)\|")


def of_note(session: Session, note_id: str, zone: tzinfo) -> Iterator[Entry]:
    note = notes.get(session, int(note_id))
    origin, day = declared_origin(front_matter(note.text)[0]), note.date.astimezone(zone).date()
    for stretch in cut_stretches(note.text):
        first, last = stretch.passages[0], stretch.passages[-1]
        spans = [
            Span(one.kind, one.start - first.start, one.end - first.start, cells_of(note.text, one))
            for one in stretch.passages
        ]
        evidence, title = note.evidence(first.start, last.end), stretch.title
        said = [span.cells or plain(evidence.quote[span.start : span.end]) for span in spans]
        gist = " ".join([stretch.title, *said[first.kind == "heading" and stretch.title in said[0] :]]).strip()
        cited = filter(None, [origin, stretch.link, *works_in(evidence.quote)])
        hit = Hit(kind="passage", title=title, text="", evidence=evidence, day=day, agents=_named([note.agent]))
        words = "\n".join([*first.headings, stretch.title, *said, *cited])
        yield Entry(hit=hit, gist=gist, words=words, spans=spans)


def of_file(session: Session, topic: str, zone: tzinfo) -> Iterator[Entry]:
    """Each line that cites something, or that a person wrote. It is found by its headings, footnotes and table too."""
    document, markdown = versions.document(session, topic), versions.markdown(session, topic) or ""
    footnotes, subjects = dict(_FOOTNOTE.findall(markdown)), {claim.subject for claim in document.citable()}
    cited, own = _cited_by(footnotes, document), _own_words(document)
    blocks = {c.evidence: " ".join(chain(*c.table, [c.code or ""])) for c in document.citable() if c.is_block}
    for number, headings, line, text in _lines(markdown):
        marks = [mark for mark in _MARK.findall(line) if mark in footnotes]
        if not marks and text not in own:
            continue
        claims, title = [cited[mark][0] for mark in marks if mark in cited], "".join(headings[-1:]) or topic
        quotes = [cited[mark][1] for mark in marks if mark in cited]
        hit = Hit(
            kind="knowledge",
            title=title,
            text=text,
            evidence=quotes[0] if quotes else None,
            day=max((claim.date.astimezone(zone).date() for claim in claims), default=None),
            agents=_named(claim.agent for claim in claims),
            topic=topic,
            line=number,
            subject=title if title in subjects else None,
        )
        below = [plain(cited[mark][1].quote if mark in cited else footnotes[mark]) for mark in marks]
        below += [blocks[quote] for quote in quotes if quote in blocks]
        words = "\n".join([*headings, text, *works_in(line), *below, *filter(None, (c.origin for c in claims))])
        yield Entry(hit=hit, gist=f"{title}: {text}", words=words, cites=quotes)


def of_story(session: Session, story_id: str, zone: tzinfo) -> Iterator[Entry]:
    story = stories.get(session, int(story_id))
    first, last = story.items[0], max(item.date for item in story.items)
    hit = Hit(
        kind="story",
        title=first.headline,
        text=first.gist.removeprefix(first.headline).strip() or first.headline,
        evidence=notes.get(session, first.note_id).evidence(first.start, first.end),
        day=last.astimezone(zone).date(),
        agents=_named(item.agent for item in story.items),
        topic=story.topic,
        story=story.id,
    )
    yield Entry(hit=hit, gist=first.gist, words="\n".join([first.gist, *(item.headline for item in story.items)]))


def of_card(session: Session, number: str, zone: tzinfo) -> Iterator[Entry]:
    if card := cards.get(session, int(number)):
        text, day = card.tldr or card.abstract or card.paper, card.seen_at.astimezone(zone).date()
        hit = Hit(kind="card", title=card.title, text=text, day=day, topic=card.topic, card=card.number)
        words = "\n".join(filter(None, [card.paper, card.title, card.chinese_title, card.tldr, card.abstract]))
        yield Entry(hit=hit, gist=f"{card.title}. {card.abstract or card.tldr or ''}", words=words)


def _named(agents: Iterable[str | None]) -> list[str]:
    return list(dict.fromkeys(filter(None, agents)))


def _lines(markdown: str) -> Iterator[tuple[int, list[str], str, str]]:
    """Each line that says something: its number, the headings above it, itself, and its words."""
    headings: dict[int, str] = {}
    for number, (line, following) in enumerate(pairwise([*markdown.split("\n"), ""]), 1):
        cells = _CELL_EDGE.split(line) if line.startswith("|") else [_OPENER.sub("", line)]
        text = " · ".join(filter(None, (plain(_MARK.sub("", cell)).replace("\\_", "_") for cell in cells)))
        is_column_heads = line.startswith("|") and _RULE.fullmatch(following)
        if heading := _HEADING.match(line):
            level = len(heading[1])
            headings = {outer: words for outer, words in headings.items() if outer < level} | {level: text}
        elif (text or "://" in line) and not (_RULE.fullmatch(line) or _FOOTNOTE.match(line) or is_column_heads):
            yield number, [words for level, words in headings.items() if level > 1], line, text or line


def _cited_by(footnotes: dict[str, str], document: Document) -> dict[str, tuple[Claim, Evidence]]:
    """The claim and the quote behind each footnote that relaykb wrote. Where two notes agree, the path decides."""
    by_quote = defaultdict(list)
    for claim in document.citable():
        for evidence in claim.quotes:
            for form in footnote_forms(evidence.quote):
                by_quote[form].append((claim, evidence))
    found = {}
    for mark, text in footnotes.items():
        if (quote := _QUOTE.match(text)) and (claims := by_quote[quote[0]]):
            found[mark] = max(claims, key=lambda one: one[1].path in unquote(text))
    return found


def _own_words(document: Document) -> set[str]:
    written = "\n".join([document.adopted or "", *(edit.written for edit in document.hand_edits)])
    return {text for *_, text in _lines(CLAIM_MARK.sub("", written))}
