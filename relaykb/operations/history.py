"""Blame, comparison, and taking versions back."""

import re
from collections.abc import Callable, Sequence
from datetime import datetime
from difflib import SequenceMatcher
from itertools import filterfalse

from relaykb.agents.coordinator import settle
from relaykb.ledger import decide, history, undoing
from relaykb.schemas.changes import Change, Own
from relaykb.schemas.errors import UsageError
from relaykb.schemas.history import Approval, Blamed, DiffLine, Stale
from relaykb.schemas.knowledge import Document, Edition, Motion
from relaykb.store import flags, patches, versions
from relaykb.store.base import KnowledgeBase
from relaykb.store.database import Session
from relaykb.text.markup import with_plain_line_ends
from relaykb.text.origins import GENERATED_MARK
from relaykb.text.parts import carried, places
from relaykb.views.export import export_knowledge, knowledge_markdown, renew_days
from relaykb.views.hand_edits import citations, footnotes, scribe_for

CONTEXT = 2
_QUOTE_FOOTNOTE = re.compile(r"\[\^\d+\]: “.*” · .*\]\(\.\./\.\./")


def editions(kb: KnowledgeBase, topic: str) -> list[Edition]:
    """With any hand edit that is new."""
    knowledge_markdown(kb, topic)
    with kb.db.read() as session:
        return versions.document(session, topic).editions


def latest(kb: KnowledgeBase, topic: str) -> int:
    return len(editions(kb, topic))


def version_at(kb: KnowledgeBase, topic: str, moment: datetime) -> int:
    return max((edition.version for edition in editions(kb, topic) if edition.at <= moment), default=0)


def blame(kb: KnowledgeBase, topic: str, version: int | None = None) -> list[Blamed]:
    """Each line goes to the version since which it has stood, in those words, in its part of the file."""
    lines = with_plain_line_ends(knowledge_markdown(kb, topic, version)).removesuffix("\n").split("\n")
    with kb.db.read() as session:
        number = version or versions.document(session, topic).version
        document = history.state_at(session, topic, number)
        since, standing, newer = dict.fromkeys(range(len(lines)), number), dict(enumerate(range(len(lines)))), lines
        for older in range(number - 1, 0, -1):
            was = _carried(then := _lines(session, topic, older), newer)
            if not (standing := {line: was[index] for line, index in standing.items() if index in was}):
                break
            since.update(dict.fromkeys(standing, older))
            newer = then
    cited = citations(lines, footnotes("\n".join(lines), document))
    approvals = {one.version: Approval.model_validate(one, from_attributes=True) for one in document.editions}
    return [
        Blamed(
            line=index + 1,
            text=line,
            claims=(claims := cited[index]),
            approvals={claim.id: approvals[made] for claim in claims if (made := document.approved_in.get(claim.id))},
            **document.editions[since[index] - 1].model_dump(exclude={"subjects"}),
        )
        for index, line in enumerate(lines if number else [])
    ]


def compare(kb: KnowledgeBase, topic: str, old: int, new: int) -> list[DiffLine]:
    before, after = (knowledge_markdown(kb, topic, number) for number in (old, new))
    return diff_lines(with_plain_line_ends(before).split("\n"), with_plain_line_ends(after).split("\n"))


def diff_lines(before: Sequence[str], after: Sequence[str], context: int = CONTEXT) -> list[DiffLine]:
    """Of the words alone: the footnotes that hold quotes are numbered afresh in each version."""
    old, new = (
        [place for place in places(lines) if place.text != GENERATED_MARK and not _QUOTE_FOOTNOTE.match(place.text)]
        for lines in (before, after)
    )
    # With its headings, a table's head is not taken for that of another table.
    matcher = SequenceMatcher(None, [(p.under, p.text) for p in old], [(p.under, p.text) for p in new], autojunk=False)
    found = []
    for group in matcher.get_grouped_opcodes(context):
        if (start := group[0][3]) and start < len(new):
            above = [text.lstrip("# ") for text in new[start].under if text != new[start].text]
            found.append(DiffLine(mark="…", text=" › ".join(above)))
        for action, low, high, start, end in group:
            found += [DiffLine(mark=" " if action == "equal" else "-", text=place.text) for place in old[low:high]]
            found += [DiffLine(mark="+", text=place.text) for place in new[start:end] if action != "equal"]
    return found


