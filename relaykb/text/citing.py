"""What a sentence, and those next to it, say about the work that an identifier names."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise

from relaykb.text import lexicon
from relaykb.text.identifiers import find_identifiers
from relaykb.text.markup import links, plain
from relaykb.text.patterns import HAN, any_of, whole
from relaykb.text.rubrics import is_cited_as_a_section
from relaykb.text.sentences import sentence_spans
from relaykb.text.titles import may_be_one
from relaykb.text.works import NamedWork, Salience, find_works, is_ordinary


def _cue(words: Sequence[str], before: str = "", after: str = "") -> re.Pattern[str]:
    return re.compile(before + whole(words) + after, re.IGNORECASE)


# Around an identifier, these make it a work that is spoken of beside the one that is named.
_GOVERNS_A_WORK = ("of", "in", "from", "to", "against", "per", "and", "根据", "据", "和", "与", "被")
_AFTER_A_SPEAKER = (*lexicon.INSIDE_CUES, "的", "指出", "发现", "认为", "表明", "显示", "证明", "批评", "分析", "测试")
_GENRES = ("survey", "综述")
_NAMING_VERBS = ("call", "calls", "起名", "取名", "命名为")

_ID = "\1"
_LONGEST_TITLE = 200
_LONGEST_POINTER = 24
_SENTENCES_BACK = 2
_NARROW = str.maketrans("（）：，［］\n", "():,[] ")
_TAG = re.compile(r"</?[a-z]{1,12}(?:\s[^<>]{0,2000})?>")
_BEFORE_A_LINK_LINE = re.compile(r"\n(?= *https?://\S+$)", re.MULTILINE)
_SEPARATOR = re.compile(r" [·|] |\t|(?<=[ )])\+ | / ")
_REFERENCE_WORDS = lexicon.REFERENCE_WORDS + lexicon.PAPER_NOUNS + lexicon.SOURCE_LABELS
_REFERENCE_WORD = _cue(_REFERENCE_WORDS)
_SITE = any_of(lexicon.PUBLISHERS)
_LABEL_TRIMMINGS = re.compile(rf"^(?:\[[\w. ]{{1,16}}\] |Paper page - )| [-|] {_SITE}$| ?(?:\.\.\.|…)$")
_TOUCHES_BEFORE = re.compile(r"[ *`]*(?:[:—–-] *|[(\[] *(?:[\0\1][\0\1 ,;]*)?)?(?i:arxiv(?: id)?[ :]*)?[*`<]*")
_TOUCHES_AFTER = re.compile(r"[*`\]]* *[(:—–-]? *[*`]*")
_RUN = re.compile(rf"[ ,、/&*`]*(?:{any_of(lexicon.RANGE_JOINERS)} *)?")
_CLAUSE_START = re.compile(r"[,;!?。；—]|\. ")
_LINEAGE = _cue(lexicon.LINEAGE_CUES + lexicon.LAUNCH_VERBS, after=r"(?: the|了|的)?[ *]*$")
_RELATION = _cue(lexicon.LINEAGE_CUES + lexicon.COMPARISON_CUES)
_RELATED = _cue(lexicon.LINEAGE_CUES + lexicon.COMPARISON_CUES, after=r"[^,;。]{0,12}$")
_OTHER_WORK = _cue(lexicon.OTHER_WORK_CUES)
_JOINED = _cue((*lexicon.RANGE_JOINERS, ",", "、", "/", "&", "or"), before=r"[ *,]*", after=r"[ *]*")
_LOCATES = re.compile(
    rf"(?:^ *(?:in)?|[^\w\s*`]|{whole(lexicon.LOCATING_CUES + lexicon.PAPER_NOUNS)}(?: the)?)[ *`]*$", re.IGNORECASE
)
_INTRODUCES = _cue(lexicon.INTRODUCING_CUES, after=r"(?:的是|的|了|的就是| to| the| us)*[\W_]*$")
_SELF = _cue((*lexicon.PAPER_NOUNS, *lexicon.FLAW_NOUNS, *lexicon.SOURCE_LABELS, *lexicon.SELF_REFERENCES))
_CITED_IN_PASSING = re.compile(
    rf"(?:{whole(_GOVERNS_A_WORK)}|(?<!\bgoes )\bby|\w['’]s)(?: the)?[ *`]*(?:arxiv|doi)?[ :]*$", re.IGNORECASE
)
_SAYS_SOMETHING = re.compile(rf"[ *`]*(?:(?!as\b|is\b|was\b)[a-z]+(?:s|ed)\b|['’]s|{any_of(_AFTER_A_SPEAKER)})")
_CALLS = _cue(lexicon.NAMING_CUES + _NAMING_VERBS, after=r"(?: it|它|其)?[\W_]*$")
# "Loam, a survey of indexes" speaks of one work, and "a survey of Loam" of two.
_OWN_GENRE = re.compile(
    rf"^[ *]*(?:(?:,| is|:) (?:an?|the) (?:\w+ ){{0,2}}|,? ?是?一篇[^,。]{{0,16}}){whole(_GENRES)}"
    rf"|{whole(_GENRES)}(?=[^,。]{{0,60}}{whole(lexicon.NAMING_CUES)}[ *]*$)"
)
_FIXES = _cue(lexicon.FIXING_VERBS, before=rf"[ *]*(?:has |have |{any_of(lexicon.ADVERBS)})*")


@dataclass(eq=False)
class CitingSentence:
    """A sentence, or one part of a line that lists things. All offsets are the note's."""

    text: str
    """As long as in the note, with its identifiers blotted out and its links blanked."""
    start: int
    citations: list["Citation"] = field(default_factory=list)
    previous: "CitingSentence | None" = None
    """None where the two are separate items."""
    following: "CitingSentence | None" = None

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @cached_property
    def works(self) -> list[NamedWork]:
        return [replace(w, start=w.start + self.start, end=w.end + self.start) for w in find_works(self.text)]

    def between(self, start: int, end: int) -> str:
        return self.text[max(0, start - self.start) : max(0, end - self.start)]

    def speaks_of_several(self) -> bool:
        """Whether it sets one work beside another, so that an identifier near it might be either's."""
        edges = [self.start, *(edge for work in self.works for edge in (work.start, work.end)), self.end]
        gaps = [self.between(start, end) for start, end in zip(edges[::2], edges[1::2], strict=True)]
        is_list = any(
            _JOINED.fullmatch(gap) and a.salience == b.salience > Salience.TERM and not may_be_one(a.title, b.title)
            for gap, (a, b) in zip(gaps[1:], pairwise(self.works), strict=False)
        )
        gaps = [_OWN_GENRE.sub(" ", gap) for gap in gaps]
        return is_list or any(map(_OTHER_WORK.search, gaps)) or any(map(_RELATED.search, gaps[:-1]))


