"""The model chooses a subject's topic, and an increment's section."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, create_model

from relaykb import prompts
from relaykb.agents.relay.increments import common_name
from relaykb.agents.relay.keywords import best_fits
from relaykb.engines.base import Question, one_of
from relaykb.schemas.claims import Claim
from relaykb.schemas.settings import Topic
from relaykb.text.markup import plain

NO_TOPIC = "none"
_SHOWN_CHARACTERS = 160


@dataclass
class Choose(Question[str]):
    """Which of a few named places some claims belong in."""

    claims: Sequence[Claim]
    options: Mapping[str, str]
    """Each place, with what it is about."""
    likely: Sequence[str]
    """The places whose keywords occur, best first."""
    otherwise: str

    def messages(self) -> list[prompts.Message]:
        quotes = " ".join(dict.fromkeys(plain(claim.evidence.quote) for claim in self.claims))
        subject = common_name(self.claims)
        return prompts.messages(
            "choose", options=self.options, subject=subject, text=quotes[:_SHOWN_CHARACTERS], likely=self.likely[:3]
        )

    def schema(self) -> type[BaseModel]:
        return create_model("Choice", place=(one_of(self.options), ...))

    def read(self, answer: dict[str, Any]) -> str:
        return str(answer["place"])

    def by_rules(self) -> str:
        return self.likely[0] if self.likely else self.otherwise


def choose_topic(claims: Sequence[Claim], topics: Mapping[str, Topic]) -> Choose:
    options = {name: topic.about or topic.title for name, topic in topics.items()}
    otherwise = next((name for name, topic in topics.items() if topic.takes_all), NO_TOPIC)
    options[otherwise] = "anything else"
    likely = best_fits({name: topic.all_keywords for name, topic in topics.items()}, claims)
    return Choose(claims, options, likely, otherwise)


def choose_section(claims: Sequence[Claim], topic: Topic) -> Choose:
    titles = list(topic.sections)
    otherwise = titles[0] if topic.sections[titles[-1]] else titles[-1]
    return Choose(claims, dict.fromkeys(titles, ""), best_fits(topic.sections, claims), otherwise)
