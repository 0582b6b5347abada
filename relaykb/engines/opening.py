"""Puts an engine together: its server, its cache of answers, its embedder and its checker."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path

from relaykb.engines.base import Engine, Progress
from relaykb.engines.bundled import BundledServer
from relaykb.engines.checker import checker_for
from relaykb.engines.choosing import Pin, choose_server, resolve_kind, server_for
from relaykb.engines.embedders import embedder_for
from relaykb.engines.external import ExternalServer
from relaykb.engines.model import ModelEngine
from relaykb.engines.rules import RulesEngine
from relaykb.schemas.claims import digest
from relaykb.schemas.errors import UsageError
from relaykb.schemas.settings import Agent, EngineSettings
from relaykb.store.answers import AnswerCache
from relaykb.store.base import KnowledgeBase


@contextmanager
def open_engine(saved: EngineSettings, answers: Path, progress: Progress, pin: Pin | None = None) -> Iterator[Engine]:
    with engine_on(choose_server(saved, progress, pin), answers, progress) as engine:
        if isinstance(engine, ModelEngine):
            engine.checker = checker_for(saved, engine.profile, progress)
        yield engine


@contextmanager
def open_relay_engine(kb: KnowledgeBase, answers: Path, progress: Progress) -> Iterator[Engine]:
    """With the knowledge base's embedder, and the engines of the agents that name their own."""
    settings = kb.settings.engine.with_environment()
    with ExitStack() as stack:
        engine = stack.enter_context(open_engine(kb.settings.engine, answers, progress, kb.pin_model))
        has_model = isinstance(engine, ModelEngine)
        engine.embedder = embedder_for(kb.settings.embedder, kb.scratch / "vectors.db", progress, has_model=has_model)

        @cache
        def of_agent(agent: Agent) -> Engine | None:
            if not (server := _agents_server(agent, settings, progress)):
                return None
            own = stack.enter_context(engine_on(server, answers, progress))
            own.embedder, own.checker, own.usage = engine.embedder, engine.checker, engine.usage
            return own

        if isinstance(engine, ModelEngine):
            engine.of_agents = of_agent
        yield engine


def _agents_server(agent: Agent, main: EngineSettings, progress: Progress) -> BundledServer | ExternalServer | None:
    if not agent.base_url and agent.model in (None, main.model):
        return None
    own = main.at(agent.base_url, agent.key_env) if agent.base_url else main
    if (kind := resolve_kind(own)) == "sglang":
        raise UsageError(f"SGLang takes the whole GPU. Serve {agent.model} elsewhere, and give its agent a base_url.")
    settings = own.model_copy(update={"kind": kind, "model": agent.model})
    return server_for(settings, progress, beside=f"-{digest(agent.model)[:8]}")


@contextmanager
def engine_on(server: BundledServer | ExternalServer | None, answers: Path, progress: Progress) -> Iterator[Engine]:
    """A bundled server starts at the first question that the cache cannot answer, and ends with this block."""
    try:
        yield ModelEngine(server, AnswerCache(answers), progress) if server else RulesEngine()
    finally:
        if isinstance(server, BundledServer):
            server.release()
