"""Cuts a note into items: the entries of a digest, the sections of an article, or a short note whole."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby

from relaykb.text import cues, lexicon
from relaykb.text.dates import front_matter
from relaykb.text.markup import links, plain, strip_marks
from relaykb.text.names import LONGEST_NAME, name_parts, names_in
from relaykb.text.origins import SOURCE_LINE, declared_origin, works_in
from relaykb.text.passages import Passage, cut_passages
from relaykb.text.patterns import HAN, any_of, is_chinese, whole, width
from relaykb.text.quantities import find_quantities
from relaykb.text.sentences import sentence_spans

GIST = 320
"""In Latin letters' widths: a headline, and the sentence or two in which news says what happened."""
LONGEST_HEADLINE = 200
_RUBRIC = 24
"""A heading this narrow that names nothing, such as "Papers" or "行业动态", sorts news and tells none."""
_ENTRY = 40
_SCORE = re.compile(r"(?:[⭐★]\ufe0f?\W{0,3}|[(:：]\W{0,3})(\d{1,3}(?:\.\d\d?)?) ?/ ?(5|10|100)(?![\d/])")
_STARS = re.compile(r"(?:[⭐★]\ufe0f?){2,5}☆{0,3}|★☆{4}")
_TRAILING_MARK = re.compile(r"\s*(?:\(?[⭐★☆].{0,16}|`#\d{1,3}`)$")
"""A rating, or an entry's number."""
_NUMBERING = re.compile(
    rf"^[^\w“\"「《$(]*(?:\d{{1,3}}[.)、] ?(?!\d)|(?:top|{any_of(lexicon.HEADING_LABELS)}) ?\d{{1,3}} ?[:.])?\s*",
    re.IGNORECASE,
)
_BRACKETED = re.compile(r"^[\[【]([^\]】]*)[\]】]")
_BOLD_LEAD = re.compile(r"[^\w*]{0,6}(?:\d{1,3}[.)、] ?)?\*\*(?P<words>[^*\n]{2,600})\*\*")
_LABEL = re.compile(rf"^(?:[{HAN}]{{1,6}}|[A-Za-z ]{{1,16}}): ?")
_MASTHEAD = re.compile(
    rf"(?:19|20)\d\d[-/.年] ?\d|\d 月|{whole(lexicon.PERIODICALS)}|{any_of(lexicon.CHINESE_PERIODICALS)}", re.IGNORECASE
)


@dataclass(frozen=True)
class Cut:
    """An item as the text gives it."""

    passages: tuple[Passage, ...]
    headline: str
    headline_span: tuple[int, int]
    is_titled: bool
    """Whether its writer gave the headline. If not, its first sentence stands in."""
    gist: str
    link: str | None
    """The work that it cites as its own source."""
    rating: float | None
    """From 0 to 1: its place among the note's ratings, since one writer's 8 is another's 5."""

    @property
    def start(self) -> int:
        return self.passages[0].start

    @property
    def end(self) -> int:
        return self.passages[-1].end


@lru_cache(64)
def cut_note(text: str) -> tuple[Sequence[Passage], Sequence[Cut]]:
    """Remembered, since a shift links, reads and indexes each note."""
    passages = cut_passages(text)
    return passages, cut_items(text, passages)


def cut_items(text: str, passages: Sequence[Passage]) -> list[Cut]:
    """Leaves out rubrics, advertising, and what a digest says about itself."""
    cutter = _Cutter(text, _without_contents(text, passages))
    cuts = [cut for section in cutter.sections() for cut in cutter.items(section)]
    is_digest = sum(bool(cut.link) for cut in cuts) > max(2, len(cuts) / 2)
    cuts = [
        cut
        for cut in cuts
        if not any(map(cues.ADVERTISING.search, [cut.headline, *cut.passages[0].headings[-1:]]))
        and (cut.link or cut.is_titled or not is_digest or not _is_bookkeeping(cut))
    ]
    return _with_standings(cuts, front_matter(text)[0])


def is_rubric(heading: str) -> bool:
    """Whether it only sorts news or names the digest, and tells nothing."""
    words = _NUMBERING.sub("", heading)
    return _is_masthead(words) or (width(words) <= _RUBRIC and not _names(words))


def _is_masthead(title: str) -> bool:
    return bool(_MASTHEAD.search(title))


