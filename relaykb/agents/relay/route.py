"""The model chooses a subject's topic, and an increment's section."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, create_model

from relaykb import prompts
from relaykb.agents.relay.increments import common_name
from relaykb.agents.relay.keywords import fits
from relaykb.engines.base import Question, one_of
from relaykb.schemas.claims import Claim
from relaykb.schemas.settings import Topic
from relaykb.text.markup import plain

NO_TOPIC = "none"
TELLING_HITS = 2
_SHOWN_CHARACTERS = 160


@dataclass
class Choose(Question[str]):
    """Which of a few named places some claims belong in."""

    claims: Sequence[Claim]
    options: Mapping[str, str]
    """Each place, with what it is about."""
    hits: Counter[str]
    otherwise: str

    @property
    def likely(self) -> list[str]:
        return [name for name, _ in self.hits.most_common(3)]

    @property
    def candidates(self) -> list[str]:
        """One keyword may be chance. With more, only the places that come near the best are offered."""
        best = max(self.hits.values(), default=0)
        return [name for name in self.options if best < TELLING_HITS or self.hits[name] * 2 >= best]

    @property
    def is_settled(self) -> bool:
        return len(self.candidates) == 1

    def messages(self) -> list[prompts.Message]:
        quotes = " ".join(dict.fromkeys(plain(claim.evidence.quote) for claim in self.claims))
        subject, text = common_name(self.claims), quotes[:_SHOWN_CHARACTERS]
        return prompts.messages("choose", options=self.options, subject=subject, text=text, likely=self.likely)

    def schema(self) -> type[BaseModel]:
        return create_model("Choice", place=(one_of(self.candidates), ...))

    def read(self, answer: dict[str, Any]) -> str:
        return str(answer["place"])

    def by_rules(self) -> str:
        return self.likely[0] if self.likely else self.otherwise


def choose_topic(claims: Sequence[Claim], topics: Mapping[str, Topic]) -> Choose:
    options = {name: topic.about or topic.title for name, topic in topics.items()}
    otherwise = next((name for name, topic in topics.items() if topic.takes_all), NO_TOPIC)
    options[otherwise] = "anything else"
    found = fits({name: topic.all_keywords for name, topic in topics.items()}, claims)
    # A note that is named for a topic was written for it.
    for path in {claim.evidence.path for claim in claims}:
        named = [name for name in topics if re.search(rf"\d-{re.escape(name)}[-_.]", path.rpartition("/")[2])]
        found.update(dict.fromkeys(named, TELLING_HITS))
    return Choose(claims, options, found, otherwise)


def choose_section(claims: Sequence[Claim], topic: Topic) -> Choose:
    titles = list(topic.sections)
    otherwise = titles[0] if topic.sections[titles[-1]] else titles[-1]
    return Choose(claims, dict.fromkeys(titles, ""), fits(topic.sections, claims), otherwise)
