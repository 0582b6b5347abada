"""What an excerpt's structure says about whom a finding belongs to."""

import re
from functools import cached_property
from itertools import pairwise

from relaykb.stories.excerpts import Excerpt, Finding
from relaykb.text import lexicon
from relaykb.text.metrics import find_metrics
from relaykb.text.names import Name, find_names
from relaykb.text.patterns import HAN, any_of, whole, width
from relaykb.text.rows import is_aggregate
from relaykb.text.sentences import clause_around

LONGEST_ENTITY = 36
_LIST_MARK = re.compile(r"[①-⑳]")
_EDITION = re.compile(r"[ -][Vv]?\d[\w.-]*(?: \w+)?", re.ASCII)
_KIND = re.compile(rf"(?<=[A-Za-z0-9]) ?[{HAN}]{{0,4}}{any_of(lexicon.SUBJECT_SUFFIXES)}")
"""What a name is said to be, as in "Loam 检索引擎". It is no part of the name."""
_ON = re.compile(rf"{whole(lexicon.PLACE_CUES)} ?(?:(?:a|an|the|one) )?$", re.IGNORECASE)
_LAUNCHES = re.compile(
    rf"[^,，。.;\n]{{0,14}}{whole(lexicon.LAUNCH_VERBS)}(?! (?:with|without|on|for|in|by|as)\b)[^,，。.;:\n]{{0,20}}"
)
"""What stands between a maker and its product. In "Osprey released: no more Tarn", Osprey is the product."""


class Subjects:
    def __init__(self, excerpt: Excerpt) -> None:
        self._excerpt = excerpt

    def nearest(self, finding: Finding) -> str | None:
        names = [name.text for name in self._within_reach(finding) if not name.is_setting]
        # A bare word in lower case is more often a borrowed term than a name.
        return min(names, key=lambda name: bool(re.fullmatch(r"[a-z ]+", name)), default=None)

    def likeliest(self, finding: Finding, about: str | None) -> str | None:
        """For a figure that the model gave no owner: a name just before it, or else what the excerpt is about."""
        start = finding.sentence[0]
        start += clause_around(self._excerpt.text[start : finding.sentence[1]], finding.at - start)[0]
        beside = [name.text for name in self._own(finding) if start <= name.start < finding.at and not name.is_setting]
        is_in_reach = about and as_spelt(about, f"{self._surroundings(finding)}\n{self._before(finding)}")
        return about if is_in_reach and (not beside or about in beside) else self.nearest(finding) or about

    def in_full(self, subject: str, finding: Finding) -> str:
        """After Orin-V4-Pro, "V4-Flash" is short for Orin-V4-Flash."""
        if version := re.match(r"[Vv]\d[\d.]*(?=-)", subject):
            for name in [*self._names, *finding.heading_names()]:
                if (family := name.text.partition(version[0])[0]) not in ("", name.text):
                    return family + subject
        return subject

    def setting(self, finding: Finding) -> str | None:
        """The one place that the finding's sentence says it was measured on, if there is just one."""
        places = [name.text for name in self._own(finding) if _ON.search(self._excerpt.text[: name.start][-12:])]
        return places[0] if len(places) == 1 else None

    def meant_by(self, answer: str, finding: Finding) -> str | None:
        """The name that the model's words stand for. None if they are a description, or a name out of reach."""
        reachable = [name.text for name in self._within_reach(finding)]
        copied = as_spelt(answer, "\n".join([self._surroundings(finding), *reachable, self._before(finding)]))
        if copied in self._products and finding.quantity and not _is_about_a_company(finding):
            return self._products[copied]
        bare = (name for name in reachable if copied and copied.startswith(name) and _KIND.fullmatch(copied, len(name)))
        copied = next(bare, copied)
        if copied and (copied in reachable or self._could_be_a_name(copied, finding)):
            return self._with_edition(copied, finding)
        return next((name for name in reachable if as_spelt(name, answer)), None)

    def named(self, answer: str) -> str | None:
        """The model's name for what the whole excerpt is about, as the text spells it."""
        copied = as_spelt(answer, "\n".join([self._excerpt.text, *self._excerpt.findings[0].headings]))
        if copied and not _is_a_description(copied) and width(copied) <= LONGEST_ENTITY:
            return copied if copied not in self._products else _bare(self._products[copied])
        return next((_bare(name.text) for name in self._names if as_spelt(name.text, answer)), None)

    def speaks_of(self, name: str, finding: Finding) -> bool:
        """Whether the finding's sentence names it, or nothing at all."""
        return bool(as_spelt(name, self._excerpt.text[slice(*finding.sentence)])) or not self._own(finding)

    def conditions(self, answer: str, finding: Finding) -> str | None:
        """The model's words as the note spells them, if they stand by the finding and could name a set-up."""
        copied = as_spelt(answer, self._surroundings(finding))
        return copied if copied and re.search(r"[A-Za-z0-9]|\w{3}", copied) else None

    def _could_be_a_name(self, words: str, finding: Finding) -> bool:
        """Code cannot see every name, so it takes any words but the figure's own and those for what is measured."""
        figure = finding.quantity
        is_counted = figure and self._excerpt.text[figure.end :].lstrip().startswith(words)
        is_measured = is_counted or (figure and figure.written in words) or _is_a_description(words)
        is_a_phrase = re.fullmatch(r"[a-z]+(?: [a-z]+)+", words)
        return not (is_measured or is_a_phrase or is_nobody(words)) and width(words) <= LONGEST_ENTITY

    def _with_edition(self, name: str, finding: Finding) -> str:
        """Where its sentence has only "Orin 2 mini", a model that answers "Orin" has left the rest off."""
        longer = {one.text for one in self._own(finding) if one.text.startswith(name)}
        return longer.pop() if len(longer) == 1 and _EDITION.fullmatch(min(longer), len(name)) else name

    def _before(self, finding: Finding) -> str:
        """An earlier item of a list is out of reach."""
        text, start = self._excerpt.text, finding.sentence[0]
        if _LIST_MARK.match(text, start) or finding.lead_in:
            return ""
        return text[text.rfind("\n", 0, start) + 1 if finding.passage.in_list else 0 : start]

    def _surroundings(self, finding: Finding) -> str:
        start, end = finding.sentence
        return "\n".join([self._excerpt.text[start:end], finding.lead_in or "", *finding.headings])

    def _own(self, finding: Finding) -> list[Name]:
        return [name for name in self._names if finding.sentence[0] <= name.start < finding.sentence[1]]

    def _within_reach(self, finding: Finding) -> list[Name]:
        """Nearest first. A later sentence is out of reach, and so is an earlier item of a list."""
        own = self._own(finding)
        if finding.passage.kind == "row" and not finding.passage.cells and own and own[0].start == finding.sentence[0]:
            return own[:1]
        before = [name for name in reversed(own) if name.end <= finding.at]
        after = [name for name in own if name.start >= finding.at]
        if after and self._describes(finding, after[0]):
            before.insert(0, after[0])
        earlier = [name for name in reversed(self._names) if name.start < finding.sentence[0]]
        if _LIST_MARK.match(self._excerpt.text, finding.sentence[0]) or finding.lead_in:
            earlier = find_names(finding.lead_in or "")
        elif finding.passage.cells or finding.passage.in_list:
            line = self._excerpt.text.rfind("\n", 0, finding.at) + 1
            earlier = [name for name in earlier if name.start >= line]
        above = finding.heading_names()
        return before + earlier + above + after if finding.quantity else after + earlier + above

    def _describes(self, finding: Finding, name: Name) -> bool:
        """In "the 7B parameter Orin", the name comes after its figure."""
        figure = finding.quantity
        return bool(figure and figure.unit == "parameter" and self._excerpt.text[figure.end : name.start] == " ")

    @cached_property
    def _names(self) -> list[Name]:
        metrics = {at for at, _ in find_metrics(self._excerpt.text)}
        columns = {cell.column for cell in self._excerpt.findings[0].passage.cells}
        return [
            name
            for name in self._excerpt.names()
            if name.start not in metrics and not any(column.startswith(name.text) for column in columns)
            if not (columns and is_aggregate(name.text))
        ]

    @cached_property
    def _products(self) -> dict[str | None, str]:
        """In "Acme released Osprey", the figures that follow are Osprey's."""
        pairs = pairwise(name for name in self._names if not name.is_setting)
        return {a.text: b.text for a, b in pairs if _LAUNCHES.fullmatch(self._excerpt.text, a.end, b.start)}


