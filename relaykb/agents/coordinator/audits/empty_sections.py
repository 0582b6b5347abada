"""A heading with nothing under it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from relaykb.agents.coordinator.audits.headings import Heading, headings_of
from relaykb.agents.coordinator.audits.outline import Block, Outline
from relaykb.schemas.flags import Flag
from relaykb.text.patterns import is_chinese, width
from relaykb.text.rubrics import SAYS_NOTHING, is_section_name

_SAYS_IT_ALL = re.compile(r"https?://|\]\(|[.。!！]\W*$|: ?[\d.,]+%?$")
_WIDEST_RUBRIC = 24


def empty_sections(outline: Outline) -> Iterator[Flag]:
    headings = list(headings_of(outline).values())
    credible = _credible(outline, headings)
    for heading, following in zip(headings, [*headings[1:], None], strict=False):
        if not heading.is_empty or heading not in credible:
            continue
        if _SAYS_IT_ALL.search(heading.block.raw[-2000:]) or SAYS_NOTHING.search(heading.title):
            continue
        if (heading is headings[0] and heading.level == 1) or (following and _is_translated(heading, following)):
            continue
        title = heading.title[:120].strip()
        yield outline.flag("empty_section", "low", heading.section, outline.quote(heading.block), title=title)


def _is_translated(heading: Heading, following: Heading) -> bool:
    return not following.block.after_blank and is_chinese(heading.title) != is_chinese(following.title)


def _credible(outline: Outline, headings: Sequence[Heading]) -> set[Heading]:
    """A line without marks is a heading if those like it head something. Else it is a list's, or the contents'."""
    blocks = [block for _, block in outline.blocks()]
    above = dict(zip(blocks[1:], blocks, strict=False))
    styles: dict[str, list[Heading]] = defaultdict(list)
    for series in _series([heading for heading in headings if heading.kind != "marked"]):
        if not _is_a_list(series, above.get(series[0].block)):
            styles[series[0].style] += series
    credible = {heading for heading in headings if heading.kind == "marked"}
    uses = Counter(heading.title for heading in headings)
    for peers in styles.values():
        filled = [peer for peer in peers if not peer.is_empty]
        is_spaced = all(peer.block.after_blank for peer in filled[1:]) and len(filled) > 1
        for peer in peers:
            is_a_rubric = is_section_name(peer.title)
            is_like_them = 2 * len(filled) >= len(peers) and (peer.block.after_blank or not is_spaced)
            if peer.is_leaf:
                is_like_them &= is_a_rubric or uses[peer.title] > 1 or _is_a_label(peer, peers)
            # A lone "3.1" or "Risks" has no peers to go by.
            if is_like_them or (len(peers) == 1 and (len(peer.number) > 1 or (peer.kind == "bold" and is_a_rubric))):
                credible.add(peer)
    return credible


def _is_a_label(heading: Heading, peers: Sequence[Heading]) -> bool:
    """The first bold line may be a subtitle, and the last a farewell."""
    return heading not in (peers[0], peers[-1]) and width(heading.title) <= _WIDEST_RUBRIC


def _series(headings: Sequence[Heading]) -> list[list[Heading]]:
    """The runs of one style whose numbers rise under one prefix."""
    runs: list[list[Heading]] = []
    latest: dict[tuple[str, tuple[int, ...]], list[Heading]] = {}
    for heading in headings:
        key = heading.style, heading.number[:-1]
        if key not in latest or heading.number < latest[key][-1].number:
            latest[key] = []
            runs.append(latest[key])
        latest[key].append(heading)
    return runs


def _is_a_list(series: Sequence[Heading], above: Block | None) -> bool:
    if series[0].is_leaf:
        return False
    # What follows a list seems to fill its last item.
    is_bare = len(series) > 1 and all(heading.is_empty for heading in series[:-1])
    is_announced = above is not None and above.kind != "heading" and above.text.endswith(":")
    if series[0].kind != "listed":
        return is_bare and (len(series) > 2 or is_announced or series[-1].is_empty or not series[1].block.after_blank)
    is_titled = all(h.block.after_blank and width(h.title) <= 2 * _WIDEST_RUBRIC for h in series[1:])
    has_rubrics = any(is_section_name(heading.title) for heading in series)
    return is_bare or is_announced or len(series) < 3 or not (is_titled and has_rubrics)
