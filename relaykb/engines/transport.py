"""HTTP to a model server."""

from contextlib import suppress

import httpx

_LOOPBACK = ("127.0.0.1", "localhost", "::1")


def http_client(url: str, timeout: float) -> httpx.Client:
    """A proxy in the environment is never used for this machine's own server, so notes do not leave by that way."""
    return httpx.Client(timeout=timeout, trust_env=httpx.URL(url).host not in _LOOPBACK)


def requests_at_once(base_url: str, api_key: str | None) -> int | None:
    """How many the server has room to run, if it says so as SGLang or llama.cpp does."""
    root, headers = base_url.removesuffix("/v1"), {"Authorization": f"Bearer {api_key}"} if api_key else {}
    unsaid = suppress(httpx.HTTPError, ValueError, LookupError, TypeError)
    with http_client(base_url, timeout=15) as http:
        with unsaid:
            workers = http.get(f"{root}/server_info", headers=headers).json()["internal_states"]
            return sum(int(worker["effective_max_running_requests_per_dp"]) for worker in workers)
        with unsaid:
            return int(http.get(f"{root}/props", headers=headers).json()["total_slots"])
    return None