def revert(
    kb: KnowledgeBase,
    topic: str,
    to: int,
    who: str,
    now: datetime,
    reason: str | None = None,
    latest: int | None = None,
) -> int:
    """Makes a new version with the content of an earlier one, and returns its number. A flag follows its ruling."""
    knowledge_markdown(kb, topic)
    with kb.db.write() as session:
        before = _rulings(document := versions.document(session, topic))
        if latest not in (None, document.version):
            raise Stale(f"{topic} has moved on to version {document.version}. Nothing was changed.")
        if to == document.version:
            raise UsageError(f"{topic} is at version {to} already.")
        own, scribe = Own(kind="revert", state=history.state_at(session, topic, to)), scribe_for(kb.settings)
        reverted = undoing.reverted(session, [topic])
        made = history.commit(session, topic, own, scribe, who=who, at=now, reason=reason)
        turned = reverted ^ undoing.reverted(session, [topic])
        after = _rulings(versions.document(session, topic))
        for flag in before.keys() - after.keys():
            flags.reopen(session, flag)
        for flag in after.keys() - before.keys():
            flags.close(session, flag, "resolved", after[flag].who or who, after[flag].reason, now)
        _follow_the_file(session, topic, to, now, scribe)
        settle.flag_again(kb, session, now, scribe.change)
    export_knowledge(kb, topic)
    renew_days(kb, now, turned)
    return made


def take_back(
    kb: KnowledgeBase, session: Session, topic: str, changes: Sequence[Change], who: str, now: datetime
) -> list[Change]:
    """Makes a new version without these, unless a revert has taken them out already.

    Returns the later motions that have had to go with them.
    """
    document, scribe = versions.document(session, topic), scribe_for(kb.settings)
    wanted = {change.first_id for change in changes}
    holding = [one for one in undoing.in_force(session, document) if any(c.first_id in wanted for c in one.changes)]
    if not holding:
        return []
    held, number = [change for version in holding for change in version.changes], holding[0].number
    going = [change for change in held if change.first_id in wanted]
    state, dependent = undoing.state_without(session, document, {change.id for change in going}, scribe)
    taken = {change.id: change.action.subject for change in going + dependent}
    is_whole = taken.keys() == set(holding[0].decision.changes)
    own = Own(kind="revert", state=state, undoes=number, taken={} if is_whole else taken)
    history.commit(session, topic, own, scribe, who=who, at=now)
    _revive_overtaken(session, topic, number, now, scribe)
    return dependent


def _follow_the_file(session: Session, topic: str, since: int, now: datetime, scribe: decide.Scribe) -> None:
    """After a revert, what the file has again leaves the queue, and what it had overtaken returns."""
    _revive_overtaken(session, topic, since, now, scribe)
    if patch := patches.pending_for(session, topic):
        document = versions.document(session, topic)
        is_needless = _needless_in(session, document, scribe)
        patches.withdraw(session, patch, [c.id for c in patch.changes if is_needless(c)], patches.OVERTAKEN, now)
        decide.rebase_rest(session, patches.get(session, patch.id), document, now, scribe)


def _revive_overtaken(session: Session, topic: str, since: int, now: datetime, scribe: decide.Scribe) -> None:
    """The changes that were withdrawn from that version on, and have something to add again."""
    document = versions.document(session, topic)
    if withdrawn := patches.overtaken_since(session, topic, versions.decision_behind(session, topic, since)):
        revived = filterfalse(_needless_in(session, document, scribe), withdrawn)
        patches.put_back(session, topic, document.version, revived, now)


def _needless_in(session: Session, document: Document, scribe: decide.Scribe) -> Callable[[Change], bool]:
    held = undoing.first_ids(session, document)
    return lambda one: one.first_id in held or scribe.rebase(session, one.action.whole, document)[0].is_spent


def _rulings(document: Document) -> dict[str, Motion]:
    """By the flag that each has closed."""
    motions = (motion for remark in document.remarks for motion in (remark.motion, remark.closing))
    return {motion.flag: motion for motion in motions if motion and motion.who and motion.flag}


def _lines(session: Session, topic: str, number: int) -> list[str]:
    return with_plain_line_ends(versions.markdown(session, topic, number) or "").split("\n")


def _carried(old: Sequence[str], new: Sequence[str]) -> dict[int, int]:
    """A footnote is the same line under another number, and below another heading."""
    then, now = (
        {line.partition("]:")[2]: n for n, line in enumerate(lines) if line.startswith("[^")} for lines in (old, new)
    )
    return dict(carried(old, new)) | {index: then[note] for note, index in now.items() if note in then}
