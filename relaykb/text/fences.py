"""Which lines of a note are code."""

import re
from collections.abc import Sequence

_FENCE = re.compile(r"\s*(`{3,}|~{3,})([^`]*)$")
_MARKDOWN = ("markdown", "md")


def code_lines(lines: Sequence[str]) -> list[bool]:
    """With their fences. A note that was pasted from a chat stands in a fence too, and is no code."""
    marks = [(at, one[1], one[2].strip().lower()) for at, line in enumerate(lines) if (one := _FENCE.match(line))]
    wrappers = _wrappers(lines, marks)
    is_code, fence, opened = [at in wrappers for at in range(len(lines))], "", 0
    for at, mark, _ in marks:
        if at not in wrappers and not fence:
            fence, opened = mark, at
        elif fence and (mark.startswith(fence) or at in wrappers):
            is_code[opened : at + 1], fence = [True] * (at + 1 - opened), ""
    if fence:
        is_code[opened:] = [True] * (len(lines) - opened)
    return is_code


def _wrappers(lines: Sequence[str], marks: Sequence[tuple[int, str, str]]) -> set[int]:
    """The fences of Markdown that is most of the note. Less is an example."""
    spans, outer, inner, opened = [], "", "", 0
    for index, (at, mark, language) in enumerate(marks):
        if inner:
            inner = "" if mark.startswith(inner) else inner
        elif not outer and language in _MARKDOWN:
            outer, opened = mark, at
        # A chat nests fences of one length, so a bare one before another bare one opens a block of code.
        elif outer and mark.startswith(outer) and not language and all(m[2] for m in marks[index + 1 : index + 2]):
            spans.append((opened, at))
            outer = ""
        else:
            inner = mark
    spans += [(opened, len(lines))] if outer else []
    wrapped = sum(len(line) for first, last in spans for line in lines[first:last])
    return {at for span in spans for at in span} if 2 * wrapped > sum(map(len, lines)) else set()
