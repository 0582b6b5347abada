"""Lines as the headings, paragraphs and tables of Markdown."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median_high, median_low

from relaykb.sources.pdf.lines import CHINESE, PrintedLine, usual_size
from relaykb.text.pieces import APART

_HEADING = re.compile(
    r"(?:\d{1,2}(?:\.\d{1,2}){0,2}\.?|[IVX]{1,4}\.|[A-H](?:\.\d{1,2})+) [A-Z\u4e00-\u9fff][^\d.,，。]{0,50}[^\W\d]"
    r"|(?i:abstract|introduction|conclusions?|limitations|references|bibliography|acknowledge?ments)"
    r"|(?:Appendix|APPENDIX)(?: [A-Z]\b[^.,]{0,60})?|摘要|引言|结论|参考文献|附录"
)
_BULLET = re.compile(r"^[•◦▪●] ?")
_CLOSED = re.compile(r"[.!?:。！？：][\"”’)）]*(?:<sup>[^<]*</sup>)?$")
_VALUE = re.compile(r"[^\w\s]{0,2}\d[\d.,]*[^\w\s]?")
_LONGEST_ASIDE = 8
"""So many footnotes and captions may stand in the middle of a sentence."""

Block = list[PrintedLine]


def paragraphs(lines: Sequence[PrintedLine]) -> str:
    compounds = set(re.findall(r"\b\w+-\w+", " ".join(line.text for line in lines)))
    blocks = _rejoined(list(_blocks(lines)), usual_size(lines))
    return "\n\n".join(_table(block) if _is_table(block) else _prose(block, compounds) for block in blocks)


def _blocks(lines: Sequence[PrintedLine]) -> Iterator[Block]:
    rows = {at + step for at, (a, b) in enumerate(pairwise(lines)) if _are_rows(a, b) for step in (0, 1)}
    leadings = defaultdict(list)
    for above, line in pairwise(lines):
        if line.y - above.y > line.size * 0.8:
            leadings[line.size].append(line.y - above.y)
    leading = {size: sorted(steps)[len(steps) // 3] for size, steps in leadings.items()}
    block = [lines[0]]
    for at, (above, line) in enumerate(pairwise(lines), 1):
        if at in rows or at - 1 in rows:
            goes_on = _are_rows(above, line)
        else:
            is_spaced = line.y - above.y > 1.35 * leading.get(line.size, line.size)
            goes_on = _goes_on(block, line, lines[max(at - 4, 0) : at + 3], is_spaced)
        if not goes_on:
            yield block
            block = []
        block.append(line)
    yield block


def _goes_on(block: Block, line: PrintedLine, around: Sequence[PrintedLine], is_spaced: bool) -> bool:
    above, is_lower = block[-1], line.text[0].islower()
    if _BULLET.match(line.text) or (len(block) == 1 and _HEADING.fullmatch(above.text) and not is_lower):
        return False
    if abs(above.size - line.size) > 0.07 * line.size:
        return is_lower and 0 < line.y - above.y < 1.5 * max(above.size, line.size)
    if not is_lower and any(b.left - a.right > 2 * one.size for one in (above, line) for a, b in pairwise(one.cells)):
        return False
    column = [one for one in around if one.left < above.right and above.left < one.right] or [above]
    left, right = median_low(one.left for one in column), median_high(one.right for one in column)
    filled = (above.right - left) / max(right - left, line.right - line.left, 1)
    if _CLOSED.search(above.text):
        is_indented = line.size < line.left - above.left + 1 < 5 * line.size and len(block) > 1
        return filled >= 0.9 and not (is_spaced or is_indented or _HEADING.fullmatch(line.text))
    is_next_column = line.y < above.y and above.is_wordy and len(block) > 1
    return is_lower or is_next_column or (above.is_wordy and filled >= 0.7 and not is_spaced)


def _rejoined(blocks: Sequence[Block], size: float) -> list[Block]:
    """What breaks into a sentence at the end of a column, in type of another size, comes after its paragraph."""
    kept: list[Block] = []
    for block in blocks:
        same = [one for one in kept[-_LONGEST_ASIDE:] if one[-1].size == size]
        if same and same[-1] is not kept[-1] and block[0].size == size and _is_broken(same[-1], block):
            same[-1].extend(block)
        else:
            kept.append(block)
    return kept


def _is_broken(block: Block, rest: Block) -> bool:
    last, first = block[-1], rest[0]
    is_open = len(block) > 1 and last.is_wordy and not (_CLOSED.search(last.text) or _BULLET.match(first.text))
    return is_open and first.y < last.y and not (_is_table(block) or _is_table(rest))


def _are_rows(above: PrintedLine, line: PrintedLine) -> bool:
    """Their cells stand under each other. A loose line of prose has wide gaps too, but no values between them."""
    # A head may leave its corner empty.
    cells = line.cells[not any(_is_figure(cell.text) for cell in above.cells) and len(line.cells) > len(above.cells) :]
    if not 1 < len(above.cells) == len(cells) or not 0 < line.y - above.y < 3.5 * line.size:
        return False
    is_aligned = all(
        a.right < d.left and c.right < b.left
        for (a, b), (c, d) in zip(pairwise(above.cells), pairwise(cells), strict=True)
    )
    return is_aligned and any(_VALUE.match(cell.text) for cell in line.cells[1:])


def _is_table(block: Block) -> bool:
    return len(block) > 1 and _are_rows(*block[:2])


def _table(block: Block) -> str:
    rows = [[_escaped(cell.text).replace("|", "\\|") for cell in line.cells] for line in block]
    rows = [[""] * (len(rows[-1]) - len(row)) + row for row in rows]
    # Its head may have been lost to merged cells, and a row of figures is none.
    head = [""] * len(rows[0]) if any(map(_is_figure, rows[0][1:])) else rows.pop(0)
    return "\n".join(f"| {' | '.join(row)} |" for row in [head, ["---"] * len(head), *rows])


def _is_figure(cell: str) -> bool:
    return bool(_VALUE.fullmatch(cell.split()[0])) and not re.fullmatch(r"(?:19|20)\d\d", cell)


def _prose(block: Block, compounds: set[str]) -> str:
    parts = [_text(block[0])]
    for above, line in pairwise(block):
        before, text = above.text, _text(line)
        if before.endswith("-") and not before.endswith(" -"):
            head, tail = before.split()[-1][:-1], re.split(r"[^\w-]", text)[0]
            word = head.lstrip("([“\"'")[1:] + tail
            if word.isalpha() and word.islower() and f"{head}-{tail}" not in compounds:
                parts[-1] = parts[-1][:-1]
        elif not (before.endswith("\xad") or (CHINESE.match(before[-1]) and CHINESE.match(text))):
            parts.append(" ")
        parts.append(text)
    text = _escaped("".join(parts).replace("\xad", ""))
    return f"## {text}" if _HEADING.fullmatch(text) else _BULLET.sub("- ", text)


def _text(line: PrintedLine) -> str:
    """After a mere space, a number would be read as the thousands of the one in the cell before."""
    gaps = (APART if a.text[-1].isdigit() and b.text[0].isdigit() else " " for a, b in pairwise(line.cells))
    return "".join(gap + cell.text for gap, cell in zip(["", *gaps], line.cells, strict=True))


def _escaped(text: str) -> str:
    """A page that shows the marks of code, a comment or striking out means none of them."""
    return re.sub(r"<(?!/?sup>)(?=[A-Za-z/!])|%(?=%)|~(?=~)|`(?=``)|^#", r"\\\g<0>", text)
