"""A story's text as the model is shown it: numbered passages, in windows of the size that its profile allows."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property, lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from relaykb.engines.profiles import Profile
from relaykb.schemas.claims import LONGEST_QUOTE, Evidence, Note
from relaykb.schemas.settings import Language
from relaykb.text.items import Layout
from relaykb.text.markup import plain
from relaykb.text.myriads import for_a_writer
from relaykb.text.origins import works_in
from relaykb.text.passages import Passage, sentences_in
from relaykb.text.patterns import narrowed, tokens_in
from relaykb.text.quantities import without_rating
from relaykb.text.sentences import runaway_spans

_HEADLINE_FIRST = re.compile(r"\*\*\[[^\n]{12,600}?\)\*\* (?=[A-Z])")
"""A linked headline in bold has no full stop before the sentence that follows it."""
REMOVED_SHOWN = 20
THIN = 65
"""Fewer tokens, such as a title and its lead, say too little alone. The next part joins them even if it is long."""
WORK_TO_READ = 2.5
"""For each token of a note: showing it, the answer, and relating that."""


@dataclass(frozen=True, eq=False)
class ItemText:
    """What is to be read of one item."""

    note: Note
    day: date
    start: int
    end: int
    headline: str
    link: str | None
    """The work that it gives as its source."""
    item: int = 0
    read_to: int = 0
    before: tuple["ItemText", ...] = ()
    """What has been read from the same origin: an earlier revision, or another note's copy."""

    @cached_property
    def passages(self) -> list[Passage]:
        """Its sentences, headings, rows and blocks of code."""
        blocks = Layout.of(self.note.text).between(self.start, self.end)
        parts = (part for block in blocks for part in self._parts(block))
        return [part for part in parts if self.words(part) or works_in(self.raw(part))]

    @cached_property
    def _unchanged(self) -> set[tuple[str, ...]]:
        return {old.meaning(one, self.page) for old in self.before for one in old.passages}

    def meaning(self, passage: Passage, page: str) -> tuple[str, ...]:
        """Within one page, the same words say something else under another heading or header."""
        above = [words for words in (*passage.headings[-1:], passage.header) if words and words != self.headline]
        return self.words(passage), *above * (page == self.page)

    @property
    def revises(self) -> "ItemText | None":
        """The last revision of the same page that was read."""
        return next((earlier for earlier in reversed(self.before) if earlier.page == self.page), None)

    @cached_property
    def removed(self) -> list[str]:
        """What that had, and this lacks."""
        last, kept = self.revises, set(map(self.words, self.passages))
        return [words for words in map(last.words, last.passages) if words not in kept] if last else []

    @cached_property
    def page(self) -> str:
        return Layout.of(self.note.text).address or f"note:{self.note.path}"

    @cached_property
    def works(self) -> set[str]:
        """All that it cites."""
        return set(works_in(self.note.text[self.start : self.end]))

    @cached_property
    def is_whole_note(self) -> bool:
        [whole] = Layout.of(self.note.text).cuts([])
        return self.start <= whole.start and whole.end <= self.end

    def is_new(self, passage: Passage) -> bool:
        meanings = (self.meaning(passage, page) for page in (self.page, ""))
        return passage.end > self.read_to and self._unchanged.isdisjoint(meanings)

    def raw(self, passage: Passage) -> str:
        return self.note.text[passage.start : passage.end]

    def words(self, passage: Passage) -> str:
        if passage.kind == "code":
            return self.raw(passage).strip()
        if passage.cells and re.search(r"[|\t]", passage.header):
            return " | ".join(plain(self.note.text[cell.start : cell.end]) for cell in passage.cells)
        return _tidied(self.raw(passage))

    def _parts(self, block: Passage) -> Iterator[Passage]:
        spans = [(block.start, block.end)]
        if block.kind == "prose" or (block.kind != "code" and block.end - block.start > LONGEST_QUOTE):
            lead = _HEADLINE_FIRST.match(self.note.text, block.start, block.end)
            edges = [block.start, *([lead.end()] if lead else []), block.end]
            spans = [span for low, high in pairwise(edges) for span in sentences_in(self.note.text, low, high)] or spans
        for start, end in spans:
            for low in range(start, end, LONGEST_QUOTE):
                cells = block.cells if end - start == block.end - block.start <= LONGEST_QUOTE else ()
                yield replace(block, start=low, end=min(end, low + LONGEST_QUOTE), cells=cells)


