"""The real scheduler, under a clock that the tests move."""

import os
import re
import signal
import sqlite3
import subprocess
import sys
import threading
import time
from collections import Counter
from contextlib import closing, nullcontext
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace
from zoneinfo import ZoneInfo

import pytest
import time_machine
from apscheduler.executors.debug import DebugExecutor

from relaykb.engines.base import Progress
from relaykb.engines.rules import RulesEngine
from relaykb.graphs.approval import submit
from relaykb.ledger import decide
from relaykb.ledger.verify import verify
from relaykb.operations import backups
from relaykb.scheduler import Scheduler
from relaykb.schemas.changes import Request
from relaykb.schemas.errors import RelayError
from relaykb.store import cards, claims, database, flags, inboxes, runs
from relaykb.store.base import KnowledgeBase, default_settings
from tests.sources.support import arxiv_page, rss
from tests.support import Relay, completion, day

DAY, HOUR = timedelta(days=1), timedelta(hours=1)
PER_DAY = 6


class Log(Progress):
    def __init__(self):
        self.lines = []

    def say(self, message):
        self.lines.append(message)


def serve(relay, start, end, engine=None, each_turn=lambda: None, opened=None):
    """Runs the relay from one moment to another, or until the engine has been killed. Returns its log."""
    log, engine = Log(), engine or RulesEngine()

    def open_engine(kb):
        if opened is not None:
            opened.append(datetime.now(UTC))
        return nullcontext(engine)

    with time_machine.travel(start, tick=False) as clock:
        scheduler = Scheduler(relay.kb.root, log, open_engine=open_engine, lane=DebugExecutor)

        def turns():
            """The scheduler has a heartbeat after each step, and works in a thread of its own."""
            while True:
                wait_until_idle(scheduler)
                asleep = each_turn() or timedelta()
                yield
                wait_until_idle(scheduler)
                if (then := scheduler.next_due + asleep) > end or getattr(engine, "is_dead", False):
                    scheduler.stopping.set()
                else:
                    clock.move_to(then)
                yield

        steps = turns()
        scheduler.run(lambda seconds: next(steps))
    return log.lines


def wait_until_idle(scheduler):
    while scheduler.next_due <= datetime.now(UTC):
        time.sleep(0.001)


def runs_of(relay, topic="general"):
    with relay.kb.db.read() as session:
        return runs.latest(session, topic)[::-1]


def every_flag(relay):
    with relay.kb.db.read() as session:
        return flags.open_flags(session) + flags.closed_flags(session)


def test_after_a_sleep_it_catches_up_once_and_records_what_was_missed(relay):
    naps = [3 * DAY]
    serve(relay, day(1, 19), day(6, 20), each_turn=lambda: naps.pop() if naps else None)
    assert [run.at for run in runs_of(relay)] == [day(1, 19, 40), day(4, 22, 45), day(5), day(6)]
    [missed] = [flag for flag in every_flag(relay) if flag.kind == "missed_shift"]
    assert (missed.streak, missed.state) == (3, "resolved")
    assert "spark missed 3 shifts in a row" in relay.brief(runs_of(relay)[1])


def test_shifts_that_are_due_together_run_together_once_each_and_on_one_engine(relay):
    together, opened = threading.Barrier(2, timeout=30), []

    class Meeting(RulesEngine):
        def of(self, agent):
            together.wait()
            return self

    for name, at in (("second", "18:40"), ("later", "20:00")):
        relay.append(f'[topics.{name}]\ntitle = "{name}"\nagent = "spark"\nat = "{at}"')
    serve(relay, day(1, 18, 30), day(1, 19), Meeting(), opened=opened)
    assert [[run.status for run in runs_of(relay, name)] for name in ("general", "second", "later")] == [
        ["quiet"],
        ["quiet"],
        [],
    ]
    assert opened.count(day(1)) == 1


def test_a_restart_repeats_nothing(relay):
    serve(relay, day(1, 0, 0), day(1, 23))
    assert [line.split()[2] for line in serve(relay, day(1, 23, 50), day(2, 1))] == ["serve:"]


@pytest.mark.parametrize("start", [datetime(2027, 3, 26, 12, tzinfo=UTC), datetime(2026, 10, 23, 12, tzinfo=UTC)])
def test_daylight_saving_neither_skips_nor_doubles_a_shift(tmp_path, start):
    settings = default_settings(bare=True, language="en", timezone="Europe/Berlin").replace("18:40", "02:30")
    relay = Relay(KnowledgeBase.create(tmp_path, settings, start))
    serve(relay, start, start + 3 * DAY)
    assert [run.at.astimezone(ZoneInfo("Europe/Berlin")).day - start.day for run in runs_of(relay)] == [1, 2, 3]
    assert [flag for flag in every_flag(relay) if flag.kind == "missed_shift"] == []


