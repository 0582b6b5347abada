"""One request: who asks, in which language, and how to answer."""

import tomllib
from importlib.resources import files
from typing import Annotated, Any
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit

from fastapi import Depends, Request
from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment, PackageLoader, StrictUndefined
from pydantic import AfterValidator, Field, StringConstraints

from relaykb.agents.coordinator.causes import in_words
from relaykb.agents.coordinator.unsettled import count_unsettled
from relaykb.render import change
from relaykb.render.page import Words, fill
from relaykb.schemas.errors import UsageError
from relaykb.schemas.knowledge import Document
from relaykb.store import patches, versions
from relaykb.store.base import KnowledgeBase
from relaykb.text.identifiers import link_to
from relaykb.text.markup import printable
from relaykb.text.showing import shown
from relaykb.views.points import is_told_by_its_claims, points_of, repeats_headline
from relaykb.web import links, markdown
from relaykb.web.desk import Desk, Toast
from relaykb.web.guard import address_of, is_signed_in, local

LARGEST_NUMBER = 2**31
Number = Annotated[int, Field(ge=0, le=LARGEST_NUMBER)]
Text = Annotated[str, StringConstraints(strip_whitespace=True, max_length=500), AfterValidator(printable)]

PHRASES = {
    name: forms
    for file in files(__package__).joinpath("words").iterdir()
    for name, forms in tomllib.loads(file.read_text(encoding="utf-8")).items()
}
"""As [English, Chinese], in one file for each area. "one|many" is chosen by {n}."""
_TEMPLATES = Environment(
    loader=PackageLoader("relaykb.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.globals.update(links=links, change_words=change, in_words=in_words, link_to=link_to)
_TEMPLATES.globals.update({one.__name__: one for one in (is_told_by_its_claims, points_of, repeats_headline)})
_TEMPLATES.filters.update(shown=shown, diff_blocks=markdown.diff_blocks)


class Missing(UsageError):
    """The address names something that the knowledge base does not have."""


class Visit:
    def __init__(self, request: Request) -> None:
        self.request = request
        self.desk: Desk = request.app.state.desk
        self.kb: KnowledgeBase = self.desk.kb
        self.now = self.desk.clock()
        self.is_signed_in = is_signed_in(request, self.desk.sign_ins)
        self.who = name_from(self._preference("name")) or self.desk.who
        chosen = self._preference("language")
        self.language = chosen if chosen in ("en", "zh") else self.kb.settings.language
        self.own_settings = self.kb.settings.model_copy(update={"language": self.language})
        """In the visitor's language, for what is rendered and not stored."""
        self.words = Words(self.own_settings)

    def say(self, phrase: str, /, **values: object) -> str:
        return fill(PHRASES[phrase], self.language, values)

    def topic(self, name: str) -> str:
        if name not in self.kb.settings.topics:
            raise Missing(self.say("no_topic", name=name))
        return name

    def title_of(self, topic: str) -> str:
        """A patch can outlast its topic's entry in the settings."""
        found = self.kb.settings.topics.get(topic)
        return found.title if found else topic

    def documents(self) -> dict[str, Document]:
        with self.kb.db.read() as session:
            return {topic: versions.document(session, topic) for topic in self.kb.settings.topics}

    def page(self, template: str, status: int = 200, /, **values: Any) -> HTMLResponse:
        with self.kb.db.read() as session:
            counts = {
                "review": patches.count_waiting(session),
                "flags": count_unsettled(session, self.kb.settings.topics),
            }
        return self.plain_page(template, status, counts=counts, settings_fault=self.desk.settings_fault, **values)

    def plain_page(self, template: str, status: int = 200, /, **values: Any) -> HTMLResponse:
        """Tells nothing of the base, and does not need its database."""
        theme, done = self._preference("theme"), self.request.query_params.get("done", "")
        shared = {
            "visit": self,
            "t": self.say,
            "w": self.words,
            "here": _with_notice(address_of(self.request), None),
            "theme": theme if theme in ("light", "dark") else "auto",
            "notice": self.desk.notices.get(done) if self.is_signed_in else None,
            "counts": {},
            "settings_fault": "",
        }
        return HTMLResponse(printable(_TEMPLATES.get_template(f"{template}.html").render(shared | values)), status)

    def go(self, address: str, notice: Toast | None = None) -> RedirectResponse:
        return RedirectResponse(_with_notice(local(address), self.desk.keep(notice) if notice else None), 303)

    def on_error(self, back: str) -> None:
        """Where the error page leads back to, if it comes to that."""
        self.request.state.back = local(back)

    def _preference(self, name: str) -> str:
        return unquote(self.request.cookies.get(f"relaykb_{name}", ""))


Visiting = Annotated[Visit, Depends(Visit)]


def name_from(text: str) -> str:
    """Nobody decides under the coordinator's name."""
    name = " ".join(printable(text).split())[:60]
    return "" if name == patches.COORDINATOR else name


def _with_notice(address: str, key: str | None) -> str:
    parts = urlsplit(address)
    query = [pair for pair in parse_qsl(parts.query) if pair[0] != "done"] + ([("done", key)] if key else [])
    return parts._replace(query=urlencode(query)).geturl()