def in_sentence_case(headline: str, body: str) -> str:
    """A Headline Like This shows no names. A word keeps its capital if it comes first, or has one in the body."""
    words = re.findall(r"\b[A-Za-z]{4,}\b", headline)
    if len(words) < 3 or is_chinese(headline) or any(word.islower() and len(word) > 4 for word in words):
        return headline
    # A feed's summary may end by giving the headline again.
    named = set(re.findall(r"\w+", body.partition(headline[:_RUBRIC])[0]))
    plain_words = r"(?<=[ -])[A-Z][a-z]+\b(?![ -]?\d)"
    return re.sub(plain_words, lambda word: word[0] if word[0] in named else word[0].lower(), headline)


def subject_of(headline: str) -> str:
    """A guess, for an item that no model has read: a name with a version, else the first, else the opening words."""
    names = _names(headline)
    return next((name for name in names if re.search(r"\d", name)), names[0] if names else headline[:LONGEST_NAME])


def _without_contents(text: str, passages: Sequence[Passage]) -> list[Passage]:
    """Without the list entries that only announce a later heading, with or without its link."""
    later: set[str] = set()
    kept = []
    for passage in reversed(passages):
        words = _NUMBERING.sub("", plain(text[passage.start : passage.end][:2000]))
        opening = re.sub(r"[\W_]", "", words.partition(" / ")[0])
        if passage.kind == "heading" and (width(words) > _RUBRIC or not is_rubric(words)):
            later.add(opening)
        if not (passage.in_list and passage.kind == "prose" and opening in later):
            kept.append(passage)
    return kept[::-1]