@dataclass(eq=False)
class Citation:
    """An identifier in its sentence."""

    scheme: str
    value: str
    start: int
    end: int
    label: str
    """The words of its link, unless they are such as "PDF"."""
    sentence: CitingSentence = field(init=False)

    def work(self, *, is_alone: bool) -> NamedWork | None:
        """Its work, spanning the words that show both. `is_alone`: the passage has no other ID of its scheme."""
        if self.label:
            return NamedWork(self.label, self.start, self.end, Salience.TITLE) if _is_title(self.label) else None
        if self._is_in_a_run():
            return None
        work = self._touching() or self._in_sentence() or self._nearby(is_alone=is_alone)
        if not work or self._is_vendor(work):
            return None
        # The rest of a sentence often gives the work's other name, or the kind of flaw.
        start, end = (self.start, self.end) if self._rivals else (self.sentence.start, self.sentence.end)
        return replace(work, start=min(start, work.start), end=max(end, work.end))

    def refers_back(self) -> bool:
        """Whether its sentence only says where to find a work that was named before."""
        sentence = self.sentence
        if self.label or any(work.salience > Salience.TERM for work in sentence.works):
            return False
        is_about_it = is_bare_reference(sentence.text) or is_ordinary(sentence.text) or _SELF.search(self._clause)
        return bool(is_about_it) and self._is_plain() and self._is_a_place()

    def could_name(self, work: NamedWork) -> bool:
        """Whether nothing sets it apart from this work, where its item has no other identifier and no other name."""
        sentence = self.sentence
        if self.label or not self._is_plain() or self._is_vendor(work):
            return False
        if self.scheme == "cve":
            return True
        if self.end <= work.start < sentence.end:
            return bool(_CALLS.search(sentence.between(self.end, work.start)))
        is_its_object = re.fullmatch(r"[ *]*\w{1,12}[ *]*", sentence.between(work.end, self.start))
        return not (
            (is_its_object and work.start >= sentence.start)
            or _CITED_IN_PASSING.search(self._clause)
            or _SAYS_SOMETHING.match(sentence.between(self.end, sentence.end))
        )

    @cached_property
    def _clause(self) -> str:
        return _CLAUSE_START.split(self.sentence.between(self.sentence.start, self.start))[-1]

    @cached_property
    def _rivals(self) -> list["Citation"]:
        return [c for c in self.sentence.citations if c.scheme == self.scheme and c.value != self.value]

    @cached_property
    def _before(self) -> list[NamedWork]:
        floor = max((rival.end for rival in self._rivals if rival.end <= self.start), default=0)
        works = [work for work in self.sentence.works if floor <= work.start < self.start]
        first = min(self._rivals, key=lambda rival: rival.start, default=None)
        # Where a list opens with an identifier, each title follows its own.
        titles_follow = floor and first and not any(work.end <= first.start for work in self.sentence.works)
        return [] if titles_follow else works

    @cached_property
    def _after(self) -> list[NamedWork]:
        return [work for work in self.sentence.works if work.start >= self.end]

    def _is_in_a_run(self) -> bool:
        gaps = (self.sentence.between(min(self.end, c.end), max(self.start, c.start)) for c in self._rivals)
        return any(map(_RUN.fullmatch, gaps))

    def _touching(self) -> NamedWork | None:
        between = self.sentence.between
        if self._before and _TOUCHES_BEFORE.fullmatch(between(self._before[-1].end, self.start)):
            *others, work = self._before
            lead = between(self.sentence.start, work.start)
            if others and _JOINED.fullmatch(between(others[-1].end, work.start)):
                return work if may_be_one(others[-1].title, work.title) else None
            if work.salience is Salience.TITLE or _LINEAGE.search(lead) or lead.rstrip().endswith(("(", ":")):
                return work
            # A reference that closes a sentence may be for all of it: "Loam is faster than Basalt (ID)".
            closes = not re.search(r"\w", between(self.end, self.sentence.end))
            is_object = others or _RELATED.search(lead)
            return None if is_object and (closes or work.salience is Salience.TERM) else work
        if self._after and _TOUCHES_AFTER.fullmatch(between(self.end, self._after[0].start)):
            return self._after[0] if not self._before or self._after[0].salience is Salience.TITLE else None
        return None

    def _in_sentence(self) -> NamedWork | None:
        if not self._is_plain() or (self._rivals and self._ends_with_a_work()):
            return None
        work = sole_work(self._before if self._rivals else self.sentence.works)
        if not work or self.scheme == "cve":
            return work
        if work.start < self.start:
            return work if work.salience > Salience.TERM and self._is_a_place() else None
        gap = self.sentence.between(self.end, work.start)
        is_introduced = work.salience is Salience.TITLE or _INTRODUCES.search(gap) or is_bare_reference(gap)
        return work if is_introduced else None

    def _ends_with_a_work(self) -> bool:
        return any(work.start > self.sentence.citations[-1].start for work in self._after)

    def _nearby(self, *, is_alone: bool) -> NamedWork | None:
        if self._rivals or not self.refers_back():
            return None
        earlier: list[CitingSentence] = []
        sentence = self.sentence.previous
        while sentence and not sentence.citations and len(earlier) < _SENTENCES_BACK:
            earlier.insert(0, sentence)
            sentence = sentence.previous
        if any(one.works for one in earlier):
            # Where the passage opens with a bare identifier, each work follows its own.
            is_taken = sentence and sentence.citations and not sentence.works and not sentence.previous
            return None if is_taken else subject_of(earlier)
        if not is_alone or not (following := self.sentence.following):
            return None
        work = subject_of([following])
        opens = work and (work.salience is Salience.TITLE or not following.between(0, work.start).strip(" *"))
        return work if opens else None

    def _is_plain(self) -> bool:
        """Whether nothing suggests that it is a work which another one draws on or answers."""
        return not (self.sentence.speaks_of_several() or _RELATION.search(self._clause))

    def _is_a_place(self) -> bool:
        """As in "is at ID", and not in "Loam attacks ID". A flaw is always some product's."""
        speaks = _SAYS_SOMETHING.match(self.sentence.between(self.end, self.sentence.end))
        return self.scheme == "cve" or (bool(_LOCATES.search(self._clause)) and not speaks)

    def _is_vendor(self, work: NamedWork) -> bool:
        """Who fixes or reports a flaw need not be the product that has it."""
        after = self.sentence.between(work.end, self.sentence.end) if work.start >= self.sentence.start else ""
        return self.scheme == "cve" and bool(_FIXES.match(after)) and not re.search(r"\d", work.title)


