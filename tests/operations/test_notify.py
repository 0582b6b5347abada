import json

import pytest

from relaykb.operations import notify
from tests.support import day


@pytest.fixture
def hook(relay, site, monkeypatch):
    monkeypatch.setenv("HOOK_KEY", "s3cret")
    relay.append(f'[notify]\nurls = ["{site.url.replace("http", "json")}/${{HOOK_KEY}}"]')
    site.serve("{}", "/s3cret")
    relay.drop(1, "Loam has 70B parameters.")
    relay.drop(1, "Loam has 130B parameters.", agent="tom")
    relay.shift(1)
    return site


def test_the_digest_says_what_awaits_review_and_which_flags_are_open(relay, hook):
    assert notify.send_digest(relay.kb, day(2)) == []
    sent = json.loads(hook.requests[0].body)
    assert sent["title"] == "relaykb · 2026-05-02: 1 change awaits review"
    assert ("(general)" in sent["message"], "1 at P0" in sent["message"]) == (True, True)


def test_a_high_risk_flag_is_tried_until_it_has_been_sent_once_and_no_error_shows_the_secret(relay, hook, caplog):
    hook.serve((500, {}, ""), "/s3cret")
    [problem] = notify.send_flags(relay.kb)
    assert (problem.where, "s3cret" in f"{problem}{caplog.text}") == ("notify address 1 (json)", False)
    hook.serve("{}", "/s3cret")
    assert notify.send_flags(relay.kb) == notify.send_flags(relay.kb) == []
    assert (len(hook.requests), "70B" in json.loads(hook.requests[1].body)["message"]) == (2, True)


def test_an_unset_variable_is_named(relay, hook, monkeypatch):
    monkeypatch.delenv("HOOK_KEY")
    assert [p.reason for p in notify.send_digest(relay.kb, day(2))] == ["HOOK_KEY is not set in the environment."]
