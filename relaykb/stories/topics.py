"""The topics as triage is offered them, and how well an item fits the words that the settings give each."""

import re
from collections.abc import Mapping, Sequence

from relaykb.engines.embedding import Embedder
from relaykb.schemas.claims import digest
from relaykb.schemas.settings import Settings, Topic
from relaykb.schemas.stories import Item
from relaykb.store import versions
from relaykb.store.base import KnowledgeBase
from relaykb.text.keywords import words_in

NO_TOPIC = "none"
FITS_A_LITTLE, ONE_KEYWORD = 0.2, 0.1
"""By meaning: the fit at which an item begins to count for a topic, and the further fit that is worth a keyword."""
NAMED_FOR_IT = 2
QUESTIONS_SHOWN = 10


class Topics:
    def __init__(self, topics: Mapping[str, Topic], asked: Mapping[str, str] | None = None) -> None:
        """`asked` has the standing questions of each."""
        self._asked = asked or {}
        self._all, self._own = topics, {name: topic for name, topic in topics.items() if not topic.takes_all}
        self.names = list(topics)
        self.otherwise = next((name for name, topic in topics.items() if topic.takes_all), NO_TOPIC)
        """What gets the stories that fit no other."""
        self.is_boundless = self.otherwise in topics and not topics[self.otherwise].about
        self.only = self.otherwise if not self._own else None
        self.hash = digest([(name, t.about, t.all_keywords, t.takes_all) for name, t in topics.items()])[:16]

    def options(self, fits: Sequence[Mapping[str, float]], most: int) -> dict[str, str]:
        """Those that some item fits best, each with what it is about."""
        best = sorted(self._own, key=lambda name: -max(fit[name] for fit in fits))[:most]
        own = {name: follows(topic) for name, topic in self._own.items() if name in best}
        options = own | {self.otherwise: follows(self._all[self.only]) if self.only else "anything else"}
        return {
            name: f"{about}.{asked}" if (asked := self._asked.get(name)) else about for name, about in options.items()
        }

    def fits(self, items: Sequence[Item], embedder: Embedder) -> list[dict[str, float]]:
        """A point is a keyword. A note that is named for a topic was written for it."""
        if not self._own:
            return [{} for _ in items]
        by_meaning = embedder.fit([item.gist for item in items], [t.about or t.title for t in self._own.values()])
        return [
            {
                name: len(words_in(topic.all_keywords, item.gist))
                + NAMED_FOR_IT * bool(re.search(rf"\d-{re.escape(name)}[-_.][^/]*$", item.path))
                + max(0, close - FITS_A_LITTLE) / ONE_KEYWORD
                for (name, topic), close in zip(self._own.items(), row, strict=True)
            }
            for item, row in zip(items, by_meaning.tolist(), strict=True)
        ]


def follows(topic: Topic) -> str:
    return topic.about or ("news of any field" if topic.takes_all else topic.title)


def reader_of(settings: Settings, topic: Topic) -> str:
    """For whom a shift reads. An agent's charter says what to stress, and never what to leave out."""
    charter = settings.agents[topic.agent].about
    stress = f" Within that, give weight to: {charter}." if charter and not topic.takes_all else ""
    return f"The reader follows: {follows(topic)}.{stress}"


def asked_in(kb: KnowledgeBase, topic: str) -> str:
    """A sentence with the latest questions that people have left standing, so that no answer is taken for minor."""
    with kb.db.read() as session:
        asked = [f"“{one.text}”" for one in versions.open_questions(session, topic) if one.by][-QUESTIONS_SHOWN:]
    return f" Any answer to these questions is real news: {' '.join(asked)}" if asked else ""