class _Cutter:
    def __init__(self, text: str, passages: Sequence[Passage]) -> None:
        self._text, self._passages = text, passages
        self._is_one_work = declared_origin(front_matter(text)[0]) is not None
        self._with_parts = self._headings_with_parts()

    def _headings_with_parts(self) -> set[int]:
        """Those that cite one work, and have subsections such as "Summary" that recur throughout the note."""
        headings = [(p, plain(self._raw(p))) for p in self._passages if p.kind == "heading"]
        uses = Counter(words for _, words in headings)
        above = {
            p.sections[-2] for p, words in headings if len(p.sections) > 1 and uses[words] > 1 and is_rubric(words)
        }
        cited: dict[int, set[str]] = {at: set() for at in above}
        for passage in self._passages:
            for at in above.intersection(passage.sections):
                cited[at].update(works_in(self._raw(passage)))
        return {at for at, works in cited.items() if len(works) == 1}

    def sections(self) -> Iterator[list[Passage]]:
        """An entry keeps its subsections, unless they are entries of their own."""
        headings = [p for p in self._passages if p.kind == "heading" and self._is_an_entry(p)]
        owners = {p.start for p in headings} - {above for p in headings for above in p.sections[:-1]}

        def owner(passage: Passage) -> int:
            return next((at for at in passage.sections if at in owners), max(passage.sections, default=-1))

        return (list(section) for _, section in groupby(self._passages, owner))

    def items(self, section: list[Passage]) -> Iterator[Cut]:
        heading = section[0] if section[0].kind == "heading" else None
        blocks = [list(block) for _, block in groupby(section[bool(heading) :], lambda passage: passage.item)]
        if heading and self._is_an_entry(heading):
            yield self._cut(section)
            return
        above = plain(self._raw(heading)) if heading else "".join(section[0].headings[:1])
        entries = [self._opens_entry(block) for block in blocks]
        # "Hardware" looks like a name, but what follows it at once is an entry with a headline and a link of its own.
        is_sorted = bool(blocks) and entries[0] and _BOLD_LEAD.match(self._raw(blocks[0][0])) and self._link(blocks[0])
        is_headline = bool(above) and not self._is_rubric(above) and not (is_sorted and width(above) <= _RUBRIC)
        if is_headline and self._is_one_telling(blocks, entries):
            if blocks or len(self._passages) == 1 or _states_a_figure(above):
                yield self._cut(section)
            return
        groups: list[list[Passage]] = []
        is_in_entry = False
        for block, is_entry in zip(blocks, entries, strict=True):
            goes_on = is_in_entry and not (block[0].in_list and groups[-1][0].in_list)
            if not groups or is_entry or (not goes_on and self._changes_subject(groups[-1], block)):
                groups.append([])
                is_in_entry = is_entry
            groups[-1] += block
        if any(entries) and not entries[0] and self._only_introduces(groups[0]):
            del groups[0]
        yield from (self._cut(group) for group in groups if not self._is_only_a_label(group))

    def _is_one_telling(self, blocks: Sequence[list[Passage]], entries: Sequence[bool]) -> bool:
        """Under a headline, a list is that story's details or its references, unless the list is all there is."""
        told = sum(width(plain(self._raw(b[0]))) for b in blocks[: entries.index(True)]) if any(entries) else 0
        linked = [b for b, is_entry in zip(blocks, entries, strict=True) if is_entry and self._link(b)]
        return len(linked) < 2 or told > 2 * _ENTRY

    def _is_rubric(self, heading: str) -> bool:
        return _is_masthead(heading) if self._is_one_work else is_rubric(heading)

    def _is_an_entry(self, heading: Passage) -> bool:
        raw = self._raw(heading)
        is_title = heading is self._passages[0] and _is_masthead(plain(raw))
        return bool(works_in(raw) or _rating(raw) or heading.start in self._with_parts) and not is_title

    def _opens_entry(self, block: list[Passage]) -> bool:
        first, raw = block[0], self._raw(block[0])
        words = plain(raw[:2000])
        if SOURCE_LINE.match(words) or raw.lstrip().startswith("<") or not words:
            return False
        if first.kind == "row":
            return bool(works_in(raw))
        bold = _BOLD_LEAD.match(raw)
        if first.in_list:
            is_label = _LABEL.match(words) and not _names(words.partition(":")[0]) and len(block) == 1
            return not is_label and bool(self._link(block) or (bold and width(words) >= _ENTRY))
        stands_alone = bold and width(words) - width(plain(bold["words"])) < _RUBRIC <= width(words)
        return bool(stands_alone or (bold and works_in(bold["words"]))) and not words.endswith(":")

    def _changes_subject(self, group: list[Passage], block: list[Passage]) -> bool:
        words, so_far = (plain(self._raw(passage)[:2000]) for passage in (block[0], group[0]))
        if block[0].kind != "prose" or SOURCE_LINE.match(words) or plain(self._raw(group[-1])[-80:]).endswith(":"):
            return False
        if block[0].in_list and block[0].headings[-1:] == (so_far,):
            return False
        named, known = _names(words)[:1], {name_parts(name) for name in _names(so_far)}
        if named and words.index(named[0]) < _ENTRY:
            return name_parts(named[0]) not in known
        return block[0].in_list and width(words) >= _ENTRY and not re.match(r"[^:]{1,24}:", words)

    def _only_introduces(self, group: list[Passage]) -> bool:
        words = plain(self._raw(group[0])[:2000])
        is_a_label = _LABEL.match(words) or words.endswith(":")
        return len(group) == 1 and bool(is_a_label) and not self._link(group) and not _states_a_figure(words)

    def _is_only_a_label(self, group: list[Passage]) -> bool:
        words = " ".join(plain(self._raw(passage)[:2000]) for passage in group[:3]).strip()
        is_bold = len(group) == 1 and _BOLD_LEAD.fullmatch(self._raw(group[0]).strip())
        return not self._link(group) and (not words or bool(is_bold and self._is_rubric(words)))

    def _cut(self, passages: list[Passage]) -> Cut:
        first = next((passage for passage in passages if plain(self._raw(passage)[:2000])), passages[0])
        span, is_titled = self._headline(first)
        headline = _NUMBERING.sub("", _TRAILING_MARK.sub("", _BRACKETED.sub(r"\1 ", plain(self._text[slice(*span)]))))[
            :LONGEST_HEADLINE
        ].strip()
        link = self._link(passages)
        rating = next(filter(None, (_rating(self._raw(passage)[:2000]) for passage in passages[:9])), None)
        passages = [first, *self._without_fields(passages[1:])] if first.kind == "heading" else passages
        body = [self._text[span[1] : first.end], *(self._raw(p) for p in passages[:9] if p.start > first.start)]
        told = (plain(raw[:2000]) for raw in body if not _rating(raw[:2000]) and not raw.lstrip().startswith("<"))
        # A section of an article says little without the article's title.
        title = [words for words in first.headings[:1] if not link and not self._is_rubric(words)]
        said = (_LABEL.sub("", words).lstrip("。.:| ") for words in told if not SOURCE_LINE.match(words))
        gist = " ".join(filter(None, [*title, headline, *said]))
        if first.kind == "heading":
            passages = [replace(first, end=span[1]) if passage is first else passage for passage in passages]
        elif is_titled and re.match(r" +[A-Z]", self._text[span[1] : first.end]):
            # A bold headline has no full stop to part it from the sentence that follows on its line.
            parts = [replace(first, end=span[1]), replace(first, start=span[1] + 1)]
            passages = [part for passage in passages for part in (parts if passage is first else [passage])]
        return Cut(tuple(passages), headline, span, is_titled, _narrowed(gist), link, rating)

    def _without_fields(self, passages: list[Passage]) -> list[Passage]:
        """A run of labels such as "Category: …" and "Published: …" is no news, and makes all entries look alike."""

        def is_field(passage: Passage) -> bool:
            words = plain(self._raw(passage)[:2000])
            return passage.in_list and bool(_LABEL.match(words)) and not re.search(r"[。！？]|[.!?](?: |$)", words)

        def is_a_date(passage: Passage) -> bool:
            return bool(re.search(r": ?(?:19|20)\d\d[-/.年]", plain(self._raw(passage)[:80])))

        runs = [(are_fields, list(run)) for are_fields, run in groupby(passages, is_field)]
        dated = (run for are_fields, run in runs if are_fields and len(run) > 2 and any(map(is_a_date, run)))
        dropped = {p.start for run in dated for p in run if not _states_a_figure(plain(self._raw(p)[:2000]))}
        return [passage for passage in passages if passage.start not in dropped]

    def _headline(self, first: Passage) -> tuple[tuple[int, int], bool]:
        raw = self._raw(first)[:2000]
        if first.kind == "heading":
            return (first.start, first.start + len(_TRAILING_MARK.sub("", raw) or raw)), True
        if first.cells:
            cell = next((c for c in first.cells if works_in(self._text[c.start : c.end])), first.cells[0])
            return (cell.start, cell.end), False
        bold, opening = _BOLD_LEAD.match(raw), next((link for link in links(raw) if link.start() < 8), None)
        if (lead := bold or opening) and width(plain(lead[0])) >= _RUBRIC and not plain(lead[0]).endswith(":"):
            return (first.start, first.start + lead.end()), True
        words = strip_marks(self._text, first.start, first.start + len(raw))
        return words.source_span(*next(iter(sentence_spans(words.text)), (0, len(words.text)))), False

    def _link(self, passages: Sequence[Passage]) -> str | None:
        """In its first line, else in a line that gives its source, else the only one that it has."""
        cited = [(works_in(raw), SOURCE_LINE.match(plain(raw[:60]))) for raw in map(self._raw, passages)]
        is_running_text = passages[0].kind == "prose" and not passages[0].in_list
        own = cited[0][0] if not (is_running_text and self._is_one_work) else []
        sourced = [work for works, is_source in cited if is_source for work in works]
        every = {work for works, _ in cited for work in works}
        return next(iter(own or sourced or (every if len(every) == 1 and not self._is_one_work else ())), None)

    def _raw(self, passage: Passage) -> str:
        return self._text[passage.start : passage.end]


