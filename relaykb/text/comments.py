"""The comments of HTML and of Obsidian, which a reader never sees. They may run over any number of paragraphs."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence

from relaykb.text.marks import ESCAPED_PERCENT
from relaykb.text.tables import Line

_COMMENT = re.compile(
    # An escape and inline code open none.
    r"\\.|(?<!`)(`++)[^\n]{0,1000}?(?<!`)\1(?!`)|`+"
    rf"|{ESCAPED_PERCENT}|(?P<comment>%%.*?%%|<!--(?:(?!<!--).)*?-->)",
    re.DOTALL,
)


class Comments:
    def __init__(self, lines: Sequence[Line]) -> None:
        """`lines` has the note's code blanked."""
        parts, position = [], 0
        for offset, line in lines:
            parts += ["\n" * (offset - position), line]
            position = max(position, offset + len(line))
        text = "".join(parts)
        found = _COMMENT.finditer(text) if "%%" in text or "<!--" in text else ()
        self._spans = [one.span() for one in found if one["comment"]]

    def around(self, offset: int) -> tuple[int, int] | None:
        at = bisect_right(self._spans, offset, key=lambda span: span[1])
        return self._spans[at] if at < len(self._spans) and self._spans[at][0] <= offset else None

    def outside(self, lines: Sequence[Line]) -> Iterator[Line]:
        """A line that is all comment is left out, so that it parts no table. One amid a line is left to `marks`."""
        for offset, line in lines:
            start, end = offset + len(line) - len(line.lstrip()), offset + len(line)
            if not (self.around(start) or self.around(end - 1)) or not (line or self.around(start)):
                yield offset, line
                continue
            low = offset
            while start < end and (comment := self.around(start)):
                low = start = end - len(line[comment[1] - offset :].lstrip())
            while start < end and (comment := self.around(end - 1)):
                end = offset + len(line[: comment[0] - offset].rstrip())
            if start < end:
                yield low, line[low - offset : end - offset]