@lru_cache(4096)
def _tidied(raw: str) -> str:
    """It is slow, and planning, showing and checking each ask for it."""
    words = without_rating(plain(raw))
    for start, end in reversed(runaway_spans(words)):
        words = words[:start] + words[end:]
    return words


class Shown(NamedTuple):
    source: ItemText
    passage: Passage

    @property
    def words(self) -> str:
        return self.source.words(self.passage)

    @property
    def cells(self) -> list[tuple[str, str]]:
        """Each with its column's name, where marks leave no doubt of the columns."""
        cells = self.passage.cells if "|" in self.passage.header else ()
        return [(cell.column, plain(self.source.note.text[cell.start : cell.end])) for cell in cells]

    @property
    def above(self) -> str:
        """Its headings, and its table's header. They hold for it too."""
        return "\n".join([self.source.headline, *self.passage.headings, plain(self.passage.header)])


@dataclass
class Window:
    shown: Sequence[Shown]
    language: Language
    with_links: bool = False
    links: list[str] = field(default_factory=list, init=False)
    """Those that its text numbers."""

    def __post_init__(self) -> None:
        self.numbered = dict(enumerate((one for one in self.shown if one.source.is_new(one.passage)), 1))
        self.sources = list(dict.fromkeys(one.source for one in self.shown))
        self.text = "\n\n".join(map(self._source, self.sources))

    @cached_property
    def tokens(self) -> int:
        return tokens_in(self.text)

    @property
    def work(self) -> int:
        """About how many tokens the model will read and write for it."""
        return round(self.tokens * WORK_TO_READ)

    @property
    def place(self) -> str:
        source, passage = self.shown[0]
        return source.note.evidence(passage.start, passage.end).place

    @property
    def is_whole(self) -> bool:
        """Whether it shows all of each of its items."""
        return len(self.shown) == sum(len(source.passages) for source in self.sources)

    def words(self, numbers: Iterable[int]) -> str:
        return "\n".join(self.numbered[number].words for number in numbers)

    def quoted(self, numbers: Iterable[int]) -> str:
        """With their headings and their links: all that a sentence which cites them may take a figure from."""
        cited = [self.numbered[number] for number in numbers]
        said = (f"{one.above}\n{one.words}\n{' '.join(works_in(one.source.raw(one.passage)))}" for one in cited)
        return "\n".join([*said, *{f"{one.source.link} {one.source.page}" for one in cited}])

    @cached_property
    def context(self) -> str:
        """Where the number in a name or a date may come from. "Last year" may be written as a year."""
        years = (str(source.day.year + step) for source in self.sources for step in range(-3, 4))
        return "\n".join([*(f"{one.above}\n{one.words}" for one in self.shown), *years])

    def evidence(self, numbers: Iterable[int]) -> list[tuple[Evidence, list[int]]]:
        """The exact quotes, each with its passages. Neighbours in one paragraph, list or table make one quote."""
        runs: list[list[int]] = []
        for number in sorted(set(numbers)):
            if not (runs and runs[-1][-1] == number - 1 and self._goes_on(runs[-1][0], number)):
                runs.append([])
            runs[-1].append(number)
        return [(self._quote(self.numbered[run[0]], self.numbered[run[-1]].passage.end), run) for run in runs]

    def _goes_on(self, first: int, number: int) -> bool:
        one, last, other = (self.numbered[at] for at in (first, number - 1, number))
        between = one.source.note.text[last.passage.end : other.passage.start]
        is_alike = one.source is other.source and one.passage.kind == other.passage.kind != "heading"
        is_next = is_alike and not re.search(r"\w|\n\s*\n", between)
        return is_next and other.passage.end - one.passage.start <= LONGEST_QUOTE

    @staticmethod
    def _quote(first: Shown, end: int) -> Evidence:
        raw = first.source.note.text[first.passage.start : end]
        start = first.passage.start + len(raw) - len(raw.lstrip())
        return first.source.note.evidence(start, start + len(raw.strip()))

    def _source(self, source: ItemText) -> str:
        own, numbers = [one for one in self.shown if one.source is source], {v: k for k, v in self.numbered.items()}
        first, label = own[0].passage, f"SOURCE {self.sources.index(source) + 1}" if self.with_links else "SOURCE"
        address = source.link or source.page
        lines = [" · ".join([label, str(source.day), *[address] * (self.with_links and "note:" not in address)])]
        if first is not source.passages[0] or source.headline not in " ".join(one.words for one in own[:3]):
            lines.append(f"Under: {' > '.join(dict.fromkeys([source.headline, *first.headings[-1:]]))}")
        if any(one not in numbers for one in own):
            lines.append("This text was read before. Only what is new or changed in it has a number.")
        for _, block in groupby(own, _block):
            lines.append(self._paragraph(list(block), numbers))
        if source.removed and own[-1].passage is source.passages[-1]:
            gone = (f"  {narrowed(words, 600)}" for words in source.removed[:REMOVED_SHOWN])
            lines += ["The earlier version had this, which is gone:", *gone]
        return for_a_writer("\n".join(lines), self.language)

    def _paragraph(self, block: Sequence[Shown], numbers: dict[Shown, int]) -> str:
        first = block[0].passage
        said = [f"[{numbers[one]}] {self._passage(one)}" if one in numbers else one.words for one in block]
        # An old sentence must not look like the end of a numbered one.
        gap = " " if all(one in numbers for one in block) else "\n"
        if first.header:
            return "\n".join([f"Columns: {plain(first.header.replace(chr(9), ' | ')).strip('| ')}", *said])
        return ("#" * len(first.sections) + " " if first.kind == "heading" else "- " * first.in_list) + gap.join(said)

    def _passage(self, one: Shown) -> str:
        cited = works_in(one.source.raw(one.passage)) if self.with_links and one.passage.kind != "code" else []
        cited = [link for link in dict.fromkeys(cited) if link != one.source.link]
        self.links += [link for link in cited if link not in self.links]
        return one.words + "".join(f" <link {self.links.index(link) + 1}: {narrowed(link, 70)}>" for link in cited)


