"""A server that someone else runs."""

import os
from dataclasses import replace
from functools import cache, cached_property

import httpx

from relaykb.engines.dialect import LM_STUDIO, OLLAMA, Dialect, hosted_at
from relaykb.engines.endpoint import Endpoint
from relaykb.engines.profiles import FULL_CONTEXT, LARGE, LEAST_CONTEXT, PROFILES, Profile, profile_for, within
from relaykb.engines.survey import UNSAID, Served, survey
from relaykb.engines.transport import http_client, not_answering, refused_key, said_in
from relaykb.schemas.errors import EngineError, UsageError
from relaykb.schemas.settings import EngineSettings

_LARGEST_UNASKED = 40e9
"""In parameters. A larger model may be on the disk of a machine that can barely run it."""
_NAMES_SHOWN = 20
_SECONDS_TO_LOAD = 600


class ExternalServer:
    """It is asked about its models once in each command, since it may have been restarted with another context."""

    def __init__(self, settings: EngineSettings, api_key: str | None = None) -> None:
        if not settings.base_url:
            raise UsageError(
                "The external engine needs a URL: set engine.base_url in relaykb.toml, or RELAYKB_BASE_URL."
            )
        url = settings.base_url.rstrip("/")
        self.base_url = url if url.count("/") > 2 else f"{url}/v1"
        self.may_think, self.list_models = settings.thinking, cache(self._list_models)
        self._settings, self._api_key = settings, api_key or os.environ.get(settings.key_env, "").strip() or None

    @property
    def model(self) -> str:
        return self._settings.model or self.served.name

    @property
    def identity(self) -> str:
        return f"{self.base_url} {self.model}"

    @property
    def profile(self) -> Profile:
        served = self._at_first_sight
        context = self._context_of(served)
        return within(PROFILES.get(self._settings.profile) or profile_for(served.parameters, context), context)

    @property
    def concurrency(self) -> int:
        """A server for one person queues what it cannot run, and a request may time out in that queue."""
        return self._settings.concurrency or (2 if self._at_first_sight.dialect in (OLLAMA, LM_STUDIO) else 8)

    @property
    def context(self) -> int | None:
        return self._context_of(self.served)

    @property
    def description(self) -> str:
        context = f"context of {self.context:,} tokens" if self.context else "context not told"
        return f"{context}, profile {self.profile.name}"

    def connect(self) -> Endpoint:
        served = self.served
        if served.dialect == LM_STUDIO and not served.is_loaded:
            self._load()
        return Endpoint(
            self.base_url,
            self.model,
            self._api_key,
            dialect=served.dialect,
            context=self.context,
            key_env=self._settings.key_env,
        )

    def recover(self) -> bool:
        return False

    @cached_property
    def served(self) -> Served:
        named = self._settings.model
        unlisted = Served(named or "", hosted_at(self.base_url) or Dialect())
        try:
            models = self.list_models()
        except _NoList:
            # A gateway need not list its models, and a key need not be allowed to.
            if named:
                return unlisted
            raise
        if not named:
            return self._best(models)
        spellings = (named.casefold(), f"{named.casefold()}:latest")
        if found := next((one for one in models if one.name.casefold() in spellings), None):
            if not found.is_chat:
                raise EngineError(f"{named} is no chat model. Name another in engine.model.")
            return found
        if any(one.dialect == OLLAMA for one in models):
            raise EngineError(f"{self.base_url} has no model {named!r}. Check engine.model and the URL.")
        # SGLang and llama.cpp answer to any name.
        return replace(models[0], name=named) if len(models) == 1 else unlisted

    def _list_models(self) -> list[Served]:
        try:
            with http_client(self.base_url, 15, self._api_key) as http:
                return survey(http, self.base_url)
        except (httpx.ConnectError, httpx.TimeoutException, httpx.InvalidURL) as error:
            raise EngineError(not_answering(self.base_url, str(error))) from error
        except UNSAID as error:
            if isinstance(error, httpx.HTTPStatusError) and error.response.status_code in (401, 403):
                raise _NoList(refused_key(self.base_url, self._settings.key_env)) from error
            cause = str(error).partition("\n")[0] or type(error).__name__
            raise _NoList(
                f"The engine at {self.base_url} lists no model ({cause}). Start it, or correct its address."
            ) from error

    @cached_property
    def _at_first_sight(self) -> Served:
        """A server that is down fails the first question that needs it, and not a command that has none."""
        try:
            return self.served
        except EngineError:
            return Served("")

    def _best(self, models: list[Served]) -> Served:
        def merit(one: Served) -> tuple[bool, float]:
            size = one.parameters or 0
            return one.is_loaded, size if size <= _LARGEST_UNASKED else -size

        chat = [one for one in models if one.is_chat]
        if own := [one for one in chat if not one.is_cloud]:
            return max(own, key=merit)
        if not chat:
            raise EngineError(f"{self.base_url} has no chat model. Install one there.")
        names = ", ".join(one.name for one in chat[:_NAMES_SHOWN]) + ", …" * (len(chat) > _NAMES_SHOWN)
        raise EngineError(f"{self.base_url} has only cloud models, so name one with `engine use --model`: {names}")

    def _context_of(self, served: Served) -> int | None:
        wanted = self._settings.context
        if not (wanted or served.is_loaded):
            profile = PROFILES.get(self._settings.profile) or profile_for(served.parameters)
            wanted = FULL_CONTEXT if profile is LARGE else LEAST_CONTEXT
        return min(filter(None, [wanted, served.context]), default=None)

    def _load(self) -> None:
        """Left to itself, LM Studio would load the model with a context of its own choice."""
        wanted = {"model": self.model, "context_length": self.context}
        try:
            with http_client(self.base_url, _SECONDS_TO_LOAD, self._api_key) as http:
                reply = http.post(f"{self.base_url.removesuffix('/v1')}/api/v1/models/load", json=wanted)
        except httpx.HTTPError as error:
            raise EngineError(not_answering(self.base_url, str(error))) from error
        if not reply.is_success:
            raise EngineError(
                f"{self.model} could not be loaded ({said_in(reply, self._api_key)}). Try a smaller engine.context."
            )


class _NoList(EngineError):
    pass
