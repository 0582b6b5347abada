"""A server that someone else runs."""

from functools import cached_property

import httpx

from relaykb.engines.model import Endpoint
from relaykb.engines.profiles import LARGE, PROFILES
from relaykb.engines.transport import http_client
from relaykb.schemas.errors import EngineError, UsageError
from relaykb.schemas.settings import EngineSettings


class ExternalServer:
    def __init__(self, settings: EngineSettings, api_key: str | None) -> None:
        if not settings.base_url:
            raise UsageError(
                "The external engine needs a URL: set engine.base_url in relaykb.toml, or RELAYKB_BASE_URL."
            )
        url = settings.base_url.rstrip("/")
        self.base_url = url if url.count("/") > 2 else f"{url}/v1"
        self.concurrency = settings.concurrency or 8
        self.profile, self.may_think = PROFILES.get(settings.profile, LARGE), settings.thinking
        self._named, self._api_key = settings.model, api_key

    @cached_property
    def model(self) -> str:
        return self._named or self.served_models()[0]

    @property
    def identity(self) -> str:
        return f"{self.base_url} {self.model}"

    def connect(self) -> Endpoint:
        return Endpoint(self.base_url, self.model, self._api_key)

    def recover(self) -> bool:
        return False

    def served_models(self) -> list[str]:
        headers = {"Authorization": f"Bearer {self._api_key}"} if self._api_key else {}
        try:
            with http_client(self.base_url, timeout=15) as http:
                listing = http.get(f"{self.base_url}/models", headers=headers).raise_for_status().json()
            first, *others = (str(model["id"]) for model in listing["data"])
        except (httpx.HTTPError, httpx.InvalidURL, ValueError, KeyError, TypeError) as error:
            cause = str(error).partition("\n")[0] or type(error).__name__
            raise EngineError(
                f"The engine at {self.base_url} lists no model ({cause}). "
                "Start it, or correct engine.base_url, RELAYKB_BASE_URL or RELAYKB_API_KEY."
            ) from error
        return [first, *others]
