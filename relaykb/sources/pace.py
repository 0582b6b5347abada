"""When a host may be asked again."""

import math
import re
import threading
from collections import defaultdict
from collections.abc import Callable
from datetime import UTC, datetime, timedelta

import httpx

from relaykb.schemas.sources import SourceError
from relaykb.sources.dates import moment

HOST_GAP = 1.0
ARXIV_GAP = 3.0
DEFAULT_HOLD = 60.0
"""After a 429 that names no time."""
MAX_HOLD = 24 * 3600.0
SHORT_HOLD, PATIENCE = 30.0, 120.0
"""A pause up to the first is waited for, until one host's have come to the second."""


class Pace:
    def __init__(self, sleep: Callable[[float], object], clock: Callable[[], float]) -> None:
        self._sleep, self._clock = sleep, clock
        self._turns: dict[str, float] = {}
        self._holds: dict[str, float] = {}
        self._asked: dict[str, list[float]] = defaultdict(list)
        self._lock = threading.Lock()

    def is_worth_waiting(self, url: httpx.URL) -> bool:
        """For the end of the last pause that its host asked for."""
        asked = self._asked[_host(url)]
        return bool(asked) and asked[-1] <= SHORT_HOLD and sum(asked) <= PATIENCE

    def wait_or_refuse_if_held(self, url: httpx.URL) -> None:
        now = self._clock()
        if (left := math.ceil(self._holds.get(_host(url), now) - now)) > 0:
            if not self.is_worth_waiting(url):
                raise SourceError(f"{_host(url)} asked to be left alone for another {left} s.", timedelta(seconds=left))
            self._sleep(left)

    def wait_turn(self, url: httpx.URL) -> None:
        host = _host(url)
        with self._lock:
            now = self._clock()
            turn = max(now, self._turns.get(host, now))
            self._turns[host] = turn + (ARXIV_GAP if host == "arxiv.org" else HOST_GAP)
        if turn > now:
            self._sleep(turn - now)

    def hold(self, url: httpx.URL, response: httpx.Response) -> timedelta | None:
        """Takes note of the pause that a refusal asks for, if any."""
        if (asked := _asked_pause(response)) is None:
            return None
        seconds = min(max(asked, 0), MAX_HOLD)
        self._holds[_host(url)] = self._clock() + seconds
        self._asked[_host(url)].append(seconds)
        return timedelta(seconds=seconds)


def _host(url: httpx.URL) -> str:
    """arXiv counts requests to all of its hosts together."""
    host = url.netloc.decode()
    return "arxiv.org" if host.endswith(".arxiv.org") else host


def _asked_pause(response: httpx.Response) -> float | None:
    if response.status_code not in (403, 429, 503):
        return None
    headers = response.headers
    # The server's own clock, since a date that it names goes by that one.
    now = moment(headers.get("date")) or datetime.now(UTC)
    if re.fullmatch(r"\d+(\.\d+)?", after := headers.get("retry-after", "")):
        return float(after)
    if until := moment(after):
        return (until - now).total_seconds()
    if headers.get("x-ratelimit-remaining") == "0" and (reset := headers.get("x-ratelimit-reset", "")).isdecimal():
        # GitHub names a Unix time, and others the seconds that are left.
        return float(reset) - now.timestamp() if len(reset) >= 10 else float(reset)
    if spent := re.search(r"\br=0; ?t=(\d+)", headers.get("ratelimit", "")):
        return float(spent[1])
    return DEFAULT_HOLD if response.status_code == 429 else None
