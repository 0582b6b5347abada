"""What `relaykb.toml` may hold."""

import os
import re
from collections import Counter
from datetime import time, timedelta
from typing import Annotated, Literal, Self
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from relaykb.schemas.errors import UsageError
from relaykb.schemas.keys import place_of, without_private_parts
from relaykb.schemas.timetable import Timetable

Language = Literal["en", "zh"]
EngineKind = Literal["auto", "sglang", "cpu", "external", "rules"]
KvCache = Literal["auto", "fp8"]
Catalogue = Literal["arxiv", "openalex", "semantic-scholar"]
# Agents and topics name files and folders.
Slug = Annotated[str, Field(pattern=r"^\w[\w-]{0,59}$")]


_MINUTES = {"m": 1, "h": 60, "d": 24 * 60, "w": 7 * 24 * 60}


def _period(value: object) -> timedelta:
    units = "m|mins?|minutes?|h|hours?|d|days?|w|weeks?"
    if not (found := re.fullmatch(rf"([1-9]\d{{0,3}})? ?({units})", str(value).strip().lower())):
        raise ValueError('write a period as "30m", "12h", "1d" or "2 weeks"')
    return timedelta(minutes=int(found[1] or 1) * _MINUTES[found[2][0]])


def _web_address(url: str) -> str:
    parts = urlsplit(url := url.strip())
    if parts.scheme not in ("http", "https") or not parts.hostname or re.search(r"\s", url):
        raise ValueError("give an address that starts with http:// or https://, and has no spaces")
    if parts.username is not None:
        raise ValueError("an address may hold no login; name a variable of the environment in token_env instead")
    return url


def origin_of(url: str) -> tuple[str, str | None, int]:
    """What makes two addresses those of one server."""
    parts = urlsplit(url)
    return parts.scheme, parts.hostname, parts.port or (443 if parts.scheme == "https" else 80)


def _server_address(url: str) -> str:
    if not (re.fullmatch(r"https?://\S+", url) and origin_of(url)[1]):
        raise ValueError("give an address that starts with http:// or https://, and has no spaces")
    return url


Period = Annotated[timedelta, BeforeValidator(_period)]
WebAddress = Annotated[str, AfterValidator(_web_address)]
ServerAddress = Annotated[str, AfterValidator(_server_address)]
KeyVariable = Annotated[str, Field(pattern=r"^([A-Za-z_]\w*)?$")]
"""The variable of the environment that holds a server's key. If it is empty, no key is sent."""
KEY_ENV = "RELAYKB_API_KEY"


