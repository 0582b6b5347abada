"""HTTP to a model server."""

import httpx

_LOOPBACK = ("127.0.0.1", "localhost", "::1")


def http_client(url: str, timeout: float) -> httpx.Client:
    """A proxy in the environment is never used for this machine's own server, so notes do not leave by that way."""
    return httpx.Client(timeout=timeout, trust_env=httpx.URL(url).host not in _LOOPBACK)
