import json
import os

import pytest
from typer.testing import CliRunner

from relaykb.cli import app
from relaykb.schemas.errors import UsageError
from relaykb.store.base import read_settings
from tests.sources.support import rss
from tests.support import day


@pytest.fixture
def cli(relay):
    def run(*arguments, status=0):
        result = CliRunner().invoke(app, ["--kb", str(relay.kb.root), *arguments], catch_exceptions=False)
        assert result.exit_code == status, result.output
        return json.loads(result.stdout) if "--json" in arguments else result.output

    return run


def settings_text(relay):
    return (relay.kb.root / "relaykb.toml").read_text(encoding="utf-8")


def test_adding_to_the_settings_keeps_every_line_and_comment(cli, relay):
    before = settings_text(relay)
    cli("agent", "add", "scout", "--every", "12h", "--about", 'Says "hi"\n[x]')
    cli("source", "add", "https://a.example/feed", "--agent", "scout", "--no-follow", "--when", "0 9 * * 0")
    cli("topic", "add", "蛋白质", "--agent", "scout", "--keyword", "protein", "--at", "2026-05-01")
    cli("source", "add", "https://b.example/feed", "--agent", "jay")
    lines = iter(settings_text(relay).splitlines())
    assert all(line in lines for line in before.splitlines() if line)
    settings = read_settings(relay.kb.root)
    assert [(source.at[0], source.follow) for source in settings.sources[:1]] == [("0 9 * * 0", False)]
    assert (settings.agents["scout"].about, list(settings.topics)) == ('Says "hi"\n[x]', ["general", "蛋白质"])
    assert "quiet" in cli("shift", "蛋白质")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["source", "add", "file:///etc/hosts", "--agent", "jay"], "starts with http"),
        (["source", "add", "https://me:secret@a.example/", "--agent", "jay"], "no login"),
        (["source", "add", "https://a.example/", "--agent", "nobody"], "'nobody' is not one of"),
        (["source", "remove", "nothing"], "no source"),
        (["topic", "add", "General", "--agent", "jay"], "already"),
        (["topic", "add", "x", "--agent", "jay", "--when", "noon"], "write a time"),
        (["agent", "add", "../up"], "should match"),
    ],
)
def test_a_bad_addition_is_named_and_changes_nothing(cli, relay, arguments, cause):
    before = settings_text(relay)
    with pytest.raises(UsageError, match=cause):
        cli(*arguments)
    assert settings_text(relay) == before


def test_an_edit_keeps_the_files_link_mode_line_ends_and_the_comments_of_what_follows(cli, relay, tmp_path):
    relay.subscribe("https://a.example/", name="A")
    relay.append("# About notices\n[notify]\nurls = []")
    (real := tmp_path / "real.toml").write_bytes(settings_text(relay).replace("\n", "\r\n").encode())
    real.chmod(0o600)
    (link := relay.kb.root / "relaykb.toml").unlink()
    link.symlink_to(real)
    cli("source", "remove", "A")
    assert (link.is_symlink(), real.stat().st_mode & 0o777, b"a.example" in real.read_bytes()) == (True, 0o600, False)
    assert b"# About notices\r\n[notify]" in real.read_bytes()


def test_a_source_is_added_to_a_plain_list_too(cli, relay):
    relay.configure("[engine]", "sources = []\n[engine]")
    cli("source", "add", "https://a.example/", "--agent", "jay")
    assert len(read_settings(relay.kb.root).sources) == 1


def test_opml_goes_out_and_comes_back_without_doubles(cli, relay, tmp_path):
    for name in ("A & B", "量子"):
        cli("source", "add", f"https://a.example/{len(name)}?a=1&b=2", "--agent", "jay", "--name", name)
    (file := tmp_path / "feeds.opml").write_text(cli("source", "export"), encoding="utf-8")
    cli("source", "remove", "a & b")
    assert "Added 1 for tom; 1 were there already." in cli("source", "import", str(file), "--agent", "tom")
    assert [(row["name"], row["status"]) for row in cli("source", "list", "--json")] == [
        ("量子", "never"),
        ("A & B", "never"),
    ]


def test_fetch_list_and_doctor_show_a_sources_health(cli, site):
    for url in (site.serve(rss("<title>Hello</title>")), f"{site.url}/gone?key=s3cret"):
        cli("source", "add", url, "--agent", "jay", "--allow-private")
    rows = cli("fetch", "--json", status=1)
    assert [(row["status"], row["new_items"]) for row in rows] == [("new", 1), ("failed", 0)]
    shown = cli("source", "list") + cli("doctor")
    assert ("404" in shown, "1 of 2 worked" in shown, "s3cret" in shown) == (True, True, False)


def test_doctor_fails_on_what_would_stop_the_relay(cli, relay, server, monkeypatch):
    server.reply = lambda _: (500, {})
    relay.append('[notify]\nurls = ["nonsense://x"]')
    relay.subscribe("https://a.example/", token_env="NO_SUCH_TOKEN")
    monkeypatch.setenv("RELAYKB_ENGINE", "external")
    monkeypatch.setenv("RELAYKB_BASE_URL", server.url)
    faults = [found["part"] for found in cli("doctor", "--json", status=1) if found["state"] == "fault"]
    assert faults == ["engine", "sources", "notices"]


def test_status_has_the_days_shifts_the_next_jobs_and_what_awaits_review(cli, relay):
    relay.configure('"18:40"', '["08:00", "12:00", "17:00", "23:00"]')
    os.utime(relay.kb.root / "relaykb.toml", (day(2, 0, 0).timestamp(),) * 2)
    relay.drop(2, "Loam has 70B parameters.")
    relay.shift(2, hour=12, minute=5)
    found = cli("status", "--at", "2026-05-02T18:00", "--json")
    assert [slot["state"] for slot in found["today"]] == ["missed", "done", "due", "planned"]
    assert (list(found["next"]), found["review"]) == (["check", "shift general", "cards", "week"], {"general": 1})
    assert "not running" in cli("status")


def test_a_card_is_reclassified_and_its_work_claimed_from_the_command_line(cli, relay):
    relay.drop(1, "Worth a look: arXiv:2605.01234")
    cli("card", "update")
    assert cli("queue", "claim", "create", "--agent", "tom", "--json")["id"] == "create:arXiv:2605.01234"
    assert "claimed by tom" in (relay.kb.root / "organized/queue/work-queue.md").read_text(encoding="utf-8")
    cli("card", "set", "2605.01234", "--title", "Loam <b>", "--form", "survey", "--topic", "general")
    assert [(card["number"], card["form"]) for card in cli("card", "list", "--json")] == [(1, "survey")]
    assert cli("card", "show", "1").startswith("# Loam \\<b>")
    cli("queue", "release", "describe:1", "--agent", "tom", "--done")
    assert [work["id"] for work in cli("queue", "--json")] == ["read:1"]