def read_sentences(note: str, start: int, end: int) -> list[CitingSentence]:
    """The sentences of one passage, each with its citations."""
    text, citations = _blot(note[start:end], start)
    sentences: list[CitingSentence] = []
    for low, high in _parts(text):
        sentence = CitingSentence(text[low:high], start + low)
        if sentences:
            joint = text[sentences[-1].end - start : low + 1]
            is_apart = re.search(r"[+/①-⑳•]| - ", joint) or (re.search(r"[·|\t]", joint) and len(citations) > 1)
            if not is_apart:
                sentence.previous, sentences[-1].following = sentences[-1], sentence
        sentences.append(sentence)
    waiting = citations[::-1]
    for sentence in sentences:
        while waiting and waiting[-1].start < sentence.end:
            waiting[-1].sentence = sentence
            sentence.citations.append(waiting.pop())
    return sentences


def subject_of(sentences: Sequence[CitingSentence]) -> NamedWork | None:
    """The one work that they are about."""
    if any(sentence.speaks_of_several() for sentence in sentences):
        return None
    work = sole_work([work for sentence in sentences for work in sentence.works])
    return work if work and work.salience > Salience.TERM else None


def sole_work(works: Sequence[NamedWork]) -> NamedWork | None:
    """The one that stands out from the rest, if one does."""
    best = max(works, key=lambda work: work.salience, default=None)
    peers = (work for work in works if best and work.salience == best.salience)
    return best if best and all(may_be_one(best.title, work.title) for work in peers) else None


