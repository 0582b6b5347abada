"""Carries a person's edits of a generated page over to the next one."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from difflib import SequenceMatcher

from relaykb.schemas.knowledge import HandEdit, Insertion, OutlineEntry, Place
from relaykb.text.cues import PARTS_OF_A_FILE
from relaykb.text.parts import TABLE_RULE, Part, counterparts, parts, title_of

_MARKS = re.compile(r"~~[^~]*~~|<[^<>]*>|https?://[!-~]+|[\s`*_·^]")
_BULLET = re.compile(r"- \d{4}-\d\d-\d\d · |  - ")
"""A story's first sentence has the date, and when that one goes the next takes it over."""


def difference(before: Sequence[str], after: Sequence[str]) -> HandEdit:
    old, new = parts(before), parts(after)
    was = counterparts(old, new)
    kept = set(was.values())
    removed = [place for part in old if part not in kept for place in part.places]
    inserted: list[Insertion] = []
    for part in filter(was.__contains__, new):
        for gone, insertions in _changes(was[part], part):
            removed += gone
            inserted += insertions
    outline = [OutlineEntry(was=was[part].heading) if part in was else OutlineEntry(lines=part.lines) for part in new]
    is_rearranged = [was.get(part) for part in new] != old
    return HandEdit(removed=removed, inserted=inserted, outline=outline[1:] if is_rearranged else None)


def splice(lines: Sequence[str], edit: HandEdit) -> list[str]:
    """The person's lines are kept, unless they lapse. A removed line that has changed since is news, and stays."""
    page, inserted = parts([*lines, ""]), defaultdict(list)
    holding = {place: part for part in page for place in part.places}
    edit = _as_now_written(edit, holding)
    for insertion in edit.inserted:
        anchor = insertion.instead_of or insertion.after
        if insertion.lapses and anchor not in holding:
            continue
        if anchor and anchor.below and anchor not in holding and not insertion.opens_block:
            # Its table or command has gone, and it must not become a line of another.
            alone = {"lines": [anchor.below, "", *insertion.lines], "opens_block": True, "ends_block": True}
            insertion = insertion.model_copy(update=alone)
        inserted[(anchor and holding.get(anchor)) or _part_under(page, anchor.under if anchor else ())].append(
            insertion
        )
    removed = set(edit.removed)
    for part in page:
        part.lines = _spliced(part, removed, inserted[part])
    result = [line for part in (page if edit.outline is None else _arranged(page, edit.outline)) for line in part.lines]
    return "\n".join(result).rstrip("\n").split("\n")


def _as_now_written(edit: HandEdit, page: Collection[Place]) -> HandEdit:
    """A later release may show a quote's marks otherwise. The line is still the one that the person edited."""
    named = {*edit.removed, *(place for new in edit.inserted for place in (new.after, new.instead_of) if place)}
    if not (lost := {wording(place): place for place in named if place not in page}):
        return edit
    headings = {place.under for place in lost.values()}
    nearby = (place for place in page if place.under in headings and place not in named)
    now: dict[Place | None, Place] = {old: place for place in nearby if (old := lost.get(wording(place)))}
    inserted = [_anchored(new, now) for new in edit.inserted]
    return edit.model_copy(update={"removed": [now.get(old, old) for old in edit.removed], "inserted": inserted})


def _anchored(new: Insertion, now: dict[Place | None, Place]) -> Insertion:
    lines, old = list(new.lines), new.instead_of
    if old and old in now and _bullet(lines[0]) == _bullet(old.text):
        lines[0] = _bullet(now[old].text) + lines[0].removeprefix(_bullet(old.text))
    return new.model_copy(
        update={"lines": lines, "after": now.get(new.after, new.after), "instead_of": now.get(old, old)}
    )


def wording(place: Place) -> tuple[object, ...]:
    """What is left of it without its marks and its bullet."""
    texts = (place.below, place.text.removeprefix(_bullet(place.text)))
    return (
        place.under,
        place.repeat,
        *(_MARKS.sub("", unicodedata.normalize("NFKC", t).replace("\\", "")) for t in texts),
    )


def _bullet(line: str) -> str:
    return found[0] if (found := _BULLET.match(line)) else ""


def _changes(was: Part, part: Part) -> Iterator[tuple[list[Place], list[Insertion]]]:
    """A heading is compared with the heading alone, so that it stays the first line."""
    old, new = list(was.places), list(part.places.items())
    skip = 1 if was.heading else 0
    if was.under[-1:] != part.under[-1:]:
        yield old[:1], [Insertion(lines=part.lines[:1], instead_of=old[0])]
    texts = [place.text for place in old[skip:]], [place.text for place, _ in new[skip:]]
    for action, *bounds in SequenceMatcher(None, *texts, autojunk=False).get_opcodes():
        low, high, start, end = (bound + skip for bound in bounds)
        if action == "delete":
            yield old[low:high], []
        elif action != "equal":
            first, last = new[start][1], new[end - 1][1]
            insertion = Insertion(
                lines=part.lines[first : last + 1],
                after=old[low - 1] if low else None,
                instead_of=old[low] if action == "replace" else None,
                opens_block=not "".join(part.lines[max(0, first - 1) : first]).strip(),
                ends_block=not "".join(part.lines[last + 1 : last + 2]).strip(),
            )
            yield old[low:high], [insertion]


