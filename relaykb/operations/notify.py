"""Sends the digest, whole pages and high-risk flags. An address holds a secret, so only its scheme is shown."""

import logging
import os
import re
from collections.abc import Callable, Sequence
from datetime import datetime
from string import Template
from typing import TYPE_CHECKING, Any

from relaykb.operations import robots
from relaykb.render.notices import Notice, digest_notice, flags_notice
from relaykb.schemas.claims import Problem, digest
from relaykb.schemas.errors import RelayError
from relaykb.store import flags, jobs, patches
from relaykb.store.base import KnowledgeBase
from relaykb.views.mail import page_notice

if TYPE_CHECKING:
    from apprise import Apprise

_AROUND_A_WEBHOOK = re.compile(r"(?P<start>(?P<scheme>\w+)://(?:[^/@]*@)?)(?P<webhook>https?://\S+)")
_MENTION = re.compile(r"(?<=@)(?=everyone|here)|(?<=<)(?=[@!]|at )")
"""Where a note's words would call everyone in a channel. A space of no width there leaves them as words."""
_FEISHU_CHARACTERS = 6000
"""apprise counts its 20 KB as characters, and a Chinese one takes three bytes."""


def send_digest(kb: KnowledgeBase, now: datetime) -> list[Problem]:
    with kb.db.read() as session:
        notice = digest_notice(patches.pending(session), flags.open_flags(session), now, kb.settings)
    return each_address(kb.settings.notify.urls, lambda address: _send(address, notice))


def send_page(kb: KnowledgeBase, markdown: str) -> list[Problem]:
    notice = page_notice(markdown, kb.settings)
    return each_address(kb.settings.notify.urls, lambda address: _send(address, notice))


def send_flags(kb: KnowledgeBase) -> list[Problem]:
    """Each flag goes once to each address, and is tried again until it has."""

    def send_new(address: str) -> None:
        with kb.db.read() as session:
            high = {digest(address, flag.id): flag for flag in flags.open_flags(session) if flag.severity == "high"}
            new = {key: flag for key, flag in high.items() if not jobs.was_sent(session, key)}
        if new:
            _send(address, flags_notice(list(new.values()), kb.settings))
            with kb.db.write() as session:
                jobs.mark_sent(session, new)

    return each_address(kb.settings.notify.urls, send_new)


def each_address(addresses: Sequence[str], act: Callable[[str], object]) -> list[Problem]:
    problems = []
    for number, address in enumerate(addresses, 1):
        try:
            act(address)
        except RelayError as error:
            scheme = f" ({address.partition('://')[0]})" if "://" in address else ""
            problems.append(Problem(where=f"notify address {number}{scheme}", reason=str(error)))
    return problems


def service(address: str) -> "Apprise":
    from apprise import Apprise

    logging.getLogger("apprise").disabled = True
    filled = Template(address)
    if unset := [name for name in filled.get_identifiers() if f"${{{name}}}" in address and not os.environ.get(name)]:
        raise RelayError(f"{unset[0]} is not set in the environment.")
    if not (found := Apprise()).add(_for_apprise(filled.safe_substitute(os.environ).strip())):
        raise RelayError("apprise does not understand it. Correct it in notify.urls.")
    return found


def _for_apprise(address: str) -> str:
    """A service hands out a webhook's URL, so that is what people put where apprise wants its token."""
    if not (found := _AROUND_A_WEBHOOK.fullmatch(address)):
        return address
    # apprise knows most services by their URL, but not these.
    if found["scheme"] in ("dingtalk", "feishu"):
        return found["start"] + re.split("/hook/|access_token=", found["webhook"])[-1]
    return found["webhook"]


def _send(address: str, notice: Notice) -> None:
    sent = [(_mail if target.secure_protocol == "mailtos" else _chat)(target, notice) for target in service(address)]
    if not all(sent):
        raise RelayError("the service did not take the message. Check the address and its secret, then the network.")


def _mail(target: Any, notice: Notice) -> bool:
    """apprise makes the text part from the HTML."""
    return _notify(target, notice.title, notice.html or notice.body, "html" if notice.html else "text")


def _chat(target: Any, notice: Notice) -> bool:
    from apprise import OverflowMode

    title, body = (_MENTION.sub("\u200b", text) for text in (notice.title, notice.body))
    if target.secure_protocol in tuple(robots.LONGEST_BYTES):
        robots.send(target, f"{title}\n{body}")
        return True
    if target.overflow_mode == OverflowMode.UPSTREAM:
        target.overflow_mode = OverflowMode.SPLIT
    if target.secure_protocol == "feishu":
        target.body_maxlen = _FEISHU_CHARACTERS
    return _notify(target, title, body, "text")


def _notify(target: Any, title: str, body: str, form: str) -> bool:
    from apprise import Apprise

    return bool(Apprise(target).notify(title=title, body=body, body_format=form))
