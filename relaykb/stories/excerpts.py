"""Code finds: cuts an item into excerpts, and points out in each the figures and the sentences."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC
from functools import lru_cache
from itertools import groupby

from relaykb.engines.profiles import Profile
from relaykb.text import cues, lexicon
from relaykb.text.dates import date_in_name, front_matter
from relaykb.text.identifiers import PAPER_PREFIXES
from relaykb.text.markup import Plain, plain, strip_marks
from relaykb.text.metrics import find_metrics, labels_of
from relaykb.text.names import Name, find_names, names_in
from relaykb.text.origins import SOURCE_LINE, declared_origin, is_fetched, is_relay_brief
from relaykb.text.passages import Passage
from relaykb.text.patterns import tokens_in
from relaykb.text.quantities import Quantity, dimension_of, find_figures, find_quantities
from relaykb.text.rows import Labelled, is_a_figure, is_aggregate, part_row
from relaykb.text.sentences import LONGEST_SENTENCE, runaway_spans, sentence_spans

STATEMENTS_PER_ITEM = 2
"""News and papers lead with their point, so without a model an item's first sentences are its statements."""
STATEMENTS_PER_ABSTRACT = 3
_LONGEST_ABSTRACT = 6000
_LONGEST_HEADING = 70
_LONGEST_ROW = 2000
_LONGEST_LABEL = 60
_OWN_FILES = re.compile(r"\b(?:inbox|organized)/|paper_cards?\b|work-queue|\w\.md\b|§", re.ASCII)


@dataclass(frozen=True)
class Finding:
    """A quantity or a sentence, with whatever the note's structure already says about it."""

    passage: Passage
    span: tuple[int, int]
    """Its evidence, as offsets in the note."""
    at: int
    """Its offset in the excerpt's text."""
    sentence: tuple[int, int]
    """Its sentence or row, as offsets in the excerpt's text."""
    quantity: Quantity | None = None
    subject: str | None = None
    metric: str | None = None
    conditions: str | None = None
    unit: str | None = None
    lead_in: str | None = None
    """The words that introduce its list, where the list has run together into one paragraph."""
    is_evident: bool = True
    """Whether it is a claim without a model: a leading sentence, or a number whose words show that it measures."""

    @property
    def headings(self) -> tuple[str, ...]:
        return _telling_headings(self.passage.headings)

    def heading_names(self) -> list[Name]:
        """The nearest heading's first."""
        return [name for heading in reversed(self.headings) for name in names_in(heading)]

    @property
    def dimension(self) -> str:
        return dimension_of(self.quantity.unit if self.quantity else None)


@dataclass(frozen=True)
class Excerpt:
    """Neighbouring sentences of an item: what the model is shown in one request."""

    text: str
    findings: tuple[Finding, ...]

    @property
    def end(self) -> int:
        """As an offset in the note."""
        return self.findings[-1].span[1]

    def names(self) -> list[Name]:
        return find_names(self.text, [one.quantity for one in self.findings if one.quantity and one.is_evident])


@dataclass(frozen=True)
class _Sentence:
    text: str
    findings: list[Finding]
    needs: str
    """What must be shown with it: the words that introduce its list, or the sentence that names its "it"."""


