import base64
import hmac
import json

import pytest
from apprise.plugins.dingtalk import NotifyDingTalk
from apprise.plugins.wecombot import NotifyWeComBot

from relaykb.operations import notify, robots
from relaykb.render.notices import digest_notice
from tests.scripted import says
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


def test_the_digest_marks_a_rumour_and_does_not_repeat_a_headline(relay, model):
    relay.drop(1, "Loam may be sold.\n\nTarn is free.")
    model.reads(says("Loam is said to be for sale.", cite="be sold", stance="hedged"), says("Tarn is free."))
    relay.shift(1, model.script(Outline={"starts": ["Loam", "Tarn"]}).engine())
    body = digest_notice([relay.look()], [], day(1), relay.kb.settings).body
    assert "(general) — Unconfirmed: Loam is said to be for sale.\n" in body and body.count("Tarn is free") == 1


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


@pytest.fixture
def robot(relay, hook, monkeypatch):
    """Points the notices at DingTalk or WeCom, and those at the loopback site."""
    monkeypatch.setattr(NotifyDingTalk, "notify_url", f"{hook.url}/robot?access_token={{token}}")
    monkeypatch.setattr(NotifyWeComBot, "notify_url", f"{hook.url}/robot?key={{key}}")
    hook.serve({"errcode": 0, "errmsg": "ok"}, "/robot")
    return lambda address: relay.configure(f"{hook.url.replace('http', 'json')}/", address)


@pytest.mark.parametrize("scheme", ["dingtalk", "wecombot"])
def test_a_refusal_under_status_200_is_not_taken_for_a_delivery(relay, hook, robot, scheme):
    robot(f"{scheme}://")
    for refusal, reason in [({"errcode": 310000, "errmsg": "s3cret"}, "errcode 310000"), ("{}", "not confirm")]:
        hook.serve(refusal, "/robot")
        [problem] = notify.send_flags(relay.kb)
        assert (reason in problem.reason, "s3cret" in str(problem)) == (True, False)
    hook.serve({"errcode": 0}, "/robot")
    assert notify.send_flags(relay.kb) == notify.send_flags(relay.kb) == []
    assert (len(hook.requests), "70B" in json.loads(hook.requests[2].body)["text"]["content"]) == (3, True)


def test_dingtalk_can_verify_the_signature(relay, hook, robot):
    robot("dingtalk://SEC1@")
    assert notify.send_digest(relay.kb, day(2)) == []
    sent = hook.requests[0].url.params
    signed = hmac.digest(b"SEC1", f"{sent['timestamp']}\nSEC1".encode(), "sha256")
    assert (sent["access_token"], sent["sign"]) == ("s3cret", base64.b64encode(signed).decode())


def test_a_notice_too_long_for_wecom_goes_in_parts(hook, robot):
    text = "\n".join(["标题", "参数" * 500, *["一行文字"] * 200])
    robots.send(notify.service("wecombot://key")[0], text)
    parts = [json.loads(request.body)["text"]["content"] for request in hook.requests]
    assert max(len(part.encode()) for part in parts) <= 2048
    assert "".join(parts).replace("\n", "") == text.replace("\n", "")


@pytest.mark.parametrize(
    ("address", "webhook", "same_as"),
    [
        ("slack://${HOOK}", "https://hooks.slack.com/services/T1/B2/c3", "slack://T1/B2/c3"),
        ("${HOOK}", "https://hooks.slack.com/services/T1/B2/c3\n", "slack://T1/B2/c3"),
        ("wecombot://${HOOK}", "https://qyapi.weixin.qq.com/cgi-bin/webhook/send?key=k-1", "wecombot://k-1"),
        ("dingtalk://SEC1@${HOOK}", "https://oapi.dingtalk.com/robot/send?access_token=t1", "dingtalk://SEC1@t1"),
        ("feishu://${HOOK}", "https://open.feishu.cn/open-apis/bot/v2/hook/a-1", "feishu://a-1"),
    ],
)
def test_a_variable_may_hold_the_webhooks_whole_url(monkeypatch, address, webhook, same_as):
    monkeypatch.setenv("HOOK", webhook)
    assert notify.service(address)[0].url() == notify.service(same_as)[0].url()
