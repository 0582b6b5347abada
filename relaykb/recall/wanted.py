"""A question taken apart: what kind of answer it wants, and for which days."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Literal

from relaykb.schemas.settings import Language
from relaykb.text import cues, lexicon
from relaykb.text.date_ranges import find_date_range
from relaykb.text.names import find_names
from relaykb.text.patterns import any_of, is_chinese, whole
from relaykb.text.terms import terms

_RECENT = timedelta(6)


@dataclass(frozen=True)
class Wanted:
    question: str
    """Without the days that code has applied already, since no fact would bear out a sentence that named them."""
    language: Language
    kind: Literal["fact", "comparison", "timeline", "disputes"]
    since: date | None
    until: date | None
    theme: str
    """What is searched for: the question without the words that give its kind or only make it a question."""
    names: list[str]
    is_pointed: bool
    """Whether its theme is more than those names."""

    @property
    def as_of(self) -> date | None:
        return None if self.since else self.until


def language_of(question: str) -> Language:
    """An English question may name something in Chinese, and the reverse."""
    is_worded_in_english = len(lexicon.FUNCTION_WORDS.intersection(re.findall("[a-z]+", question.lower()))) > 1
    return "zh" if is_chinese(question) and not (is_worded_in_english and question[0].isascii()) else "en"


def take_apart(question: str, today: date, known: Iterable[str]) -> Wanted:
    """`known` has the names of the base's entities, which need not look like names."""
    asked = unicodedata.normalize("NFKC", question)
    days = find_date_range(asked, today)
    text, since, until = (days.rest, days.since, days.until) if days else (asked, None, None)
    if asks_for_belief := cues.ASKS_FOR_BELIEF.search(text):
        since = None
    news = _without(text, cues.ASKS_FOR_NEWS, cues.ASKS_FOR_BELIEF, cues.ASKS_FOR_DISPUTES, cues.TELLS_NEWS)
    if asks_for_disputes := cues.ASKS_FOR_DISPUTES.search(text):
        news = _without(news, cues.OF_DISPUTES)
    names = _names(news := _without(news, cues.ASKING, cues.COMPARES), known)
    is_pointed = bool(terms(re.sub(any_of(names), " ", news) if names else news))
    theme = news if names or is_pointed else ""
    wanted = Wanted(text, language_of(question), "timeline", since, until, theme, names, is_pointed)
    compares = len(names) > 1 and cues.COMPARES.search(text)
    asks_for_news = (asks_for_belief or cues.ASKS_FOR_NEWS.search(text)) and (since or not (names and is_pointed))
    if asks_for_disputes:
        return replace(wanted, kind="disputes")
    if not compares and (asks_for_news or (days and not is_pointed)):
        return wanted if days or theme else replace(wanted, since=today - _RECENT, until=today)
    # A fact's own date, as in "raised in March", says nothing of when a note told it.
    fact = replace(wanted, question=text if wanted.as_of else asked, since=None, until=wanted.as_of)
    return replace(fact, kind="comparison" if compares else "fact", theme=_without(text, cues.ASKING, cues.COMPARES))


def _without(text: str, *patterns: re.Pattern[str]) -> str:
    """A comma takes their place, so that the names on either side stay two."""
    for pattern in patterns:
        text = pattern.sub(" , ", text)
    return " ".join(text.split()).strip(" ,?")


def _names(text: str, known: Iterable[str]) -> list[str]:
    seen, folded = [name.text for name in find_names(text)], text.casefold()
    likely = [name for name in known if len(name) > 1 and name.casefold() in folded]
    others = re.findall(whole(likely), text, re.IGNORECASE) if likely else []
    return list(dict.fromkeys([*seen, *(name for name in others if not any(name in longer for longer in seen))]))