def is_bare_reference(words: str) -> bool:
    return not re.search(r"[^\W\d_]", _REFERENCE_WORD.sub("", words))


def _is_title(label: str) -> bool:
    """A link in running text is as often on a description, or on its authors."""
    if re.search(f"[{HAN}]", label) or len(label.split()) > 3:
        return len(label) <= _LONGEST_TITLE and not label.split()[0].islower() and "et al" not in label
    return any(len(work.title) * 2 > len(label) for work in find_works(label))


def _blot(raw: str, offset: int) -> tuple[str, list[Citation]]:
    untagged = _TAG.sub(lambda tag: " " * len(tag[0]), raw)
    text = list(_BEFORE_A_LINK_LINE.sub(":", untagged).translate(_NARROW))
    linked = {link.start("url"): link for link in links(raw)}
    citations: list[Citation] = []
    for found in find_identifiers(raw):
        link = linked.get(found.start)
        if found.scheme in ("arxiv", "doi", "cve"):
            start, end = link.span() if link else (found.start, found.end)
            if citations and citations[-1].end > offset + start and not link:
                continue
            label = _LABEL_TRIMMINGS.sub("", plain(link["label"])) if link else ""
            label = "" if find_identifiers(label) or is_bare_reference(label) else label
            if link and not label and not is_bare_reference(_without_identifiers(link["label"])):
                # The label has an identifier and a title, which are read like any other words.
                start, end = found.start - 1, found.end + 1
            text[start:end] = _ID * (end - start)
            citations.append(Citation(found.scheme, found.value, offset + start, offset + end, label))
        else:
            text[found.start : found.end] = "\0" * (found.end - found.start)
    return "".join(text), citations


def _without_identifiers(text: str) -> str:
    for found in reversed(find_identifiers(text)):
        text = text[: found.start] + text[found.end :]
    return text


def _is_in_a_sections_name(separator: re.Match[str]) -> bool:
    before = separator.string[max(0, separator.end() - _LONGEST_POINTER) : separator.end()]
    return separator[0] == " / " and is_cited_as_a_section(before, "")


def _parts(text: str) -> Iterator[tuple[int, int]]:
    for start, end in sentence_spans(text):
        separators = (found for found in _SEPARATOR.finditer(text, start, end) if not _is_in_a_sections_name(found))
        cuts = [start, *(edge for found in separators for edge in found.span()), end]
        yield from ((low, high) for low, high in zip(cuts[::2], cuts[1::2], strict=True) if low < high)
