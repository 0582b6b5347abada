"""The work on one story, in two halves, since a shift must see all its stories related before it chooses any.

read → relate, and for those chosen: write → check → write again at most once → cut.
"""

import operator
from collections.abc import Callable
from contextvars import Context
from typing import Annotated, Any, TypedDict

from langgraph.graph import START, StateGraph
from langgraph.graph.state import CompiledStateGraph

from relaykb.agents.relay.increments import Candidate
from relaykb.agents.relay.shift import Shift
from relaykb.agents.relay.write import Draft, cut_to_prose
from relaykb.schemas.claims import Problem
from relaykb.schemas.knowledge import Increment
from relaykb.schemas.stories import Ranked
from relaykb.stories.reader import Tally

TRIES = 2


class Studied(TypedDict, total=False):
    candidates: Annotated[list[Candidate], operator.add]
    tallies: Annotated[list[Tally], operator.add]


class Studying(Studied, total=False):
    plan: Ranked


class Written(TypedDict, total=False):
    written: Annotated[list[Increment], operator.add]
    problems: Annotated[list[Problem], operator.add]


class Writing(Written, total=False):
    candidate: Candidate
    answer: dict[str, Any] | None
    drafts: Annotated[list[Draft], operator.add]


def studying(shift: Shift) -> Callable[..., Any]:
    def read(state: Studying) -> Studying:
        tally = shift.read([state["plan"]])
        return {"tallies": [tally] if tally else []}

    def relate(state: Studying) -> Studying:
        plan, is_left = state["plan"], not state["tallies"]
        return {"candidates": [Candidate(ranked=plan, is_left=True) if is_left else shift.relater.relate(plan)]}

    graph = StateGraph(Studying, output_schema=Studied).add_sequence([read, relate]).add_edge(START, "read")
    return _as_node(graph.compile())


def writing(shift: Shift) -> Callable[..., Any]:
    def write(state: Writing) -> Writing:
        answer, problems = shift.write(state["candidate"], (state["drafts"] or [Draft()])[-1])
        return {"answer": answer, "problems": problems}

    def check(state: Writing) -> Writing:
        answer = state["answer"]
        return {"drafts": [shift.check(state["candidate"], answer) if answer else Draft()]}

    def after_check(state: Writing) -> str:
        return "write" if state["drafts"][-1].faults and len(state["drafts"]) < TRIES else "cut"

    def cut(state: Writing) -> Writing:
        best = max(state["drafts"], key=lambda draft: draft.merit)
        headline = next(filter(None, (draft.headline for draft in [best, *state["drafts"]])), None)
        best = best.model_copy(update={"headline": headline})
        return {"written": [cut_to_prose(increment, best)] if (increment := state["candidate"].increment) else []}

    graph = StateGraph(Writing, output_schema=Written).add_sequence([write, check]).add_node(cut)
    graph.add_edge(START, "write").add_conditional_edges("check", after_check, ["write", "cut"])
    return _as_node(graph.compile())


def _as_node(graph: CompiledStateGraph[Any, None, Any, Any]) -> Callable[..., Any]:
    """In a fresh context it saves no checkpoints. It needs none: claims are stored as they come, and answers cached."""
    return lambda state: Context().run(graph.invoke, state)
