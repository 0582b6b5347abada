"""Follows up hearsay: fetches the origin that a story's notes link to, reads it, and sets their claims against it."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from relaykb.agents.collect.links import Links
from relaykb.agents.relay.compare import Compare, Compared, Identify, Kind
from relaykb.engines.base import Engine, Failure, Question, T
from relaykb.schemas.claims import Claim, Note
from relaykb.schemas.flags import Judgement, Verdict
from relaykb.schemas.following import Finding, FollowUp, Hearsay
from relaykb.schemas.sources import SourceError
from relaykb.schemas.stories import Item, Ranked, Refusal, Story
from relaykb.store import claims, items, judgements, notes, routes, stories
from relaykb.store.base import KnowledgeBase
from relaykb.store.database import Session
from relaykb.stories import intake
from relaykb.stories.reader import Reader, Tally
from relaykb.text.claims import words_of
from relaykb.text.dates import date_in_name, front_matter
from relaykb.text.grounding import unheld
from relaykb.text.identifiers import link_to, page_of
from relaykb.text.items import Layout
from relaykb.text.markup import plain
from relaykb.text.origins import is_fetched
from relaykb.text.patterns import narrowed

MOST_ORIGINS = 3
"""Of one story in one shift. An origin may itself be hearsay, so this is what ends the loop."""
WIDTH_OF_A_TOKEN = 4
_ON_THE_HEARSAY = "Begin with what the text itself says on each of these points, which a note has passed on from it:"
_UNCONFIRMED = {
    "en": "Is this so, although its origin does not confirm it? “{}”",
    "zh": "原始出处未能证实，是否属实？“{}”",
}
_NOT_THE_ORIGIN: dict[Kind, str] = {
    "wall": "It is behind a login, a paywall or another wall.",
    "error": "It is an error page.",
    "other": "It is not the text that the note speaks of.",
}


@dataclass
class Follower:
    """Each step can be taken again without harm, as it is when a killed shift is resumed."""

    kb: KnowledgeBase
    engine: Engine
    links: Links
    reader: str
    """For whom it reads."""

    def hearsay_in(self, plan: Ranked, followed: Collection[str]) -> Hearsay | None:
        """Of the origins that have not been followed, the one on which most claims rest."""
        if plan.worth == "off_topic" or len(followed) >= MOST_ORIGINS:
            return None
        passed_on, linking = defaultdict[str, list[Claim]](list), dict[str, Item]()
        with self.kb.db.read() as session:
            for item in (news := items.with_ids(session, (item.id for item in plan.story.news))):
                note = notes.get(session, item.note_id)
                for claim in items.claims_of(session, [item.id], *routes.OPEN, "known"):
                    origin = page_of(claim.origin or "")
                    if claim.text and link_to(origin) and origin not in (Layout.of(note.text).address, *followed):
                        passed_on[origin].append(claim)
                        linking |= {origin: item} if self.links.may_open(note) else {}
        if not linking:
            return None
        origin = max(linking, key=lambda origin: len(passed_on[origin]))
        doubts = list(dict.fromkeys(doubt for item in news for doubt in item.doubts))
        return Hearsay(
            story=plan.story.id, origin=origin, claims=passed_on[origin], doubts=doubts, item=linking[origin]
        )

    def follow(self, plan: Ranked, hearsay: Hearsay) -> tuple[FollowUp, Tally]:
        """Whatever goes wrong with the page, the story goes on as its notes tell it."""
        found, tally = FollowUp(story=plan.story.id, origin=hearsay.origin), Tally()
        try:
            item = self._take_in(plan, hearsay)
            item, tally = self._read(plan, item, hearsay)
            found = found.model_copy(update={"item": item})
            if tally.problems:
                raise SourceError(f"The model gave no usable answer ({tally.problems[0].reason}).")
            findings, refused = self._compare(plan.story, item, hearsay)
        except SourceError as error:
            return found.model_copy(update={"problem": str(error)}), tally
        tally.refused[plan.story.id] = tally.refused.get(plan.story.id, 0) + refused
        return found.model_copy(update={"findings": findings}), tally

    def _take_in(self, plan: Ranked, hearsay: Hearsay) -> Item:
        """The origin's item. A page becomes a note only once the model has found it to be the origin."""
        with self.kb.db.read() as session:
            linking, copies = notes.get(session, hearsay.item.note_id), _copies(session, plan.story, hearsay.origin)
        # An older copy would "correct" a true report of what the page says now.
        for item, note in reversed(copies):
            fetched = date_in_name(Layout.of(note.text).fields["fetched"], self.kb.settings.timezone)
            if fetched and fetched >= max(claim.date for claim in hearsay.claims):
                self._identify(note.text, hearsay)
                return item
        path, text = self.links.note(self.links.open(linking, hearsay.origin), linking, plan.story.id)
        self._identify(text, hearsay)
        # A note's name ends in a hash of its page.
        same = (item for item, _ in copies if item.path.endswith(path.rpartition("-")[2]))
        return next(same, None) or intake.join(self.kb, path, text, plan, self.engine.model, self.links.run.at)

    def _identify(self, text: str, hearsay: Hearsay) -> None:
        if problem := _NOT_THE_ORIGIN.get(self._ask(Identify(self._opening(text), hearsay.claims))):
            raise SourceError(problem)

    def _read(self, plan: Ranked, item: Item, hearsay: Hearsay) -> tuple[Item, Tally]:
        """One window of it, with an eye to the hearsay."""
        points = "".join(f"- {words_of(claim)}\n" for claim in hearsay.claims)
        reader = Reader(self.kb, self.engine, f"{self.reader} {_ON_THE_HEARSAY}\n{points}", self.links.run.at)
        alone = plan.model_copy(update={"story": plan.story.model_copy(update={"items": [item]}), "windows": 1})
        tally = Tally() if item.read_to else reader.read(alone)
        with self.kb.db.read() as session:
            return items.with_ids(session, [item.id])[0], tally

    def _compare(self, story: Story, item: Item, hearsay: Hearsay) -> tuple[list[Finding], int]:
        """With how many findings were refused. The origin confirms no figure that its text lacks."""
        with self.kb.db.read() as session:
            text = notes.get(session, item.note_id).text
            # A page that has changed is read only for that, so the claims of its older copies may still stand.
            read = items.claims_of(session, (copy.id for copy, _ in _copies(session, story, hearsay.origin)))
        own = [claim for claim in read if claim.text and all(at.quote in text for at in claim.quotes)]
        compared = self._ask(Compare(page := self._opening(text), own, hearsay))
        findings, refused = compared.findings, []
        for place, one in enumerate(findings):
            if one.verdict == "confirmed" and (lacking := _figures_not_in(page, one.claim)):
                findings[place] = Finding(claim=one.claim, verdict="unconfirmed")
                refused.append(Refusal(text=f"confirmed: {one.claim.text}", reason=f"its origin lacks {lacking}"))
        with self.kb.db.write() as session:
            items.add_refusals(session, hearsay.claims[0].id, refused)
            waiting = items.to_propose(session, (one.id for one in [*story.news, item] if one.is_news))
            self._give_way(session, findings, waiting)
            self._reword(session, story, item, hearsay, compared)
        return findings, len(refused)

    def _give_way(self, session: Session, findings: Sequence[Finding], waiting: Sequence[Claim]) -> None:
        """The origin's word takes the place of hearsay that it corrects, or that it says in full."""
        for claim, verdict, by in ((one.claim, one.verdict, one.by) for one in findings):
            is_said = by and by in waiting and not _figures_not_in(words_of(by), claim)
            if verdict == "corrected" or (verdict == "confirmed" and is_said):
                routes.move(session, [claim.id], "known")
                claims.mark_related(session, [claim.id])
                if by:
                    does: Verdict = "revises" if verdict == "corrected" else "repeats"
                    judged = Judgement(earlier=claim.id, later=by.id, verdict=does, model=self.engine.model)
                    judgements.save(session, [judged])

    def _reword(self, session: Session, story: Story, origin: Item, hearsay: Hearsay, compared: Compared) -> None:
        """A misquote leaves the story's headline, and what is unconfirmed becomes a doubt for the reviewer."""
        is_corrected = any(one.verdict == "corrected" for one in compared.findings)
        wording = _UNCONFIRMED[self.kb.settings.language]
        raised = [wording.format(one.claim.text) for one in compared.findings if one.verdict == "unconfirmed"]
        for item in items.with_ids(session, (item.id for item in story.news)):
            doubts = [doubt for doubt in item.doubts if doubt not in compared.settled + raised]
            doubts += raised * (item.id == hearsay.item.id)
            title = (origin.title or origin.headline) if is_corrected else item.title
            items.update_reading(session, item.model_copy(update={"title": title, "doubts": tuple(doubts)}))

    def _opening(self, text: str) -> str:
        """About as much as one window holds."""
        lines = map(plain, text[front_matter(text)[1] :].split("\n"))
        return narrowed("\n".join(filter(None, lines)), self.engine.profile.window * WIDTH_OF_A_TOKEN)

    def _ask(self, question: Question[T]) -> T:
        [answer] = self.engine.ask("Following up", [question])
        if isinstance(answer, Failure):
            raise SourceError(f"The model gave no usable answer ({answer.reason}).")
        return answer


def _copies(session: Session, story: Story, origin: str) -> list[tuple[Item, Note]]:
    """The story's items that are the origin itself, as it was fetched. The latest comes last."""
    told = (item for now in stories.with_ids(session, [story.id]) for item in now.items if item.origin == origin)
    found = ((item, notes.get(session, item.note_id)) for item in told)
    return [
        (item, note) for item, note in found if is_fetched((it := Layout.of(note.text)).fields) and it.address == origin
    ]


def _figures_not_in(text: str, claim: Claim) -> str:
    return ", ".join(unheld(" ; ".join(figure.written for figure in claim.figures), text))
