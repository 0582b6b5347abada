"""From windows to claims: read → check → mend → check. It knows no knowledge base."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from relaykb.engines.base import RULES, Engine, Failure
from relaykb.engines.together import side_by_side
from relaykb.schemas.claims import Claim
from relaykb.schemas.stories import Refusal
from relaykb.stories.check import Check, Statement, judge
from relaykb.stories.claims import Builder, fault_of, with_its_passages
from relaykb.stories.drafts import Draft, Drafts, DraftTable
from relaykb.stories.read import Mend, Read, Weigh
from relaykb.stories.windows import ItemText, Window
from relaykb.text.grounding import malformed, unheld
from relaykb.text.markup import plain
from relaykb.text.myriads import for_a_writer
from relaykb.text.showing import shown

OPENING = 3


@dataclass
class Reading:
    """What has come of one window."""

    claims: list[tuple[ItemText, Claim]] = field(default_factory=list)
    agreements: list[tuple[Claim, Claim]] = field(default_factory=list)
    """A claim, and the same one from a second source that confirms it."""
    headline: str | None = None
    doubts: list[str] = field(default_factory=list)
    aliases: list[tuple[str, str]] = field(default_factory=list)
    refused: list[Refusal] = field(default_factory=list)


@dataclass(eq=False)
class _Line:
    """Something that the model wrote, on its way through the checks."""

    draft: Draft | DraftTable | str
    """Or the headline."""
    confirms: "_Line | None" = None
    fault: str | None = None
    is_judged: bool = False

    @property
    def text(self) -> str:
        return self.draft if isinstance(self.draft, str) else self.draft.shown


@dataclass
class _Work:
    window: Window
    drafts: Drafts
    lines: list[_Line]
    failure: Failure | None = None


def read_windows(engine: Engine, windows: Sequence[Window], reader: str = "") -> list[Reading | Failure]:
    """A window has failed if its sentences could not be written or judged. It is never taken for an empty one."""

    def in_one_turn(window: Window) -> Reading | Failure:
        # Its later requests follow at once, while the server still has its text.
        with engine.turn():
            return _read(engine, [window], reader)[0]

    if engine.profile.in_full:
        return side_by_side(in_one_turn, windows, engine.concurrency)
    return _read(engine, windows, reader)


def _read(engine: Engine, windows: Sequence[Window], reader: str) -> list[Reading | Failure]:
    answers = engine.ask("Reading", [Read(window, engine.profile, reader) for window in windows])
    works = [
        _Work(window, Drafts(), [], answer)
        if isinstance(answer, Failure)
        else _Work(window, answer, _lines(answer, window))
        for window, answer in zip(windows, answers, strict=True)
    ]
    # The rules copy their sentences from the note.
    if engine.model != RULES:
        _check(engine, works)
        if engine.profile.in_full:
            _mend(engine, works)
            _check(engine, works)
        else:
            _weigh(engine, works)
    return [work.failure or _reading(work, engine.model) for work in works]


def _lines(drafts: Drafts, window: Window) -> list[_Line]:
    """A sentence that a second source confirms is checked against that source too."""
    lines = [_Line(draft) for draft in drafts.claims]
    for line, draft in zip(list(lines), drafts.claims, strict=True):
        own = {window.numbered[number].source for number in draft.cite if number in window.numbered}
        others = sorted(n for n in set(draft.also) if n in window.numbered and window.numbered[n].source not in own)
        for _, cites in groupby(others, lambda number: window.numbered[number].source):
            lines.append(_Line(draft.model_copy(update={"cite": list(cites), "link": None, "code": None}), line))
    return [*lines, *map(_Line, drafts.tables), *[_Line(drafts.headline)] * bool(drafts.headline and lines)]


def _check(engine: Engine, works: Sequence[_Work]) -> None:
    """Code first, and then the judge on what is left."""
    waiting = [[line for line in work.lines if not (line.is_judged or line.fault)] for work in works]
    for work, lines in zip(works, waiting, strict=True):
        for line in lines:
            if isinstance(line.draft, str):
                line.fault = _fault_in(line.draft, work.window)
            else:
                line.draft = with_its_passages(line.draft, work.window)
                line.fault = fault_of(line.draft, work.window)
        lines[:] = [line for line in lines if not line.fault]
    checks = [
        Check(work.window.text, [_cited(line, work.window) for line in lines], work.window.language, engine.profile)
        for work, lines in zip(works, waiting, strict=True)
    ]
    for work, lines, faults in zip(works, waiting, judge(engine, checks), strict=True):
        if isinstance(faults, Failure):
            work.failure, work.lines = faults, []
            continue
        for line, fault in zip(lines, faults, strict=True):
            line.fault, line.is_judged = fault, True


def _mend(engine: Engine, works: Sequence[_Work]) -> None:
    """What the model does not write again stays refused."""
    asked = []
    for work in works:
        found = [(line, line.draft) for line in work.lines if line.fault and not line.confirms]
        refused = {line: (draft, line.fault or "") for line, draft in found if not isinstance(draft, str)}
        asked += [(list(refused), Mend(work.window, engine.profile, list(refused.values())))] * bool(refused)
    answers = engine.ask("Mending", [question for _, question in asked])
    for (lines, _), mended in zip(asked, answers, strict=True):
        for place, draft in ({} if isinstance(mended, Failure) else mended).items():
            lines[place].draft, lines[place].fault, lines[place].is_judged = draft, None, False


def _weigh(engine: Engine, works: Sequence[_Work]) -> None:
    drafts = [(work, line, line.draft) for work in works for line in work.lines if not line.fault]
    passed = [(work, line, one) for work, line, one in drafts if isinstance(one, Draft) and one.stance == "stated"]
    stances = engine.ask("Weighing", [Weigh(draft.text) for _, _, draft in passed])
    for (work, line, draft), stance in zip(passed, stances, strict=True):
        if isinstance(stance, Failure):
            work.failure = stance
        else:
            line.draft = draft.model_copy(update={"stance": stance})


def _cited(line: _Line, window: Window) -> Statement:
    """Its passages alone, and else under their headline, which says what "it" is. A headline rests on the first few."""
    cites = [] if isinstance(line.draft, str) else line.draft.cites
    cited = [window.numbered[number] for number in cites] or window.shown[:OPENING]
    own = " ".join(filter(None, [cited[0].passage.header, *(one.words for one in cited)]))
    others = [f"{cited[0].source.headline}. {own}"] if cites else [one.words for one in cited]
    first, *rest = (for_a_writer(words, window.language) for words in dict.fromkeys([own, *others]))
    return Statement(line.text, cites, first, rest)


def _fault_in(sentence: str, window: Window) -> str | None:
    """Of one that may rest on any passage."""
    lacking = unheld(sentence, f"{window.context}\n{window.quoted(window.numbered)}")
    return f"the text does not have {', '.join(lacking)}" if lacking else malformed(sentence, window.language)


def _reading(work: _Work, model: str) -> Reading:
    reading, builder, made = Reading(), Builder(work.window, work.drafts.sources, model), dict[_Line, Claim]()
    for line in work.lines:
        if line.fault:
            reading.refused.append(Refusal(text=line.text, reason=line.fault))
        elif isinstance(line.draft, str):
            reading.headline = shown(line.draft).rstrip(".。")
        else:
            made[line], lacking = builder.claim(line.draft)
            reading.claims.append((builder.source_of(line.draft), made[line]))
            reading.refused += [
                Refusal(text=figure, reason="code cannot find this as a figure in its passages") for figure in lacking
            ]
            reading.agreements += [(made[line.confirms], made[line])] if line.confirms in made else []
    for doubt in work.drafts.doubts:
        # What seems to be missing from a part may stand in the rest.
        fault = _fault_in(doubt, work.window) if work.window.is_whole else "it is a doubt about a part of the text"
        reading.refused += [Refusal(text=doubt, reason=fault)] if fault else []
        reading.doubts += [] if fault else [shown(doubt)]
    for alias, name, fault in _aliases(work):
        reading.refused += [Refusal(text=f"{alias} = {name}", reason=fault)] if fault else []
        reading.aliases += [] if fault else [(alias, name)]
    return reading


def _aliases(work: _Work) -> Iterator[tuple[str, str, str | None]]:
    text = work.window.context.casefold()
    for alias, name in work.drafts.aliases:
        is_there = all(plain(one).casefold() in text for one in (alias, name))
        yield shown(alias), shown(name), None if is_there else "the text does not have both names"
