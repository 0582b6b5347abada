"""A patch waits for a person: wait → carry out → export, and again until no change is left."""

from functools import partial
from typing import Any, TypedDict

from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.types import Command, interrupt

from relaykb.agents.coordinator import settle
from relaykb.graphs.checkpoints import checkpointer, thread
from relaykb.ledger import decide
from relaykb.schemas.changes import Outcome, Request
from relaykb.store import patches
from relaykb.store.base import KnowledgeBase
from relaykb.views.export import export_knowledge, renew_days, take_in_edits
from relaykb.views.hand_edits import scribe_for


class ApprovalState(TypedDict, total=False):
    patch: int
    request: dict[str, Any]
    outcome: dict[str, Any]


def await_review(kb: KnowledgeBase, topic: str) -> None:
    """Pauses a graph on the topic's pending patch, unless one waits there already."""
    with kb.lock("approval"), checkpointer(kb) as saver:
        with kb.db.read() as session:
            patch = patches.pending_for(session, topic)
        if patch:
            _paused(kb, saver, patch.id)


def submit(kb: KnowledgeBase, request: Request) -> Outcome:
    """Resumes the paused graph with a request that names the revision its person saw."""
    name = _name(request.patch)
    with kb.db.read() as session:
        topic = patches.get(session, request.patch).topic
    take_in_edits(kb, topic)
    with kb.lock("approval"), kb.db.kept_open(), checkpointer(kb) as saver:
        state = _paused(kb, saver, request.patch).invoke(Command(resume=request.model_dump(mode="json")), thread(name))
        outcome = Outcome.model_validate(state["outcome"])
        # A patch with an archiving that nobody decides waits for good, and would gather a checkpoint for every step.
        saver.delete_thread(name)
        if outcome.pending:
            _paused(kb, saver, request.patch)
    renew_days(kb, request.at, outcome.decided)
    return outcome


def _paused(kb: KnowledgeBase, saver: SqliteSaver, patch_id: int) -> CompiledStateGraph[ApprovalState]:
    graph, name = _graph(kb).compile(saver), _name(patch_id)
    saved = graph.get_state(thread(name))
    # The tables are the truth: a checkpoint that is missing, or that a crash left elsewhere, is simply made again.
    if not saved.interrupts or saved.next != ("wait",):
        saver.delete_thread(name)
        graph.invoke({"patch": patch_id}, thread(name))
    return graph


def _graph(kb: KnowledgeBase) -> StateGraph[ApprovalState]:
    scribe = scribe_for(kb.settings)

    def wait(state: ApprovalState) -> ApprovalState:
        # On resume this node runs again from its top, so it writes nothing.
        return {"request": interrupt({"patch": state["patch"]})}

    def carry_out(state: ApprovalState) -> ApprovalState:
        request = Request.model_validate(state["request"])
        follow_up = partial(settle.after_decision, kb, request, scribe.change)
        return {"outcome": decide.decide(kb, request, scribe, follow_up).model_dump(mode="json")}

    def export(state: ApprovalState) -> None:
        export_knowledge(kb, state["outcome"]["topic"])

    graph = StateGraph(ApprovalState).add_sequence([wait, carry_out, export]).add_edge(START, "wait")
    return graph.add_conditional_edges("export", lambda state: "wait" if state["outcome"]["pending"] else END)


def _name(patch_id: int) -> str:
    return f"patch-{patch_id}"
