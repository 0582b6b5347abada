"""What the agents ask, and what answers them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, Literal, Protocol, TypeVar

from pydantic import BaseModel

from relaykb.engines.meter import Meter, Usage
from relaykb.engines.profiles import Profile
from relaykb.schemas.settings import Agent

if TYPE_CHECKING:
    from relaykb.engines.embedding import Embedder
    from relaykb.prompts import Message

T = TypeVar("T")
RULES = "rules"
Advance = Callable[[int, int], None]
"""Told how much of a task is done, and how much there is (0 where unknown)."""


class Progress:
    """Hears how long work is going. This one says nothing."""

    @contextmanager
    def task(self, name: str, total: int = 0) -> Iterator[Advance]:
        yield lambda done, total: None

    def say(self, message: str) -> None:
        pass


def one_of(choices: Iterable[str | int]) -> Any:
    """The type of a field that the schema limits to these values."""
    return Literal[tuple(choices)]


class Question(ABC, Generic[T]):
    """One request: a prompt, a schema for the answer, and what code makes of that answer."""

    gains_by_thought = False
    """Whether the model may think first, where the settings allow it."""

    @abstractmethod
    def messages(self) -> list["Message"]: ...

    @abstractmethod
    def schema(self) -> type[BaseModel]: ...

    @abstractmethod
    def read(self, answer: dict[str, Any]) -> T:
        """Turns an answer that fits the schema into the result."""

    @abstractmethod
    def by_rules(self) -> T:
        """The result where there is no model. An engine with a model never calls it."""

    def max_tokens(self) -> int:
        return 300


@dataclass(frozen=True)
class Failure:
    """A question that got no usable answer. It is never the same as an answer of "nothing"."""

    reason: str


@dataclass(frozen=True)
class Odds:
    """That a sentence follows from a source, and that it cannot be true if the source is."""

    follows: float
    conflicts: float


class Checker(Protocol):
    def odds(self, pairs: Sequence[tuple[str, str]]) -> list[Odds] | None:
        """For each source and sentence. None if the checker cannot be had."""


class Engine(Protocol):
    usage: Usage
    meter: Meter
    profile: Profile
    embedder: "Embedder"
    checker: Checker | None
    concurrency: int

    def of(self, agent: Agent) -> "Engine":
        """The engine for an agent's shifts: this one, unless the agent names a model of its own."""

    @property
    def model(self) -> str:
        """The name to record on claims and in briefs."""

    def ask(self, task: str, questions: Sequence[Question[T]]) -> list[T | Failure]:
        """One result for each question, in order. Raises `EngineError` if the engine is down."""

    def turn(self) -> AbstractContextManager[object]:
        """Keeps one place at the server for what this thread asks, so that no other text takes it in between."""
