"""Records what a shift has done, in one transaction, and counts it for the brief."""

from collections import Counter
from datetime import datetime
from functools import cached_property

from relaykb.agents.coordinator import check, knowledge_gaps
from relaykb.agents.coordinator.audits import audit
from relaykb.agents.coordinator.contradictions import contradictions
from relaykb.agents.coordinator.doubts import under_flags, without_dismissed
from relaykb.agents.coordinator.motions import ChangeText
from relaykb.agents.coordinator.unverified import find_unverified
from relaykb.agents.rebase import projected
from relaykb.agents.relay.choose import choose, fate_of
from relaykb.agents.relay.increments import Candidate
from relaykb.engines.base import Engine
from relaykb.ledger import knowledge
from relaykb.schemas.changes import Increment
from relaykb.schemas.claims import Frozen, Problem
from relaykb.schemas.flags import Flag
from relaykb.schemas.following import FollowUp
from relaykb.schemas.shifts import Brief, Inbox, Run, Status
from relaykb.schemas.stories import Fate, PassedOver, Ranked, Story
from relaykb.store import flags, items, notes, patches, routes, runs, sources, stories, versions
from relaykb.store.base import KnowledgeBase
from relaykb.store.claims import withdrawn
from relaykb.store.database import Session
from relaykb.stories.rank import COMPETES_FOR
from relaykb.stories.reader import Tally


class Work(Frozen):
    """All that a shift has done. None of its proposals is recorded until all are."""

    run: Run
    note_ids: list[int]
    ranked: list[Ranked]
    muted: list[Story]
    off_topic: list[Ranked]
    """Those that belong to no topic."""
    follow_ups: list[FollowUp]
    unfollowed: int = 0
    candidates: list[Candidate]
    proposed: list[Increment]
    tallies: list[Tally]
    problems: list[Problem]
    """The files that could not be read."""
    failures: list[Problem]
    """The model's, in cutting, sorting and summing up."""
    refused_in_summing: int

    @cached_property
    def unanswered(self) -> list[Problem]:
        """All on which the model gave no usable answer."""
        unread = (problem for tally in self.tallies for problem in tally.problems)
        return [*self.failures, *unread, *(one.problem for one in self.candidates if one.problem)]

    @cached_property
    def failed(self) -> set[int]:
        """The stories that could not be read or related."""
        unrelated = {one.ranked.story.id for one in self.candidates if one.problem}
        return unrelated.union(*(tally.unfinished for tally in self.tallies if tally.problems))

    @cached_property
    def unfinished(self) -> set[int]:
        """The stories that a failure or the clock has left for the next shift."""
        return self.failed.union(*(tally.unfinished for tally in self.tallies))

    def gives_up(self, story: Story) -> bool:
        """After a second failure, if the model works on other stories. If it may not, they wait a week for it."""
        answers = any(one.ranked.story.id not in self.failed for one in self.candidates if one.ranked.story.is_fresh)
        is_old = self.run.at - story.news_at > COMPETES_FOR
        return story.id in self.failed and story.fate == "failed" and (answers or is_old)


def record(
    kb: KnowledgeBase,
    session: Session,
    work: Work,
    text: ChangeText,
    engine: Engine,
) -> Brief:
    """Code counts: every number and list in a brief is computed here."""
    run = work.run
    origins = {one.item.note_id for one in work.follow_ups if one.item}
    fetched = (
        sorted(origins.intersection(notes.unread(session, run.topic, run.at)) - {*work.note_ids}) if origins else []
    )
    work = work.model_copy(update={"note_ids": work.note_ids + fetched})
    open_flags = _raise_flags(kb, session, work)
    dismissed = flags.dismissed(session, "contradiction")
    proposed = [under_flags(without_dismissed(increment, dismissed), open_flags) for increment in work.proposed]
    _send_back_withdrawn(session, run.topic)
    base_version = versions.latest(session, run.topic)
    texts = [(one, text(one)) for one in proposed]
    changes = patches.add_changes(session, run.topic, base_version, texts, run.at) if proposed else []
    passed_over = _settle(session, work)
    knowledge_gaps.close_filled(session, kb.settings, run.topic, run.at)
    notes.mark_read(session, run.topic, run.id, work.note_ids)
    error = f"The model gave no usable answer ({work.unanswered[0]})." if work.unanswered else None
    status: Status = "partial" if error or work.unfinished else "done" if proposed else "quiet"
    runs.finish(session, run.id, status, notes=len(work.note_ids), proposed=len(proposed), error=error)

    patch, since = patches.pending_for(session, run.topic), _shift_before(session, run)
    paths, told = notes.paths_by_agent(session, work.note_ids), stories.topics_told(session, work.note_ids)
    news = items.with_ids(session, (item.id for one in work.ranked if one.story.is_fresh for item in one.story.news))
    touched = {claim.id for one in work.candidates if one.increment for claim in one.increment.claims}
    refused = Counter({one.ranked.story.id: one.refused for one in work.candidates})
    refused.update({first.story or 0: work.refused_in_summing for first in work.proposed[:1]})
    for tally in work.tallies:
        refused.update(tally.refused)
    return Brief(
        topic=run.topic,
        agent=run.agent,
        model=engine.model if work.note_ids or proposed else None,
        embedder_problem=engine.embedder.problem,
        since=since,
        at=run.at,
        base_version=base_version,
        patch=patch.id if patch else None,
        proposed=proposed,
        changes=changes,
        follow_ups=work.follow_ups,
        unfollowed=work.unfollowed,
        passed_over=passed_over,
        stories=told.total(),
        elsewhere={topic: count for topic, count in told.items() if topic != run.topic},
        unread_items=sum(not item.is_read for item in news),
        left=sum(tally.left for tally in work.tallies),
        refused=+refused,
        inboxes=[Inbox(agent=a, notes=sorted(paths.get(a, []))) for a in dict.fromkeys([*kb.settings.agents, *paths])],
        sources={source.label: health.status_since(since) for source, health in sources.fared(session, kb.settings)},
        flags=[
            flag
            for flag in flags.open_flags(session)
            if run.topic == flag.topic or run.agent == flag.agent or any(claim.id in touched for claim in flag.claims)
        ],
        problems=work.problems + work.unanswered,
        error=error,
    )


