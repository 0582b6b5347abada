"""HTTP to a model server."""

from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

import httpx

_LOOPBACK = ("127.0.0.1", "localhost", "::1")


def http_client(url: str, timeout: float, api_key: str | None = None) -> httpx.Client:
    """So that notes and keys go nowhere else, it follows no redirect, and uses no proxy for this machine's server."""
    headers = {"Authorization": f"Bearer {api_key}"} if api_key else {}
    is_local = httpx.URL(url).host in _LOOPBACK
    return httpx.Client(timeout=timeout, headers=headers, trust_env=not is_local, follow_redirects=False)


def said_in(reply: httpx.Response, api_key: str | None) -> str:
    """Why a server refused, briefly, and without the key, which some repeat."""
    said = reply.text
    with suppress(ValueError, AttributeError):
        error = reply.json().get("error") or reply.json()
        said = error if isinstance(error, str) else str(error.get("message") or said)
    return f"{reply.status_code} {' '.join((said.replace(api_key, '…') if api_key else said).split())[:200]}".strip()


def asked_pause(reply: httpx.Response) -> float | None:
    """In seconds. `Retry-After` gives either those, or a time by the server's clock."""
    after = reply.headers.get("retry-after", "")
    if after.replace(".", "", 1).isdecimal():
        return float(after)
    with suppress(ValueError, TypeError):
        now = parsedate_to_datetime(reply.headers["date"]) if "date" in reply.headers else datetime.now(UTC)
        return max(0, (parsedate_to_datetime(after) - now).total_seconds())
    return None


def not_answering(url: str, detail: str) -> str:
    return f"The engine at {url} is not answering ({detail}). Check `relaykb engine status`."


def refused_key(url: str, key_env: str) -> str:
    if key_env:
        return f"{url} refused the API key. Check {key_env}."
    return f"{url} wants a key, and none is named for it. Name the variable that holds it in key_env, or --key-env."


def requests_at_once(base_url: str, api_key: str | None) -> int | None:
    """How many the server has room to run, if it says so as SGLang or llama.cpp does."""
    root = base_url.removesuffix("/v1")
    unsaid = suppress(httpx.HTTPError, ValueError, LookupError, TypeError)
    with http_client(base_url, 15, api_key) as http:
        with unsaid:
            workers = http.get(f"{root}/server_info").json()["internal_states"]
            return sum(int(worker["effective_max_running_requests_per_dp"]) for worker in workers)
        with unsaid:
            return int(http.get(f"{root}/props").json()["total_slots"])
    return None
