"""Giving the base something to read: a link, files, or text. A form that is refused comes back as it was typed."""

from collections.abc import Sequence
from typing import Annotated

from fastapi import APIRouter, Depends, Form, Request, UploadFile
from fastapi.responses import Response
from pydantic import BaseModel

from relaykb.agents.collect.adding import add
from relaykb.operations.dropping import drop_file, drop_text
from relaykb.schemas.errors import UsageError
from relaykb.schemas.sources import SourceError
from relaykb.sources.web import Web
from relaykb.store import desk
from relaykb.stories.arrivals import store_notes
from relaykb.web.desk import Toast
from relaykb.web.forms import Written
from relaykb.web.guard import LARGEST_UPLOAD
from relaykb.web.pages.relay import activity_of
from relaykb.web.visit import Text, Visit, Visiting

router = APIRouter()
PAGE = "/setup/inbox"
LISTED, MOST_FILES = 20, 100
Agent = Annotated[Text, Form()]


@router.get(PAGE)
def inbox(visit: Visiting) -> Response:
    return _page(visit)


@router.post(f"{PAGE}/link")
def add_link(
    visit: Visiting, agent: Agent, url: Annotated[Written, Form()] = "", allow_private: Annotated[bool, Form()] = False
) -> Response:
    try:
        with Web() as web:
            path = add(visit.kb, web, _web_address(visit, url), agent, visit.now, allow_private=allow_private)
    except (SourceError, UsageError) as error:
        return _page(visit, [str(error)], agent=agent, url=url)
    return visit.go(PAGE, Toast(_added(visit, [path])))


@router.post(f"{PAGE}/files")
def add_files(visit: Visiting, agent: Agent, files: list[UploadFile]) -> Response:
    """One that cannot be read stops no other."""
    if len(files) > MOST_FILES:
        return _page(visit, [visit.say("too_many_files", n=MOST_FILES)], agent=agent)
    paths, faults = [], []
    for file in files:
        try:
            paths.append(drop_file(visit.kb, agent, file.filename or "", file.file.read(), visit.now))
        except UsageError as error:
            faults.append(str(error))
    if faults:
        return _page(visit, [_added(visit, paths), visit.say("not_added"), *faults], agent=agent)
    return visit.go(PAGE, Toast(_added(visit, paths)))


class Pasted(BaseModel):
    agent: Text
    text: str = ""
    link: Written = ""


async def _pasted(request: Request) -> Pasted:
    """FastAPI would refuse a field of over 1 MB unread, and so could not give it back."""
    return Pasted.model_validate(dict(await request.form(max_part_size=LARGEST_UPLOAD)))


@router.post(f"{PAGE}/text")
def add_text(visit: Visiting, pasted: Annotated[Pasted, Depends(_pasted)]) -> Response:
    agent, text, link = pasted.agent, pasted.text, pasted.link
    visit.on_error(PAGE)
    try:
        if not text.strip():
            raise UsageError(visit.say("no_text"))
        path = drop_text(visit.kb, agent, text, link and _web_address(visit, link), visit.now)
    except UsageError as error:
        return _page(visit, [str(error)], agent=agent, text=text, link=link)
    return visit.go(PAGE, Toast(_added(visit, [path])))


def _web_address(visit: Visit, given: str) -> str:
    """The command also takes a path on the server, which no visitor may name."""
    if not given.lower().startswith(("http://", "https://")):
        raise UsageError(visit.say("no_web_address"))
    return given


def _added(visit: Visit, paths: Sequence[str | None]) -> str:
    new, known = sum(map(bool, paths)), paths.count(None)
    return " ".join(visit.say(phrase, n=n) for phrase, n in (("notes_added", new), ("notes_known", known)) if n)


def _page(visit: Visit, faults: Sequence[str] = (), **typed: str) -> Response:
    activity, not_read = activity_of(visit), store_notes(visit.kb, visit.now)
    with visit.kb.db.read() as session:
        latest = desk.latest_notes(session, LISTED)
    values = {"notes": latest, "typed": typed, "faults": faults, "activity": activity, "largest": LARGEST_UPLOAD}
    return visit.page("setup-inbox", 400 if faults else 200, here=PAGE, not_read=not_read, **values)
