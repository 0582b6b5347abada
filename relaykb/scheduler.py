"""Runs a knowledge base's jobs when they are due, and keeps its engine up.

Nothing of the schedule is stored. Each job is next due at the first time after its last recorded run, so after a
restart, a sleep or an outage it is overdue, and runs once.
"""

import logging
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, tzinfo
from pathlib import Path

from apscheduler.executors.base import BaseExecutor
from apscheduler.executors.pool import ThreadPoolExecutor
from apscheduler.schedulers.background import BackgroundScheduler
from apscheduler.triggers.base import BaseTrigger
from filelock import Timeout

from relaykb.engines.base import Progress
from relaykb.engines.bundled import BundledServer
from relaykb.engines.choosing import choose_server
from relaykb.engines.stopping import Stoppable, Stopped
from relaykb.engines.together import side_by_side
from relaykb.operations import backups
from relaykb.operations.activity import engine_for
from relaykb.operations.jobs import OpenEngine, Worker, one_engine
from relaykb.operations.schedule import SHIFT, timetables
from relaykb.operations.status import SCHEDULER_LOCK
from relaykb.schemas.errors import RelayError
from relaykb.schemas.shifts import JobRun
from relaykb.schemas.timetable import Timetable, next_due
from relaykb.sources.web import Web
from relaykb.store import jobs, runs
from relaykb.store.base import KnowledgeBase, read_settings

HEARTBEAT_SECONDS = 15
"""The longest wait. A timer stands still while the machine sleeps, and the settings may have changed."""
STOP_SECONDS = 20
_WITHOUT_MODEL = ("fetch", "digest", "week", "send_week", "backup")
"""Today needs no model either, but it is sent from the model's lane, so that it waits for a shift under way."""
_ENGINE_WATCHED: Timetable = ["*/5 * * * *"]


