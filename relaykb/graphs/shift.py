"""One shift: take in → cut and triage → rank → read, check and mend each story ⇄ follow up → relate each → propose."""

import operator
import time
from contextlib import suppress
from datetime import datetime
from functools import partial
from typing import Annotated, TypedDict

from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.graph import START, StateGraph
from langgraph.types import Send

from relaykb.agents.collect.links import Following, forget_pages
from relaykb.agents.coordinator.gaps import GRACE
from relaykb.agents.coordinator.roster import INTERRUPTED
from relaykb.agents.relay import choose
from relaykb.agents.relay.increments import Candidate
from relaykb.agents.relay.record import Work, record
from relaykb.agents.relay.shift import Clock, Shift
from relaykb.engines.base import Engine
from relaykb.graphs import approval
from relaykb.graphs.checkpoints import checkpointer, thread
from relaykb.recall import index
from relaykb.render.brief import render_brief
from relaykb.render.change import change_text
from relaykb.schemas.claims import Problem
from relaykb.schemas.errors import RelayError
from relaykb.schemas.following import FollowUp, Hearsay
from relaykb.schemas.shifts import Run
from relaykb.schemas.stories import Ranked, Story
from relaykb.store import runs, timetables
from relaykb.store.base import KnowledgeBase
from relaykb.stories import intake
from relaykb.stories.reader import Tally, raise_if_unanswered
from relaykb.views.export import export_briefs, export_today, take_in_edits
from relaykb.views.relinking import relink

EDITION = 1
"""It rises when the graph's nodes or state change, so that a checkpoint of another graph is never resumed."""
MOST_TASKS = 200
"""In one step. Whenever a task ends, LangGraph goes through all the others."""
_SAVED = (Problem, Story, Ranked, Tally, Hearsay, FollowUp, Candidate)
"""The classes of the state, and the only ones that a checkpoint may name."""


class ShiftState(TypedDict, total=False):
    note_ids: list[int]
    ranked: list[Ranked]
    muted: list[Story]
    off_topic: list[Ranked]
    tallies: Annotated[list[Tally], operator.add]
    hearsay: list[Hearsay]
    """What the next round follows up."""
    follow_ups: Annotated[list[FollowUp], operator.add]
    unfollowed: int
    candidates: Annotated[list[Candidate], operator.add]
    problems: Annotated[list[Problem], operator.add]
    failures: Annotated[list[Problem], operator.add]


class _OneStory(TypedDict):
    plan: Ranked
    hearsay: Hearsay


class _Batch(TypedDict):
    plans: list[Ranked]
    stories: list[int]
    """All that the shift relates."""


class _Room(TypedDict):
    room: int


def _graph(shift: Shift) -> StateGraph[ShiftState]:
    kb, engine, run = shift.kb, shift.engine, shift.run

    def take_in(state: ShiftState) -> ShiftState:
        take_in_edits(kb, run.topic)
        note_ids, problems = intake.gather(kb, run.topic, run.at)
        return {"note_ids": note_ids, "problems": problems}

    def triage(state: ShiftState) -> ShiftState:
        return {"failures": intake.sort_once(kb, engine, state["note_ids"], run.at)}

    def rank(state: ShiftState) -> ShiftState:
        ranked, muted = shift.rank()
        return {"ranked": ranked, "muted": muted}

    def each_to_read(state: ShiftState) -> list[Send]:
        own = [plan for plan in state["ranked"] if plan.windows]
        sends = [Send("read", {"plans": some}) for some in _batches(own)]
        return [*sends, Send("read_off_topic", {"room": max(0, engine.profile.stories - len(own))})]

    def read(state: _Batch) -> ShiftState:
        return {"tallies": [shift.read(plan) for plan in state["plans"]]}

    def read_off_topic(state: _Room) -> ShiftState:
        off_topic, tallies = shift.read_off_topic(state["room"])
        return {"off_topic": off_topic, "tallies": tallies}

    def take_stock(state: ShiftState) -> ShiftState:
        raise_if_unanswered(state["tallies"])
        ranked, muted = shift.without_muted(state["ranked"])
        return {"ranked": ranked, "muted": state["muted"] + muted}

    def find_hearsay(state: ShiftState) -> ShiftState:
        origins = [one.item for one in state["follow_ups"] if one.item]
        ranked = [plan.with_items(origins) for plan in state["ranked"]]
        hearsay = shift.hearsay(_read(ranked, state["tallies"]), state["follow_ups"])
        # A small model is not trusted to tell a wall from the post behind it, or to compare two accounts.
        if not engine.profile.in_full:
            return {"hearsay": [], "unfollowed": len(hearsay)}
        return {"ranked": ranked, "hearsay": hearsay}

    def each_to_follow(state: ShiftState) -> list[Send] | str:
        plans = {plan.story.id: plan for plan in state["ranked"]}
        sends = [Send("follow", {"plan": plans[one.story], "hearsay": one}) for one in state["hearsay"]]
        return sends or each_to_relate(state)

    def follow(state: _OneStory) -> ShiftState:
        follow_ups, tallies = shift.follow(state["plan"], state["hearsay"])
        return {"follow_ups": follow_ups, "tallies": tallies}

    def each_to_relate(state: ShiftState) -> list[Send] | str:
        plans = _read(state["ranked"], state["tallies"])
        ids = [plan.story.id for plan in plans]
        # Before the stories fan out, or each of their threads may load a file of its own.
        _ = shift.relater
        return [Send("relate", {"plans": some, "stories": ids}) for some in _batches(plans)] or "propose"

    def relate(state: _Batch) -> ShiftState:
        stories = set(state["stories"])
        return {"candidates": [shift.relater.relate(plan, stories) for plan in state["plans"]]}

    def propose(state: ShiftState) -> None:
        before, chosen = shift.relater.document, choose.choose(state["candidates"])
        # The graph outlives the shift until a full collection, and would keep a large file in memory.
        del shift.relater
        proposed, refused, skipped = shift.sum_up(*shift.in_turn([one.increment for one in chosen if one.increment]))
        done = {
            "run": run,
            "proposed": proposed,
            "refused_in_summing": refused,
            "failures": state["failures"] + skipped,
        }
        with kb.db.write() as session:
            work, text = Work.model_validate({**state, **done}), partial(change_text, settings=kb.settings)
            markdown = render_brief(record(kb, session, work, text, engine), before, kb.settings)
            runs.save_brief(session, run.id, run.at.astimezone(kb.settings.timezone), markdown, kb.root)

    graph = StateGraph(ShiftState).add_sequence([take_in, triage, rank]).add_edge(START, "take_in")
    graph.add_conditional_edges("rank", each_to_read, ["read", "read_off_topic"])
    graph.add_node(read).add_node(read_off_topic).add_sequence([take_stock, find_hearsay])
    graph.add_edge("read", "take_stock").add_edge("read_off_topic", "take_stock")
    graph.add_node(follow).add_edge("follow", "find_hearsay")
    graph.add_node(relate).add_node(propose).add_edge("relate", "propose")
    return graph.add_conditional_edges("find_hearsay", each_to_follow, ["follow", "relate", "propose"])


