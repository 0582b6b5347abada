"""DingTalk's and WeCom's group robots. Both refuse with status 200 and an `errcode`, which apprise does not read."""

from collections.abc import Iterator
from typing import Any
from urllib.parse import unquote

import httpx

from relaykb.schemas.errors import RelayError
from relaykb.sources.fields import json_in
from relaykb.sources.web import Web

LONGEST_BYTES = {"dingtalk": 20_000, "wecombot": 2048}


def send(robot: Any, text: str) -> None:
    """`robot` is apprise's reading of the address. A long text goes in parts, since it would be refused whole."""
    for part in _parts(text, LONGEST_BYTES[robot.secure_protocol]):
        url, extras = _dingtalk(robot) if robot.secure_protocol == "dingtalk" else (httpx.URL(robot.api_url), {})
        message = {"msgtype": "text", "text": {"content": part}, **extras}
        with Web() as web:
            reply = web.post(str(url), message, allow_private=True)
        answer = json_in(reply.body, reply.place)
        if not isinstance(code := answer.get("errcode") if isinstance(answer, dict) else None, int):
            raise RelayError(f"{robot.service_name} did not confirm the message. Check the address.")
        if code:
            raise RelayError(
                f"{robot.service_name} refused the message with errcode {code}. "
                "Check the address, and the robot's security settings and rate limit."
            )


def _dingtalk(robot: Any) -> tuple[httpx.URL, dict[str, object]]:
    url = httpx.URL(robot.notify_url.format(token=robot.token))
    if robot.secret:
        timestamp, signature = robot.get_signature()
        url = url.copy_merge_params({"timestamp": timestamp, "sign": unquote(signature)})
    return url, {"at": {"atMobiles": robot.targets}}


def _parts(text: str, longest: int) -> Iterator[str]:
    """Cut between lines where it can be."""
    while text:
        part = text.encode()[:longest].decode(errors="ignore")
        if part != text:
            part = part.rpartition("\n")[0] or part
        yield part
        text = text[len(part) :].lstrip("\n")
