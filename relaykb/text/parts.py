"""A page as parts, each a heading with the lines up to the next, and which part of one page is which of another.

A line is known by the headings above it and its words, since its number and its footnote marks keep changing.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field

from relaykb.schemas.knowledge import Place
from relaykb.text import cues

TABLE_RULE = re.compile(r"\|[-:| ]+\|")
_MARK = re.compile(r"\[\^(\d{1,6}|@\w+)\](?!:)|(?<=.)\[\^(\d{1,6}|@\w+)\]")
_HEADING = re.compile(r"(#{1,6}) +(.*)")
_CAPTION = re.compile(r"\d{4}-\d\d-\d\d · .*?(?= \*\(|$)")
_NUMBERED = re.compile(r"§? ?(\d{1,3})(?:\\?[.、:：)](?!\d)| ) ?(.+)|[一二三四五六七八九十]{1,3}、(.+)")


@dataclass(eq=False)
class Part:
    heading: Place | None
    """None for what stands above the first heading."""
    lines: list[str]
    start: int = 0
    places: dict[Place, int] = field(default_factory=dict)
    """Indices into `lines`."""

    @property
    def under(self) -> tuple[str, ...]:
        return self.heading.under if self.heading else ()

    @property
    def level(self) -> int:
        return max(1, len(self.lines[0]) - len(self.lines[0].lstrip("#"))) if self.heading and self.lines else 1


def bare(line: str) -> str:
    return _MARK.sub("", line).rstrip()


def places(lines: Sequence[str]) -> dict[Place, int]:
    return dict(each_place(lines))


def each_place(lines: Sequence[str]) -> Iterator[tuple[Place, int]]:
    """Of the lines that are not blank, in order."""
    above, seen, is_code = dict[int, str](), Counter[tuple[object, ...]](), False
    caption = below = ""
    for index, line in enumerate(map(bare, lines)):
        is_in_block = line.startswith(("|", "    "))
        if (line or below) and not is_in_block:
            caption = dated[0] if (dated := _CAPTION.match(line)) else ""
        below = caption if is_in_block else ""
        is_code ^= line.startswith(("```", "~~~"))
        if not is_code and (heading := _HEADING.match(line)) and (level := len(heading[1])) > 1:
            above = {outer: text for outer, text in above.items() if outer < level} | {level: line}
        if line:
            under = tuple(above.values())
            yield Place(under=under, text=line, repeat=seen[under, below, line], below=below), index
            seen[under, below, line] += 1


def parts(lines: Sequence[str]) -> list[Part]:
    found = [Part(None, [])]
    for place, index in places(lines).items():
        if place.under[-1:] == (place.text,):
            found.append(Part(place, [], index))
        found[-1].places[place] = index - found[-1].start
    for part, end in zip(found, [*(part.start for part in found[1:]), len(lines)], strict=True):
        part.lines = list(lines[part.start : end])
    return found


def title_of(heading: str) -> tuple[int | None, str]:
    """A section's number, and its title or its role (C, D, O, T, V)."""
    title = heading.lstrip("#").strip()
    numbered = _NUMBERED.fullmatch(title)
    title = re.sub(r"\\(.)", r"\1", (numbered[2] or numbered[3]) if numbered else title).strip()
    role = next((role for role, cue in cues.PARTS_OF_A_FILE.items() if cue.fullmatch(title)), None)
    return int(numbered[1]) if numbered and numbered[1] else None, role or title


def counterparts(old: Sequence[Part], new: Sequence[Part]) -> dict[Part, Part]:
    """What each new part was: the one in its place, or one that has moved, or one that has been renamed."""
    was: dict[Part, Part] = {}
    keys: list[Callable[[Part], Hashable]] = [lambda part: part.heading, lambda part: part.under[-1:]]
    for key in keys:
        free = defaultdict(list)
        for part in _without(old, set(was.values())):
            free[key(part)].append(part)
        for part in _without(new, set(was)):
            if free[key(part)]:
                was[part] = free[key(part)].pop(0)
    left = {part: _content(part, old) for part in _without(old, set(was.values()))}
    for part in _without(new, set(was)):
        content = _content(part, new)
        best = max(left, key=lambda other: len(left[other] & content), default=None)
        if best and 2 * len(left[best] & content) >= min(len(left[best]), len(content)) > 0:
            was[part] = best
            del left[best]
    return was


def carried(old: Sequence[str], new: Sequence[str]) -> Iterator[tuple[int, int]]:
    """The indices, in the new page and the old, of each line that is the same in the same part."""
    for part, was in counterparts(parts(old), parts(new)).items():
        then = defaultdict(list)
        for place, index in was.places.items():
            then[place.text].append(was.start + index)
        for place, index in part.places.items():
            if then[place.text]:
                yield part.start + index, then[place.text].pop(0)


def _without(page: Sequence[Part], taken: set[Part]) -> list[Part]:
    return [part for part in page if part not in taken]


def _content(part: Part, page: Sequence[Part]) -> set[str]:
    """Its lines and the headings just below it. Tables' heads are alike everywhere, and tell nothing."""
    own = [place.text for place in part.places][1:]
    heads = {line for n, rule in enumerate(own) if TABLE_RULE.fullmatch(rule) for line in own[max(0, n - 1) : n + 1]}
    return (set(own) - heads) | {other.under[-1] for other in page if other.under and other.under[:-1] == part.under}
