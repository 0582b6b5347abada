"""Briefs, reports, cards, the queue and notes. All come from the database, and none from a path on disk."""

from typing import Annotated

from fastapi import APIRouter, Form
from fastapi.responses import Response

from relaykb.agents.cards import queue
from relaykb.operations.forgetting import forget
from relaykb.render.card import render_card
from relaykb.render.queue import render_queue
from relaykb.store import cards, desk, runs
from relaykb.web import links, markdown
from relaykb.web.visit import Missing, Number, Visit, Visiting

router = APIRouter()
LISTED = 100


@router.get("/briefs")
def briefs(visit: Visiting) -> Response:
    with visit.kb.db.read() as session:
        found = [run for topic in visit.kb.settings.topics for run in runs.latest(session, topic) if run.brief_path]
        reports = list(desk.latest_reports(session, LISTED))
    return visit.page("briefs", runs=sorted(found, key=lambda run: run.at, reverse=True)[:LISTED], reports=reports)


@router.get("/briefs/{name}")
def brief(visit: Visiting, name: str) -> Response:
    return _stored(visit, "organized/briefs", name)


@router.get("/coordination/{name}")
def report(visit: Visiting, name: str) -> Response:
    return _stored(visit, "organized/coordination", name)


@router.get("/cards")
def list_cards(visit: Visiting, skip: Number = 0) -> Response:
    with visit.kb.db.read() as session:
        left = cards.numbered(session)[::-1][skip:]
    return visit.page("cards", cards=left[:LISTED], older=skip + LISTED if len(left) > LISTED else None)


@router.get("/cards/{number}")
def card(visit: Visiting, number: Number) -> Response:
    with visit.kb.db.read() as session:
        if not (found := cards.get(session, number)):
            raise Missing(visit.say("no_card", number=number))
        text = render_card(cards.viewed(session, [found])[0], visit.own_settings)
    return visit.page("document", text=markdown.render(text, "organized/paper_cards"), shelf="cards")


@router.get("/queue")
def work_queue(visit: Visiting) -> Response:
    with visit.kb.db.read() as session:
        text = render_queue(queue.read(session, visit.now), visit.own_settings)
    return visit.page("document", text=markdown.render(text, "organized/queue"), shelf="queue")


@router.get("/notes/{path:path}")
def note(visit: Visiting, path: str, revision: str | None = None, start: Number = 0, end: Number = 0) -> Response:
    with visit.kb.db.read() as session:
        found, latest = desk.note(session, path, revision), desk.note(session, path)
    if not found:
        raise Missing(visit.say("no_note", path=path))
    return visit.page("note", note=found, start=start, end=max(start, end), is_latest=found == latest)


@router.post("/forget")
def forget_note(visit: Visiting, path: Annotated[str, Form()]) -> Response:
    visit.on_error(links.to_file(path) or "/")
    forgotten = forget(visit.kb, path, visit.now)
    visit.desk.notices.clear()
    return visit.page("forget", lines=map(visit.words.message, forgotten.lines), here="/", shelf="")


def _stored(visit: Visit, folder: str, name: str) -> Response:
    with visit.kb.db.read() as session:
        if not (text := desk.brief_or_report(session, f"{folder}/{name}.md")):
            raise Missing(visit.say("no_page"))
    return visit.page("document", text=markdown.render(text, folder), shelf="briefs")
