"""The demo: three days of sample notes through the real relay."""

import re
import time
from contextlib import ExitStack
from pathlib import Path

from rich.markdown import Markdown

from relaykb import demo
from relaykb.cli.desk import print_patch_list
from relaykb.cli.findings import print_flags
from relaykb.cli.options import command_for
from relaykb.cli.terminal import out, print_runs, report_usage, say, show_progress, warn
from relaykb.engines.base import Engine, Progress, RulesEngine
from relaykb.engines.choosing import open_relay_engine
from relaykb.engines.launch import cache_folder
from relaykb.engines.model import ModelEngine
from relaykb.render.change import fact_text
from relaykb.render.page import Words
from relaykb.schemas.errors import EngineError, RelayError
from relaykb.schemas.shifts import Run
from relaykb.store import flags, patches
from relaykb.store.base import KnowledgeBase


def tour(folder: Path | None, *, fresh: bool) -> None:
    started = time.monotonic()
    kb = demo.create(folder or demo.unused_folder(Path()))
    say(f"Made-up digests in two languages, in five inboxes over three days, go to {kb.root}.")
    answers = cache_folder() / "demo-answers.db"
    if fresh:
        answers.unlink(missing_ok=True)
    with ExitStack() as stack:
        progress = stack.enter_context(show_progress())
        engine = _model_or_rules(kb, answers, stack, progress)
        runs: list[Run] = []
        for day in demo.DAYS:
            out.rule(day.story, align="left")
            today = demo.play(kb, engine, day)
            print_runs(today)
            if any(run.status == "failed" for run in today):
                raise RelayError("A shift failed, so the demo stops here.")
            runs += today
        report_usage(engine, progress)
    _show_results(kb, runs[-1])
    reused = " Earlier answers were reused; `demo --fresh` asks the model again." if engine.usage.remembered else ""
    say(f"\nThe demo took {time.monotonic() - started:.0f} s, with {engine.model}.{reused}")
    say(f"To review in the terminal: {command_for(kb.root, 'review')}")
    say(f"Or open the review desk in your browser:\n\n    {command_for(kb.root, 'serve --no-schedule')}\n", "bold")


def _model_or_rules(kb: KnowledgeBase, answers: Path, stack: ExitStack, progress: Progress) -> Engine:
    engine = stack.enter_context(open_relay_engine(kb, answers, progress))
    try:
        if isinstance(engine, ModelEngine):
            engine.connect()
    except EngineError as error:
        warn(f"{error}\nThe demo goes on with `rules`, which uses no model and only guesses at subjects.")
        warn("Once the cause is fixed, `relaykb engine install` sets a model up.")
        return RulesEngine()
    return engine


def _show_results(kb: KnowledgeBase, last: Run) -> None:
    out.rule(f"The last brief: {last.brief_path}", align="left")
    brief = (kb.root / (last.brief_path or "")).read_text(encoding="utf-8")
    # The terminal's Markdown has no footnotes, so they become a list.
    out.print(
        Markdown(
            re.sub(r"^\[\^(\d+)\]: ", r"\n\\[\1] ", brief, flags=re.MULTILINE).replace("[^", "\\["), hyperlinks=True
        )
    )
    with kb.db.read() as session:
        pending, open_flags = patches.pending(session), flags.open_flags(session)
    out.rule("How the new claims stand to the approved knowledge", align="left")
    for increment in (change.increment for patch in pending for change in patch.changes):
        for fact in increment.facts:
            if fact.target:
                say(f"{increment.subject}: {fact_text(fact, Words(kb.settings))}")
    out.rule("The coordinator's flags", align="left")
    print_flags(kb, open_flags)
    out.rule("Waiting for you", align="left")
    print_patch_list(pending)