class Excerpter:
    """Of one note."""

    def __init__(self, note: str) -> None:
        self._note = note
        self._is_relay_brief = is_relay_brief(note)
        self._work = _described_work(note)

    def excerpts(self, passages: Sequence[Passage], profile: Profile, start: int = 0) -> Iterator[Excerpt]:
        """Of one item's passages, from an offset on."""
        taken: Counter[int] = Counter()
        for is_table, neighbours in groupby(passages, _is_row):
            if is_table:
                yield from (
                    excerpt for row in neighbours if row.end > start for excerpt in _row(self._note, row, profile)
                )
            else:
                sentences = (sentence for passage in neighbours for sentence in self._sentences(passage, taken))
                yield from _pack([one for one in sentences if one.findings[0].span[1] > start], profile)

    def _sentences(self, passage: Passage, taken: Counter[int]) -> Iterator[_Sentence]:
        """Without tags, bylines and ratings. `taken` counts the leading sentences of each section or list item."""
        headings = _telling_headings(passage.headings)
        words = _without_runaways(strip_marks(self._note, passage.start, passage.end))
        if passage.kind == "citation" or SOURCE_LINE.match(words.text) or self._is_bookkeeping(words.text[:40]):
            return
        if self._work and passage.kind == "heading":
            return
        item = passage.item if passage.in_list or not passage.sections else passage.sections[-1]
        named, lead_in = "", None
        for start, end in sentence_spans(words.text):
            sentence, span = words.text[start:end], words.source_span(start, end)
            if self._is_bookkeeping(sentence):
                continue
            whole, figures, evident = (0, len(sentence)), find_figures(sentence), find_quantities(sentence)
            of_it = Finding(passage, span, 0, whole, subject=self._work, lead_in=lead_in)
            findings = [
                replace(of_it, at=figure.start, quantity=figure, metric=label, is_evident=figure in evident)
                for figure, label in zip(figures, labels_of(figures, sentence), strict=True)
            ]
            if passage.kind != "row" and _is_a_sentence(sentence):
                is_prose = passage.kind == "prose" and not evident
                is_leading = is_prose and self._leads(sentence, passage, taken[item], headings)
                taken[item] += is_leading
                findings.insert(0, replace(of_it, is_evident=is_leading))
            has_name = any(not name.is_setting for name in find_names(sentence, evident))
            if findings:
                yield _Sentence(sentence, findings, lead_in or ("" if has_name else named))
            if sentence.endswith(":"):
                lead_in = _shorten(sentence)
            elif has_name and not named:
                named = _shorten(sentence)

    def _leads(self, sentence: str, passage: Passage, taken: int, headings: tuple[str, ...]) -> bool:
        """An abstract leads with what is known already, so of that it takes the sentences on the paper's own work."""
        if not self._work:
            return taken < STATEMENTS_PER_ITEM and _is_named(sentence, headings)
        is_all_of_it = passage.in_list or passage.end - passage.start <= LONGEST_SENTENCE
        is_own = any(cue.search(sentence) for cue in (cues.PAPER_CLAIMS, cues.OWN_WORK))
        return taken < STATEMENTS_PER_ABSTRACT and (is_all_of_it or is_own)

    def _is_bookkeeping(self, words: str) -> bool:
        """What a relay's brief says about the relay's own files and sections is not about the field."""
        return self._is_relay_brief and bool(_OWN_FILES.search(words))


def _described_work(note: str) -> str | None:
    """The paper or the repository, where a source has given the note as its abstract or its description."""
    fields = front_matter(note)[0]
    is_work = "stars" in fields or (declared_origin(fields) or "").startswith(PAPER_PREFIXES)
    title = re.search(r"^# (.+)", note, re.MULTILINE)
    return plain(title[1]) if title and is_fetched(fields) and is_work and len(note) <= _LONGEST_ABSTRACT else None


def _pack(sentences: list[_Sentence], profile: Profile) -> Iterator[Excerpt]:
    """An excerpt that is half full ends with its paragraph, so that an item's lead can be read without the rest."""
    text, findings = "", list[Finding]()
    for sentence in sentences:
        goes_on = bool(findings) and findings[-1].passage == sentence.findings[0].passage
        figures = sum(bool(finding.quantity) for finding in findings + sentence.findings)
        if findings and (figures > profile.figures or tokens_in(text) * (2 - goes_on) > profile.excerpt_tokens):
            yield Excerpt(text, tuple(findings))
            text, findings = "", []
        if findings:
            text += " " if goes_on else "\n"
        if sentence.needs not in text:
            text += sentence.needs + " "
        findings += [_moved(finding, len(text)) for finding in sentence.findings]
        text += sentence.text
    if findings:
        yield Excerpt(text, tuple(findings))


def _moved(finding: Finding, offset: int) -> Finding:
    quantity = finding.quantity
    if quantity:
        quantity = replace(quantity, start=quantity.start + offset, end=quantity.end + offset)
    start, end = finding.sentence
    return replace(finding, at=finding.at + offset, sentence=(start + offset, end + offset), quantity=quantity)


def _is_row(passage: Passage) -> bool:
    return bool(passage.cells) and passage.end - passage.start <= _LONGEST_ROW


@lru_cache(maxsize=2**10)
def _telling_headings(headings: tuple[str, ...]) -> tuple[str, ...]:
    """The nearest two that name something. A dated title names the note, so it is the last resort."""
    short = [rest for heading in headings if (rest := _after_masthead(_shorten(heading)))]
    named = [heading for heading in short if names_in(heading)]
    undated = [heading for heading in named if not date_in_name(heading, UTC)]
    is_headline = bool(short) and len(short[-1]) > 12
    return tuple(undated[-2:] or ([] if is_headline else named[-1:]) or short[-1:])


