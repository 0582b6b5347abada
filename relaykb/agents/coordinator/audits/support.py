"""More independent sources or agents claimed than are cited."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from relaykb.agents.coordinator.audits.numerals import NUMERAL, value_of
from relaykb.agents.coordinator.audits.outline import Block, Outline
from relaykb.schemas.flags import Flag
from relaykb.text import bookkeeping as words
from relaykb.text.markup import LINK, plain
from relaykb.text.origins import works_in
from relaykb.text.patterns import any_of, whole

_INDEPENDENT, _WHO = whole(words.INDEPENDENT), whole(words.WITNESSES + words.AGENTS)
_CLAIM = re.compile(
    rf"(?P<number>{NUMERAL})\+? ?{any_of(words.OTHER_MEASURES)}? ?"
    rf"(?:{_INDEPENDENT}[ 的]?(?:[a-z]{{2,12}} )?{_WHO}|{_WHO} ?{_INDEPENDENT})",
    re.IGNORECASE,
)
_OF_AGENTS = re.compile(whole(words.AGENTS), re.IGNORECASE)
_CONFIRMING = re.compile(whole(words.CONFIRMING), re.IGNORECASE)
_NOTE_PATH = re.compile(r"\binbox/(\w{1,30})|(?<![\w/.-])(\w{1,30})/\d{4}-\d\d-\d\d[\w.-]{0,200}\.md", re.ASCII)
_LIST_AFTER = re.compile(r"[^:：(（.。]{0,30}[:：(（](.{1,2000})")
_BETWEEN_NAMES = re.compile(rf"[,，、;；+|·]| / |{whole(words.CONJUNCTIONS)}")


class _Cited(NamedTuple):
    origins: set[str]
    agents: set[str]


def overclaimed_support(outline: Outline) -> Iterator[Flag]:
    """A claim that cites nothing cannot be checked, and is let be."""
    roster = {(inbox or folder).lower() for inbox, folder in _NOTE_PATH.findall(outline.note.text)}
    for section in outline.sections:
        claims = [(block, found) for block in section.blocks if (found := _CLAIM.search(block.text))]
        if not claims:
            continue
        in_section = _cited(section.blocks, outline, roster)
        under_labels = _cited([block for block in section.body if block.is_citing], outline, roster)
        for block, claim in claims:
            own, of_agents = _cited([block], outline, roster), bool(_OF_AGENTS.search(claim[0]))
            if not (own.origins or _CONFIRMING.search(block.text)):
                continue
            # An item that cites for itself does not borrow from its neighbours.
            shared = under_labels if block.kind == "item" and own.origins else in_section
            listed = _LIST_AFTER.match(block.raw, block.words.offsets[claim.end() - 1] + 1 - block.start)
            named = _names(listed[1]) if listed else set()
            if of_agents:
                cited = _union(own.agents, shared.agents)
            else:
                cited = max(_union(own.origins, shared.origins), len(named) if len(named) > 1 else 0)
            if 0 < cited < value_of(claim["number"]):
                cause, quote = "few_agents" if of_agents else "few_origins", outline.quote(block, *claim.span())
                yield outline.flag(cause, "medium", section, quote, said=claim[0], cited=cited)


def _union(few: set[str], many: set[str]) -> int:
    return len(many) + len(few - many)


def _cited(blocks: Sequence[Block], outline: Outline, roster: set[str]) -> _Cited:
    cited, is_listing = _Cited(set(), set()), False
    for block in blocks:
        cited.origins.update(works_in(block.raw))
        for label in re.findall(r"\[\^(\w{1,20})\]", block.raw):
            cited.origins.update(works_in(outline.footnotes.get(label, "")[:6000]) or [f"^{label}"])
        if block.is_citing:
            cited.origins.update(_names(re.split("[:：]", block.raw, maxsplit=1)[-1] if ":" in block.text else ""))
        elif is_listing and block.kind == "item":
            cited.origins.update(works_in(block.raw) or [block.text])
        is_listing = block.opens_citations or (is_listing and block.kind == "item")
        cited.agents.update(roster.intersection(re.findall(r"\w+", block.raw.lower(), re.ASCII)))
    return cited


def _names(listing: str) -> set[str]:
    """The origins of a list, where one without a link stands for itself."""
    unlabelled = LINK.sub(r" \g<url> ", listing)
    parts = _BETWEEN_NAMES.split(unlabelled)
    return {name for part in parts for name in works_in(part) or [plain(part).strip(" .。)").lower()] if name}
