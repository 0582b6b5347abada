"""The model weighs a sentence: which numbers measure, whether it gives each as true now, and who says so."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import Any

from pydantic import BaseModel, Field, create_model

from relaykb import prompts
from relaykb.engines.base import Question, one_of
from relaykb.engines.profiles import Profile
from relaykb.schemas.claims import Stance
from relaykb.stories.excerpts import Finding
from relaykb.stories.read import Assignment, Name, by_key, marked
from relaykb.stories.subjects import as_spelt, is_nobody
from relaykb.text import cues
from relaykb.text.metrics import behaviour
from relaykb.text.periods import Period, find_periods
from relaykb.text.sentences import clause_around

_POINT, _NO_MEASUREMENT = "point", "label"
_OF_A_POINT: dict[str, Stance] = {"fact": "stated", "rumour": "hedged", "plan": "planned"}
"""A statement is shown in its own words, so one that denies something or looks back is stated."""
_OF_A_FIGURE: dict[str, Stance] = _OF_A_POINT | {"former": "past", "false": "denied"}
_CUES = {"hedged": cues.RUMOUR, "planned": cues.PLAN, "past": cues.FORMERLY, "denied": cues.NEGATED}
_MAY_MEAN: dict[Stance, list[Stance]] = {
    "hedged": ["hedged", "planned"],
    "planned": ["planned", "hedged"],
    "past": ["past"],
    "denied": ["denied"],
}
_STILL_SO = re.compile(rf"{cues.AT_PRESENT.pattern}|\b(?:has|have|is|are)\b|以来|已有|至今", re.IGNORECASE)
_FULL_SENTENCE = re.compile(r"[^·|]+[.。!！]")


@dataclass
class Weigh(Question[dict[Finding, Assignment]]):
    """Leaves out what is no claim. A small model answers this far better alone than as part of its reading."""

    text: str
    """The excerpt's."""
    assignments: Mapping[Finding, Assignment]
    """Of one sentence: its figures, or itself."""
    today: date
    profile: Profile

    @property
    def is_settled(self) -> bool:
        """A small model finds a doubt in any plain statement, so it is asked only where the words allow one."""
        if any(cue.search(self._shown) for cue in (cues.RUMOUR, cues.PLAN, cues.SAYS, cues.DENIAL)):
            return False
        is_labelled = all(finding.metric or finding.passage.cells for finding in self.assignments)
        if self._figures and is_labelled:
            return not any(cue.search(self._words) for cue in (cues.FORMERLY, cues.NEGATED))
        return not self.profile.is_trusted and not any(map(self._is_open, self._figures.values()))

    def messages(self) -> list[prompts.Message]:
        start, end = self._sentence
        text = marked(self.text[:end], self._figures, {})[start:]
        return prompts.messages("stance", text=self._lead_in + text + self._denial)

    def schema(self) -> type[BaseModel]:
        fields: dict[str, Any] = {
            f"f{index}": (one_of(self._choices(finding)), Field(alias=key))
            for index, (key, finding) in enumerate(self._figures.items())
        } or {_POINT: (one_of(_OF_A_POINT), ...)}
        if self.profile.is_trusted or cues.SAYS.search(self._shown):
            fields["who"] = (Name, ...)
        return create_model("Stance", **fields)

    def max_tokens(self) -> int:
        return 80 + 30 * len(self._figures)

    def read(self, answer: dict[str, Any]) -> dict[Finding, Assignment]:
        speaker = as_spelt(answer.get("who", ""), self._words)
        answers = {finding: answer[key] for key, finding in self._figures.items()}
        return {
            finding: self._dated(finding, self._stance(finding, _OF_A_FIGURE[answered]), speaker)
            for finding, answered in (answers or dict.fromkeys(self.assignments, answer[_POINT])).items()
            if answered != _NO_MEASUREMENT
        }

    def by_rules(self) -> dict[Finding, Assignment]:
        return {finding: self._dated(finding, "stated", None) for finding in self.assignments}

    @cached_property
    def _figures(self) -> dict[str, Finding]:
        return by_key(self.assignments)

    @cached_property
    def _sentence(self) -> tuple[int, int]:
        """Of a row, all its cells."""
        spans = [finding.sentence for finding in self.assignments]
        return min(start for start, _ in spans), max(end for _, end in spans)

    @cached_property
    def _words(self) -> str:
        return self.text[slice(*self._sentence)]

    @cached_property
    def _lead_in(self) -> str:
        """The words over its list or table, if they may put all of it in doubt."""
        first = next(iter(self.assignments))
        above = first.lead_in or "".join(first.passage.headings[-1:])
        is_listed = first.lead_in or first.passage.in_list or first.passage.cells
        has_doubt = cues.RUMOUR.search(above) or cues.PLAN.search(cues.PLAN_AS_A_THING.sub("", above))
        return f"{above[:200].rstrip(':')}: " if is_listed and has_doubt else ""

    @cached_property
    def _denial(self) -> str:
        """The next sentence, if that may take this one back."""
        following = re.match(r"[^\n。.!?]{1,160}[。.!?]?", self.text[self._sentence[1] :])
        return following[0] if following and cues.DENIAL.search(following[0]) else ""

    @property
    def _shown(self) -> str:
        return self._lead_in + self._words + self._denial

    def _choices(self, figure: Finding) -> list[str]:
        """A small model calls one true figure in six a label, so it has that choice only where the words leave it."""
        return [*_OF_A_FIGURE, *[_NO_MEASUREMENT] * (self.profile.is_trusted or not figure.is_evident)]

    def _stance(self, finding: Finding, answered: Stance) -> Stance:
        """A small model takes a range, a jotting or a "not yet" for a guess, so of those the words must show it."""
        if self.profile.is_trusted or answered == "stated":
            return answered
        words = cues.PLAN_AS_A_THING.sub("", self._shown)
        shown = [stance for stance in _MAY_MEAN[answered] if _CUES[stance].search(words)]
        is_plain = finding.quantity and finding.is_evident and finding.quantity.high is None
        is_clear = is_plain and _FULL_SENTENCE.fullmatch(self._words)
        return shown[0] if shown else answered if is_clear else "stated"

    def _is_open(self, figure: Finding) -> bool:
        """Whether any answer could make it something other than a stated measurement."""
        return not figure.is_evident or any(self._stance(figure, stance) != "stated" for stance in _MAY_MEAN)

    def _dated(self, finding: Finding, stance: Stance, speaker: str | None) -> Assignment:
        """A figure that moves with time is not the present one, if its own clause puts it a month or more back."""
        assignment, at = self.assignments[finding], finding.at - self._sentence[0]
        start, end = clause_around(self._words, at) if finding.quantity else (0, len(self._words))
        named = sorted(find_periods(self._words, self.today), key=lambda period: abs(period.start - at))
        own = [period for period in named if start <= period.start < end and self._is_nearest(period, finding)]
        own = own or [period for period in named if self._opens(period)]
        moves = behaviour(assignment.metric or "") != "fixed" and not _STILL_SO.search(self._words[start:end])
        if stance == "stated" and moves and own and own[0].steps < 0 and own[0].unit not in ("day", "week"):
            stance = "past"
        fitting = {
            "past": [period for period in own + named if period.steps < 0],
            "planned": [period for period in own + named if period.steps >= 0],
        }.get(stance, [period for period in own if period.is_relative])
        speaker = None if not speaker or is_nobody(speaker) else speaker
        return replace(assignment, stance=stance, speaker=speaker, period=fitting[0].name if fitting else None)

    def _is_nearest(self, period: Period, finding: Finding) -> bool:
        """In "90 users, up from 20 in 2024", the year is the second figure's alone."""
        at = self._sentence[0] + period.start
        return at < finding.at or not any(finding.at < other.at < at for other in self.assignments)

    def _opens(self, period: Period) -> bool:
        """As in "Last year, …", which holds for the whole sentence."""
        return period.start == 0 and self._words[period.end :].lstrip(" 年")[:1] in ",，"
