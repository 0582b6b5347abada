"""Sends each gap in the knowledge to the agent whose charter fits it."""

from collections.abc import Collection, Sequence
from contextlib import suppress

from relaykb.engines.embedding import Embedder
from relaykb.schemas.errors import EngineError
from relaykb.schemas.flags import Flag
from relaykb.schemas.settings import Settings
from relaykb.stories.topics import FITS_A_LITTLE
from relaykb.text.claims import words_of


def assigned(gaps: Sequence[Flag], settings: Settings, collectors: Collection[str], embedder: Embedder) -> list[Flag]:
    """Of the agents that bring notes or run a topic. A gap that fits no charter goes to the agent of its topic."""
    at_work = {*collectors, *(topic.agent for topic in settings.topics.values())}
    charters = {name: agent.about for name, agent in settings.agents.items() if agent.about and name in at_work}
    agents = [settings.topics[gap.topic or ""].agent for gap in gaps]
    if gaps and charters and len(at_work) > 1:
        texts = [" ".join(map(words_of, gap.claims)) or gap.message for gap in gaps]
        # An embedder that is down must not stop a check. The next one assigns them again.
        with suppress(EngineError):
            for place, fits in enumerate(embedder.fit(texts, list(charters.values()))):
                agents[place] = list(charters)[fits.argmax()] if fits.max() > FITS_A_LITTLE else agents[place]
    return [gap.model_copy(update={"agent": agent}) for gap, agent in zip(gaps, agents, strict=True)]
