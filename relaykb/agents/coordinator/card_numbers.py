"""Finds one card number on two papers, and one paper on two cards."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from relaykb.agents.coordinator.causes import raise_flag
from relaykb.schemas.claims import Evidence, Note
from relaykb.schemas.flags import Flag
from relaykb.text import lexicon
from relaykb.text.identifiers import find_identifiers
from relaykb.text.patterns import whole
from relaykb.text.works import SECOND_WORK

_LONGEST_GAP = 160
_FILE_NAME = re.compile(
    r"(?<![\w.-])(?P<card>\d{1,6})-(?P<month>\d\d(?:0[1-9]|1[0-2]))[-.](?P<serial>\d{5})(?!\d)", re.ASCII
)
_LABEL = whole(lexicon.CARD_LABELS)
_CARD_WORD = re.compile(_LABEL, re.IGNORECASE)
_CARD = re.compile(
    rf"(?P<other>{whole(lexicon.OTHER_CARDS)} ?)?{_LABEL}[ *]{{0,3}}(?:(?:no\.|number|编号|号) ?)?[为是#:：]? ?"
    r"(?P<card>\d{1,6})(?![\dA-Za-z%]|[-.,:/]\d| ?[张件个月]| ?[+、→]|(?:,| and) \d)",
    re.IGNORECASE,
)
_ITEM_END = re.compile(r"\n|[;；。①-⑳]|(?<![Nn]o)\. | ?\+ | / |\| \|")


def card_collisions(notes: Sequence[Note]) -> Iterator[Flag]:
    """Each flag quotes the first place where each pairing is made."""
    papers: dict[int, dict[str, Evidence]] = defaultdict(dict)
    cards: dict[str, dict[int, Evidence]] = defaultdict(dict)
    for note in notes:
        for card, paper, start, end in sorted([*_file_names(note.text), *_in_prose(note.text)], key=lambda p: p[2]):
            if paper not in papers[card]:
                papers[card][paper] = cards[paper][card] = note.evidence(start, end)
    for card, held in papers.items():
        if len(held) > 1:
            passages, identifiers = list(held.values()), " / ".join(held)
            yield raise_flag(
                "card_on_two_papers",
                ("card", card, *sorted(held)),
                "medium",
                passages=passages,
                card=card,
                identifiers=identifiers,
            )
    for paper, holders in cards.items():
        if len(holders) > 1:
            passages, numbers = list(holders.values()), " / ".join(map(str, holders))
            yield raise_flag(
                "paper_on_two_cards",
                ("carded", paper, *sorted(holders)),
                "low",
                passages=passages,
                identifier=paper,
                cards=numbers,
            )


def _file_names(text: str) -> Iterator[tuple[int, str, int, int]]:
    """An order number can have the same shape, so the line must speak of cards or of a Markdown file."""
    for line in re.finditer(r".+", text):
        if _CARD_WORD.search(line[0]) or ".md" in line[0]:
            for found in _FILE_NAME.finditer(text, *line.span()):
                yield int(found["card"]), f"arXiv:{found['month']}.{found['serial']}", *found.span()


def _in_prose(text: str) -> Iterator[tuple[int, str, int, int]]:
    """A number and a paper go together where an item has just one of each."""
    for low, high in pairwise([0, *(found.end() for found in _ITEM_END.finditer(text)), len(text)]):
        item = text[low:high]
        mentions = [found for found in _CARD.finditer(item) if not found["other"]]
        papers = [found for found in find_identifiers(item) if found.scheme == "arxiv"] if mentions else []
        if len({int(found["card"]) for found in mentions}) != 1 or len({found.value for found in papers}) != 1:
            continue
        start, end = min(mentions[0].start(), papers[0].start), max(mentions[0].end(), papers[0].end)
        if end - start <= _LONGEST_GAP and not SECOND_WORK.search(item, start, end):
            yield int(mentions[0]["card"]), papers[0].value, low + start, low + end
