import json
import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from relaykb.cli import app
from relaykb.schemas.errors import UsageError
from tests.samples import DOUBT, LATENCY, UNTRUE, old_base, propose_article


@pytest.fixture
def cli(relay):
    def run(*arguments, typed=None):
        result = CliRunner().invoke(app, ["--kb", str(relay.kb.root), *arguments], typed, catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout) if "--json" in arguments else result.stdout

    relay.drop(1, "Loam has a latency of 12 ms on A100.\n\nTarn has 4 GB of [bold]memory.\n\nTern takes 9 s.")
    run("run", "--at", "2026-05-01T19:00Z")
    return run


def process(*arguments, cwd, **environment):
    command = [sys.executable, "-m", "relaykb", *arguments]
    return subprocess.run(command, cwd=cwd, env=os.environ | environment, capture_output=True, text=True)


def test_json_has_the_documented_fields(cli):
    [patch] = cli("patches", "--json")
    assert {"id", "revision", "topic", "base_version", "changes"} <= set(patch)
    assert {"id", "op", "section", "text", "evidence"} <= set(patch["changes"][0])
    claim = cli("claims", "--json")[0]
    assert {"id", "kind", "subject", "metric", "value", "high", "unit", "conditions", "origin"} <= set(claim)
    assert {"path", "revision", "start", "end", "quote"} <= set(claim["evidence"])
    [flag] = cli("check", "--at", "2026-05-03T00:00", "--json")
    assert {"id", "kind", "severity", "message", "evidence", "agent", "topic", "streak"} <= set(flag)
    assert cli("flags", "--json") == [flag]


def test_json_gives_a_story_and_a_ruling_the_same_fields(cli, relay):
    cli("approve", "--all")
    relay.drop(2, "Loam has a latency of 30 ms on A100.", agent="tom")
    cli("run", "--at", "2026-05-02T19:00Z")
    [flag] = relay.check(2, "contradiction")
    [ruled] = cli("resolve", flag.id, "--keep", "1", "--at", "2026-05-02T23:00Z", "--json")
    [patch] = cli("patches", "--json")
    story, ruling = (change["increment"] for change in patch["changes"])
    assert set(story) == set(ruling) == set(ruled["changes"][-1]["increment"])
    assert (story["motion"], story["own"], ruling["motion"]["kind"]) == (None, None, "keep_one")
    assert [ruling[name] for name in ("facts", "flags", "story", "headline", "own")] == [[], [], None, None, None]
    assert (ruling["confidence"]["level"], ruling["confidence"]["basis"]) == ("low", "flagged")
    [proposal] = cli("today", "--at", "2026-05-02T23:00Z", "--json")["proposals"]
    assert set(proposal["increment"]) == set(story)


def test_diff_then_approve_makes_a_version_that_show_and_log_give(cli, relay):
    assert "+ Tarn has 4 GB of [bold]memory.\n" in cli("diff", "1")
    assert "now at version 1" in cli("approve", "1", "--reason", "fine")
    assert cli("show", "general") == (relay.kb.root / "organized/knowledge/general.md").read_text(encoding="utf-8")
    assert [(e["version"], e["who"], e["reason"]) for e in cli("log", "general", "--json")] == [(1, "ana", "fine")]
    assert cli("verify", "--json") == []


def test_diff_gives_each_sentence_once_with_its_quotes_its_table_and_its_command(cli, relay, model):
    cli("approve", "--all")
    propose_article(relay, model.relates((LATENCY, "adds", "12 ms on A100", "It names the machine.")), 2)
    said = " ".join(cli("diff").split())
    bearing = "Adds to “Loam has a latency of 12 ms on A100.”, 2026-05-01. It names the machine."
    assert f"+ 3. {LATENCY} · {bearing} “We tested on one A100.” “The latency is 12 ms, down from 30 ms.”" in said
    assert "Engine Throughput Memory Loam 900 tok/s 4 GB" in said and f"Opens a question: {DOUBT}" in said
    assert [said.count(words) for words in (LATENCY, "We tested", "loam serve small")] == [1, 1, 1]