def test_edited_settings_are_taken_up_and_broken_ones_are_not(relay):
    path = relay.kb.root / "relaykb.toml"
    good = path.read_text(encoding="utf-8")
    edits = [good.replace('"18:40"', '"0 9 * * 0"'), "[[[", "[[["]
    log = serve(
        relay, day(1, 0, 0), day(11), each_turn=lambda: edits and path.write_text(edits.pop(), "utf-8") and None
    )
    assert [f"{run.at:%a %H:%M}" for run in runs_of(relay)] == ["Sun 09:00"] * 2
    assert sum("not taken" in line for line in log) == 1


def test_settings_that_were_edited_while_the_database_was_held_are_taken_up_once_it_is_free(relay, monkeypatch):
    monkeypatch.setattr(database, "_WAIT_FOR_LOCK_SECONDS", 0.05)
    path = relay.kb.root / "relaykb.toml"
    with closing(sqlite3.connect(relay.kb.root / "relaykb.db")) as other:

        def hold_and_edit():
            other.execute("BEGIN IMMEDIATE")
            path.write_text(path.read_text(encoding="utf-8").replace('"18:40"', '"20:00"'), encoding="utf-8")

        turns = [other.rollback, hold_and_edit]
        serve(relay, day(1, 0, 0), day(1, 21), each_turn=lambda: turns.pop()() if turns else None)
    assert [run.at for run in runs_of(relay)] == [day(1, 20, 0)]


def test_a_job_that_breaks_stops_no_other(relay):
    class Broken(RulesEngine):
        def ask(self, task, questions):
            raise ZeroDivisionError

    relay.drop(1, "Loam has 70B parameters.")
    log = "\n".join(serve(relay, day(1, 18), day(2, 20), Broken()))
    assert (log.count("shift general: failed"), log.count("cards: up to date")) == (2, 3)


def test_a_backup_is_made_each_night(relay):
    serve(relay, day(1, 0, 0), day(2, 4))
    assert [path.name[:16] for path in backups.kept(relay.kb.root)] == ["daily-2026-05-01", "daily-2026-05-02"]


def test_each_monday_the_past_week_is_written_and_sent_and_each_day_the_latest_today(relay, news, mailbox):
    news(1, "Loam has 70B parameters.")
    relay.append('digest_at = "0 0 1 1 *"\ntoday_at = ["07:00", "23:00"]\nweek_at = "0 8 * * 1"')
    serve(relay, day(1, 22, 50), day(4, 9))
    assert "Loam has 70B" in (relay.kb.root / "organized/weeks/2026-04-27-general.md").read_text(encoding="utf-8")
    *days, week = [mail["Subject"] for mail in mailbox.mails]
    assert [subject[-10:] for subject in days[-4:]] == ["2026-05-02"] * 2 + ["2026-05-03"] * 2
    assert week.endswith("2026-04-27 to 2026-05-03")


def test_there_is_one_scheduler_for_a_knowledge_base(relay):
    with relay.kb.lock("scheduler"), pytest.raises(RelayError, match="Another `relaykb serve`"):
        Scheduler(relay.kb.root, Log()).run()


@pytest.mark.parametrize(("sign", "status"), [(signal.SIGTERM, 0), (signal.SIGKILL, -9)])
def test_a_shift_that_is_stopped_or_killed_resumes_at_the_next_start(tmp_path, server, sign, status):
    now, asked, go_on = datetime.now(UTC), threading.Event(), threading.Event()
    settings = default_settings(bare=True, language="en", timezone="UTC").replace('"18:40"', '"* * * * *"')
    relay = Relay(KnowledgeBase.create(tmp_path, settings, now - timedelta(minutes=2)))
    relay.drop(1, "Loam has 70B parameters.").rename(tmp_path / f"inbox/jay/{now:%F}.md")

    def reply(request):
        asked.set()
        go_on.wait(30)
        return completion("{}")

    server.reply = reply
    environment = os.environ | {"RELAYKB_ENGINE": "external", "RELAYKB_BASE_URL": server.url, "RELAYKB_MODEL": "m"}
    with subprocess.Popen([sys.executable, "-m", "relaykb", "--kb", tmp_path, "serve"], env=environment) as process:
        assert asked.wait(120)
        process.send_signal(sign)
        time.sleep(0.5)
        go_on.set()
        assert process.wait(60) == status
    [stopped] = runs_of(relay)
    serve(relay, stopped.at + timedelta(seconds=1), stopped.at)
    assert (stopped.status, [(run.id, run.status) for run in runs_of(relay)]) == ("running", [(stopped.id, "done")])


