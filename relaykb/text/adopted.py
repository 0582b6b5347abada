"""The sections of adopted prose, and where generated ones go among them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from relaykb.text import cues
from relaykb.text.parts import parts, title_of

_LABEL = re.compile(r"^[\W\d_]{0,8}([CDOT])-?(\d{1,5})(?![\dA-Za-z-]|\.\d)", re.MULTILINE)


def sections(lines: Sequence[str]) -> Iterator[tuple[int, int, int | None, str]]:
    """Of each second-level part: where it starts and ends, its number, and its title or its role."""
    starts = [part.start for part in parts(lines) if part.level == 2]
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=False):
        yield start, end, *title_of(lines[start])


def with_generated(prose: Sequence[str], generated: Sequence[str]) -> list[str]:
    """Each generated part goes at the end of the prose's part of that title, or else becomes a part of its own."""
    own = list(sections(prose))
    ends = {title: end for _, end, _, title in reversed(own)}
    top = own[0][0] if own else len(prose)
    last_section = max((end for _, end, _, title in own if title not in cues.PARTS_OF_A_FILE), default=top)
    made = list(sections(generated))
    before = defaultdict(list, {top: [generated[1 : made[0][0]]]})
    for start, end, number, title in sorted(made, key=lambda part: part[3] not in ends):
        before[ends.get(title, last_section if number else len(prose))].append(generated[start + (title in ends) : end])
    result: list[str] = []
    for index in range(len(prose) + 1):
        for part in filter(None, ("\n".join(part).strip() for part in before[index])):
            result += [""] * bool(result and result[-1]) + [*part.split("\n"), ""]
        result += prose[index : index + 1]
    return result


def last_labels(text: str) -> dict[str, int]:
    """The highest number that a line opens with, of each of C, D, O and T."""
    return dict(sorted(((series, int(number)) for series, number in _LABEL.findall(text)), key=lambda pair: pair[1]))
