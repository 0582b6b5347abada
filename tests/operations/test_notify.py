import base64
import hmac
import json
import re

import pytest
from apprise.plugins.dingtalk import NotifyDingTalk
from apprise.plugins.discord import NotifyDiscord
from apprise.plugins.feishu import NotifyFeishu
from apprise.plugins.wecombot import NotifyWeComBot

from relaykb.operations import notify, robots
from relaykb.render.notices import digest_notice
from relaykb.render.today import render_today
from relaykb.views.export import today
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


def test_today_goes_by_mail_whole_as_html_with_a_text_part_and_no_link_to_a_note(relay, mailbox):
    relay.drop(
        1, "Loam has 70B parameters. Tarn drops 3 tags, such as `<b>Bo</b>`.", "private", url="https://lab.example/loam"
    )
    relay.drop(1, "Loam has 130B parameters.", "private", agent="tom")
    relay.shift(1)
    relay.check(1)
    assert notify.send_page(relay.kb, render_today(today(relay.kb, day(1)), relay.kb.settings)) == []
    [mail] = mailbox.mails
    html, text = (mail.get_body([kind]).get_content() for kind in ("html", "plain"))
    assert (mail["Subject"], mail.get_content_type()) == ("relaykb · Today · 2026-05-01", "multipart/alternative")
    assert 'href="https://lab.example/loam"' in html and "&lt;b&gt;Bo" in html
    assert "Conflicts" in text.splitlines() and re.search(r"^\[\d\] “Loam has 130B parameters.”", text, re.MULTILINE)
    assert "- Loam has 130B parameters.[" in text.partition("Conflicts")[2]
    assert not re.search(r"inbox|private|\.\./", html + text)


def test_a_long_page_is_one_mail_and_its_title_is_one_header(relay, mailbox):
    assert notify.send_page(relay.kb, "# 每周&#10;Bcc: eve@example.org\n\n" + "一行文字\n\n" * 9000) == []
    [mail] = mailbox.mails
    assert (mail["Subject"], mail["Bcc"]) == ("relaykb · 每周 Bcc: eve@example.org", None)


def test_the_digest_goes_by_mail_as_text(relay, mailbox):
    assert notify.send_digest(relay.kb, day(1)) == []
    assert "0 flags are open" in mailbox.mails[0].get_content()


LINES = [f"第 {number} 行" + "文字" * 50 for number in range(80)]
PAGE = "# Week\n\n" + "".join(f"- {line}[^1]\n" for line in LINES) + "\n@everyone\n\n[^1]: The quote."


def test_a_page_goes_to_discord_in_whole_lines_that_fit_and_calls_nobody(relay, hook, robot, monkeypatch):
    monkeypatch.setattr(NotifyDiscord, "notify_url", hook.url)
    hook.serve((204, {}, ""), "/1/s3cret")
    robot("discord://1/")
    assert notify.send_page(relay.kb, PAGE) == []
    parts = [json.loads(request.body)["content"] for request in hook.requests]
    assert max(map(len, parts)) <= 2000 and "@everyone" not in parts[-1] and "quote" not in parts[-1]
    assert [line[2:] for part in parts for line in part.splitlines() if line.startswith("- ")] == LINES


def test_a_chinese_page_fits_the_bytes_that_feishu_takes(relay, hook, robot, monkeypatch):
    monkeypatch.setattr(NotifyFeishu, "notify_url", f"{hook.url}/robot")
    hook.serve({"code": 0}, "/robot")
    robot("feishu://")
    assert notify.send_page(relay.kb, PAGE) == []
    assert [len(request.body) < 20_000 for request in hook.requests] == [True, True]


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
