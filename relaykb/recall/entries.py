"""What can be found: the stretches of notes, the lines of knowledge files, stories and cards, each as entries."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import tzinfo
from functools import cached_property, partial
from itertools import chain, pairwise

from relaykb.recall.quoting import cells_of
from relaykb.schemas.claims import Claim, Evidence, digest
from relaykb.schemas.knowledge import CLAIM_MARK, Document
from relaykb.schemas.search import FileLine, Hit, IndexEntry, Span
from relaykb.store import cards, notes, stories, versions
from relaykb.store.database import Session
from relaykb.text.dates import front_matter
from relaykb.text.earlier_quotes import footnote_forms, footnoted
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
_Quoted = tuple[Claim, Evidence]


def of_note(session: Session, note_id: str, zone: tzinfo) -> Iterator[IndexEntry]:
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
        yield IndexEntry(hit=hit, gist=gist, words=words, spans=spans)


def of_file(session: Session, topic: str, zone: tzinfo) -> Iterator[FileLine]:
    """Each line that cites something, or that a person wrote."""
    return _File(versions.document(session, topic), versions.markdown(session, topic) or "", zone).lines()


class _File:
    def __init__(self, document: Document, markdown: str, zone: tzinfo) -> None:
        self._document, self._markdown, self._zone = document, markdown, zone
        self._footnotes, self._claims = dict(_FOOTNOTE.findall(markdown)), document.citable()
        self._subjects = {claim.subject for claim in self._claims}
        self._blocks = {c.evidence: " ".join(chain(*c.table, [c.code or ""])) for c in self._claims if c.is_block}
        self._by_note: dict[str, list[_Quoted]] = defaultdict(list)
        for claim in self._claims:
            for evidence in claim.quotes:
                self._by_note[evidence.path].append((claim, evidence))

    def lines(self) -> Iterator[FileLine]:
        own = _own_words(self._document)
        for number, headings, line in _lines(self._markdown):
            footnotes = [self._footnotes[mark] for mark in _MARK.findall(line) if mark in self._footnotes]
            if footnotes or (own and _words(line) in own):
                title = "".join(headings[-1:]) or self._document.topic
                key = digest(self._zone, title in self._subjects, *headings, _MARK.sub("", line), *footnotes)[:16]
                yield FileLine(number, key, partial(self._entry, number, key, title, headings, line, footnotes))

    def _entry(
        self, number: int, key: str, title: str, headings: list[str], line: str, footnotes: list[str]
    ) -> IndexEntry:
        """It is found by its headings, footnotes and table too."""
        cited, text = list(map(self._behind, footnotes)), _words(line)
        claims, quotes = [one[0] for one in cited if one], [one[1] for one in cited if one]
        hit = Hit(
            kind="knowledge",
            title=title,
            text=text,
            evidence=quotes[0] if quotes else None,
            day=max((claim.date.astimezone(self._zone).date() for claim in claims), default=None),
            agents=_named(claim.agent for claim in claims),
            topic=self._document.topic,
            line=number,
            subject=title if title in self._subjects else None,
        )
        below = [plain(one[1].quote if one else footnote) for one, footnote in zip(cited, footnotes, strict=True)]
        below += [self._blocks[quote] for quote in quotes if quote in self._blocks]
        words = "\n".join([*headings, text, *works_in(line), *below, *filter(None, (c.origin for c in claims))])
        return IndexEntry(hit=hit, gist=f"{title}: {text}", words=words, cites=quotes, key=key)

    def _behind(self, footnote: str) -> _Quoted | None:
        """Of one that relaykb wrote. It is in the note that it links to, unless that has been moved."""
        if not (quote := _QUOTE.match(footnote)):
            return None
        linked = (one for _, path in footnoted(f"[^0]: {footnote}") for one in self._by_note.get(path, []))
        return next((one for one in linked if quote[0] in footnote_forms(one[1].quote)), None) or self._by_quote.get(
            quote[0]
        )

    @cached_property
    def _by_quote(self) -> dict[str, _Quoted]:
        quoted = ((claim, evidence) for claim in reversed(self._claims) for evidence in claim.quotes)
        return {form: one for one in quoted for form in footnote_forms(one[1].quote)}


def of_story(session: Session, story_id: str, zone: tzinfo) -> Iterator[IndexEntry]:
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
    yield IndexEntry(hit=hit, gist=first.gist, words="\n".join([first.gist, *(item.headline for item in story.items)]))


def of_card(session: Session, number: str, zone: tzinfo) -> Iterator[IndexEntry]:
    if card := cards.get(session, int(number)):
        text, day = card.tldr or card.abstract or card.paper, card.seen_at.astimezone(zone).date()
        hit = Hit(kind="card", title=card.title, text=text, day=day, topic=card.topic, card=card.number)
        words = "\n".join(filter(None, [card.paper, card.title, card.chinese_title, card.tldr, card.abstract]))
        yield IndexEntry(hit=hit, gist=f"{card.title}. {card.abstract or card.tldr or ''}", words=words)


def _named(agents: Iterable[str | None]) -> list[str]:
    return list(dict.fromkeys(filter(None, agents)))


def _lines(markdown: str) -> Iterator[tuple[int, list[str], str]]:
    """Each line that says something: its number, the headings above it, and itself."""
    headings: dict[int, str] = {}
    for number, (line, following) in enumerate(pairwise([*markdown.split("\n"), ""]), 1):
        is_column_heads = line.startswith("|") and _RULE.fullmatch(following)
        if heading := _HEADING.match(line):
            level = len(heading[1])
            headings = {outer: words for outer, words in headings.items() if outer < level} | {level: _words(line)}
        elif line and not (_FOOTNOTE.match(line) or _RULE.fullmatch(line) or is_column_heads):
            yield number, [words for level, words in headings.items() if level > 1], line


def _words(line: str) -> str:
    """A bare address stands for itself."""
    cells = _CELL_EDGE.split(line) if line.startswith("|") else [_OPENER.sub("", line)]
    text = " · ".join(filter(None, (plain(_MARK.sub("", cell)).replace("\\_", "_") for cell in cells)))
    return text or line * ("://" in line)


def _own_words(document: Document) -> set[str]:
    written = "\n".join([document.adopted or "", *(edit.written for edit in document.hand_edits)])
    return {_words(line) for *_, line in _lines(CLAIM_MARK.sub("", written))} - {""}