def test_story_show_lists_the_claims_the_doubts_and_what_was_refused(cli, relay, model):
    story = str(propose_article(relay, model, 2).increment.story)
    said = cli("story", "show", story)
    assert f"- {LATENCY}\n  inbox/jay/2026-05-02-loam.md:8 · scripted" in said and "Tarn | 700 tok/s | 9 GB" in said
    assert said.endswith(f"doubts\n- {DOUBT}\n\nRefused\n- {UNTRUE}\n  its passages do not have $99\n")
    assert len(cli("story", "show", story, "--json")["claims"]) == 6


def test_an_old_change_is_shown_by_its_figure_and_both_quotes(tmp_path):
    said = CliRunner().invoke(app, ["--kb", str(old_base(tmp_path / "old").kb.root), "diff"]).stdout
    assert "! latency 95 ms (A100) · Contradicts 12 ms, 2026-05-01" in said
    assert said.index("95 ms on A100.”") < said.index("12 ms on A100.”")


def test_review_keeps_its_answers_when_input_ends_and_does_not_count_the_rest_as_seen(cli, relay):
    cli("review", typed="a\n")
    assert "Loam" in relay.file()
    assert process("approve", "1", cwd=relay.kb.root).returncode == 2


def test_review_approves_rejects_and_skips(cli, relay):
    cli("review", typed="x\na\nr\nwrong unit\ns\n")
    assert ("Loam" in relay.file(), "Tarn" in relay.file(), relay.subjects()) == (True, False, ["Tern"])


@pytest.mark.parametrize(
    ("arguments", "environment", "status", "message"),
    [
        (["--kb", "nowhere", "flags"], {}, 2, "relaykb init"),
        (["show", "genral"], {}, 2, "The topics are: general"),
        (["check", "--at", "yesterday"], {}, 2, "ISO time"),
        (["approve", "7"], {}, 2, "no patch 7"),
        (["init", "."], {}, 2, "already"),
        (["engine", "status"], {"RELAYKB_ENGINE": "gpu"}, 2, "RELAYKB_ENGINE"),
        (["extract", "missing.md"], {}, 1, "missing.md: no such file"),
    ],
)
def test_a_mistake_gets_a_message_and_its_exit_status(relay, arguments, environment, status, message):
    result = process(*arguments, cwd=relay.kb.root, **environment)
    assert (result.returncode, message in result.stderr, "Traceback" in result.stderr) == (status, True, False)


def test_help_loads_no_heavy_library():
    script = "import sys, relaykb.cli; print({'litellm', 'langgraph', 'sqlalchemy', 'pydantic'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


@pytest.mark.parametrize("command", ["status", "today", "show general", "patches"])
def test_a_command_that_only_looks_loads_nothing_that_runs_a_model(relay, command):
    loaded = process(*command.split(), cwd=relay.kb.root, PYTHONPROFILEIMPORTTIME="1")
    modules = {line.rpartition("|")[2].strip() for line in loaded.stderr.splitlines()}
    assert (loaded.returncode, "sqlmodel" in modules) == (0, True)
    assert not modules & {"litellm", "langgraph", "numpy", "jinja2", "fastapi", "chardet", "httpx"}
    assert command != "status" or "relaykb.views.hand_edits" not in modules


def test_without_a_model_the_demo_says_why_and_shows_the_whole_relay_on_rules(tmp_path, server):
    server.reply = lambda path: (404, {"error": "no such model"})
    result = process("demo", cwd=tmp_path, RELAYKB_ENGINE="cpu", HF_ENDPOINT=server.url)
    assert result.returncode == 0, result.stderr
    assert all(words in result.stderr for words in ("No model can be had", "HF_ENDPOINT", "goes on with `rules`"))
    for shown in ("Cloudberry lowered its price", "· missed_shift ·", "with no model"):
        assert shown in result.stdout
    assert result.stdout.strip().endswith("relaykb --kb relaykb-demo serve --no-schedule")


def test_a_shift_never_falls_back_to_rules(relay, server):
    server.reply = lambda path: (404, {"error": "no such model"})
    relay.drop(1, "Loam has a latency of 12 ms.")
    result = process("shift", "general", cwd=relay.kb.root, RELAYKB_ENGINE="cpu", HF_ENDPOINT=server.url)
    assert (result.returncode, "notes stay unread" in result.stderr, relay.subjects()) == (1, True, [])


