"""Binds an arXiv ID, a DOI or a CVE to the work that it names, where the note leaves no doubt."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from relaykb.text import lexicon
from relaykb.text.citing import Citation, CitingSentence, is_bare_reference, read_sentences, sole_work, subject_of
from relaykb.text.markup import plain
from relaykb.text.names import name_key
from relaykb.text.passages import Passage
from relaykb.text.patterns import any_of, whole, width
from relaykb.text.rubrics import is_section_name
from relaykb.text.titles import form, head, may_be_one
from relaykb.text.works import SECOND_WORK, NamedWork, Salience, is_ordinary

_LONGEST_ITEM = 1200
_SHORT_ITEM = 300
_LONGEST_LABEL = 24
_FIELDS_BACK = 6
_SPELLINGS_COMPARED = 8
_PEERS_COMPARED = 12
_TITLE_COLUMN = re.compile(whole(lexicon.TITLE_COLUMNS), re.IGNORECASE)
_NUMBERING = re.compile(rf"\W*(?:{any_of(lexicon.HEADING_LABELS)}? ?\d{{1,3}}\W+)?", re.IGNORECASE)


@dataclass(frozen=True)
class Binding:
    title: str
    identifier: str
    passage: Passage
    """The one that holds the identifier."""
    span: tuple[int, int]
    """The words of the note that show both."""


def find_bindings(text: str, passages: Sequence[Passage]) -> list[Binding]:
    bindings = list(_Outline(text, passages).bindings())
    titles = defaultdict(set)
    for binding in bindings:
        titles[binding.identifier].add(binding.title)
    shortest = {key: sorted(found, key=lambda t: (len(t), t))[:_SPELLINGS_COMPARED] for key, found in titles.items()}
    return [replace(binding, title=_shortened(binding.title, shortest[binding.identifier])) for binding in bindings]


def _shortened(title: str, others: Sequence[str]) -> str:
    """A note that gives a title in full and in short means one work."""
    short = next((other for other in others if other in title), title)
    return title if name_key(short) == name_key(title) else short


class _Outline:
    """Looks for the work in the identifier's own passage, then in its row, or above its source line."""

    def __init__(self, text: str, passages: Sequence[Passage]) -> None:
        self._text, self._passages = text, passages
        self._at = {passage.start: passage for passage in passages}
        self._sentences = {passage.start: _sentences_of(text, passage) for passage in passages}
        cited = {(_owner(p), found.scheme, found.value) for p in passages for found in self._citations(p)}
        self._cited_under = Counter((owner, scheme) for owner, scheme, _ in cited)
        self._headings_under: dict[tuple[int, ...], list[str]] = defaultdict(list)
        for heading in (passage for passage in passages if passage.kind == "heading"):
            self._headings_under[heading.sections[:-1]].append(plain(text[heading.start : heading.end]))

    def bindings(self) -> Iterator[Binding]:
        for index, passage in enumerate(self._passages):
            citations, bound = self._citations(passage), set()
            counts = Counter(scheme for scheme, _ in {(found.scheme, found.value) for found in citations})
            for citation in citations:
                if citation.value in bound:
                    continue
                is_alone = counts[citation.scheme] == 1
                found = citation.work(is_alone=is_alone)
                if not found and is_alone:
                    found = self._around(index, citation) or self._only_name(passage, citation)
                if found:
                    bound.add(citation.value)
                if found and not found.is_section:
                    yield Binding(found.title, citation.value, passage, (found.start, found.end))

    def _citations(self, passage: Passage) -> list[Citation]:
        return [citation for sentence in self._sentences[passage.start] for citation in sentence.citations]

    def _around(self, index: int, citation: Citation) -> NamedWork | None:
        passage = self._passages[index]
        if passage.end - passage.start > _LONGEST_ITEM:
            return None
        if passage.cells:
            work = self._in_row(passage, citation)
            return work and replace(work, start=passage.start, end=passage.end)
        sentence = citation.sentence
        if sentence is not self._sentences[passage.start][0] or not citation.refers_back():
            return None
        work = self._title_field(index) or self._above(index, citation)
        is_near = work and sentence.end - work.start <= _LONGEST_ITEM
        return replace(work, end=sentence.end) if work and is_near else None

    def _only_name(self, passage: Passage, citation: Citation) -> NamedWork | None:
        """A short item with one identifier and one name binds them, however it is worded."""
        is_short_note = self._passages[-1].end - self._passages[0].start <= _SHORT_ITEM
        # A bullet that holds nothing but an identifier is the next item of its list.
        has_words = re.search(r"[^\W\d_]", citation.sentence.text) or ": " in self._text[passage.start : citation.end]
        is_whole = is_short_note and len(self._passages) <= 3 and has_words
        item = [p for p in self._passages if p.sections == passage.sections] if is_whole else [passage]
        item = [p for p in item if p.kind == "prose"]
        if passage not in item or width(plain(self._text[passage.start : passage.end])) > _SHORT_ITEM:
            return None
        sentences = [sentence for p in item for sentence in self._sentences[p.start]]
        if any(not sentence.previous for sentence in self._sentences[passage.start][1:]):
            return None
        cited = {c.value for sentence in sentences for c in sentence.citations if c.scheme == citation.scheme}
        work = subject_of(sentences) if len(cited) == 1 else None
        if not work or is_ordinary(work.title) or not citation.could_name(work):
            return None
        names = (other for sentence in sentences for other in sentence.works if other.salience > Salience.TERM)
        if not all(may_be_one(work.title, other.title) for other in names):
            return None
        shown = [s for s in sentences if s is citation.sentence or s.start <= work.start < s.end]
        return replace(work, start=shown[0].start, end=shown[-1].end)

    def _in_row(self, row: Passage, citation: Citation) -> NamedWork | None:
        own = next((cell for cell in row.cells if cell.start <= citation.start < cell.end), None)
        if not own or SECOND_WORK.search(own.column) or not citation.refers_back():
            return None
        cells = [cell for cell in row.cells if cell is not own and not SECOND_WORK.search(cell.column)]
        titled = [cell for cell in cells if _TITLE_COLUMN.search(cell.column)]
        works = (self._title(cell.start, cell.end) for cell in titled or cells[:2])
        return sole_work([replace(work, salience=Salience.NAME) for work in works if work])

    def _title_field(self, index: int) -> NamedWork | None:
        """In a record of "label: value" lines, the nearest title above."""
        record = self._passages[max(0, index - _FIELDS_BACK) : index + 1]
        for field in reversed(record):
            label = self._label(field)
            if not label or field.kind != "prose" or (field is not record[-1] and self._citations(field)):
                return None
            if field is not record[-1] and _TITLE_COLUMN.fullmatch(label):
                return self._title(field.start, field.end)
        return None

    def _above(self, index: int, citation: Citation) -> NamedWork | None:
        """The work of the item or heading that a source line stands under, else of the passage before it."""
        passage = self._passages[index]
        before = self._passages[index - 1] if index else None
        if not before or passage.kind == "heading" or citation.start - before.start > _LONGEST_ITEM:
            return None
        owner = self._at.get(_owner(passage))
        if owner and citation.start - owner.start > _LONGEST_ITEM:
            owner = None
        is_only_source = self._cited_under[_owner(passage), citation.scheme] == 1
        titled = self._title(owner.start, owner.end) if owner and is_only_source else None
        if owner and titled and self._only_sorts(owner, titled, passage):
            titled = None
        if before is owner:
            return titled
        # The next bullet of a list is another item.
        is_next_item = passage.in_list and before.in_list
        if before.sections != passage.sections or self._citations(before) or before.cells or is_next_item:
            return titled
        named = subject_of(self._sentences[before.start])
        if titled and named and not may_be_one(titled.title, named.title):
            opens_the_passage = not plain(self._text[before.start : named.start])
            return None if opens_the_passage else titled
        return titled or named

    def _only_sorts(self, heading: Passage, work: NamedWork, source: Passage) -> bool:
        """Whether a heading in plain words, which its text never uses, is a topic such as "Long Context"."""
        if heading.kind != "heading" or not re.fullmatch(r"[A-Z][a-z]+(?:(?: and| &)? [A-Z][a-z]+){0,2}", work.title):
            return False
        if work.title in self._text[heading.end : source.end]:
            return False
        peers = self._headings_under[heading.sections[:-1]]
        is_among_rubrics = 2 * sum(map(is_section_name, peers[:_PEERS_COMPARED])) > len(peers[:_PEERS_COMPARED])
        return is_among_rubrics or form(work.title) == "phrase" or bool(re.search(r" (?:and|&) ", work.title))

    def _title(self, start: int, end: int) -> NamedWork | None:
        """The work that a heading, a list item or a cell is about, if it opens with one."""
        sentences = read_sentences(self._text, start, end)
        work = subject_of([sentence for sentence in sentences if not _NUMBERING.fullmatch(sentence.text)][:1])
        if not work or is_ordinary(head(work.title)):
            return None
        opening = plain(self._text[start : work.start])
        is_whole = form(work.title) == "name" or not re.match(r" ?\w", self._text[work.end : end])
        opens = _NUMBERING.fullmatch(opening) or is_bare_reference(opening) or work.salience is Salience.TITLE
        return work if opens and is_whole else None

    def _label(self, field: Passage) -> str:
        label, colon, _ = plain(self._text[field.start : min(field.end, field.start + _LONGEST_LABEL)]).partition(":")
        return label.strip() if colon else ""


def _sentences_of(text: str, passage: Passage) -> list[CitingSentence]:
    parts = [(cell.start, cell.end) for cell in passage.cells] or [(passage.start, passage.end)]
    return [sentence for part in parts for sentence in read_sentences(text, *part)]


def _owner(passage: Passage) -> int:
    """Where the list item or the heading that it stands under begins."""
    return passage.item if passage.item < passage.start else passage.sections[-1] if passage.sections else -1
