import json

import pytest
from typer.testing import CliRunner

from relaykb.cli import app
from relaykb.schemas.errors import UsageError


@pytest.fixture
def cli(relay, news):
    def run(*arguments):
        words = ["--kb", str(relay.kb.root), *arguments, "--at", "2026-05-12T12:00"]
        return CliRunner().invoke(app, words, catch_exceptions=False).stdout

    news(5, "Tarn is free.")
    return run


def test_the_week_is_the_last_seven_days_unless_others_are_named(cli):
    assert "Tarn" not in cli("week") and "Tarn is free." in cli("week", "general", "--since", "last week")
    [week] = json.loads(cli("week", "--until", "2026-05-05", "--json"))
    assert (week["since"], week["news"][0]["said"][0]["sentence"]["text"]) == ("2026-04-29", "Tarn is free.")


def test_all_topics_are_sent_as_one_mail(relay, cli, mailbox):
    relay.append('[topics.wind]\ntitle = "Wind"\nagent = "tom"\nat = "09:00"\nsections = { Farms = [] }')
    assert cli("week", "--since", "2026-05-01", "--send") == "Sent to 1 of 1.\n"
    [mail] = mailbox.mails
    assert mail["Subject"] == "relaykb · What changed · 2026-05-01 to 2026-05-12"
    assert "Wind Nothing new was approved in these days. No shift ran." in " ".join(
        mail.get_body(["plain"]).get_content().split()
    )
    assert "The whole file" not in mail.get_body().get_content()


def test_sending_needs_an_address(cli):
    with pytest.raises(UsageError, match="Notices are off"):
        cli("today", "--send")


def test_publish_says_where_the_site_is(cli, tmp_path):
    assert cli("publish", str(tmp_path / "site")) == f"Wrote 4 files. Open {tmp_path / 'site/index.html'}\n"