def windows_of(sources: Sequence[ItemText], profile: Profile, language: Language) -> list[Window]:
    """Whole items where they fit, and otherwise parts that end at a heading or a paragraph where they can."""
    packed: list[list[Shown]] = []
    room = 0
    for source in sources:
        wanted = [p for p in source.passages if source.is_new(p) or (profile.in_full and p.end > source.read_to)]
        if not any(map(source.is_new, wanted)):
            continue
        if packed and len({one.source for one in packed[-1]}) >= profile.items:
            room = 0
        for part in _parts([Shown(source, passage) for passage in wanted], profile.window):
            is_thin = packed and packed[-1][0].source is source and profile.window - room < THIN
            if (size := _size(part)) > room and not is_thin:
                packed.append([])
                room = profile.window
            packed[-1] += part
            room -= size
    windows = (Window(shown, language, profile.in_full) for shown in packed)
    return [window for window in windows if window.numbered]


def _parts(shown: list[Shown], most: int, level: int = 0) -> Iterator[list[Shown]]:
    """The largest that fit: the item, its sections, their blocks, or single passages."""
    if _size(shown) <= most or len(shown) == 1:
        yield shown
        return
    by = (lambda one: one.passage.sections, _block, lambda one: one.passage.start)[level]
    for _, part in groupby(shown, by):
        yield from _parts(list(part), most, level + 1)


def _size(shown: Sequence[Shown]) -> int:
    return sum(tokens_in(one.words) + 2 for one in shown)


def _block(one: Shown) -> object:
    passage = one.passage
    return passage.header or (passage.kind, passage.item, passage.headings)