def _names(words: str) -> list[str]:
    return [name.text for name in names_in(words[:400]) if not name.is_setting]


def _states_a_figure(words: str) -> bool:
    return bool(find_quantities(words[:400]))


def _is_bookkeeping(cut: Cut) -> bool:
    return not _names(cut.gist) or _is_masthead(cut.headline)


def _rating(raw: str) -> float | None:
    if (score := _SCORE.search(raw)) and float(score[1]) <= int(score[2]):
        return float(score[1]) / int(score[2])
    stars = _STARS.search(raw)
    return len(re.findall("[⭐★]", stars[0])) / 5 if stars else None


def _with_standings(cuts: list[Cut], fields: dict[str, str]) -> list[Cut]:
    """Upvotes, stars and points rate a fetched note: a thousand is the top of the scale."""
    votes = [
        int(count)
        for name in ("upvotes", "stars", "points")
        if re.fullmatch(r"[0-9]{1,12}", count := fields.get(name, ""))
    ]
    if votes:
        return [replace(cut, rating=min(1, math.log10(1 + max(votes)) / 3)) for cut in cuts]
    given = [cut.rating for cut in cuts if cut.rating is not None]
    if not given and sum(bool(cut.link) for cut in cuts) < 3:
        return cuts
    # A digest leads with what it thinks most of, and what it leaves unrated among ratings is its own commentary.
    below = {one: sum(other < one for other in given) for one in set(given)}
    tied, placed = Counter(cut.rating for cut in cuts), Counter[float | None]()
    standings = []
    for cut in cuts:
        placed[cut.rating] += 1
        among_ties = 0.75 - 0.5 * (placed[cut.rating] - 0.5) / tied[cut.rating]
        if cut.rating is not None:
            standings.append((below[cut.rating] + among_ties * tied[cut.rating]) / len(given))
        else:
            standings.append(0.1 if len(given) > len(cuts) / 2 else among_ties)
    return [replace(cut, rating=standing) for cut, standing in zip(cuts, standings, strict=True)]


def _narrowed(words: str) -> str:
    words = words[:GIST]
    while width(words) > GIST:
        words = words[: -max(1, (width(words) - GIST) // 2)]
    return words