class Scheduler:
    """Jobs that need the model take turns in one lane, and those that do not in another.

    All the shifts that are due take one turn together.
    """

    def __init__(
        self,
        root: Path,
        progress: Progress,
        *,
        open_engine: OpenEngine | None = None,
        open_web: Callable[[], Web] = Web,
        lane: Callable[[], BaseExecutor] = lambda: ThreadPoolExecutor(1),
    ) -> None:
        self.kb = KnowledgeBase(root)
        self.stopping = threading.Event()
        self._progress = Stoppable(progress, self.stopping)
        self._open_engine, self._open_web = open_engine or (lambda kb: engine_for(kb, self._progress)), open_web
        self._server = choose_server(self.kb.settings.engine, self._progress, self.kb.pin_model)
        self._busy = {"model": threading.Lock(), "network": threading.Lock()}
        self._clockwork = BackgroundScheduler(
            executors={name: lane() for name in self._busy},
            job_defaults={"coalesce": True, "misfire_grace_time": None, "max_instances": 1},
            timezone=UTC,
        )
        self._complaint = ""

    @property
    def next_due(self) -> datetime:
        due: datetime = min(job.next_run_time for job in self._clockwork.get_jobs())
        return due

    def run(self, wait: Callable[[float], object] | None = None) -> None:
        """Until `stopping` is set. It then waits a short while for the jobs under way."""
        # It warns of a job that is due while it still runs, which here is as meant.
        logging.getLogger("apscheduler.scheduler").setLevel(logging.ERROR)
        with self._alone():
            self._clockwork.start()
            try:
                self._say("serve", f"running on {self.kb.root}; `relaykb status` shows what is due")
                self._plan(self.kb)
                while not self.stopping.is_set():
                    self._clockwork.wakeup()
                    (wait or self.stopping.wait)(HEARTBEAT_SECONDS)
                    self._reload()
            finally:
                self.stopping.set()
                self._clockwork.shutdown(wait=False)
                self._let_go()

    def _let_go(self) -> None:
        """If a job does not end in time, the engine ends with the process instead."""
        deadline = time.monotonic() + STOP_SECONDS
        for busy in self._busy.values():
            if not busy.acquire(timeout=max(0, deadline - time.monotonic())):
                return
            busy.release()
        if isinstance(self._server, BundledServer):
            self._server.release()

    @contextmanager
    def _alone(self) -> Iterator[None]:
        try:
            held = self.kb.lock(SCHEDULER_LOCK).acquire(timeout=1)
        except Timeout:
            raise RelayError(f"Another `relaykb serve` is running on {self.kb.root}. Stop that one first.") from None
        with held:
            yield

    def _plan(self, kb: KnowledgeBase) -> None:
        """Its settings are taken only with their schedule, so that a reload that fails is tried again."""
        now, zone = datetime.now(UTC), kb.settings.timezone
        planned = timetables(kb.settings) | {"backup": backups.DAILY}
        due = {"fetch": now, "engine": now} | _shifts_due(kb, now)
        with kb.db.write() as session:
            last = {name: run.at for name, run in jobs.last_runs(session).items()}
            start = min(runs.due_from(session, topic, now) for topic in kb.settings.topics)
        planned |= {"engine": _ENGINE_WATCHED} if isinstance(self._server, BundledServer) else {}
        self.kb = kb
        # So that what is overdue runs in the order in which it was due, and not in that of the settings.
        self._clockwork.pause()
        self._clockwork.remove_all_jobs()
        for name, timetable in planned.items():
            self._clockwork.add_job(
                self._work,
                _Trigger(timetable, zone),
                args=[name],
                id=name,
                executor=_lane_of(name),
                next_run_time=due.get(name) or next_due(timetable, min(last.get(name, start), now), zone),
            )
        self._clockwork.resume()

    def _reload(self) -> None:
        """Settings that are half edited must not stop a relay, so it goes on with the last good ones."""
        try:
            if read_settings(self.kb.root) != self.kb.settings:
                self._plan(KnowledgeBase(self.kb.root))
                self._say("settings", "read again")
            self._complaint = ""
        except (RelayError, OSError) as error:
            if str(error) != self._complaint:
                self._say("settings", f"not taken: {error}")
            self._complaint = str(error)

    def _work(self, job: str) -> None:
        with self._busy[_lane_of(job)]:
            if job in (*_WITHOUT_MODEL, "engine"):
                self._attempt(job, self._open_engine)
            elif together := self._due_with(job):
                # What is overdue is fetched first, so that a job that catches up has the day's notes.
                self._attempt("fetch", self._open_engine)
                with one_engine(self._open_engine) as shared:
                    side_by_side(lambda name: self._attempt(name, shared), together, len(together))
                self._attempt("alerts", self._open_engine)

    def _due_with(self, job: str) -> list[str]:
        """A shift that has run with another is no longer due when its own turn comes."""
        if not job.startswith(SHIFT):
            return [job]
        now = datetime.now(UTC)
        shifts = [name for name, due in _shifts_due(self.kb, now).items() if due <= now]
        return shifts if job in shifts else []

    def _attempt(self, job: str, open_engine: OpenEngine) -> None:
        now, error = datetime.now(UTC).replace(microsecond=0), None
        try:
            self._progress.check()
            for line in self._do(job, now, open_engine):
                self._say(job, line)
                self._progress.check()
        except Stopped:
            return
        except Exception as caught:
            is_foreseen = isinstance(caught, RelayError | OSError)
            error = str(caught) if is_foreseen else f"{type(caught).__name__}: {caught}"
            self._say(job, f"failed: {error if is_foreseen else traceback.format_exc()}")
        with self.kb.db.write() as session:
            jobs.record(session, JobRun(name=job, at=now, error=error))

    def _do(self, job: str, now: datetime, open_engine: OpenEngine) -> Iterator[str]:
        if job == "backup":
            yield str(backups.rotate(self.kb, now).relative_to(self.kb.root))
        elif job != "engine":
            yield from Worker(self.kb, open_engine, self._open_web).do(job, now)
        elif isinstance(self._server, BundledServer) and not self._server.is_held():
            self._server.connect()
            yield f"{self._server.model} is running"

    def _say(self, job: str, line: str) -> None:
        self._progress.say(f"{datetime.now(self.kb.settings.timezone):%Y-%m-%d %H:%M:%S} {job}: {line}")


def _shifts_due(kb: KnowledgeBase, now: datetime) -> dict[str, datetime]:
    """When each is next due, by the name of its job. One that is unfinished is due at once."""
    due, zone = {}, kb.settings.timezone
    with kb.db.write() as session:
        for name, topic in kb.settings.topics.items():
            latest = runs.latest(session, name, before=now, limit=1)
            last = latest[0].at if latest else min(runs.due_from(session, name, now), now)
            due[SHIFT + name] = now if runs.unfinished(session, name) else next_due(topic.at, last, zone)
    return due


def _lane_of(job: str) -> str:
    return "network" if job in _WITHOUT_MODEL else "model"


class _Trigger(BaseTrigger):  # type: ignore[misc]
    """APScheduler's own cron trigger counts weekdays from Monday, and can skip or double a day at daylight saving."""

    def __init__(self, timetable: Timetable, zone: tzinfo) -> None:
        self._timetable, self._zone = timetable, zone

    def get_next_fire_time(self, previous_fire_time: datetime | None, now: datetime) -> datetime:
        return next_due(self._timetable, previous_fire_time or now, self._zone)
