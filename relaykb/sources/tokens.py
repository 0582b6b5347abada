"""Which token belongs to which host."""

import os
import re
from dataclasses import dataclass
from typing import Literal

import httpx

from relaykb.schemas.settings import Source
from relaykb.schemas.sources import SourceError


@dataclass(frozen=True)
class Token:
    """It holds the variable's name and not its value, so that no `repr` can show it."""

    variable: str
    home: str
    sent_as: Literal["bearer", "x-api-key", "api_key"] = "bearer"

    @property
    def secret(self) -> str:
        return os.environ.get(self.variable, "").strip()

    def sign(self, request: httpx.Request) -> None:
        if not self.secret:
            raise SourceError(f"The variable {self.variable} is not set. Set it, or remove the source's token_env.")
        if not re.fullmatch(r"[!-~]+", self.secret):
            raise SourceError(
                f"The variable {self.variable} holds a space or a character that no token has. Copy the token again."
            )
        if self.sent_as == "api_key":
            request.url = request.url.copy_set_param(self.sent_as, self.secret)
        elif self.sent_as == "bearer":
            request.headers["Authorization"] = f"Bearer {self.secret}"
        else:
            request.headers[self.sent_as] = self.secret

    def removed_from(self, url: httpx.URL) -> httpx.URL:
        """A server that redirects tends to repeat the query."""
        return url.copy_remove_param(self.sent_as) if self.sent_as == "api_key" else url


SERVICES = (
    Token("GITHUB_TOKEN", "https://api.github.com"),
    Token("HF_TOKEN", "https://huggingface.co"),
    Token("SEMANTIC_SCHOLAR_API_KEY", "https://api.semanticscholar.org", "x-api-key"),
    Token("OPENALEX_API_KEY", "https://api.openalex.org", "api_key"),
)


def token_for(url: httpx.URL, source: Source | None) -> Token | None:
    own = [Token(source.token_env, source.url)] if source and source.token_env else []
    tokens = [*own, *(token for token in SERVICES if token.secret)]
    return next((token for token in tokens if _origin(httpx.URL(token.home)) == _origin(url)), None)


def _origin(url: httpx.URL) -> tuple[str, bytes, int | None]:
    return url.scheme, url.raw_host, url.port
