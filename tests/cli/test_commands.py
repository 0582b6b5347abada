import json
import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from relaykb.cli import app
from relaykb.schemas.errors import UsageError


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


def test_diff_then_approve_makes_a_version_that_show_and_log_give(cli, relay):
    assert "“Tarn has 4 GB of [bold]memory.”" in cli("diff", "1")
    assert "now at version 1" in cli("approve", "1", "--reason", "fine")
    assert cli("show", "general") == (relay.kb.root / "organized/knowledge/general.md").read_text(encoding="utf-8")
    assert [(e["version"], e["who"], e["reason"]) for e in cli("log", "general", "--json")] == [(1, "ana", "fine")]
    assert cli("verify", "--json") == []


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


def test_without_a_model_the_demo_says_why_and_shows_the_whole_relay_on_rules(tmp_path, server):
    server.reply = lambda path: (404, {"error": "no such model"})
    result = process("demo", cwd=tmp_path, RELAYKB_ENGINE="cpu", HF_ENDPOINT=server.url)
    assert result.returncode == 0, result.stderr
    assert all(words in result.stderr for words in ("No model can be had", "HF_ENDPOINT", "goes on with `rules`"))
    for shown in ("Corroborates", "Revises", "· contradiction ·", "· missed_shift ·", "with no model"):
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
    assert "2. “Loam has a latency of 30 ms on A100.”" in cli("flags")
    with pytest.raises(UsageError, match="sides 1 to 2"):
        cli("resolve", flag["id"], "--keep", "3")
    assert "What stands: 30 ms." in cli("resolve", flag["id"].upper(), "--keep", "2")
    with pytest.raises(UsageError, match="ana has resolved it"):
        cli("dismiss", flag["id"], "--reason", "no")
    [missed] = [flag for flag in cli("check", "--at", "2026-05-03T23:00Z", "--json") if flag["kind"] == "missed_shift"]
    cli("dismiss", missed["id"], "--reason", "a holiday")
    assert "Dismissed by ana. a holiday" in cli("flags", "--closed")


def test_lint_reads_like_a_linter_and_needs_no_knowledge_base(tmp_path):
    (tmp_path / "2026-05-01-a.md").write_text("# Notes\n\nLoam has 9,400 stars.\n", encoding="utf-8")
    (tmp_path / "2026-05-09-b.md").write_text("Loam has 2,100 stars.\r\n", encoding="utf-8-sig")
    alone = process("lint", "2026-05-01-a.md", cwd=tmp_path, RELAYKB_ENGINE="cpu")
    both = process("lint", "2026-05-09-b.md", "2026-05-01-a.md", cwd=tmp_path)
    assert (alone.returncode, alone.stdout, both.returncode) == (0, "", 1)
    assert both.stdout.startswith("2026-05-01-a.md:3: contradiction: Loam, stars: 9,400 stars vs 2,100 stars?")
    assert "2026-05-09-b.md:1: “Loam has 2,100 stars.”" in both.stdout


def test_the_history_can_be_read_and_reverted_from_the_command_line(cli, tmp_path):
    cli("approve", "--all", "--at", "2026-05-02T09:00Z")
    assert "+ | latency | 12 ms |" in cli("diff", "general")
    line = next(line for line in cli("blame", "general", "--json") if line["text"].startswith("| latency"))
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
