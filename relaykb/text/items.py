"""What a note's layout shows of its items. Where it leaves doubt, the model is asked where they begin."""

import math
import re
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import groupby
from urllib.parse import urlsplit

from relaykb.text.dates import front_matter
from relaykb.text.markup import links, plain
from relaykb.text.origins import CODE_HOSTS, GENERATED_MARK, SOURCE_LINE, declared_origin, works_in
from relaykb.text.passages import Passage, cut_passages, sentences_in
from relaykb.text.patterns import narrowed

GIST = 320
"""In Latin letters' widths: a headline, and the sentence or two in which news says what happened."""
LONGEST_HEADLINE = 200
FEWEST_ENTRIES, MOST_OF_IT = 3, 0.55
"""A note is plainly a digest if it has so many entries with links of their own, and they fill this share of it."""
_SCORE = re.compile(r"(?:[⭐★]\ufe0f?\W{0,3}|[(:：]\W{0,3})(\d{1,3}(?:\.\d\d?)?) ?/ ?(5|10|100)(?![\d/])")
_STARS = re.compile(r"(?:[⭐★]\ufe0f?){2,5}☆{0,3}|★☆{4}")
_TRIMMINGS = re.compile(r"^[^\w“\"「《【\[$(]*(?:\d{1,3}[.)、] ?(?!\d))?|\s*(?:\(?[⭐★☆].{0,16}|#\d{1,3})$")
"""Before a headline, its number. After it, its rating."""
_BOLD_LEAD = re.compile(r"[^\w*]{0,6}(?:\d{1,3}[.)、] ?)?\*\*[^*\n]{12,600}\*\*")


@dataclass(frozen=True)
class Cut:
    """An item as the text gives it."""

    start: int
    end: int
    headline: str
    headline_span: tuple[int, int]
    is_titled: bool
    """Whether its writer gave the headline. If not, its first sentence stands in."""
    gist: str
    link: str | None
    """The work that it gives as its source."""
    rating: float | None
    """From 0 to 1: its place among the note's ratings, since one writer's 8 is another's 5."""


