"""The model chooses: what each finding of an excerpt is about."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any

from pydantic import BaseModel, Field, create_model

from relaykb import prompts
from relaykb.agents.relay.excerpts import Excerpt, Finding
from relaykb.engines.base import Question
from relaykb.text import lexicon
from relaykb.text.metrics import UNNAMED_METRIC, find_metrics
from relaykb.text.names import LONGEST_NAME
from relaykb.text.quantities import numbers_in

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
        return [
            self._assignment(f, self._nearest_name(f), None, self._nearest_setting(f)) for f in self.excerpt.findings
        ]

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
    def _shown(self) -> str:
        return "\n".join([self.excerpt.text, *self.excerpt.headings])

    def _checked(self, finding: Finding, answer: str | list[str] | None) -> Assignment | None:
        """Code copies: a subject or a condition counts only as the note spells it."""
        if answer is None and not finding.metric:
            return None
        subject, metric, conditions = answer if isinstance(answer, list) else (answer or "", "", "")
        is_figure = finding.quantity is not None and subject.strip() in finding.quantity.written
        name = None if is_figure else self._copy(subject)
        invents = not numbers_in(metric) <= numbers_in(self._shown) or re.search(r"://|www\.", metric)
        return self._assignment(
            finding, name or self._nearest_name(finding), None if invents else metric.strip(), self._copy(conditions)
        )

    def _assignment(
        self, finding: Finding, subject: str | None, metric: str | None, conditions: str | None
    ) -> Assignment | None:
        if not (subject := finding.subject or subject):
            return None
        if not finding.quantity:
            return Assignment(subject)
        if conditions and (conditions in (subject, metric) or finding.quantity.written in conditions):
            conditions = None
        return Assignment(
            subject, finding.metric or metric or self._nearest_metric(finding), finding.conditions or conditions
        )

    def _copy(self, words: str) -> str | None:
        pieces = re.findall(r"[A-Za-z0-9]+|\S", words)
        pattern = r"(?<![A-Za-z0-9])" + " ?".join(map(re.escape, pieces)) + r"(?![A-Za-z0-9])"
        if not words.strip()[:1].isascii():
            pattern = pattern.removeprefix("(?<![A-Za-z0-9])")
        if not words.strip()[-1:].isascii():
            pattern = pattern.removesuffix("(?![A-Za-z0-9])")
        found = re.search(pattern, self._shown, re.IGNORECASE) if re.search(r"\w\w", words) else None
        return found[0] if found else None

    def _nearest_name(self, finding: Finding) -> str | None:
        names = [name for name in self.excerpt.names() if not name.is_setting]
        before = [name.text for name in reversed(names) if name.end <= finding.at]
        after = [name.text for name in names if name.start >= finding.at]
        above = self.excerpt.heading_names()
        return next(iter(before + above + after if finding.quantity else after[:1] + before + above), None)

    def _nearest_setting(self, finding: Finding) -> str | None:
        same_sentence = [f for f in self.excerpt.findings if f.sentence_start > finding.at]
        end = same_sentence[0].sentence_start if same_sentence else len(self.excerpt.text)
        settings = [n for n in self.excerpt.names() if n.is_setting and finding.sentence_start <= n.start < end]
        return min(settings, key=lambda name: abs(name.start - finding.at)).text if settings else None

    def _nearest_metric(self, finding: Finding) -> str:
        unit = finding.quantity.unit if finding.quantity else None
        dimension = lexicon.UNITS.get(unit or "", ("", 1))[0]
        if metric := lexicon.METRIC_OF_DIMENSION.get(dimension):
            return metric
        near = [(abs(at - finding.at), metric.name) for at, metric in find_metrics(self.excerpt.text)]
        return min(near)[1] if near and min(near)[0] < 30 else UNNAMED_METRIC
