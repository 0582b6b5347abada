"""The model chooses: what each finding of an excerpt is about."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any

from pydantic import BaseModel, Field, create_model

from relaykb import prompts
from relaykb.agents.relay.excerpts import Excerpt, Finding
from relaykb.agents.relay.subjects import Subjects
from relaykb.engines.base import Question
from relaykb.text import lexicon
from relaykb.text.metrics import UNNAMED_METRIC, find_metrics, metric_at
from relaykb.text.names import LONGEST_NAME
from relaykb.text.patterns import is_chinese
from relaykb.text.quantities import dimension_of, numbers_in

LONGEST_CHINESE_METRIC = 10
Words = Annotated[str, Field(max_length=LONGEST_NAME)]
Phrase = Annotated[str, Field(min_length=1, max_length=LONGEST_NAME)]


@dataclass(frozen=True)
class Assignment:
    subject: str
    metric: str | None = None
    conditions: str | None = None


@dataclass
class Assign(Question[list[Assignment | None]]):
    """One assignment for each finding; None where it is no claim."""

    excerpt: Excerpt

    @property
    def is_settled(self) -> bool:
        return all(found.subject and (found.metric or not found.quantity) for found in self.excerpt.findings)

    def messages(self) -> list[prompts.Message]:
        text = self.excerpt.text
        for key, finding in reversed(self._keyed.items()):
            end = finding.quantity.end if finding.quantity else finding.at
            text = f"{text[: finding.at]}[{key}]{'' if finding.quantity else ' '}{text[end:]}"
        return prompts.messages("extract", heading=" > ".join(self.excerpt.headings), text=text)

    def schema(self) -> type[BaseModel]:
        fields: dict[str, Any] = {
            f"f{index}": ((tuple[Phrase, Phrase, Words] if finding.quantity else Phrase) | None, Field(alias=key))
            for index, (key, finding) in enumerate(self._keyed.items())
        }
        return create_model("Findings", **fields)

    def max_tokens(self) -> int:
        return 40 + 80 * len(self.excerpt.findings)

    def read(self, answer: dict[str, Any]) -> list[Assignment | None]:
        return [self._checked(finding, answer[key]) for key, finding in self._keyed.items()]

    def by_rules(self) -> list[Assignment | None]:
        return [self._guessed(finding) for finding in self.excerpt.findings]

    @cached_property
    def _keyed(self) -> dict[str, Finding]:
        """A figure is its own key: a small model that has just written "41 ms" knows what it is being asked."""
        keyed: dict[str, Finding] = {}
        for finding in self.excerpt.findings:
            key = (
                finding.quantity.written if finding.quantity else f"S{sum(not f.quantity for f in keyed.values()) + 1}"
            )
            while key in keyed:
                key += "'"
            keyed[key] = finding
        return keyed

    @cached_property
    def _subjects(self) -> Subjects:
        return Subjects(self.excerpt)

    def _guessed(self, finding: Finding) -> Assignment | None:
        return self._assignment(finding, self._subjects.nearest(finding), "", self._subjects.setting(finding))

    def _checked(self, finding: Finding, answer: str | list[str] | None) -> Assignment | None:
        """Code copies: a subject or a condition counts only as the note spells it."""
        if answer is None:
            # A count may be a setting or bookkeeping; a percentage, a ratio or a table's figure is a result.
            is_result = finding.metric or finding.dimension in lexicon.RELATIVE_DIMENSIONS
            return self._guessed(finding) if is_result else None
        subjects = self._subjects
        named, metric, conditions = answer if isinstance(answer, list) else (answer, "", "")
        if finding.quantity and not finding.quantity.unit and metric.strip().lower() in lexicon.VERSION_WORDS:
            return None
        subject = subjects.meant_by(named, finding)
        if not subject:
            # A small model often puts what is measured in the subject's place.
            subject, metric = subjects.nearest(finding), named if find_metrics(named) else metric
        return self._assignment(
            finding,
            subject,
            self._metric(metric),
            subjects.conditions(conditions, finding) or subjects.setting(finding),
        )

    def _metric(self, words: str) -> str:
        """The model's own words, unless they hold a number or link that the note lacks, or run on into a sentence."""
        shown = " ".join([self.excerpt.text, *self.excerpt.headings])
        is_invented = not numbers_in(words) <= numbers_in(shown) or re.search(r"://|www\.", words)
        known = find_metrics(words)
        if is_invented:
            return known[-1][1].name if known else ""
        if is_chinese(words) and len(words) > LONGEST_CHINESE_METRIC:
            return words[known[-1][0] :] if known else ""
        return lexicon.METRIC_OF_DIMENSION.get(dimension_of(words), words.strip())

    def _assignment(
        self, finding: Finding, subject: str | None, metric: str, conditions: str | None
    ) -> Assignment | None:
        if not (subject := finding.subject or subject):
            return None
        subject = self._subjects.in_full(subject)
        if not finding.quantity:
            return Assignment(subject)
        if (
            not metric
            or finding.dimension in ("stars", "upvotes")
            or (metric in lexicon.UNITS and not find_metrics(metric))
        ):
            metric = self._nearest_metric(finding)
        elif not find_metrics(metric):
            # "tok/s" says more than "performance" does.
            metric = lexicon.METRIC_OF_DIMENSION.get(finding.dimension, metric)
        if conditions and (conditions in (subject, metric, *lexicon.UNITS) or finding.quantity.written in conditions):
            conditions = None
        return Assignment(subject, finding.metric or metric, finding.conditions or conditions)

    def _nearest_metric(self, finding: Finding) -> str:
        end = finding.quantity.end if finding.quantity else finding.at
        if own := metric_at(self.excerpt.text, finding.at, end, finding.dimension):
            return own
        near = [(abs(at - finding.at), metric.name) for at, metric in find_metrics(self.excerpt.text)]
        return min(near)[1] if near and min(near)[0] < 30 else UNNAMED_METRIC
