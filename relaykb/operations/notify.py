"""Sends the digest and high-risk flags through apprise. An address holds a secret, so only its scheme is shown."""

import logging
import os
from collections.abc import Callable, Sequence
from datetime import datetime
from string import Template
from typing import TYPE_CHECKING

from relaykb.render.notices import Notice, digest_notice, flags_notice
from relaykb.schemas.claims import Problem, digest
from relaykb.schemas.errors import RelayError
from relaykb.store import flags, jobs, patches
from relaykb.store.base import KnowledgeBase

if TYPE_CHECKING:
    from apprise import Apprise


def send_digest(kb: KnowledgeBase, now: datetime) -> list[Problem]:
    with kb.db.read() as session:
        notice = digest_notice(patches.pending(session), flags.open_flags(session), now, kb.settings)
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
    if not (found := Apprise()).add(filled.safe_substitute(os.environ)):
        raise RelayError("apprise does not understand it. Correct it in notify.urls.")
    return found


def _send(address: str, notice: Notice) -> None:
    if not service(address).notify(title=notice.title, body=notice.body, body_format="text"):
        raise RelayError("the service did not take the message. Check the address and its secret, then the network.")
