"""The model reads an excerpt: what it is about, which sentences are its news, and what each figure measures."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Annotated, Any

from pydantic import BaseModel, Field, conlist, create_model

from relaykb import prompts
from relaykb.engines.base import Question, one_of
from relaykb.engines.profiles import Profile
from relaykb.schemas.claims import Stance
from relaykb.stories.excerpts import Excerpt, Finding
from relaykb.stories.subjects import LONGEST_ENTITY, Subjects
from relaykb.text import cues, lexicon
from relaykb.text.items import is_rubric
from relaykb.text.metrics import UNNAMED_METRIC, find_metrics, metric_at
from relaykb.text.names import LONGEST_NAME
from relaykb.text.patterns import is_chinese
from relaykb.text.quantities import dimension_of, numbers_in

LONGEST_CHINESE_METRIC = 10
Words = Annotated[str, Field(max_length=LONGEST_NAME)]
Name = Annotated[str, Field(max_length=LONGEST_ENTITY)]
Phrase = Annotated[str, Field(min_length=1, max_length=LONGEST_NAME)]


class Figure(BaseModel):
    of: Phrase
    metric: Phrase
    on: Words = ""


@dataclass(frozen=True)
class Assignment:
    subject: str
    metric: str | None = None
    conditions: str | None = None
    stance: Stance = "stated"
    speaker: str | None = None
    period: str | None = None


@dataclass(frozen=True)
class Reading:
    assignments: list[Assignment | None]
    """One for each finding; None where it is no claim."""
    about: str | None = None
    english: str | None = None
    """The model's translation of a Chinese name in `about`, which nothing has checked yet."""


def by_key(findings: Iterable[Finding]) -> dict[str, Finding]:
    """A figure is its own key: a small model that has just written "41 ms" knows what it is being asked."""
    keyed: dict[str, Finding] = {}
    for finding in findings:
        if finding.quantity:
            key = finding.quantity.written
            while key in keyed:
                key += "'"
            keyed[key] = finding
    return keyed


def marked(text: str, figures: Mapping[str, Finding], sentences: Mapping[int, Finding]) -> str:
    marks = [(one.at, one.at, f"({number}) ") for number, one in sentences.items()]
    marks += [(one.at, one.quantity.end, f"[{key}]") for key, one in figures.items() if one.quantity]
    for start, end, mark in sorted(marks, reverse=True):
        text = text[:start] + mark + text[end:]
    return text


@dataclass
class Read(Question[Reading]):
    excerpt: Excerpt
    profile: Profile
    today: date
    """The day of its note."""
    is_titled: bool = False
    """Under a headline, every sentence tells of what the item is about."""

    @property
    def is_settled(self) -> bool:
        return all(found.subject and found.metric for found in self.excerpt.findings)

    def messages(self) -> list[prompts.Message]:
        text = marked(self.excerpt.text, self._figures, self._sentences)
        first = self.excerpt.findings[0]
        headings = [] if first.passage.kind == "heading" else [h for h in first.headings if not is_rubric(h)]
        return prompts.messages("read", heading=" > ".join(headings), text=text)

    def schema(self) -> type[BaseModel]:
        fields: dict[str, Any] = {"about": (Name, ...)}
        if is_chinese(self.excerpt.text):
            fields["english"] = (Name, ...)
        if self._sentences:
            fields["news"] = (conlist(one_of(self._sentences), max_length=len(self._sentences)), ...)
        for index, key in enumerate(self._figures):
            fields[f"f{index}"] = (Figure, Field(alias=key))
        return create_model("Reading", **fields)

    def max_tokens(self) -> int:
        return 100 + 4 * len(self._sentences) + 90 * len(self._figures)

    def read(self, answer: dict[str, Any]) -> Reading:
        about = self.excerpt.findings[0].subject or self._subjects.named(answer["about"])
        # A model may call the item's entity by its English name, which the text does not have.
        own = dict.fromkeys(filter(None, [answer.get("english")]), about) if about and is_chinese(about) else {}
        found = {finding: self._checked(finding, answer[key], about, own) for key, finding in self._figures.items()}
        measured = {finding.span for finding, assignment in found.items() if assignment}
        for finding in (self._sentences[number] for number in [*answer.get("news", []), *self._not_yet(about)]):
            if finding.span not in measured:
                is_its = about and (self.is_titled or self._subjects.speaks_of(about, finding))
                subject = about if is_its else self._subjects.nearest(finding) or about
                found[finding] = self._assignment(finding, subject, "", None)
        assignments = list(map(found.get, self.excerpt.findings))
        return Reading(assignments, about, answer.get("english") if about and is_chinese(about) else None)

    def by_rules(self) -> Reading:
        assignments = [self._guessed(one) if one.is_evident or one.metric else None for one in self.excerpt.findings]
        return Reading(assignments, next((assigned.subject for assigned in assignments if assigned), None))

    @cached_property
    def _sentences(self) -> dict[int, Finding]:
        return dict(enumerate((finding for finding in self.excerpt.findings if not finding.quantity), 1))

    @cached_property
    def _figures(self) -> dict[str, Finding]:
        return by_key(self.excerpt.findings)

    @cached_property
    def _subjects(self) -> Subjects:
        return Subjects(self.excerpt)

    def _not_yet(self, about: str | None) -> list[int]:
        """A small model picks the first few sentences, and what the entity still lacks tends to come last."""
        if self.profile.is_trusted or not about:
            return []
        return [n for n in self._sentences if about in self._words(n) and cues.says_not_yet(self._words(n))]

    def _words(self, number: int) -> str:
        return self.excerpt.text[slice(*self._sentences[number].sentence)]

    def _guessed(self, finding: Finding) -> Assignment | None:
        return self._assignment(finding, self._subjects.nearest(finding), "", self._subjects.setting(finding))

    def _checked(
        self, finding: Finding, answer: Mapping[str, str], about: str | None, own: Mapping[str, str]
    ) -> Assignment | None:
        """Code copies: a subject or a condition counts only as the note spells it."""
        subjects = self._subjects
        named, metric, conditions = answer["of"], answer["metric"], answer["on"]
        if finding.quantity and not finding.quantity.unit and metric.lower().startswith(lexicon.VERSION_WORDS):
            return None
        subject = subjects.meant_by(named, finding) or own.get(named)
        if not subject:
            # A small model often puts what is measured in the subject's place.
            subject, metric = subjects.likeliest(finding, about), named if find_metrics(named) else metric
        return self._assignment(
            finding,
            subject,
            self._metric(metric, finding),
            subjects.conditions(conditions, finding) or subjects.setting(finding),
        )

    def _metric(self, words: str, finding: Finding) -> str:
        """The model's own words, unless they hold a number or link that the note lacks, or run on into a sentence."""
        shown = " ".join([self.excerpt.text, *finding.headings])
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
        subject = self._subjects.in_full(subject, finding)
        if not finding.quantity:
            return Assignment(subject)
        if (
            not metric
            or finding.dimension in ("stars", "upvotes")
            or (metric in lexicon.UNITS and not find_metrics(metric))
        ):
            metric = self._nearest_metric(finding)
        elif (own := self._nearest_metric(finding)) in lexicon.INTRINSIC_METRICS and _is_loosely(metric, own, finding):
            metric = own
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


def _is_loosely(label: str, metric: str, finding: Finding) -> bool:
    """Whether the label only words the metric otherwise, as "model size" does for "70B parameters"."""
    known = {one.name for _, one in find_metrics(label)} - {"size"}
    return known == {metric} or (not known and metric == finding.dimension)
