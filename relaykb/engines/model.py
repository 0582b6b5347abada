"""The engine that asks a model: concurrently, and never the same thing twice."""

import json
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import contextmanager
from functools import cached_property, partial
from time import sleep
from typing import TYPE_CHECKING, Protocol

from pydantic import BaseModel

from relaykb.engines.base import Checker, Engine, Failure, Progress, Question, T
from relaykb.engines.embedding import Embedder, WordEmbedder
from relaykb.engines.endpoint import Endpoint
from relaykb.engines.meter import Meter, Usage
from relaykb.engines.profiles import Profile
from relaykb.prompts import Message
from relaykb.schemas.claims import digest
from relaykb.schemas.errors import EngineBusy, EngineError
from relaykb.schemas.settings import Agent
from relaykb.store.answers import AnswerCache

if TYPE_CHECKING:
    from relaykb.engines.client import Client

BUSY_PAUSES = (1, 4, 12)
LONGEST_WAIT = 600
"""In seconds, for one request, where the server says when to come back."""


class Server(Protocol):
    may_think: bool

    @property
    def concurrency(self) -> int: ...

    @property
    def profile(self) -> Profile: ...

    @property
    def model(self) -> str: ...

    @property
    def identity(self) -> str:
        """What, besides the prompt, decides an answer."""

    def connect(self) -> Endpoint:
        """Returns once the server can answer, having started it if need be."""

    def recover(self) -> bool:
        """After a lost request: waits for the server to come back, if anything will bring it back."""


class ModelEngine:
    def __init__(self, server: Server, cache: AnswerCache, progress: Progress) -> None:
        self.usage, self.concurrency, self.profile = Usage(), server.concurrency, server.profile
        self.meter = Meter()
        self.embedder: Embedder = WordEmbedder()
        self.checker: Checker | None = None
        self.of_agents: Callable[[Agent], Engine | None] = lambda agent: None
        self._server, self._cache, self._progress = server, cache, progress
        self._turns, self._thread = threading.Semaphore(server.concurrency), threading.local()
        self._lock = threading.Lock()
        # Both last as long as this engine, one command, so that eleven shifts do not wait for the same failure in turn.
        self._failures: dict[str, Failure] = {}
        self._outage: EngineError | None = None

    @property
    def model(self) -> str:
        with self._lock:
            return self._server.model

    def of(self, agent: Agent) -> Engine:
        with self._lock:
            return self.of_agents(agent) or self

    def ask(self, task: str, questions: Sequence[Question[T]]) -> list[T | Failure]:
        if not questions:
            return []
        with self._lock:
            identity = self._server.identity
        thinks = self._server.may_think
        requests = [(q.messages(), q.schema(), q.max_tokens(), thinks and q.gains_by_thought) for q in questions]
        keys = [
            digest(identity, messages, schema.model_json_schema(), *["thinking"] * thinking)
            for messages, schema, _, thinking in requests
        ]
        known = {key: self._failures.get(key) or self._cache.get(key) for key in keys}
        missing = {key: request for key, request in zip(keys, requests, strict=True) if known[key] is None}
        with self._lock:
            self.usage.remembered += sum(isinstance(answer, str) for answer in known.values())
        if missing:
            client, turns = self.connect(), getattr(self._thread, "turn", self._turns)
            with (
                self._progress.task(task, len(missing)) as advance,
                ThreadPoolExecutor(self._server.concurrency) as pool,
            ):
                answer_to = partial(self._answer, task, client, turns)
                futures = {pool.submit(answer_to, key, *asked): key for key, asked in missing.items()}
                try:
                    for done, future in enumerate(as_completed(futures), 1):
                        known[futures[future]] = future.result()
                        advance(done, len(missing))
                        if minutes := self.meter.minutes_to_tell():
                            self._progress.say(f"About {minutes} min left.")
                finally:
                    pool.shutdown(cancel_futures=True)
        return [
            answer if isinstance(answer := known[key], Failure) else question.read(json.loads(answer or ""))
            for key, question in zip(keys, questions, strict=True)
        ]

    @contextmanager
    def turn(self) -> Iterator[None]:
        with self._turns:
            self._thread.turn = threading.Semaphore()
            try:
                yield
            finally:
                del self._thread.turn

    def connect(self) -> "Client":
        """Starts the server now, rather than at the first question that needs it."""
        with self._lock:
            if self._outage:
                raise self._outage
            try:
                return self._client
            except EngineError as error:
                self._outage = error
                raise

    @cached_property
    def _client(self) -> "Client":
        endpoint = self._server.connect()
        # litellm takes seconds to import, which a shift with nothing to ask should not pay.
        from relaykb.engines.client import Client

        return Client(endpoint)

    def _answer(
        self,
        task: str,
        client: "Client",
        turns: threading.Semaphore,
        key: str,
        messages: list[Message],
        schema: type[BaseModel],
        room: int,
        thinking: bool,
    ) -> str | Failure:
        with turns, self.meter.request(task) as spent:
            if self._outage:
                raise self._outage
            try:
                answer = self._patiently(lambda: client.answer(messages, schema, room, thinking=thinking, spent=spent))
            except EngineError as error:
                self._outage = error
                raise
            finally:
                with self._lock:
                    self.usage.add(spent)
        if isinstance(answer, Failure):
            self._failures[key] = answer
            return answer
        stored = answer.model_dump_json(by_alias=True)
        self._cache.put(key, stored)
        return stored

    def _patiently(self, request: Callable[[], BaseModel | Failure]) -> BaseModel | Failure:
        pauses, waited = iter(BUSY_PAUSES), 0.0
        while True:
            try:
                return request()
            except EngineBusy as busy:
                pause = next(pauses, None) if busy.seconds is None else max(1, busy.seconds)
                if pause is None or (waited := waited + pause) > LONGEST_WAIT:
                    raise
                sleep(pause)
            except EngineError:
                if not self._server.recover():
                    raise
                return request()
