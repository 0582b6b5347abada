"""Serves the desk beside whatever the calling thread does."""

import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import uvicorn

from relaykb.schemas.errors import RelayError, UsageError
from relaykb.web.app import create_app

DEFAULT_PORT = 8737
_SECONDS_TO_STOP = 3


@contextmanager
def serving(root: Path, host: str = "127.0.0.1", port: int | None = None, who: str = "") -> Iterator[str]:
    """Yields the desk's URL. `who` is the reviewer, for a visitor who gives no name."""
    app = create_app(root, who)
    # No access log: an address may hold what someone searched for.
    config = uvicorn.Config(
        app, log_config=None, access_log=False, lifespan="off", ws="none", timeout_graceful_shutdown=_SECONDS_TO_STOP
    )
    server = uvicorn.Server(config)
    with _listen(host, port) as listener:
        url = _url(host, listener.getsockname()[1])
        # Off the main thread, uvicorn leaves the signal handlers alone.
        thread = threading.Thread(target=server.run, args=([listener],), name="desk", daemon=True)
        thread.start()
        try:
            while not server.started:
                thread.join(0.01)
                if not thread.is_alive():
                    raise RelayError(f"The desk could not start at {url}.")
            yield url
        finally:
            server.should_exit = True
            thread.join(_SECONDS_TO_STOP + 1)


def _listen(host: str, port: int | None) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    if port is None:
        with suppress(OSError):
            return socket.create_server((host, DEFAULT_PORT), family=family)
    try:
        return socket.create_server((host, port or 0), family=family)
    except (OSError, OverflowError) as error:
        place = f"{host}, port {port}" if port else host
        raise UsageError(f"The desk cannot listen on {place}: {error}. Choose another port or host.") from error


def _url(host: str, port: int) -> str:
    name = {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{name}]:{port}" if ":" in name else f"http://{name}:{port}"