def _batches(plans: list[Ranked]) -> list[list[Ranked]]:
    """Of one story each, unless there are too many."""
    size = 1 + len(plans) // MOST_TASKS
    return [plans[start : start + size] for start in range(0, len(plans), size)]


def _read(ranked: list[Ranked], tallies: list[Tally]) -> list[Ranked]:
    """A story waits one shift for a window that has failed. After that, what has been read of it goes on."""
    unfinished = {story for one in tallies if one.failed_anew or one.left for story in one.unfinished}
    return [plan for plan in ranked if plan.windows and plan.story.id not in unfinished]


def run_shift(
    kb: KnowledgeBase,
    engine: Engine,
    topic: str,
    now: datetime,
    clock: Clock = time.monotonic,
    *,
    read_all: bool = False,
    following: Following | None = None,
) -> Run:
    """A shift that fails is recorded and returned as failed, and its notes stay unread."""
    agent = kb.settings.topic(topic).agent
    with kb.lock(f"shift-{topic}"), kb.db.kept_open(), checkpointer(kb, _SAVED) as saver:
        run = _begin(kb, saver, topic, agent, now)
        try:
            shift = Shift(kb, engine.of(kb.settings.agents[agent]), run, read_all, clock, following)
            graph, config = _graph(shift).compile(saver), thread(_name(run))
            config["max_concurrency"] = shift.engine.concurrency
            config["metadata"] = {"edition": EDITION}
            saved = saver.get_tuple(config)
            if not (resumes := saved and saved.metadata.get("edition") == EDITION and graph.get_state(config).next):
                saver.delete_thread(_name(run))
            graph.invoke(None if resumes else {"problems": []}, config, durability="sync")
        except RelayError as error:
            with kb.db.write() as session:
                runs.fail(session, run.id, str(error))
        _hand_over(kb, saver, run)
    relink(kb, now)
    approval.await_review(kb, topic)
    # The shift's work is saved. If the index cannot be written, the next search says why.
    # Shifts that end together take turns, or each would make the same vectors.
    with suppress(RelayError), kb.lock("catch-up"):
        index.catch_up(kb, engine.embedder, index.IN_A_SHIFT)
    with kb.db.read() as session:
        return runs.get(session, run.id)


def _begin(kb: KnowledgeBase, saver: SqliteSaver, topic: str, agent: str, now: datetime) -> Run:
    """Goes on with a shift that was killed a short while ago."""
    with kb.db.read() as session:
        previous = runs.last_begun(session, topic)
    if previous and previous.status != "running" and saver.get_tuple(thread(_name(previous))):
        _hand_over(kb, saver, previous)
    with kb.db.write() as session:
        timetables.record(session, kb.root, kb.settings, now)
        run = runs.unfinished(session, topic)
        if run and not run.at <= now <= run.at + GRACE:
            runs.fail(session, run.id, INTERRUPTED)
            saver.delete_thread(_name(run))
            run = None
        return run or runs.start(session, topic, agent, now)


def _hand_over(kb: KnowledgeBase, saver: SqliteSaver, run: Run) -> None:
    """The checkpoint goes last, so one that outlives its shift says that the brief may not be on disk."""
    export_briefs(kb, run.id)
    export_today(kb, run.at)
    forget_pages(kb, run)
    saver.delete_thread(_name(run))


def _name(run: Run) -> str:
    return f"reading-{run.id}"