def _bare(name: str) -> str:
    """In "the Osprey AI chip", the name is Osprey."""
    first, _, last = name.rpartition(" ")
    return first if first and last.isupper() and last.lower() in lexicon.GENERIC_TERMS else name


def _is_about_a_company(finding: Finding) -> bool:
    return finding.dimension in lexicon.CURRENCIES


def is_nobody(words: str) -> bool:
    """Whether the words only point at someone, as "it" and "the company" do."""
    return bool(re.fullmatch(r"(?:[Tt]he|[Tt]his|[Ii]ts|[Oo]ur|[Aa]n?) [a-z ]+|[该这其此它他她].*", words)) or (
        words.lower() in lexicon.FUNCTION_WORDS | lexicon.GENERIC_TERMS or words.endswith(lexicon.UNNAMED_PEOPLE)
    )


def _is_a_description(words: str) -> bool:
    is_measured = bool(find_metrics(words)) or words.endswith(lexicon.MEASURE_ENDINGS)
    return is_measured or is_aggregate(words) or words.lower() in lexicon.GENERIC_TERMS


def as_spelt(words: str, text: str) -> str | None:
    """Whatever the case and the spacing, but never inside a longer Latin word."""
    pieces = re.findall(r"[A-Za-z0-9]+|\S", words)
    if not re.search(r"\w\w", words):
        return None
    opens, closes = (piece.isascii() and piece.isalnum() for piece in (pieces[0], pieces[-1]))
    pattern = "(?<![A-Za-z0-9])" * opens + " ?".join(map(re.escape, pieces)) + "(?![A-Za-z0-9])" * closes
    found = re.search(pattern, text) or re.search(pattern, text, re.IGNORECASE)
    return found[0] if found else None