def _after_masthead(heading: str) -> str:
    """In "Lantern Weekly, 2026-03-02 (EN)" nothing is a subject, but a headline may follow."""
    names = names_in(heading) if date_in_name(heading, UTC) else []
    if not names or names[0].text.split()[-1].lower() not in lexicon.PERIODICALS:
        return heading
    rest = re.sub(r"\([^()]*\)", "", heading[names[0].end :]).strip(" ,:-")
    return rest if names_in(rest) else ""


def _row(note: str, passage: Passage, profile: Profile) -> Iterator[Excerpt]:
    cells = [(_column_name(cell.column), plain(note[cell.start : cell.end])) for cell in passage.cells]
    (corner, label), conditions, rest = part_row(cells)
    text, findings = f"{corner}: {label}", []
    for column, content in rest:
        is_bare = is_a_figure(content)
        if quantities := find_quantities(content, in_cell=is_bare):
            text += f" | {column}: "
            found = [
                _moved(
                    Finding(passage, (passage.start, passage.end), q.start, (-len(text), len(content)), q), len(text)
                )
                for q in quantities
            ]
            findings += [_under(conditions, _placed(found[0], corner, label, column))] if is_bare else found
            text += content
    for first in range(0, len(findings), profile.figures):
        yield Excerpt(text, tuple(findings[first : first + profile.figures]))


def _under(cells: Sequence[Labelled], finding: Finding) -> Finding:
    conditions = [*(" ".join(cell).strip() for cell in cells if len(cell[1]) <= _LONGEST_LABEL), finding.conditions]
    return replace(finding, conditions=", ".join(filter(None, conditions)) or None)


def _placed(finding: Finding, corner: str, label: str, column: str) -> Finding:
    """Reads a lone figure's subject and metric off its row and column, whichever way the table lies."""
    is_whose = is_aggregate(column) or (bool(names_in(column)) and not find_metrics(column))
    is_transposed = is_whose and bool(find_metrics(label))
    subject, measured = (column, label) if is_transposed else (label, column)
    metric, _, remark = (part.strip(" )") for part in re.sub(r", ", "(", measured).partition("("))
    unit = remark if remark in lexicon.UNITS else None
    conditions = None if unit else remark or None
    names = names_in(subject)
    is_name = bool(re.fullmatch(r"[A-Za-z][\w./+-]+", subject, re.ASCII)) or (
        len(names) == 1 and len(names[0].text) * 2 > len(subject)
    )
    is_title = not is_transposed and corner.lower() in lexicon.WORK_COLUMNS
    if is_aggregate(subject) or not (is_title or (is_name and len(subject) <= _LONGEST_LABEL)):
        which = subject if is_aggregate(subject) else f"{corner} {label}".strip()
        conditions = ", ".join(filter(None, [which, conditions]))
        return replace(finding, metric=metric or None, conditions=conditions, unit=unit)
    return replace(finding, subject=subject, metric=metric or None, conditions=conditions, unit=unit)


def _column_name(column: str) -> str:
    return re.sub(r"^\W+(?=\w)", "", column)


def _is_a_sentence(words: str) -> bool:
    length = len(re.findall(r"[A-Za-z]+|[^\x00-\x7f]{1,2}", re.sub("[⭐★☆]", "", words)))
    is_a_list = len(re.findall(r"[·/|#]", words)) * 5 > length
    return length >= 4 and not is_a_list and not words.endswith((":", "?", "？"))


def _is_named(sentence: str, headings: tuple[str, ...]) -> bool:
    return bool(names_in(sentence)) or (any(map(names_in, headings)) and not re.match(r"[^:]{1,12}:", sentence))


def _shorten(heading: str) -> str:
    heading = _without_runaways(strip_marks(re.sub(r"\(?[⭐★☆].*", "", heading[:1000]))).text.split("\n")[0].strip()
    return (
        heading
        if len(heading) <= _LONGEST_HEADING
        else re.sub(r"[\w.,-]{1,20}$", "", heading[:_LONGEST_HEADING], flags=re.ASCII)
    )


def _without_runaways(words: Plain) -> Plain:
    """Cuts each runaway down to its first use and puts a line break in its place, so that no quote holds it."""
    text, offsets, position = [], words.offsets[:0], 0
    for start, end in runaway_spans(words.text):
        text += [words.text[position:start], "\n\n"]
        offsets += words.offsets[position : start + 1] + words.offsets[end - 1 : end]
        position = end
    return replace(words, text="".join(text) + words.text[position:], offsets=offsets + words.offsets[position:])