class Field:
    """Every default source on loopback. Each post is on a subject of its own."""

    ZONE = ZoneInfo("Asia/Shanghai")
    START = datetime(2026, 5, 1, 6, tzinfo=ZONE)

    def __init__(self, site, root):
        settings, numbers = default_settings(bare=False, language="en", timezone="Asia/Shanghai"), iter(range(99))
        settings = re.sub(
            r'(?m)^url = ".*"$', lambda _: f'url = "{site.url}/{next(numbers)}"\nallow_private = true', settings
        )
        mirrors = ", ".join(f'{name} = "{site.url}"' for name in ("arxiv", "openalex", "semantic-scholar"))
        self.relay = Relay(
            KnowledgeBase.create(root, settings.replace("[cards]", f"[cards]\nmirrors = {{ {mirrors} }}"), self.START)
        )
        self.sources, self.topics = self.relay.kb.settings.sources, list(self.relay.kb.settings.topics.values())
        assert all(source.url.startswith(site.url) for source in self.sources)
        self.dead, self.served = self.sources[2], set()
        self.live = [source for source in self.sources if source != self.dead]
        for source in self.live:
            site.serve(lambda _, source=source: self._feed(source), source.url.removeprefix(site.url))
        site.pages |= {"/api/query": arxiv_page(), "/works": {"results": []}, "/graph/v1/paper/batch": []}

    def _feed(self, source):
        """The agents take turns, and so do an agent's sources and the topics: six posts a day."""
        agents, today = list(self.relay.kb.settings.agents), (datetime.now(UTC) - self.START).days
        own = [one for one in self.live if one.agent == source.agent]
        numbers = [n for n in range(PER_DAY * (today + 1)) if agents[n % 5] == source.agent]
        numbers = numbers[own.index(source) :: len(own)][-8:]
        self.served.update(numbers)
        return rss(*map(self._post, reversed(numbers)))

    def _post(self, number):
        name, topic = self.name(number), self.topics[number % len(self.topics)]
        about = " and ".join([word for word in topic.all_keywords if word.isascii()][:3])
        paper = f" (arXiv:2605.{number + 1000:05})" if number % 7 == 0 else ""
        date = self.START + number // PER_DAY * DAY
        return (
            f"<title>Post</title><guid>one for all</guid><pubDate>{date:%d %b %Y %H:%M %z}</pubDate>"
            f"<description>{name}{paper} takes {number + 100} ms on A100 for {about}.</description>"
        )

    @staticmethod
    def name(number):
        return "Lo" + "".join("bcdfgkmnpr"[int(digit)] + "a" for digit in f"{number:03}")


class Mortal(RulesEngine):
    """Takes the process with it, at the first shift after some moment that has anything to read."""

    is_dead = False

    def __init__(self, moment):
        self.moment = moment

    def ask(self, task, questions):
        if self.is_dead or (task == "Reading" and questions and datetime.now(UTC) > self.moment):
            self.is_dead, self.moment = True, datetime.now(UTC)
            raise SystemExit
        return super().ask(task, questions)


@pytest.mark.simulation
def test_thirty_days_with_an_outage_a_dead_source_and_a_killed_shift(site, tmp_path, monkeypatch):
    # Files get their times from the real clock. By the moved one, each note would seem just written at every shift.
    monkeypatch.setattr(inboxes, "time", SimpleNamespace(time_ns=lambda: time_machine.escape_hatch.time.time_ns()))
    field = Field(site, tmp_path)
    relay, start, reviewed = field.relay, Field.START, set()

    def review_daily():
        if (now := datetime.now(UTC)).date() not in reviewed:
            reviewed.add(now.date())
            for patch in decide.show(relay.kb, "ana"):
                submit(
                    relay.kb, Request(patch=patch.id, verdict="approved", who="ana", at=now, revision=patch.revision)
                )

    mortal = Mortal(start + 20 * DAY)
    log = serve(relay, start, start + 10 * DAY + 2.5 * HOUR, each_turn=review_daily)
    log += serve(relay, start + 12 * DAY + 2.5 * HOUR, start + 30 * DAY, mortal, review_daily)
    with relay.kb.db.read() as session:
        [killed] = filter(None, (runs.unfinished(session, topic) for topic in relay.kb.settings.topics))
    log += serve(relay, mortal.moment + timedelta(minutes=5), start + 30 * DAY - HOUR, None, review_daily)

    assert field.served == set(range(30 * PER_DAY))
    notes = Counter(int(ms) - 100 for text in relay.notes() for ms in re.findall(r"takes (\d+) ms", text))
    with relay.kb.db.read() as session:
        figures = Counter(f.value - 100 for claim in claims.current(session) for f in claim.figures if f.unit == "ms")
        assert runs.get(session, killed.id).status == "done"
        assert (len(cards.numbered(session)), list(verify(session))) == (len(range(0, 30 * PER_DAY, 7)), [])
    assert notes == figures == Counter(field.served)

    for topic in relay.kb.settings.topics:
        assert len(runs_of(relay, topic)) == 30 - 2 + 1
    raised = Counter((flag.kind, flag.topic or flag.details.get("source"), flag.state) for flag in every_flag(relay))
    missed = [("missed_shift", topic, "resolved") for topic in relay.kb.settings.topics]
    assert raised == Counter([*missed, ("source_failing", field.dead.label, "open")])
    assert [line for line in log if "failed" in line and field.dead.label not in line] == []
