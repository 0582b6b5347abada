"""The model gives a card its TLDR, Chinese title, topics and form. Code drops what goes beyond the abstract."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, get_args

from pydantic import BaseModel, Field, create_model

from relaykb import prompts
from relaykb.engines.base import Question, one_of
from relaykb.schemas.cards import Card, Form
from relaykb.schemas.settings import Settings
from relaykb.stories.topics import NO_TOPIC
from relaykb.text import cues
from relaykb.text.grounding import unheld
from relaykb.text.keywords import words_in
from relaykb.text.markup import plain
from relaykb.text.names import name_key, names_in
from relaykb.text.patterns import HAN, is_chinese
from relaykb.text.sentences import breaks_off, sentence_spans

Fields = dict[str, str | None]
_ABSTRACT_SHOWN, _LONGEST = 900, 260
Words = Annotated[str, Field(max_length=_LONGEST)]


@dataclass
class Describe(Question[Fields]):
    card: Card
    settings: Settings

    @cached_property
    def _text(self) -> str:
        return plain(f"{self.card.title}. {self.card.abstract}")

    @cached_property
    def _likely(self) -> list[str]:
        """By keywords, of which one in the title counts double."""
        hits = {
            name: sum(len(words_in(topic.all_keywords, text)) for text in (self.card.title, self._text))
            for name, topic in self.settings.topics.items()
        }
        return sorted(filter(hits.get, hits), key=lambda name: -hits[name])[:3]

    def messages(self) -> list[prompts.Message]:
        topics = {name: topic.about or topic.title for name, topic in self.settings.topics.items()}
        abstract = plain(self.card.abstract)[:_ABSTRACT_SHOWN]
        values: dict[str, Any] = {
            "topics": topics,
            "title": self.card.title,
            "abstract": abstract,
            "likely": self._likely,
        }
        return prompts.messages("card", self.settings.language, **values)

    def schema(self) -> type[BaseModel]:
        topic = one_of([*self.settings.topics, NO_TOPIC])
        return create_model(
            "Card",
            tldr=(Words, ...),
            chinese_title=(Words, ...),
            form=(one_of(get_args(Form)), ...),
            topic=(topic, ...),
            second_topic=(topic, ...),
        )

    def max_tokens(self) -> int:
        return 400

    def read(self, answer: dict[str, Any]) -> Fields:
        tldr, translated = (" ".join(answer[part].split()) for part in ("tldr", "chinese_title"))
        is_in_language = is_chinese(tldr) == (self.settings.language == "zh")
        is_whole = 10 < len(tldr) < _LONGEST - 1 and not breaks_off(answer["tldr"])
        # No judge reads a TLDR, so its names must be the abstract's. Any word may open a sentence with a capital.
        is_named = all(name_key(name.text) in name_key(self._text) for name in names_in(tldr) if name.start)
        is_sound = is_whole and is_in_language and is_named and not unheld(tldr, self._text)
        is_translated = re.search(f"[{HAN}]", translated) and not unheld(translated, self.card.title)
        topics = [name for name in dict.fromkeys([answer["topic"], answer["second_topic"]]) if name != NO_TOPIC]
        fields = self.by_rules() | self._filed(topics) | {"form": answer["form"]}
        return fields | ({"tldr": tldr} if is_sound else {}) | ({"chinese_title": translated} if is_translated else {})

    def by_rules(self) -> Fields:
        """The TLDR is a quote: the sentence in which the abstract says what is new."""
        abstract = plain(self.card.abstract)
        sentences = [abstract[start:end] for start, end in sentence_spans(abstract)]
        quote = next(filter(cues.PAPER_CLAIMS.search, sentences), None) or next(iter(sentences), None)
        forms = [form for form, cue in cues.PAPER_FORMS.items() if cue.search(self.card.title)]
        return self._filed(self._likely) | {
            "tldr": quote and f"“{quote}”",
            "chinese_title": self.card.title if is_chinese(self.card.title) else None,
            "form": forms[0] if forms else "method" if quote else None,
        }

    def _filed(self, topics: list[str]) -> Fields:
        first, second, *_ = [
            *(topics or [n for n, topic in self.settings.topics.items() if topic.takes_all]),
            None,
            None,
        ]
        return {"topic": first, "second_topic": second}
