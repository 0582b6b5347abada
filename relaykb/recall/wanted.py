"""A question taken apart: what kind of answer it wants, for which days, and about whom."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cached_property
from typing import Literal

from relaykb.schemas.settings import Language
from relaykb.text import cues, lexicon
from relaykb.text.metrics import find_metrics
from relaykb.text.names import find_names, name_parts, split_release
from relaykb.text.patterns import HAN, is_chinese
from relaykb.text.queries import fold
from relaykb.text.terms import setups, terms
from relaykb.text.windows import find_window

# "Speed" counts as throughput, and whoever asks for it may mean a latency.
_MAY_MEAN = {"throughput": "latency", "size": "parameters"}
_RELEASE = re.compile(r"(?<![\w.-])(?:v\d+|\d+\.\d+|0)(?:\.\d+)+", re.ASCII)
_SETTING = re.compile(rf"{_RELEASE.pattern}|(?:FP|BF|INT|NF)\d+", re.ASCII | re.IGNORECASE)
_RECENT = timedelta(6)


@dataclass(frozen=True)
class Named:
    """Something that the question names, with the other names that it goes by."""

    name: str
    aliases: Sequence[str] = ()

    def is_in(self, words: str, *, exactly: bool = False) -> bool:
        """However it is spaced, but Loam is not Loamy. Only `exactly` is it not Loam-Pro either."""
        folded = fold(words)
        return any(_spelt(name, exactly).search(folded) for name in (self.name, *self.aliases))

    def without(self, text: str) -> str:
        for name in (self.name, *self.aliases):
            text = _spelt(name, False).sub(" ", text)
        return text


@dataclass(frozen=True)
class Wanted:
    question: str
    kind: Literal["fact", "comparison", "timeline", "disputes"]
    since: date | None
    until: date | None
    about: list[Named]
    """An answer names one of these."""
    needed: list[Named]
    """And all of these, since a small model takes a figure for another card, format or release for the answer."""
    theme: str
    """The question without its days, and without the words that give its kind."""

    @property
    def language(self) -> Language:
        return language_of(self.question)

    @property
    def as_of(self) -> date | None:
        return None if self.since else self.until

    @cached_property
    def aspect(self) -> str:
        """What it asks of those that it names."""
        text = fold(self.theme)
        for named in sorted(self.about + self.needed, key=lambda one: -len(one.name)):
            text = named.without(text)
        text = " ".join(re.sub(r"[?,](?!\d)", " ", cues.ASKING.sub(" ", text)).split())
        return text if terms(text) else ""

    def sides(self) -> list["Wanted"]:
        """Of a comparison, the same question about each alone."""
        if self.kind != "comparison":
            return [self]
        return [replace(self, about=[one], theme=f"{one.name} {self.aspect}") for one in self.about]

    def is_about(self, words: str) -> bool:
        """A name with a version says more than its maker's does, so the maker's is not enough."""
        telling = [one for one in self.about if re.search(r"\d", one.name)] or self.about
        is_named = not telling or any(one.is_in(words) for one in telling)
        return is_named and all(one.is_in(words, exactly=True) for one in self.needed)

    def admits(self, words: str, context: str = "") -> bool:
        """Whether they could answer it, in whatever wording."""
        asked, given = _metrics(self.aspect), _metrics(words)
        synonyms = (group for group in lexicon.LOOSE_SYNONYMS if asked.intersection(group))
        kindred = asked.union(*synonyms, (_MAY_MEAN.get(metric, metric) for metric in asked))
        # Which English name a Chinese one stands for, only the model can tell.
        is_foreign = not is_chinese(words) and any(is_chinese(one.name) for one in self.about)
        is_about = (replace(self, about=[]) if is_foreign else self).is_about(f"{words} {context}")
        return is_about and not (asked and given and kindred.isdisjoint(given))

    def is_met_by(self, words: str) -> bool:
        """Whether they answer it, as far as words alone can tell."""
        if not self.admits(words) or (self.about and not any(one.is_in(words, exactly=True) for one in self.about)):
            return False
        if asked := _metrics(self.aspect):
            return bool(asked & _metrics(words))
        wanted = terms(self.aspect)
        return 2 * len(wanted & terms(fold(words))) > len(wanted) if wanted else bool(self.about)


def language_of(question: str) -> Language:
    """An English question may name something in Chinese, and the reverse."""
    is_worded_in_english = len(lexicon.FUNCTION_WORDS.intersection(re.findall("[a-z]+", question.lower()))) > 1
    return "zh" if is_chinese(question) and not (is_worded_in_english and question[0].isascii()) else "en"


def take_apart(question: str, today: date, subjects: Iterable[str], aliases: Sequence[Sequence[str]]) -> Wanted:
    """`subjects` are those of the knowledge files, and `aliases` has the names of each entity that has several."""
    whole = unicodedata.normalize("NFKC", question)
    window = find_window(whole, today)
    text, since, until = (window.rest, window.since, window.until) if window else (whole, None, None)
    if window and cues.ASKS_FOR_BELIEF.search(text):
        since = None
    asks_for_news = cues.ASKS_FOR_NEWS.search(text) or cues.ASKS_FOR_BELIEF.search(text)
    bare = text
    for cue in (cues.ASKS_FOR_NEWS, cues.ASKS_FOR_BELIEF, cues.ASKS_FOR_DISPUTES, cues.TELLS_NEWS):
        bare = cue.sub(" ", bare)
    names = _names(cues.ASKING.sub(" , ", cues.COMPARES.sub(" , ", bare)), language_of(question), subjects, aliases)
    hardware = {fold(name) for name in setups(bare)["hardware"].values()}
    needed = [one for one in names if fold(one.name) in hardware or _SETTING.fullmatch(one.name)]
    about = [one for one in names if one not in needed] or needed
    wanted = Wanted(question, "timeline", since, until, about, [one for one in needed if one not in about], bare)
    if cues.ASKS_FOR_DISPUTES.search(text):
        return replace(wanted, kind="disputes", theme=cues.OF_DISPUTES.sub(" ", bare))
    if len(about) > 1 and cues.COMPARES.search(text):
        return replace(wanted, kind="comparison", since=None, until=wanted.as_of, theme=cues.COMPARES.sub(" ", text))
    if (asks_for_news and (since or not (about and wanted.aspect))) or (window and not wanted.aspect):
        is_open = not (window or about or wanted.aspect)
        return replace(wanted, since=today - _RECENT, until=today) if is_open else wanted
    # A fact's own date, as in "raised in March", says nothing of when a note told it.
    return replace(wanted, kind="fact", since=None, until=wanted.as_of, theme=text if wanted.as_of else whole)


def _names(text: str, language: Language, subjects: Iterable[str], aliases: Sequence[Sequence[str]]) -> list[Named]:
    """What looks like a name, and the known names that do not, without those that a longer one holds."""
    folded, others = fold(text), {fold(name): names for names in aliases for name in names}
    likely = (
        name
        for name in {*subjects, *(name for names in aliases for name in names)}
        if name_parts(fold(name))[0] in folded
    )
    known = [name for name in sorted(likely) if len(name) > 1 and Named(name).is_in(text, exactly=True)]
    opening = re.match(r"\W*[A-Z][a-z]+ [a-z]", text)
    chinese = re.findall(f"[{HAN}]{{2,}}", text) * (language == "en")
    seen = find_names(re.sub(f"[{HAN}]", ",", text) if chinese else text)
    seen = [name for name in seen if not (opening and name.end < opening.end())]
    # The site in "its size on Orinhub" is no subject beside the others.
    found = chinese + [
        split_release(n.text)[0] for n in seen if not n.is_setting or n is seen[0] or re.search(r"\d", n.text)
    ]
    found += _RELEASE.findall(text)
    names: list[Named] = []
    for name in sorted([*known, *found], key=lambda name: -len(name_parts(name))):
        if not any(Named(name).is_in(longer.name) and not _stands_alone(name, longer, text) for longer in names):
            names.append(Named(name, others.get(fold(name), ())))
    return sorted(names, key=lambda one: at.start() if (at := _spelt(one.name, False).search(folded)) else 0)


def _stands_alone(name: str, longer: Named, text: str) -> bool:
    return Named(name).is_in(longer.without(fold(text)), exactly=True)


def _spelt(name: str, exactly: bool) -> re.Pattern[str]:
    parts = re.findall(r"[a-z]+|\d+|[^\W\da-z_]+|[+#]+", re.sub(r"(?<![a-z])v(?=\d)", "", fold(name)))
    body = "v?" + r"[\W_]{0,2}v?".join(map(re.escape, parts)) if parts else re.escape(fold(name))
    longer = r"[a-z0-9+#]|\.\d" + r"|-[a-z0-9]" * exactly
    return re.compile(rf"(?:(?<![a-z0-9])|(?![a-z0-9])){body}(?:(?!{longer})|(?<![a-z0-9+#]))")


def _metrics(text: str) -> set[str]:
    return {metric.name for _, metric in find_metrics(text)}