def test_a_flag_is_resolved_or_dismissed_from_the_command_line(cli, relay):
    relay.drop(2, "Loam has a latency of 30 ms on A100.", agent="tom")
    assert "Report: organized/coordination/2026-05-02-1900.md" in cli("run", "--at", "2026-05-02T19:00Z")
    [flag] = [flag for flag in cli("flags", "--json") if flag["kind"] == "contradiction"]
    assert {"id", "kind", "severity", "message", "evidence", "agent", "topic", "streak"} <= set(flag)
    assert "2. Loam has a latency of 30 ms on A100.\n" in cli("flags")
    with pytest.raises(UsageError, match="sides 1 to 2"):
        cli("resolve", flag["id"], "--keep", "3")
    assert "What stands: “Loam has a latency of 30 ms on A100”." in cli("resolve", flag["id"].upper(), "--keep", "2")
    with pytest.raises(UsageError, match="ana has resolved it"):
        cli("dismiss", flag["id"], "--reason", "no")
    [missed] = [flag for flag in cli("check", "--at", "2026-05-03T23:00Z", "--json") if flag["kind"] == "missed_shift"]
    cli("dismiss", missed["id"], "--reason", "a holiday")
    assert "Dismissed by ana. a holiday" in cli("flags", "--closed")


def test_lint_reads_like_a_linter_and_needs_no_knowledge_base(tmp_path):
    (tmp_path / "2026-05-01-a.md").write_text("# Notes\n\nLoam costs $94.\n", encoding="utf-8")
    (tmp_path / "2026-05-09-b.md").write_text("Loam costs $21.\r\n", encoding="utf-8-sig")
    alone = process("lint", "2026-05-01-a.md", cwd=tmp_path, RELAYKB_ENGINE="auto")
    both = process("lint", "2026-05-09-b.md", "2026-05-01-a.md", cwd=tmp_path)
    assert (alone.returncode, alone.stdout, both.returncode) == (0, "", 1)
    assert both.stdout.startswith("2026-05-01-a.md:3: contradiction: Loam, price: $94 vs $21?")
    assert "2026-05-09-b.md:1: “Loam costs $21.”" in both.stdout


def test_the_history_can_be_read_and_reverted_from_the_command_line(cli, tmp_path):
    cli("approve", "--all", "--at", "2026-05-02T09:00Z")
    assert "+ - 2026-05-01 · Loam has a latency of 12 ms on A100." in cli("diff", "general")
    line = next(line for line in cli("blame", "general", "--json") if "12 ms" in line["text"])
    assert "“Loam has a latency of 12 ms on A100.”" in cli("blame", "general", "--line", str(line["line"]))
    cli("revert", "general", "0", "--at", "2026-05-03T09:00Z")
    shown = [cli("show", "general", "--as-of", date) for date in ("1 May 2026", "2026年5月2日", "2026-05-03T09:00Z")]
    assert ["12 ms" in text for text in shown] == [False, True, False]
    assert [edition["kind"] for edition in cli("log", "general", "--json")] == ["patch", "revert"]
    assert cli("diff", "general", "1", "1") == "No difference.\n"
    cli("backup", str(tmp_path))
    assert len(list(tmp_path.glob("relaykb-*.zip"))) == 1


def test_search_pages_and_counts_and_ask_goes_by_the_day_given(cli):
    cli("approve", "--all")
    assert cli("search", "Loam", "--count").strip() == "2"
    assert cli("search", "Loam", "--limit", "1").endswith("1 to 1 of 2. For the next, add --offset 1.\n")
    [hit] = cli("search", "Loam", "--offset", "1", "--since", "1 May 2026", "--json")
    assert (hit["kind"], hit["evidence"]["quote"]) == ("claim", "Loam has a latency of 12 ms on A100.")
    assert cli("search", "Loam", "--until", "last week", "--at", "2026-05-02T09:00") == "Nothing found.\n"
    assert cli("ask", "What happened yesterday?", "--at", "2026-05-02T09:00").startswith(
        "On 2026-05-01:\n\n2026-05-01 · "
    )
