"""The knowledge files: their text, the evidence for each line, their history and their subjects."""

from dataclasses import dataclass
from io import StringIO
from typing import Annotated

from fastapi import APIRouter, Form
from fastapi.responses import Response

from relaykb.operations.history import blame, compare, revert
from relaykb.render.interchange import write_tables
from relaykb.schemas.knowledge import Document
from relaykb.store import versions
from relaykb.text.names import name_key
from relaykb.views.export import knowledge_markdown
from relaykb.views.hand_edits import quoted_in
from relaykb.web import links, markdown
from relaykb.web.desk import Toast
from relaykb.web.excerpts import excerpts
from relaykb.web.visit import Missing, Number, Text, Visit, Visiting

router = APIRouter()


@dataclass(frozen=True)
class Version:
    number: int
    markdown: str
    latest: Document


def _with_a_file(visit: Visit, topic: str) -> str:
    """A removed topic keeps its file, and answers and decisions go on leading to it."""
    with visit.kb.db.read() as session:
        return visit.topic(topic) if versions.markdown(session, topic) is None else topic


def version_of(visit: Visit, topic: str, number: int | None = None) -> Version:
    # This comes first, since it may take in a hand edit as a new version.
    text = knowledge_markdown(visit.kb, _with_a_file(visit, topic))
    with visit.kb.db.read() as session:
        latest = versions.document(session, topic)
        number = latest.version if number is None else number
        stored = versions.markdown(session, topic, number)
    if stored is None and number != latest.version:
        raise Missing(visit.say("no_version", topic=topic, version=number))
    return Version(number, text if stored is None else stored, latest)


@router.get("/knowledge")
def topics(visit: Visiting) -> Response:
    return visit.page("topics", documents=visit.documents())


@router.get("/knowledge/{topic}")
def file(visit: Visiting, topic: str, version: Number | None = None) -> Response:
    shown = version_of(visit, topic, version)

    def evidence_at(first: int, last: int) -> str:
        return links.to_topic(topic, "/lines", version=shown.number, first=first, last=last)

    subjects = {name_key(name) for claim in shown.latest.claims().values() for name in claim.subjects}
    quotes = {number: quote for number, _, quote in reversed(list(quoted_in(shown.markdown, shown.latest)))}
    text = markdown.render(shown.markdown, markdown.KNOWLEDGE, evidence_at if shown.number else None, subjects, quotes)
    return visit.page("file", topic=topic, shown=shown, text=text)


@router.get("/knowledge/{topic}/tables.csv")
def tables(visit: Visiting, topic: str) -> Response:
    write_tables([version_of(visit, topic).latest], visit.kb.settings, written := StringIO(newline=""))
    return Response(written.getvalue(), media_type="text/csv")


@router.get("/knowledge/{topic}/lines")
def lines(visit: Visiting, topic: str, version: Number, first: Number, last: Number) -> Response:
    version_of(visit, topic, version)
    if not (found := [one for one in blame(visit.kb, topic, version) if first <= one.line <= last]):
        raise Missing(visit.say("no_line", line=first))
    claims = {claim.id: claim for one in found for claim in one.claims}.values()
    with visit.kb.db.read() as session:
        quotes = excerpts(session, claims)
    editions = {one.version: one for one in found if one.text.strip()}.values()
    approvals = {claim: approval for one in found for claim, approval in one.approvals.items()}
    if {approval.version for approval in approvals.values()} | {one.version for one in editions} == {found[0].version}:
        approvals = {}  # The line's own version says it all.
    subjects = dict.fromkeys(claim.subject for claim in claims)
    place = {"topic": topic, "version": version, "first": first}
    return visit.page("lines", editions=editions, quotes=quotes, approvals=approvals, subjects=subjects, **place)


@router.get("/knowledge/{topic}/history")
def history(visit: Visiting, topic: str, old: Number | None = None, new: Number | None = None) -> Response:
    shown = version_of(visit, topic, new)
    if old:
        version_of(visit, topic, old)
    old = max(shown.number - 1, 0) if old is None else old
    diff = compare(visit.kb, topic, old, shown.number) if shown.number else []
    return visit.page("history", topic=topic, document=shown.latest, old=old, new=shown.number, diff=diff)


@router.post("/knowledge/{topic}/revert")
def revert_to(
    visit: Visiting,
    topic: str,
    to: Annotated[Number, Form()],
    latest: Annotated[Number, Form()],
    reason: Annotated[Text, Form()] = "",
) -> Response:
    visit.on_error(back := links.to_topic(_with_a_file(visit, topic), "/history"))
    version = revert(visit.kb, topic, to, visit.who, visit.now, reason or None, latest)
    return visit.go(back, Toast(visit.say("reverted", version=version, to=to)))