class Layout:
    def __init__(self, text: str) -> None:
        self.text, self.fields = text, front_matter(text)[0]
        self.passages = [] if GENERATED_MARK in text else cut_passages(text, with_code=True)
        self.address = declared_origin(self.fields)

    @staticmethod
    @lru_cache(64)
    def of(text: str) -> "Layout":
        """Remembered, since a shift cuts, reads and indexes each note."""
        return Layout(text)

    def between(self, start: int, end: int) -> list[Passage]:
        """The passages that reach into this stretch."""
        first = bisect_right(self.passages, start, key=lambda passage: passage.end)
        return self.passages[first : bisect_left(self.passages, end, key=lambda passage: passage.start)]

    @cached_property
    def blocks(self) -> list[list[Passage]]:
        """Headings, paragraphs, whole tables, and list entries with all that is nested in them."""
        return [list(block) for _, block in groupby(self.passages, lambda p: p.header or p.item)]

    @cached_property
    def sections(self) -> list[int]:
        """Where each heading and each linked entry stands, or each block in a note that has no heading."""
        headings = [p.start for p in self.passages if p.kind == "heading"]
        entries = [entry[0].start for entry in self._entries]
        return sorted({*headings, *entries * (len(entries) > 1)}) if headings else [one[0].start for one in self.blocks]

    @cached_property
    def starts(self) -> list[int] | None:
        """Where the items begin. Empty for one piece, and None where that takes reading."""
        if linked := self.linked_starts(FEWEST_ENTRIES):
            return linked
        headings = [p for p in self.passages if p.kind == "heading"]
        is_marked = bool(headings) and self._is_marked(headings[0])
        has_one_title = (is_marked and headings == self.passages[:1]) or ("title" in self.fields and not headings)
        is_one_piece = len(self.blocks) < 2 or ((self.address or has_one_title) and len(self._entries) < FEWEST_ENTRIES)
        return [] if is_one_piece else None

    def linked_starts(self, fewest: int) -> list[int] | None:
        """Where most of it is entries that link to at least so many places."""
        entries = self._entries
        filled = sum(p.end - p.start for entry in entries for p in entry)
        places = {_place(link) for entry in entries if (link := self._link(entry))} - {_place(self.address or "")}
        if len(places) >= fewest and filled >= MOST_OF_IT * sum(p.end - p.start for p in self.passages):
            within = {p.start for entry in entries for p in entry}
            return sorted({*(entry[0].start for entry in entries), *set(self.sections) - within})
        return None

    def cuts(self, starts: Sequence[int]) -> list[Cut]:
        """An item runs to the next start, less any headings at its end, which only sort what follows."""
        told = (p for p in self.passages if p.kind == "code" or self.words(p) or works_in(self._raw(p)))
        pieces = [list(piece) for _, piece in groupby(told, lambda p: bisect_right(starts, p.start))]
        for piece in pieces if pieces[1:] else []:
            while piece and piece[-1].kind == "heading" and (piece[1:] or not self._is_news(piece[0], starts)):
                piece.pop()
        pieces = [piece for piece in pieces if piece]
        return _with_standings([self._cut(piece, is_whole=len(pieces) == 1) for piece in pieces], self.fields)

    def words(self, passage: Passage) -> str:
        """The first of them."""
        return "" if passage.kind == "code" else plain(self._raw(passage)[:2000])

    @cached_property
    def _entries(self) -> list[list[Passage]]:
        """List entries that have a link, and sections that have one in their heading or in a line for their source."""
        under = defaultdict(list)
        for passage in self.passages:
            for section in passage.sections:
                under[section].append(passage)
        linked = {p.start for p in self.passages if p.kind == "heading" and works_in(self._raw(p))}
        listed = [b for b in self.blocks if b[0].in_list and not self._gives_source(b[0]) and self._link(b)]
        listed = [block for block in listed if linked.isdisjoint(block[0].sections)]
        in_lists = {p.start for block in listed for p in block}
        sourced = Counter(
            p.sections[-1] for p in self.passages if p.sections and p.start not in in_lists and self._gives_source(p)
        )
        heads = linked | {section for section, count in sourced.items() if count == 1}
        heads -= {above for head in heads for above in under[head][0].sections[:-1] if above not in linked}
        heads = {head for head in heads if heads.isdisjoint(under[head][0].sections[:-1])}
        return [under[head] for head in heads] + [block for block in listed if heads.isdisjoint(block[0].sections)]

    def _is_news(self, heading: Passage, starts: Sequence[int]) -> bool:
        """With nothing below it, it is if it has a link, or was chosen as an item and only looks like a heading."""
        is_chosen = self.starts is None and heading.start in starts
        return bool(works_in(self._raw(heading))) or (is_chosen and not self._is_marked(heading))

    def _is_marked(self, heading: Passage) -> bool:
        return "#" in self.text[self.text.rfind("\n", 0, heading.start) + 1 : heading.start]

    def _cut(self, passages: Sequence[Passage], *, is_whole: bool) -> Cut:
        told = [p for p in passages[:12] if self.words(p) and not SOURCE_LINE.match(self.words(p))] or passages
        first = told[0]
        span, is_titled = self._headline(first)
        headline = _TRIMMINGS.sub("", plain(self.text[slice(*span)])).strip()
        if is_whole and (title := plain(self.fields.get("title", ""))):
            headline, span = title, span if first.kind == "heading" else (first.start, first.start)
        said = [plain(self.text[span[1] : first.end][:2000]), *map(self.words, told[1:])]
        gist = " ".join([headline, *(words for words in said if words and not _rating(words))])
        rating = next(filter(None, (_rating(self._raw(passage)[:2000]) for passage in passages[:9])), None)
        link = self.address if is_whole and self.address else self._link(passages)
        span = span if span[0] < span[1] else self._headline(first)[0]
        start, end = passages[0].start, passages[-1].end
        return Cut(start, end, headline[:LONGEST_HEADLINE], span, is_titled, narrowed(gist, GIST), link, rating)

    def _headline(self, first: Passage) -> tuple[tuple[int, int], bool]:
        raw = self._raw(first)[:2000]
        if first.kind == "heading":
            return (first.start, first.start + len(raw)), True
        lead = _BOLD_LEAD.match(raw) or next((link for link in links(raw) if link.start() < 8), None)
        if lead and len(plain(lead[0])) >= 12 and not plain(lead[0]).endswith(":"):
            return (first.start, first.start + lead.end()), True
        whole = (first.start, first.start + len(raw))
        return next(iter(sentences_in(self.text, *whole)), whole), False

    def _link(self, passages: Sequence[Passage]) -> str | None:
        """In its headline, else in a line that gives its source, else the only one that it has."""
        cited = {passage: works_in(self._raw(passage)) for passage in passages if passage.kind != "code"}
        own = cited.get(passages[0]) if passages[0].kind in ("heading", "citation") or passages[0].in_list else []
        sourced = [work for passage, works in cited.items() if self._gives_source(passage) for work in works]
        every = {work for works in cited.values() for work in works}
        return next(iter(own or sourced or (every if len(every) == 1 else ())), None)

    def _gives_source(self, passage: Passage) -> bool:
        return bool(SOURCE_LINE.match(plain(self._raw(passage)[:60])) and works_in(self._raw(passage)))

    def _raw(self, passage: Passage) -> str:
        return self.text[passage.start : passage.end]


def _place(link: str) -> str:
    """The site, the repository or the paper. Release notes link each change to one repository, and are no digest."""
    parts = urlsplit(link)
    return "/".join([parts.netloc, *parts.path.split("/")[1:3] * (parts.netloc in CODE_HOSTS)]) or link


def _rating(raw: str) -> float | None:
    if (score := _SCORE.search(raw)) and float(score[1]) <= int(score[2]):
        return float(score[1]) / int(score[2])
    stars = _STARS.search(raw)
    return len(re.findall("[⭐★]", stars[0])) / 5 if stars else None


def _with_standings(cuts: list[Cut], fields: dict[str, str]) -> list[Cut]:
    """Upvotes, stars and points rate a fetched note: a thousand is the top of the scale."""
    counts = (fields.get(name, "") for name in ("upvotes", "stars", "points"))
    if votes := [int(count) for count in counts if re.fullmatch(r"[0-9]{1,12}", count)]:
        return [replace(cut, rating=min(1, math.log10(1 + max(votes)) / 3)) for cut in cuts]
    given = sorted(cut.rating for cut in cuts if cut.rating is not None)
    return [
        replace(cut, rating=(bisect_left(given, cut.rating) + bisect_right(given, cut.rating)) / 2 / len(given))
        if cut.rating is not None
        else cut
        for cut in cuts
    ]
