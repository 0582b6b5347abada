"""Striking out that runs over a line's end, which no passage could see by itself."""

import re
from collections.abc import Iterator

from relaykb.text.marks import find_marks
from relaykb.text.tables import Line

_OPENS_A_BLOCK = re.compile(r"\s*(?:[-*+•|]\s|\||#{1,6} |\d{1,3}[.)] )")
_TAG_ALONE = re.compile(r"\s*<(/?)(?:del|s|strike)>\s*", re.IGNORECASE)
_STRIKES = re.compile(r"~~|</(?:del|s|strike)>", re.IGNORECASE)


def without_struck_lines(lines: list[Line]) -> list[Line]:
    """Each line keeps what lies outside. What is struck out within one line stays, for its quote to show."""
    lines = _without_struck_blocks(lines)
    for first, last in _paragraphs(lines):
        text = "\n".join(line for _, line in lines[first:last])
        if last - first < 2 or not _STRIKES.search(text):
            continue
        struck = bytearray(len(text))
        for low, high in find_marks(text)[1]:
            if text.find("\n", low, high) >= 0:
                struck[low:high] = b"\1" * (high - low)
        position = 0
        for index in range(first, last):
            offset, line = lines[index]
            low = struck.find(0, position, position + len(line))
            high = struck.find(1, low, position + len(line)) if low >= 0 else -1
            kept = line[low - position : high - position if high >= 0 else None] if low >= 0 else ""
            lines[index] = (offset + max(low - position, 0), kept.rstrip())
            position += len(line) + 1
    return lines


def _without_struck_blocks(lines: list[Line]) -> list[Line]:
    kept, opened = list(lines), None
    for index, (_, line) in enumerate(lines):
        if not (tag := _TAG_ALONE.fullmatch(line)):
            continue
        if tag[1] and opened is not None:
            kept[opened : index + 1] = [(offset, "") for offset, _ in lines[opened : index + 1]]
        opened = None if tag[1] else index if opened is None else opened
    return kept


def _paragraphs(lines: list[Line]) -> Iterator[tuple[int, int]]:
    first = 0
    for index, (_, line) in enumerate([*lines, (0, "")]):
        if not line or _OPENS_A_BLOCK.match(line):
            yield first, index
            first = index + (not line or line.lstrip()[0] in "#|")