def _raise_flags(kb: KnowledgeBase, session: Session, work: Work) -> list[Flag]:
    """Those that need no further model call, so that they are in this shift's brief and not the next."""
    now = work.run.at
    document = projected(session, work.run.topic, now)
    for increment in work.proposed:
        knowledge.apply(document, increment, now)
    quoted = {claim.evidence.path for increment in work.proposed for claim in increment.claims}
    faults = [flag for note in notes.unaudited(session, now, quoted).values() for flag in audit(note)]
    raised = [*contradictions(session), *faults, *find_unverified(document)]
    flags.reconcile(session, check.addressed(kb, session, raised, now), now, ["contradiction"])
    return flags.open_flags(session)


def _settle(session: Session, work: Work) -> list[PassedOver]:
    """Marks what the shift has dealt with, and returns the stories that it has not proposed, the best first."""
    proposed = {increment.story for increment in work.proposed}
    candidates = {one.ranked.story.id: one for one in work.candidates}
    # What had a seat, and was told already by a story before it.
    told = {claim.id for increment in work.proposed for claim in increment.claims}
    for one in choose(work.candidates):
        left = [claim.id for claim in one.increment.claims if claim.id not in told] if one.increment else []
        spent = {} if one.ranked.story.id in proposed else {"increment": None}
        candidates[one.ranked.story.id] = one.model_copy(update={"known": one.known + left, **spent})
    routes.move(session, [claim for one in candidates.values() for claim in one.known], "known")
    routes.move(session, [claim for one in work.candidates for claim in one.rejected], "rejected")
    routes.move(session, [claim for one in candidates.values() if not one.increment for claim in one.spare], "spare")
    routes.move(session, [claim for increment in work.proposed for claim in increment.spare], "spare")
    routes.move(session, [claim.id for increment in work.proposed for claim in increment.claims], "proposed")
    fates: list[tuple[Story, Fate, float]] = [(story, "muted", 0) for story in work.muted]
    for ranked in work.ranked:
        candidate = candidates.get(ranked.story.id)
        ranked = candidate.ranked if candidate else ranked
        why: Fate = "failed" if ranked.story.id in work.failed else fate_of(ranked, candidate)
        fates.append((ranked.story, "proposed" if ranked.story.id in proposed else why, ranked.score))
    for story, fate, score in fates:
        is_done = story.id not in work.unfinished
        stories.settle(session, story, fate, score, work.run.at, is_done=is_done or work.gives_up(story))
        has_nothing_left = story.id in candidates and not candidates[story.id].increment
        if is_done and (fate in ("proposed", "known", "rejected") or has_nothing_left):
            items.mark_news(session, (item.id for item in story.items), is_news=False)
    for story in (one.story for one in work.off_topic):
        failed: Fate | None = "failed" if story.id in work.failed else None
        is_done = story.id not in work.unfinished or work.gives_up(story)
        stories.settle(session, story, failed, 0, work.run.at, is_done=is_done)
    # What was passed over before, and is again, is no news.
    return [
        PassedOver(story=story.id, headline=story.headline, topic=story.topic, fate=fate, score=score)
        for story, fate, score in sorted(fates, key=lambda found: -found[2])
        if fate != "proposed" and story.is_fresh
    ]


def _send_back_withdrawn(session: Session, topic: str) -> None:
    """Sends a pending change back to its reviewer once its note no longer says what it quotes."""
    patch = patches.pending_for(session, topic)
    for change in patch.changes if patch else []:
        gone = withdrawn(session, [claim.id for claim in change.action.claims])
        paths = sorted({claim.evidence.path for claim in change.action.claims if claim.id in gone})
        conflict = f"what it quotes is no longer in {', '.join(paths)}"
        if paths and change.conflict != conflict:
            patches.rebase_change(session, change.id, change.action, change.text, conflict)


def _shift_before(session: Session, run: Run) -> datetime | None:
    earlier = runs.latest(session, run.topic, before=run.at)
    return next((other.at for other in earlier if other.id != run.id and other.status != "failed"), None)
