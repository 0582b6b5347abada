"""One shift: take in → link → rank → study each story → choose → write up each one chosen → propose."""

import time
from contextlib import suppress
from datetime import datetime
from functools import partial

from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.graph import START, StateGraph
from langgraph.types import Send

from relaykb.agents.coordinator.gaps import GRACE
from relaykb.agents.coordinator.roster import INTERRUPTED
from relaykb.agents.relay import choose
from relaykb.agents.relay.increments import Candidate
from relaykb.agents.relay.record import Work, record
from relaykb.agents.relay.shift import Clock, Shift
from relaykb.engines.base import Engine
from relaykb.graphs import approval, story
from relaykb.graphs.checkpoints import checkpointer, thread
from relaykb.recall import index
from relaykb.render.brief import render_brief
from relaykb.render.change import change_text
from relaykb.schemas.claims import Problem
from relaykb.schemas.errors import RelayError
from relaykb.schemas.knowledge import Increment
from relaykb.schemas.shifts import Run
from relaykb.schemas.stories import Ranked, Story
from relaykb.store import runs, timetables
from relaykb.store.base import KnowledgeBase
from relaykb.stories import intake
from relaykb.stories.reader import Tally, raise_if_unanswered
from relaykb.views.export import export_briefs, export_today, take_in_edits

_SAVED = (Problem, Story, Ranked, Tally, Candidate, Increment)
"""The classes of the state, and the only ones that a checkpoint may name."""


class ShiftState(story.Studied, story.Written, total=False):
    note_ids: list[int]
    ranked: list[Ranked]
    to_study: list[Ranked]
    muted: list[Story]
    strays: list[Ranked]
    chosen: list[Candidate]


def _graph(shift: Shift) -> StateGraph[ShiftState]:
    kb, engine, run = shift.kb, shift.engine, shift.run

    def take_in(state: ShiftState) -> ShiftState:
        take_in_edits(kb, run.topic)
        note_ids, problems = intake.gather(kb, run.topic, run.at)
        return {"note_ids": note_ids, "problems": problems}

    def link(state: ShiftState) -> ShiftState:
        return {"problems": intake.link_once(kb, engine, state["note_ids"], run.at)}

    def rank(state: ShiftState) -> ShiftState:
        ranked, muted, problems = shift.rank()
        ranked, to_study, strays = shift.plan(ranked, shift.competing(None))
        return {"ranked": ranked, "to_study": to_study, "muted": muted, "strays": strays, "problems": problems}

    def each_story(state: ShiftState) -> list[Send] | str:
        return [Send("study", {"plan": plan}) for plan in state["to_study"]] or "select"

    def select(state: ShiftState) -> ShiftState:
        tallies = [shift.read_strays(state["strays"])]
        raise_if_unanswered(state["tallies"] + tallies)
        return {"chosen": choose.choose(state["candidates"]), "tallies": tallies}

    def each_chosen(state: ShiftState) -> list[Send] | str:
        return [Send("write_up", {"candidate": candidate}) for candidate in state["chosen"]] or "propose"

    def propose(state: ShiftState) -> None:
        before = shift.relater.document
        proposed, skipped = shift.with_lead(*shift.in_turn(state["written"]))
        work = Work.model_validate({**state, "run": run, "proposed": proposed, "problems": state["problems"] + skipped})
        stand_ins = shift.reader.stand_ins([item for one in work.stories for item in one.items])
        with kb.db.write() as session:
            brief = record(kb, session, work, stand_ins, partial(change_text, settings=kb.settings), engine)
            markdown = render_brief(brief, before, kb.settings)
            runs.save_brief(session, run.id, run.at.astimezone(kb.settings.timezone), markdown, kb.root)

    graph = StateGraph(ShiftState).add_sequence([take_in, link, rank]).add_edge(START, "take_in")
    graph.add_node("study", story.studying(shift)).add_node(select)
    graph.add_node("write_up", story.writing(shift)).add_node(propose)
    graph.add_conditional_edges("rank", each_story, ["study", "select"]).add_edge("study", "select")
    return graph.add_conditional_edges("select", each_chosen, ["write_up", "propose"]).add_edge("write_up", "propose")


def run_shift(
    kb: KnowledgeBase,
    engine: Engine,
    topic: str,
    now: datetime,
    clock: Clock = time.monotonic,
    *,
    read_all: bool = False,
) -> Run:
    """A shift that fails is recorded and returned as failed, and its notes stay unread."""
    agent = kb.settings.topic(topic).agent
    with kb.lock(f"shift-{topic}"), kb.db.kept_open(), checkpointer(kb, _SAVED) as saver:
        run = _begin(kb, saver, topic, agent, now)
        try:
            shift = Shift(kb, engine.of(kb.settings.agents[agent]), run, read_all, clock)
            graph, config = _graph(shift).compile(saver), thread(_name(run))
            config["max_concurrency"] = shift.engine.concurrency
            if not (resumes := bool(graph.get_state(config).next)):
                saver.delete_thread(_name(run))
            graph.invoke(None if resumes else {"problems": []}, config, durability="sync")
        except RelayError as error:
            with kb.db.write() as session:
                runs.fail(session, run.id, str(error))
        _hand_over(kb, saver, run)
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
    saver.delete_thread(_name(run))


def _name(run: Run) -> str:
    return f"stories-{run.id}"
