"""Helpers that tests share. The scripted model, which the `model` fixture gives, is in `tests/scripted.py`."""

import json
import math
import threading
from datetime import UTC, datetime
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from relaykb.agents.collect.fetch import fetch
from relaykb.agents.coordinator import settle
from relaykb.engines.base import Odds
from relaykb.engines.embedding import WordEmbedder
from relaykb.engines.rules import RulesEngine
from relaykb.graphs.approval import submit
from relaykb.graphs.check import run_check
from relaykb.graphs.shift import run_shift
from relaykb.ledger import decide
from relaykb.ledger.verify import verify
from relaykb.render.change import change_text
from relaykb.schemas.changes import Request
from relaykb.schemas.claims import Note
from relaykb.sources.web import Web
from relaykb.store import patches, stories
from relaykb.store.base import KnowledgeBase
from relaykb.store.roster import add_sources
from relaykb.stories.extract import extract
from relaykb.views.export import knowledge_markdown


def day(number, hour=18, minute=40):
    return datetime(2026, 5, number, hour, minute, tzinfo=UTC)


def note(text, path="a.md", on=1):
    return Note.of(path, text, day(on), "jay")


def claims_of(text, path="a.md", on=1, engine=None):
    return extract([note(text, path, on)], engine or RulesEngine())[0].claims


def claim(text, path="a.md", on=1):
    return claims_of(text, path, on)[0]


def problems(root):
    with KnowledgeBase(root).db.read() as session:
        return list(verify(session))


class Relay:
    """A knowledge base with one topic, driven as a user would drive it."""

    def __init__(self, kb):
        self.kb = kb

    def drop(self, on, text, name="note", agent="jay", url=None):
        path = self.kb.root / "inbox" / agent / f"2026-05-{on:02}-{name}.md"
        path.write_text((f"---\nurl: {url}\n---\n" if url else "") + text + "\n", encoding="utf-8")
        return path

    def shift(self, on, engine=None, topic="general", **time):
        return run_shift(self.kb, engine or RulesEngine(), topic, day(on, **time))

    def check(self, on, kind=None, engine=None, hour=22):
        return [flag for flag in run_check(self.kb, day(on, hour), engine) if kind in (None, flag.kind)]

    def dismiss(self, flag):
        text = partial(change_text, settings=self.kb.settings)
        settle.dismiss(self.kb, [flag.id], "ana", "looked at it", day(3), text)

    def configure(self, old, new):
        path = self.kb.root / "relaykb.toml"
        path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
        self.kb = KnowledgeBase(self.kb.root)

    def append(self, toml):
        path = self.kb.root / "relaykb.toml"
        path.write_text(f"{path.read_text(encoding='utf-8')}\n{toml}\n", encoding="utf-8")
        self.kb = KnowledgeBase(self.kb.root)

    def subscribe(self, url, **options):
        add_sources(self.kb, [{"url": url, "agent": "jay", "allow_private": True, **options}])
        self.kb = KnowledgeBase(self.kb.root)

    def fetch(self, on, *time, only_due=False, web=None):
        with web or Web() as used:
            return list(fetch(self.kb, used, None if only_due else self.kb.settings.sources, day(on, *time)))

    def notes(self, pattern="**/*.md"):
        return [path.read_text(encoding="utf-8") for path in sorted((self.kb.root / "inbox").glob(f"*/{pattern}"))]

    def brief(self, run):
        return (self.kb.root / run.brief_path).read_text(encoding="utf-8")

    def changes(self):
        with self.kb.db.read() as session:
            return [change for patch in patches.pending(session) for change in patch.changes]

    def subjects(self):
        return [change.action.subject for change in self.changes()]

    def stories(self):
        with self.kb.db.read() as session:
            return stories.where(session)

    def look(self):
        return decide.show(self.kb, "ana")[0]

    def decide(self, patch, verdict="approved", at=None, **options):
        request = Request(patch=patch.id, verdict=verdict, who="ana", at=at or day(28), **options)
        return submit(self.kb, decide.complete(self.kb, request))

    def approve(self, **options):
        return self.decide(self.look(), **options)

    def reject(self, **options):
        return self.decide(self.look(), "rejected", reason="unverified", **options)

    def file(self, version=None, topic="general"):
        return knowledge_markdown(self.kb, topic, version)


def completion(content, finish_reason="stop", **message):
    choice = {
        "index": 0,
        "finish_reason": finish_reason,
        "message": {"role": "assistant", "content": content, **message},
    }
    usage = {"prompt_tokens": 10, "completion_tokens": 2, "total_tokens": 12}
    return 200, {
        "id": "x",
        "object": "chat.completion",
        "created": 0,
        "model": "m",
        "choices": [choice],
        "usage": usage,
    }


class MockServer:
    """An HTTP server on loopback. `reply` maps a request's JSON, or a GET's path, to a status, a body and any headers.

    It lists no models, unless `pages` has a body for that path.
    """

    def __init__(self):
        self.requests, self.headers, self.pages = [], [], {}
        self.reply = None
        mock = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                mock.requests.append(request)
                self._send(*mock.reply(request))

            def do_GET(self):
                if self.path in mock.pages:
                    self._send(200, mock.pages[self.path])
                elif self.path.endswith(("/models", "/")):
                    self._send(404, {})
                else:
                    self._send(*mock.reply(self.path))

            def _send(self, status, body, headers=None):
                mock.headers.append(self.headers)
                data = body if isinstance(body, bytes) else json.dumps(body).encode()
                self.send_response_only(status)
                for name, value in {"Content-Type": "application/json", **(headers or {})}.items():
                    self.send_header(name, value)
                self.send_header("Content-Length", str(len(data)))
                self.end_headers()
                self.wfile.write(data)

            def log_message(self, *arguments):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()


class ScriptedEngine(RulesEngine):
    """Answers one kind of question as told, through that question's own schema, and all others by rules."""

    model = "scripted"

    def __init__(self, kind, answer):
        self.kind, self.answer = kind, answer

    def ask(self, task, questions):
        return [self._one(question) for question in questions]

    def _one(self, question):
        if not isinstance(question, self.kind):
            return question.by_rules()
        checked = question.schema().model_validate(self.answer)
        return question.read(checked.model_dump(mode="json", by_alias=True))


class FixedOdds:
    """A checker that gives every pair the same odds, and keeps what it was shown."""

    def __init__(self, follows=0.0, conflicts=0.0):
        self.fixed, self.shown = Odds(follows, conflicts), []

    def odds(self, pairs):
        self.shown += pairs
        return [self.fixed] * len(pairs)


def checked_by(checker, engine=None):
    engine = engine or RulesEngine()
    engine.checker = checker
    return engine


class Counting(RulesEngine):
    def __init__(self):
        self.asked, self.questions = [], []

    def ask(self, task, questions):
        self.asked += [task] * len(questions)
        self.questions += questions
        return super().ask(task, questions)


class Angles(WordEmbedder):
    """Puts a text that holds one of these words at its angle on a circle, and any other text apart from them all."""

    def __init__(self, degrees):
        self.degrees = degrees

    def embed(self, texts):
        vectors = super().embed(texts)
        for vector, text in zip(vectors, texts, strict=True):
            if angles := [math.radians(angle) for word, angle in self.degrees.items() if word in text]:
                vector[:] = 0
                vector[:2] = math.cos(angles[0]), math.sin(angles[0])
        return vectors
