"""Facts and passages as the model is shown them, for `ask` and for `lint --against`."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from relaykb.schemas.claims import Claim, Evidence, Note
from relaykb.schemas.search import Cited, Hit
from relaykb.schemas.settings import Language
from relaykb.stories.windows import ItemText
from relaykb.text.markup import plain
from relaykb.text.myriads import for_a_writer
from relaykb.text.passages import Passage
from relaykb.text.patterns import narrowed, tokens_in

TOKENS_A_LINE = 100
LONGEST_HEADING = 200
_CITATION = re.compile(r" ?\[\d+(?:, ?\d+)*\]")


@dataclass(frozen=True, eq=False)
class Offered:
    """One numbered line: an approved fact, or a passage of a note."""

    heading: str
    label: str
    """Its day or its source. The model sees it beside the heading, but no figure may come from it."""
    words: str
    facts: Sequence[Cited] = ()
    sentence: str | None = None
    """The approved sentence that says them."""
    hit: Hit | None = None

    @property
    def above(self) -> str:
        return " · ".join(filter(None, [self.heading, self.label]))


def passages_of(note: Note, start: int, end: int) -> Iterator[tuple[Passage, str, Evidence]]:
    """The sentences, rows, headings and code that reach into this stretch, each with its words and its quote."""
    text = ItemText(note, note.date.date(), start, end, "", None)
    for passage in text.passages:
        raw = text.raw(passage)
        low = passage.start + len(raw) - len(raw.lstrip())
        yield passage, cells_of(note.text, passage) or text.words(passage), note.evidence(low, low + len(raw.strip()))


def cells_of(text: str, passage: Passage) -> str:
    return named_cells((cell.column, plain(text[cell.start : cell.end])) for cell in passage.cells)


def named_cells(cells: Iterable[tuple[str, str]]) -> str:
    """A row that names its columns can be read alone."""
    return "; ".join(f"{column}: {words}" if column else words for column, words in cells if words)


def path_of(headings: Iterable[str]) -> str:
    return " > ".join(narrowed(words, LONGEST_HEADING) for words in dict.fromkeys(headings) if words)


def fitting(first: Sequence[Offered], rest: Iterable[Offered], window: int) -> set[Offered]:
    """The first, unless they are far longer than lines usually are, and then as many others as the window holds."""
    chosen, headings, used = set[Offered](), set[str](), 0
    for lines, room in ((first, max(window, TOKENS_A_LINE * len(first))), (rest, window)):
        for line in (line for line in lines if line not in chosen):
            used += tokens_in(line.words) + 3 + tokens_in(line.above) * (line.above not in headings)
            if chosen and used > room:
                return chosen
            chosen.add(line)
            headings.add(line.above)
    return chosen


def under_headings(lines: Mapping[int, Offered], language: Language) -> str:
    blocks = (
        [f"## {above}", *(f"[{number}] {lines[number].words}" for number in numbers)]
        for above, numbers in groupby(lines, lambda number: lines[number].above)
    )
    return "\n\n".join("\n".join(for_a_writer(line, language) for line in block) for block in blocks)


def joined(lines: Iterable[Offered]) -> str:
    """All that a sentence which cites them may draw on."""
    return "\n".join(dict.fromkeys(filter(None, (part for line in lines for part in (line.heading, line.words)))))


def without_citations(sentence: str) -> str:
    return " ".join(_CITATION.sub("", sentence).split())


def by_quote(claims: Iterable[Claim]) -> list[list[Claim]]:
    """Claims without a sentence are single figures, so those of one quote, or of one subject in a row, go together."""
    groups: dict[object, list[Claim]] = {}
    for claim in claims:
        key = claim.id if claim.text else (claim.evidence, claim.subject if claim.is_cell else "")
        groups.setdefault(key, []).append(claim)
    return list(groups.values())
