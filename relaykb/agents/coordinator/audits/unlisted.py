"""A line that announces a count, ends in a colon and lists nothing."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile

from relaykb.agents.coordinator.audits.headings import Heading, headings_of
from relaykb.agents.coordinator.audits.numerals import NUMERAL, Count, counts_in, value_of
from relaykb.agents.coordinator.audits.outline import MASK, Block, Outline
from relaykb.schemas.flags import Flag
from relaykb.text import bookkeeping as words
from relaykb.text.lexicon import MEASURE_WORDS, UNITS
from relaykb.text.patterns import HAN, any_of, whole, width
from relaykb.text.rubrics import is_section_name

_MEASURES = any_of(words.ENTRY_MEASURES + words.OTHER_MEASURES + MEASURE_WORDS)
# The colon shows that a list is meant, so the noun may be any.
_COUNT = re.compile(
    rf"(?<![第每])(?<![第每] )(?P<number>{NUMERAL})(?:\+? ?{_MEASURES}(?!{any_of(words.PERIODS)})"
    rf"| (?!{whole(UNITS)}|of )(?:[\w-]+ ){{0,3}}?[a-z-]{{2,20}}s\b| (?:new|more|in total|total)\b)",
    re.IGNORECASE,
)
_ENDS_IN_A_COLON = re.compile(rf":[^\w{MASK}()]{{0,4}}$")
_LABEL = re.compile(r"\W{0,4}([^:.。,，(]{1,30})(?:\([^()]*\))?:")
_PAUSE = re.compile(rf"[,，、;；:+·/|\n①-⑳]|[.。](?=.)|(?<=[{HAN}]) (?=[{HAN}])|{whole(words.CONJUNCTIONS)}")
_BLOCKS_READ = 200
_WIDEST_GROUP_LABEL = 24


def unlisted_counts(outline: Outline) -> Iterator[Flag]:
    placed, headings = list(outline.blocks()), headings_of(outline)
    blocks = [block for _, block in placed]
    labels = Counter(map(_label, blocks))
    for index, (section, block) in enumerate(placed):
        if block.kind not in ("heading", "prose", "item") or not _ENDS_IN_A_COLON.search(block.text):
            continue
        if re.search(r"://[^:：]*$", block.raw[-2000:]) or not (count := _announced(block)):
            continue
        rest = blocks[index + 1 : index + 1 + _BLOCKS_READ]
        own = list(takewhile(lambda other: other not in headings or headings[other].kind == "listed", rest))
        if own:
            is_unlisted = _is_something_else(block, count, own, labels)
        else:
            is_unlisted = not rest or _opens_another_part(headings[rest[0]], count, rest, headings)
        if is_unlisted:
            quote = outline.quote(block, _last_sentence(block))
            yield outline.flag("unlisted", "medium", section, quote, said=block.text[count.start : count.end])


def _last_sentence(block: Block) -> int:
    return block.sentences[-1][0] if block.sentences else 0


def _announced(block: Block) -> Count | None:
    start = _last_sentence(block)
    loose = (Count(value_of(found["number"]), *found.span(), "") for found in _COUNT.finditer(block.text, start))
    counts = list(counts_in(block.text, start)) or [count for count in loose if count.value]
    return counts[-1] if counts else None


def _label(block: Block) -> str:
    found = _LABEL.match(block.text[:200])
    return found[1].strip() if found else ""


def _labels_count(block: Block) -> int:
    label = _LABEL.match(block.text[:200])
    found = _COUNT.search(label[0]) if label else None
    return value_of(found["number"]) if found else 0


def _sizes_of_groups(blocks: Sequence[Block]) -> Iterator[int]:
    """What a count could count, if the lead-ins after it sort its entries: they, or the entries up to each."""
    groups = entries = 0
    for block in blocks:
        if block.kind == "prose" and _ENDS_IN_A_COLON.search(block.text):
            groups += 1
            yield from (groups, entries)
        else:
            entries += block.kind != "header"
    yield entries


def _opens_another_part(first: Heading, count: Count, rest: Sequence[Block], headings: Mapping[Block, Heading]) -> bool:
    """The headings that follow may be the entries themselves, or sort them into groups."""
    if first.number:
        return bool(first.ends) and (first.number[-1] > 1 or len(first.ends) > 1)
    if first.kind == "marked" and first.ends and (first.ends[0].level, len(first.ends)) != (first.level, 1):
        return True
    is_a_rubric = is_section_name(first.title)
    if first.kind == "marked" and first.ends and is_a_rubric:
        return True
    peers = sum((h.style, h.level) == (first.style, first.level) for block in rest if (h := headings.get(block)))
    entries = sum(block.kind in ("item", "row") for block in rest)
    return bool(first.ends or is_a_rubric) and max(peers, entries) < count.value


def _is_something_else(lead: Block, count: Count, own: Sequence[Block], labels: Counter[str]) -> bool:
    """Whether what follows it in its section cannot be its list."""
    first = own[0]
    if (
        first.kind not in ("prose", "item")
        or first.indent > lead.indent
        or re.search(r"!\[|<\w|://|::", first.raw[:12])
    ):
        return False
    if lead.kind == "item" and first.indent < lead.indent:
        return True
    if first.kind == "item" and (lead.kind != "item" or (first.number == 1 and lead.number is None)):
        return False
    if lead.number is not None and first.number == lead.number + 1:
        return True
    # A field that the note's other entries have too.
    label = _label(first)
    if label and sum(_label(block) == label for block in own) == 1 and labels[label] > 1:
        return True
    # The next announcement, unless it breaks this one down.
    if _labels_count(first):
        parts = [value for value in map(_labels_count, own) if value]
        return parts[0] > count.value or sum(parts) < count.value or (len(parts) == 1 and lead.kind != "heading")
    # "Results on three benchmarks:" may be followed by any words, and a lead-in may be followed by its list.
    if not any(counts_in(lead.text, count.start - min(count.start, 20))):
        return False
    if lead.kind != "item" and _ENDS_IN_A_COLON.search(first.text) and width(first.text) > _WIDEST_GROUP_LABEL:
        return count.value not in _sizes_of_groups(own)
    if any(block.kind not in ("prose", lead.kind) or "://" in block.raw for block in own):
        return False
    is_running_text = lead.kind == "item" or label or own[-1].text.endswith((".", "。"))
    room = len(own) if lead.kind == "item" and len(own) > 1 else sum(len(_PAUSE.split(block.text)) for block in own)
    return bool(is_running_text) and 2 * room <= count.value + (lead.kind != "item")
