"""The demo: three days of sample notes through the real relay."""

import re
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from rich.console import Group, RenderableType
from rich.markdown import Markdown
from rich.rule import Rule

from relaykb import demo
from relaykb.cli.desk import print_patch_list
from relaykb.cli.findings import print_flags
from relaykb.cli.options import command_for
from relaykb.cli.progress import report_usage, show_progress
from relaykb.cli.terminal import err, out, print_runs, say, warn
from relaykb.demo.preview import Recording, replay
from relaykb.engines.base import Engine, Progress
from relaykb.engines.choosing import choose_server
from relaykb.engines.model import ModelEngine
from relaykb.engines.opening import open_relay_engine
from relaykb.engines.rules import RulesEngine
from relaykb.engines.setting_up import SetUp, forecast
from relaykb.render.change import fact_text
from relaykb.render.page import Words
from relaykb.schemas.errors import EngineError, RelayError
from relaykb.schemas.shifts import Run
from relaykb.store import flags, patches
from relaykb.store.base import KnowledgeBase

_SECONDS_FOR_THE_FORECAST = 15
"""A network that does not answer holds the recorded brief up no longer than this."""


def tour(folder: Path | None, *, fresh: bool) -> None:
    started, folder = time.monotonic(), folder or demo.default_folder(Path())
    resumes, kb = demo.is_unfinished(folder), demo.open_or_create(folder)
    if resumes:
        say(f"The demo in {kb.root} goes on where it stopped.")
    else:
        say(f"The demo runs the relay on three days of made-up news in two languages. Its files go to {kb.root}.")
    if fresh:
        demo.answers_file().unlink(missing_ok=True)
    with kb.lock(demo.RUNNING), ExitStack() as stack:
        progress = stack.enter_context(show_progress())
        engine = _model_or_rules(kb, stack, progress)
        runs: list[Run] = []
        for day in demo.days_left(kb):
            out.rule(day.story, align="left")
            today = demo.play(kb, engine, day)
            print_runs(today)
            if any(run.status == "failed" for run in today):
                raise RelayError("A shift failed, so the demo stops here. Run the same command to go on.")
            runs += today
        report_usage(engine, progress)
    _show_results(kb, runs[-1])
    reused = " Earlier answers were reused; `demo --fresh` asks the model again." if engine.usage.remembered else ""
    say(f"\nThe demo took {time.monotonic() - started:.0f} s, with {engine.model}.{reused}")
    say(f"To review in the terminal: {command_for(kb.root, 'review')}")
    say(f"Or open the review desk in your browser:\n\n    {command_for(kb.root, 'serve --no-schedule')}\n", "bold")


def _model_or_rules(kb: KnowledgeBase, stack: ExitStack, progress: Progress) -> Engine:
    try:
        if server := choose_server(kb.settings.engine, progress, kb.pin_model):
            _set_up_behind_preview(SetUp(server, kb.settings.engine, kb.settings.embedder, may_lack=True), progress)
        else:
            say("The engine is `rules`, which needs no model and only copies sentences.")
        engine = stack.enter_context(open_relay_engine(kb, demo.answers_file(), progress))
        if isinstance(engine, ModelEngine):
            engine.connect()
            say(f"\nNow the relay runs for real, with {engine.model}. On a CPU that takes several minutes.", "bold")
    except EngineError as error:
        warn(f"{error}\nThe demo goes on with `rules`, which uses no model and only copies sentences.")
        warn("Once the cause is fixed, `relaykb engine install` sets a model up.")
        return RulesEngine()
    return engine


def _set_up_behind_preview(set_up: SetUp, progress: Progress) -> None:
    foretold = threading.Event()

    def install() -> None:
        try:
            _print_above_bars(forecast(set_up.downloads()))
        finally:
            foretold.set()
        set_up.run(progress)

    with ThreadPoolExecutor(1) as background:
        installed = background.submit(install)
        foretold.wait(_SECONDS_FOR_THE_FORECAST)
        _show_preview()
        if not installed.done():
            _print_above_bars(
                "The set-up is under way. You can stop it with Ctrl-C, and go on later with the same command."
            )
        installed.result()


def _show_preview() -> None:
    recording = Recording.bundled()
    try:
        with TemporaryDirectory() as folder:
            brief = replay(recording, Path(folder))
    except EngineError as error:
        warn(f"There is no recorded brief to show. {error}")
        return
    label = (
        f"No model has run on this machine for it. The answers were recorded from {recording.model}, which read two "
        "made-up articles and a digest. A model of 9B to 27B on your own GPU will do less well, and the small one for "
        "a CPU much less. This brief is only for reading: its notes and its patch are not kept.\n"
    )
    first, last = (
        Rule("A first brief, from recorded answers", align="left"),
        Rule("The end of the recorded brief", align="left"),
    )
    _print_above_bars(Group(first, label, _rendered(brief), last))


def _print_above_bars(content: RenderableType) -> None:
    """Progress bars draw over whatever reaches the terminal by another console than their own."""
    (err if out.is_terminal and err.is_terminal else out).print(content)


def _rendered(brief: str) -> Markdown:
    # The terminal's Markdown has no footnotes, so they become a list.
    listed = re.sub(r"^\[\^(\d+)\]: ", r"\n\\[\1] ", brief, flags=re.MULTILINE).replace("[^", "\\[")
    return Markdown(listed, hyperlinks=True)


def _show_results(kb: KnowledgeBase, last: Run) -> None:
    out.rule(f"The last brief: {last.brief_path}", align="left")
    out.print(_rendered((kb.root / (last.brief_path or "")).read_text(encoding="utf-8")))
    with kb.db.read() as session:
        pending, open_flags = patches.pending(session), flags.open_flags(session)
    facts = [(one.action.subject, f) for patch in pending for one in patch.changes for f in one.facts]
    if related := [f"{subject}: {fact_text(fact, Words(kb.settings))}" for subject, fact in facts if fact.target]:
        out.rule("How the new claims stand to the approved knowledge", align="left")
        say("\n".join(related))
    out.rule("The coordinator's flags", align="left")
    print_flags(kb, open_flags)
    out.rule("Waiting for you", align="left")
    print_patch_list(pending)
