"""Setting up the sources, and fetching them. A form that is refused comes back as it was typed."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated
from urllib.parse import urlsplit

from fastapi import APIRouter, Form, UploadFile
from fastapi.responses import Response

from relaykb.operations.by_hand import fetch_now, flag_what_did_not_run
from relaykb.schemas.claims import digest
from relaykb.schemas.errors import UsageError
from relaykb.schemas.history import Stale
from relaykb.schemas.settings import Source
from relaykb.schemas.sources import SourceError
from relaykb.sources.opml import read_opml, write_opml
from relaykb.sources.web import Web
from relaykb.store import roster, sources
from relaykb.web.desk import Desk, Toast
from relaykb.web.errands import FETCH
from relaykb.web.forms import SourceForm
from relaykb.web.pages.relay import activity_of
from relaykb.web.visit import Missing, Text, Visit, Visiting

router = APIRouter()
PAGE = "/setup/sources"


@router.get(PAGE)
def list_sources(visit: Visiting) -> Response:
    return _list_page(visit, SourceForm.blank())


@router.post(PAGE)
def add_source(visit: Visiting, form: Annotated[SourceForm, Form()]) -> Response:
    try:
        roster.add_sources(visit.kb, [{"url": form.url} | form.changed_from(SourceForm.blank())])
    except UsageError as error:
        return _list_page(visit, form, [form.with_labels(error, visit.say)])
    added = visit.desk.kb.settings.source(form.url)
    visit.desk.errands.queue(FETCH, partial(_fetch, visit.desk, [added]))
    return visit.go(PAGE, Toast(visit.say("source_added", name=added.label)))


@router.post(f"{PAGE}/fetch")
def fetch(visit: Visiting, source: Annotated[Text, Form()] = "") -> Response:
    chosen = [_source(visit, source)] if source else visit.kb.settings.sources
    if not visit.desk.errands.start(FETCH, partial(_fetch, visit.desk, chosen)):
        raise Stale(visit.say("fetches_already"))
    return visit.go(PAGE)


@router.post(f"{PAGE}/import")
def import_opml(visit: Visiting, file: UploadFile, agent: Annotated[Text, Form()]) -> Response:
    try:
        feeds = read_opml(file.file.read())
        added, problems = roster.import_feeds(visit.kb, feeds, agent)
    except (SourceError, UsageError) as error:
        return _list_page(visit, SourceForm.blank(), [str(error)])
    done = visit.say("feeds_imported", n=added, known=len(feeds) - added - len(problems))
    if problems:
        faults = [done, visit.say("not_added"), *map(str, problems)]
        return _list_page(Visit(visit.request), SourceForm.blank(), faults)
    return visit.go(PAGE, Toast(done))


@router.get(f"{PAGE}.opml")
def export_opml(visit: Visiting) -> Response:
    headers = {"Content-Disposition": 'attachment; filename="sources.opml"'}
    return Response(write_opml(visit.kb.settings.sources), media_type="text/x-opml", headers=headers)


@router.get(PAGE + "/{key}")
def show_source(visit: Visiting, key: str) -> Response:
    return _form_page(visit, source := _source(visit, key), SourceForm.of(source))


@router.post(PAGE + "/{key}")
def edit_source(visit: Visiting, key: str, form: Annotated[SourceForm, Form()]) -> Response:
    visit.on_error(PAGE)
    if form.seen != (saved := SourceForm.of(source := _source(visit, key))).stamp:
        return _form_page(visit, source, form, visit.say("entry_changed"), 409)
    # Whoever may use the desk may not read the server's environment, so they cannot send a token of it elsewhere.
    if source.token_env and not f"{form.url}/".startswith("{}://{}/".format(*urlsplit(source.url))):
        return _form_page(visit, source, form, visit.say("token_stays", variable=source.token_env))
    try:
        roster.edit_source(visit.kb, source, form.changed_from(saved))
    except UsageError as error:
        return _form_page(visit, source, form, form.with_labels(error, visit.say))
    flag_what_did_not_run(visit.desk.kb, visit.now)
    return visit.go(PAGE, Toast(visit.say("settings_saved")))


@router.post(PAGE + "/{key}/remove")
def remove_source(visit: Visiting, key: str) -> Response:
    visit.on_error(PAGE)
    removed = roster.remove_source(visit.kb, _source(visit, key).url)
    flag_what_did_not_run(visit.desk.kb, visit.now)
    return visit.go(PAGE, Toast(visit.say("source_removed", name=removed.label)))


def _key_of(source: Source) -> str:
    """Its address may hold a secret, which must not end up in the browser's history."""
    return digest(source.url)[:12]


def _source(visit: Visit, key: str) -> Source:
    if not (found := [source for source in visit.kb.settings.sources if _key_of(source) == key]):
        raise Missing(visit.say("no_source"))
    return found[0]


def _fetch(desk: Desk, chosen: Sequence[Source]) -> None:
    with Web() as web:
        fetch_now(desk.kb, web, chosen, desk.clock())


def _list_page(visit: Visit, form: SourceForm, faults: Sequence[str] = ()) -> Response:
    activity = activity_of(visit)
    with visit.kb.db.read() as session:
        fared = [(one, _key_of(one), health) for one, health in sources.fared(session, visit.kb.settings)]
    fared.sort(key=lambda one: one[2].status != "failed")
    values = {"sources": fared, "form": form, "faults": faults, "activity": activity, "here": PAGE}
    return visit.page("setup-sources", 400 if faults else 200, **values)


def _form_page(visit: Visit, source: Source, form: SourceForm, fault: str = "", status: int = 400) -> Response:
    values = {"source": source, "address": f"{PAGE}/{_key_of(source)}", "seen": SourceForm.of(source).stamp}
    return visit.page("setup-source", status if fault else 200, form=form, fault=fault, **values)