def _lower(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class EngineSettings(_Strict):
    kind: Annotated[EngineKind, BeforeValidator(_lower)] = "auto"
    model: str | None = None
    base_url: ServerAddress | None = None
    key_env: KeyVariable = KEY_ENV
    context: Annotated[int, Field(ge=2048)] | None = None
    """In tokens, for a server that does not tell it, or to ask one for less."""
    concurrency: Annotated[int, Field(ge=1, le=256)] | None = None
    profile: Annotated[Literal["auto", "small", "large"], BeforeValidator(_lower)] = "auto"
    """How much the model is shown and asked for. `auto` follows its size."""
    thinking: bool = False
    """Whether a reasoning model may think before it writes."""
    checker: Annotated[Literal["auto", "local", "model"], BeforeValidator(_lower)] = "auto"
    """What judges whether a sentence follows from its quotes. `auto` is the bundled checker for a `small` profile."""
    kv_cache: Annotated[KvCache, BeforeValidator(_lower)] = "auto"
    """How SGLang stores it on a GPU. `auto` is the model's own precision."""

    @property
    def is_chosen(self) -> bool:
        """Whether someone has named an engine, or a knowledge base has pinned one."""
        return self.kind != "auto" or self.base_url is not None

    def at(self, url: str, key_env: str | None = None) -> "EngineSettings":
        """For the server at this address. Another server gets no key but the one that is named for it."""
        moved = EngineSettings.model_validate(self.model_dump() | {"kind": "external", "base_url": url})
        if not self.base_url or origin_of(self.base_url) != origin_of(url):
            moved = moved.model_copy(update={"key_env": "", "context": None})
        return moved if key_env is None else moved.model_copy(update={"key_env": key_env})

    def with_environment(self) -> "EngineSettings":
        variables = {"kind": "RELAYKB_ENGINE", "model": "RELAYKB_MODEL", "base_url": "RELAYKB_BASE_URL"}
        variables |= {"profile": "RELAYKB_PROFILE", "checker": "RELAYKB_CHECKER"}
        variables |= {"concurrency": "RELAYKB_CONCURRENCY", "kv_cache": "RELAYKB_KV_CACHE"}
        overrides = {key: os.environ[name] for key, name in variables.items() if os.environ.get(name)}
        if self.kind in ("cpu", "sglang") and "kind" not in overrides:
            if "base_url" in overrides:
                overrides["kind"] = "external"
            elif self.base_url:
                # Either line may be the stale one, and to guess the server would send it the notes.
                raise UsageError(
                    f"engine.kind is {self.kind}, but engine.base_url names a server. "
                    f"Run `relaykb engine use {self.base_url}`, or remove engine.base_url."
                )
        # A model pinned for one engine means nothing to another.
        moves = self.kind != "auto" and _lower(overrides.get("kind", self.kind)) != self.kind
        try:
            chosen = EngineSettings.model_validate(self.model_dump(exclude={"model"} if moves else None) | overrides)
        except ValidationError as error:
            first = error.errors()[0]
            reason = first["msg"].removeprefix("Value error, ")
            raise UsageError(f"{variables[str(first['loc'][0])]}: {reason}") from error
        if self.base_url and chosen.base_url and origin_of(self.base_url) != origin_of(chosen.base_url):
            # The file's key is for the file's server.
            return chosen.model_copy(update={"key_env": KEY_ENV, "context": None})
        return chosen


class EmbedderSettings(_Strict):
    kind: Annotated[Literal["auto", "local", "external", "words"], BeforeValidator(_lower)] = "auto"
    model: str | None = None
    base_url: ServerAddress | None = None

    def with_environment(self) -> "EmbedderSettings":
        if (kind := _lower(os.environ.get("RELAYKB_EMBEDDER") or self.kind)) == self.kind:
            return self
        try:
            # The name of a served model means nothing to the bundled embedder.
            kept = self.model_dump() if kind != "local" or not self.base_url else {}
            return EmbedderSettings.model_validate(kept | {"kind": kind})
        except ValidationError as error:
            raise UsageError(f"RELAYKB_EMBEDDER: {error.errors()[0]['msg']}") from error


class Topic(_Strict):
    title: str
    about: str = ""
    agent: Slug
    at: Timetable
    budget: Period | None = None
    """Instead of the one in `[shifts]`."""
    keywords: list[str] = []
    sections: dict[str, list[str]] = {}
    """Each section's title, with its keywords. Without any, there is one with the topic's title."""
    takes_all: bool = False
    tracks: Annotated[list[Annotated[str, Field(min_length=1, max_length=60)]], Field(max_length=8)] = []
    """The columns of the table that compares its entities."""

    @model_validator(mode="after")
    def _has_a_section(self) -> Self:
        if not self.sections:
            self.sections[self.title] = []
        return self

    @property
    def all_keywords(self) -> list[str]:
        return [*self.keywords, *(word for words in self.sections.values() for word in words)]


class Agent(_Strict):
    about: str = ""
    """Its charter, which tells a large model what to give weight to."""
    model: str | None = None
    base_url: ServerAddress | None = None
    """With `model`, an engine of its own for its shifts."""
    key_env: KeyVariable | None = None
    every: Period | None = None
    """How often a note is expected in its inbox."""


class Source(_Strict):
    url: WebAddress
    agent: Slug
    name: str = ""
    at: Timetable = [time(7), time(19)]
    follow: bool = True
    """Whether to fetch the article where an item has little more than a title, and to follow up its hearsay."""
    allow_private: bool = False
    token_env: Annotated[str, Field(pattern=r"^[A-Za-z_]\w*$")] | None = None
    """The variable of the environment that holds a bearer token for this source's host."""
    read_old: bool = False
    """Whether shifts read the items that were old when they were first seen."""

    @property
    def label(self) -> str:
        return without_private_parts(self.name or place_of(self.url), self.url)

    @property
    def names(self) -> set[str]:
        """By which a person may call it."""
        return {self.label.casefold(), (self.name or place_of(self.url)).casefold()}


Tokens = Annotated[int, Field(ge=1)] | Literal["auto"]


class Shifts(_Strict):
    budget: Period | None = None
    tokens: Tokens | None = None
    """How much of the notes' text the model may read in one shift. Without it, only the profile sets a limit."""


class Muted(_Strict):
    entities: list[str] = []
    sources: list[str] = []
    """Each is a source's name, or a site such as example.com."""


class Coordinator(_Strict):
    at: Timetable = [time(12, 45), time(22, 45)]


class Cards(_Strict):
    backfill: list[Annotated[Catalogue, BeforeValidator(_lower)]] = []
    mirrors: dict[Catalogue, WebAddress] = {}
    """Where to reach a catalogue instead of at its own address. It may be a private one."""
    at: Timetable = [time(2, 10), time(12, 30)]
    budget: Period = timedelta(minutes=30)
    reader: Slug | None = None
    """The agent that reads the queue's top paper in depth."""
    read_at: Timetable = [time(5, 30)]


class Notify(_Strict):
    urls: list[str] = []
    """For apprise. `${NAME}` stands for a variable of the environment."""
    digest_at: Timetable = [time(8)]
    today_at: Timetable | None = None
    """When the whole of Today is sent."""
    week_at: Timetable | None = None
    """When the last week that is over is sent."""


class Settings(_Strict):
    language: Annotated[Language, BeforeValidator(_lower)] = "en"
    timezone: ZoneInfo = ZoneInfo("UTC")
    engine: EngineSettings = EngineSettings()
    embedder: EmbedderSettings = EmbedderSettings()
    agents: dict[Slug, Agent]
    topics: Annotated[dict[Slug, Topic], Field(min_length=1)]
    sources: list[Source] = []
    shifts: Shifts = Shifts()
    muted: Muted = Muted()
    coordinator: Coordinator = Coordinator()
    cards: Cards = Cards()
    notify: Notify = Notify()

    @model_validator(mode="after")
    def _names_known_agents(self) -> Self:
        named = {f"topics.{name}.agent": topic.agent for name, topic in self.topics.items()}
        named |= {f"the agent of {source.label}": source.agent for source in self.sources}
        named |= {"cards.reader": self.cards.reader} if self.cards.reader else {}
        for place, agent in named.items():
            if agent not in self.agents:
                raise ValueError(f"{place}: {agent!r} is not one of {', '.join(self.agents)}")
        return self

    @model_validator(mode="after")
    def _lists_each_source_once(self) -> Self:
        urls = Counter(source.url for source in self.sources)
        if twice := next((source for source in self.sources if urls[source.url] > 1), None):
            raise ValueError(f"sources: {twice.label} is listed twice")
        return self

    def agent(self, name: str) -> Agent:
        if name not in self.agents:
            raise UsageError(f"There is no agent {name!r}. The agents are: {', '.join(self.agents)}.")
        return self.agents[name]

    def source(self, name: str) -> Source:
        found = [one for one in self.sources if name == one.url or name.casefold() in one.names]
        if len(found) != 1:
            fault = (
                f"Several sources are called {name!r}; give the address" if found else f"There is no source {name!r}"
            )
            raise UsageError(f"{fault}. `relaykb source list` lists them.")
        return found[0]

    def topic(self, name: str) -> Topic:
        if name not in self.topics:
            raise UsageError(f"There is no topic {name!r}. The topics are: {', '.join(self.topics)}.")
        return self.topics[name]