def _part_under(page: list[Part], under: tuple[str, ...]) -> Part:
    """A heading that is no longer generated comes back, for the sake of what the person wrote under it."""
    if found := next((part for part in page if part.under == under), None):
        return found
    part = Part(heading := Place(under=under, text=under[-1]), [heading.text, ""], places={heading: 0})
    if len(under) > 1:
        parent = _part_under(page, under[:-1])
        page.insert(_end_of(page, parent, parent.level), part)
    else:
        later = (n for n, other in enumerate(page) if len(other.under) == 1 and _follows(other.under[0], under[0]))
        page.insert(next(later, len(page)), part)
    return part


def _follows(heading: str, other: str) -> bool:
    (number, title), (other_number, _) = title_of(heading), title_of(other)
    return title in PARTS_OF_A_FILE or bool(number and other_number and number > other_number)


def _spliced(part: Part, removed: set[Place], insertions: Sequence[Insertion]) -> list[str]:
    gone = {index for place, index in part.places.items() if place in removed}
    before = defaultdict(list)
    for insertion in insertions:
        before[_position(insertion, part)].append(insertion)
    gone -= set(_heads_in_use(part.lines, gone, before))
    result: list[str] = []
    for index, line in enumerate([*part.lines, ""]):
        for insertion in before[index]:
            result += [""] * (insertion.opens_block and bool(result and result[-1])) + insertion.lines
            is_in_row = line.startswith("|") and insertion.lines[-1].startswith("|")
            result += [""] * (insertion.ends_block and bool(line) and index not in gone and not is_in_row)
        is_spare_blank = not line and index - 1 in gone and not (result and result[-1])
        result += [] if index in gone or is_spare_blank or index == len(part.lines) else [line]
    return result


def _position(insertion: Insertion, part: Part) -> int:
    """Where it stood, or else at the end of its part."""
    if insertion.instead_of in part.places:
        return part.places[insertion.instead_of]
    if not (insertion.after or part.heading):
        return 0
    index = part.places.get(insertion.after) if insertion.after else None
    if index is None:
        return 1 + max(part.places.values(), default=-1)
    while insertion.opens_block and "".join(part.lines[index + 1 : index + 2]):
        index += 1
    return index + 1


def _heads_in_use(lines: Sequence[str], gone: set[int], replaced: dict[int, list[Insertion]]) -> Iterator[int]:
    """A table that was removed needs its head again when it gains a row."""
    for index in sorted(gone):
        if TABLE_RULE.fullmatch(lines[index]) and not replaced.get(index - 1) and not replaced.get(index):
            end = next((n for n in range(index, len(lines)) if not lines[n].startswith("|")), len(lines))
            yield from (index - 1, index) if not gone.issuperset(range(index, end)) else ()


def _arranged(page: Sequence[Part], outline: Sequence[OutlineEntry]) -> list[Part]:
    """In the person's order. A part that is new since, or was deleted and has news, goes where it belongs."""
    by_heading = {part.heading: part for part in page}
    listed = (by_heading.get(entry.was) if entry.was else _own(entry.lines) for entry in outline)
    result = [page[0], *filter(None, listed)]
    placed = set(result)
    with_news = [part.under for part in page if part not in placed and any(part.lines)]
    latest: dict[tuple[str, ...], Part] = {}
    previous = page[0]
    for part in page:
        if part not in placed and part.heading and any(under[: len(part.under)] == part.under for under in with_news):
            if part.lines[:1] != [part.heading.text]:
                part.lines = [part.heading.text, "", *part.lines]
            parent = latest.get(part.under[:-1]) if part.under[1:] else None
            result.insert(_end_of(result, parent or previous, (parent or part).level), part)
            placed.add(part)
        if part in placed:
            latest[part.under] = part
            previous = part if len(part.under) == 1 else previous
    return result


def _own(lines: Sequence[str]) -> Part:
    return Part(Place(under=(lines[0],), text=lines[0]), [*lines, *[""] * bool(lines[-1])])


def _end_of(page: Sequence[Part], part: Part, level: int) -> int:
    """Where the next part of that level, or an outer one, starts."""
    return next((n for n in range(page.index(part) + 1, len(page)) if page[n].level <= level), len(page))
