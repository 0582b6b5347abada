"""The whole relay: every topic's shift side by side, joined at the coordinator."""

import operator
from contextvars import Context
from datetime import datetime
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph
from langgraph.types import Send

from relaykb.agents.collect.links import Following
from relaykb.engines.base import Engine
from relaykb.graphs.check import coordinate
from relaykb.graphs.shift import run_shift
from relaykb.schemas.shifts import Report, Run
from relaykb.store.base import KnowledgeBase


class RelayState(TypedDict, total=False):
    topic: str
    runs: Annotated[list[Run], operator.add]
    report: Report


def run_all(
    kb: KnowledgeBase, engine: Engine, now: datetime, *, read_all: bool = False, following: Following | None = None
) -> tuple[list[Run], Report]:
    def fan_out(state: RelayState) -> list[Send]:
        return [Send("shift", {"topic": topic}) for topic in kb.settings.topics]

    def shift(state: RelayState) -> RelayState:
        # In a fresh context it is a graph of its own, whose checkpoints a lone `relaykb shift` can resume.
        return {
            "runs": [Context().run(run_shift, kb, engine, state["topic"], now, read_all=read_all, following=following)]
        }

    def coordinator(state: RelayState) -> RelayState:
        return {"report": coordinate(kb, engine, now)}

    graph = StateGraph(RelayState).add_sequence([shift, coordinator]).add_conditional_edges(START, fan_out, ["shift"])
    # Otherwise only as many shifts run at once as the machine has cores and four more, however large the server.
    result = graph.compile().invoke({"runs": []}, {"max_concurrency": len(kb.settings.topics)})
    return result["runs"], result["report"]
