"""The coordinator's run: gather → relate → the detectors side by side → record → propose → report."""

import operator
from collections.abc import Callable
from datetime import datetime
from functools import partial
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph

from relaykb.agents.cards.index import index_notes
from relaykb.agents.coordinator import check, roster
from relaykb.agents.coordinator.restating import restate
from relaykb.engines.base import Engine
from relaykb.engines.rules import RulesEngine
from relaykb.graphs import approval
from relaykb.render.change import change_text
from relaykb.render.report import render_report
from relaykb.schemas.claims import Problem
from relaykb.schemas.flags import Flag
from relaykb.schemas.shifts import Report
from relaykb.store import flags, reports
from relaykb.store.base import KnowledgeBase
from relaykb.stories.arrivals import store_notes
from relaykb.views.export import export_cards, export_report, export_today, with_hand_edits
from relaykb.views.relinking import relink


class CheckState(TypedDict, total=False):
    batch: check.Batch
    found: Annotated[list[Flag], operator.add]
    problems: Annotated[list[Problem], operator.add]
    moved: dict[str, dict[int, str]]
    report: Report


def coordinate(kb: KnowledgeBase, engine: Engine, now: datetime) -> Report:
    """It needs no checkpoints: the model's verdicts are stored as they come, and the rest is quick."""

    def gather(state: CheckState) -> CheckState:
        with_hand_edits(kb)
        problems = store_notes(kb, now) + check.unread(kb, now)
        relink(kb, now)
        index_notes(kb, now)
        return {"batch": check.new_batch(kb, now, engine.embedder), "problems": problems}

    def relate(state: CheckState) -> CheckState:
        return {"problems": check.relate_the_rest(kb, engine, state["batch"])}

    def record(state: CheckState) -> None:
        check.record(kb, state["batch"], state["found"])

    def propose(state: CheckState) -> CheckState:
        text = partial(change_text, settings=kb.settings)
        moved, problems = check.propose(kb, now, text), list[Problem]()
        for topic in kb.settings.topics if engine.profile.in_full else ():
            restated, failed = restate(kb, engine, topic, now, text)
            moved |= {topic: moved.get(topic, {}) | restated} if restated else {}
            problems += failed
        for topic in moved:
            approval.await_review(kb, topic)
        return {"moved": moved, "problems": problems}

    def report(state: CheckState) -> CheckState:
        with kb.db.write() as session:
            written = Report(
                at=now,
                flags=flags.open_flags(session),
                closed=flags.closed_flags(session, after=reports.last_before(session, now)),
                work=roster.work_by_day(roster.read(kb, session, now)),
                moved=state["moved"],
                problems=state["problems"],
            )
            markdown = render_report(written, kb.settings)
            path = reports.save(session, now.astimezone(kb.settings.timezone), markdown)
        export_report(kb, path, markdown)
        export_cards(kb, now)
        export_today(kb, now)
        return {"report": written.model_copy(update={"path": path})}

    def node(detector: check.Detector) -> Callable[..., CheckState]:
        return lambda state: {"found": check.detect(kb, detector, state["batch"])}

    graph = StateGraph(CheckState).add_sequence([gather, relate]).add_sequence([record, propose, report])
    for detector in check.DETECTORS:
        graph.add_node(detector.__name__, node(detector)).add_edge("relate", detector.__name__)
    graph.add_edge(START, "gather").add_edge([detector.__name__ for detector in check.DETECTORS], "record")
    with kb.lock("check"), kb.db.kept_open():
        result: Report = graph.compile().invoke({"found": [], "problems": []})["report"]
    return result


def run_check(kb: KnowledgeBase, now: datetime, engine: Engine | None = None) -> list[Flag]:
    """The flags that are open afterwards."""
    return coordinate(kb, engine or RulesEngine(), now).flags
