"""A shift's brief. The prose is the model's, already checked; everything else is counted here."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from relaykb.engines.base import RULES
from relaykb.ledger.questions import still_open
from relaykb.ledger.remarks import dispute_over, remark_on
from relaykb.render.change import confidence_text, doubt_text
from relaykb.render.flags import flag_block, flag_line
from relaykb.render.follow import FollowUps
from relaykb.render.knowledge import section_numbers
from relaykb.render.page import Page, bullets, escape, file_link
from relaykb.render.stories import effect_text, passed_over_lines
from relaykb.schemas.changes import Increment
from relaykb.schemas.claims import Claim
from relaykb.schemas.flags import Flag
from relaykb.schemas.knowledge import Document
from relaykb.schemas.settings import Settings
from relaykb.schemas.shifts import Brief
from relaykb.stories.arrivals import needs_a_fix
from relaykb.text.identifiers import find_identifiers, link_to

LISTED, ORIGINS_LISTED, FILES_LISTED, LEAD = 15, 4, 5, 2
POINTS, FEWEST_POINTS = 32, 5
"""A brief is read in three minutes, so its increments share so many points."""


def render_brief(brief: Brief, document: Document, settings: Settings) -> str:
    """`document` is the knowledge file as the shift found it, with its pending patch."""
    return _Brief(brief, document, settings).render()


class _Brief:
    def __init__(self, brief: Brief, document: Document, settings: Settings) -> None:
        self.brief, self.document = brief, document
        self.sections = section_numbers(document, settings)
        proposed = {claim.id: claim for increment in brief.proposed for claim in increment.claims}
        self.page = Page(settings, document.claims() | proposed, {})
        self.words, self.follow_ups = self.page.words, FollowUps(brief, self.page)
        own = [flag for flag in brief.flags if flag.topic in (brief.topic, None) or flag.agent != brief.agent]
        self.conflicts = [flag for flag in own if len(flag.sides) > 1 or flag.kind == "contradiction"]
        self.unverified = [flag for flag in own if flag.kind == "unverified"]
        self.addressed = [flag for flag in brief.flags if flag not in self.conflicts + self.unverified]

    def render(self) -> str:
        """A part that has nothing to say is left out."""
        brief, page, words = self.brief, self.page, self.words
        partial = f"**{words('shift_partial', topic=brief.topic)}**"
        page.add(
            f"# {brief.topic} · {words.day(brief.at)}",
            self._header(),
            *self._answers(),
            self._status(),
            f"{partial} {escape(words.message(brief.error))}" if brief.error else "",
            *self._events(),
        )
        for number, (increment, change) in enumerate(zip(brief.proposed, brief.changes, strict=True), 1):
            self._increment(number, increment, change)
        page.add(*self.follow_ups.of_the_rest())
        for heading, write in (
            ("conflicts", lambda: "\n\n".join(map(self._conflict, self.conflicts))),
            ("unverified", self._unverified),
            ("for_you", self._addressed),
            ("passed_over", self._passed_over),
            ("arxiv_ids", self._arxiv_ids),
            ("sources", self._sources),
            ("problems", lambda: bullets(escape(words.message(problem)) for problem in brief.problems)),
            ("actions", self._actions),
        ):
            if body := write():  # type: ignore[no-untyped-call]
                page.add(f"## {words(heading, agent=brief.agent)}", body)
        page.add(words("model", model=escape(brief.model)) if brief.model and brief.model != RULES else "")
        return page.markdown()

    def _header(self) -> str:
        brief, words = self.brief, self.words
        until = words.time(brief.at)
        parts = [
            brief.agent,
            words("window", since=words.time(brief.since), until=until)
            if brief.since
            else words("first_window", until=until),
            words("against", version=brief.base_version) if brief.base_version else words("against_nothing"),
            words("notes_read", n=sum(len(inbox.notes) for inbox in brief.inboxes)),
            words("stories_told", n=brief.stories) if brief.stories else "",
            words("left_count", n=brief.left) if brief.left else "",
            words("problems_count", n=len(brief.problems)) if brief.problems else "",
        ]
        cautions = [
            words("by_rules") if brief.model == RULES else "",
            words("is_thin") if any(increment.is_thin for increment in brief.proposed) else "",
            words("by_words", reason=escape(words.message(brief.embedder_problem))) if brief.embedder_problem else "",
            self.follow_ups.caution(),
        ]
        return "\n\n".join([" · ".join(filter(None, parts)), *(f"*{caution}*" for caution in cautions if caution)])

    def _answers(self) -> Iterator[str]:
        labels = {question: label for label, question in still_open(self.document).items()}
        for increment, change in zip(self.brief.proposed, self.brief.changes, strict=True):
            for question, claims in increment.answered:
                asked = self.words("answered", label=labels.get(question, ""), text=escape(question.text))
                yield self.words.sentences(asked, *map(self.page.value, claims), self.words("will_close", id=change))

    def _events(self) -> Iterator[str]:
        for event in {one.event.name: one.event for one in self.brief.proposed if one.event}.values():
            told = [f"{one.subject} ({n})" for n, one in enumerate(self.brief.proposed, 1) if one.event == event]
            earlier = (line for line in self.document.lines if not set(event.claims).isdisjoint(line.claims))
            told += [f"{line.subject} ({self.words.day(line.date)})" for line in earlier]
            yield self.words("event", name=escape(event.name), stories=escape(self.words.list(told)))

    def _status(self) -> str:
        brief, words = self.brief, self.words
        is_refused = any(story.fate == "refused" for story in brief.passed_over)
        if not (brief.proposed or brief.problems or brief.left or self.conflicts or is_refused):
            return f"**{words('quiet')}**"
        counts = {
            "increments": words("increments", n=len(brief.proposed)),
            "conflicts": words("conflicts_count", n=len(self.conflicts)),
        }
        own = {claim.id for increment in brief.proposed for claim in increment.claims}
        lead = [one for increment in brief.proposed for one in increment.overview if own.issuperset(one.cites)]
        return " ".join(filter(None, [f"**{words('status', **counts)}**", *map(self.page.sentence, lead[:LEAD])]))

    def _increment(self, number: int, increment: Increment, change: int) -> None:
        page, words, prose = self.page, self.words, increment.prose
        section = words("section", number=self.sections[increment.section or ""], title=escape(increment.section or ""))
        place = [self._relation(increment), escape(increment.subject), section, confidence_text(increment, words)]
        page.add(f"## {number}. {escape(increment.title)}", " · ".join([*place, words("change_id", id=change)]))
        backing = defaultdict(list)
        for fact in increment.facts:
            is_echo = fact.relation == "corroborates" and fact.target in increment.claims
            backing[fact.target if is_echo and fact.target else fact.claim].append(fact.claim)
        points = [claims for claims in backing.values() if not claims[0].is_block]
        corrections = [fact.claim for fact in increment.facts if fact.opposes]
        most = max(FEWEST_POINTS, POINTS // len(self.brief.proposed))
        told = [claims for place, claims in enumerate(points) if place < most or claims[0] in corrections]
        page.add(bullets(page.value(*claims) if claims[0].text else page.quote(*claims) for claims in told))
        for claims in (claims for claims in backing.values() if claims[0].is_block):
            page.add(page.value(*claims), page.block(claims[0]))
        verify = words.sentences(*(escape(one.text) for one in increment.questions), page.sentence(prose.verify))
        is_later = increment.key in self.document.headings
        page.add(
            effect_text(page, increment),
            page.now(increment.present.get(increment.key)) if is_later else "",
            doubt_text(increment, words, "`{}`"),
            words("why", text=why) if (why := page.sentence(prose.why)) else "",
            words("verify", text=verify) if verify else "",
            *self.follow_ups.of(increment),
            " ".join(
                filter(None, [self._origins(increment), self._rest(len(points) - len(told), len(increment.spare))])
            ),
        )

    def _rest(self, untold: int, spare: int) -> str:
        counts = (("more_in_change", untold), ("more_in_story", spare))
        return " ".join(self.words(phrase, n=count) for phrase, count in counts if count)

    def _relation(self, increment: Increment) -> str:
        targets = [fact.target.id for fact in increment.facts if fact.target and fact.relation == increment.relation]
        labels = [remark.label for target in targets if (remark := remark_on(self.document, target))]
        return f"{self.words(increment.relation)} {self.words.list(labels)}".strip()

    def _origins(self, increment: Increment) -> str:
        """One that a footnote links to needs no second link."""
        cited, words = {claim.origin for claim in increment.claims}, self.words
        named = [
            words(
                "noted_by",
                origin=self.page.origin(t.origin, is_linked=t.origin not in cited),
                agents=escape(words.list(t.agents)),
            )
            for t in increment.tellings[:ORIGINS_LISTED]
        ]
        more = len(increment.tellings) - ORIGINS_LISTED
        return words("origins", origins=words.list(named), story=increment.story) + f" {words('and_more', n=more)}" * (
            more > 0
        )

    def _conflict(self, flag: Flag) -> str:
        """One that the file has as a dispute takes a line, unless this shift adds to it."""
        is_news = any(claim in increment.claims for increment in self.brief.proposed for claim in flag.claims)
        is_known = not is_news and dispute_over(self.document, flag.sides)
        return (flag_line if is_known else flag_block)(self.page, flag)

    def _unverified(self) -> str:
        """A rumour carries its mark where it stands, and an earlier brief has given the rest in full."""
        proposed = {claim.id for increment in self.brief.proposed for claim in increment.claims}
        new = [flag for flag in self.unverified if any(claim.id in proposed for claim in flag.claims)]
        earlier = [f"`{flag.id}`" for flag in self.unverified if flag not in new]
        lines = [flag_line(self.page, flag) for flag in new if flag.cause != "rumour"]
        return bullets(
            lines
            + [self.words("still_unverified", n=len(earlier), flags=self.words.list(earlier[:LISTED]))] * bool(earlier)
        )

    def _addressed(self) -> str:
        lines, more = [flag_line(self.page, flag) for flag in self.addressed[:LISTED]], len(self.addressed) - LISTED
        return bullets(lines) + (f"\n\n{self.words('more_flags', n=more)}" if more > 0 else "")

    def _arxiv_ids(self) -> str:
        brief = self.brief
        seen = _arxiv_ids(claim for increment in brief.proposed for claim in increment.claims)
        carried = _arxiv_ids(self.document.claims().values() if seen else [])
        return bullets(
            self.words(
                label,
                n=len(ids),
                ids=self.words.list(f"[{i.removeprefix('arXiv:')}]({link_to(i)})" for i in sorted(ids)),
            )
            for label, ids in (("new_ids", seen - carried), ("carried_ids", seen & carried))
            if ids
        )

    def _passed_over(self) -> str:
        brief, words = self.brief, self.words
        elsewhere = [
            words("elsewhere", n=n, topic=f"[{topic}](../knowledge/{topic}.md)")
            if topic
            else words("without_topic", n=n)
            for topic, n in sorted(brief.elsewhere.items(), key=lambda count: (not count[0], -count[1]))
        ]
        stories = words.list(f"{story} ({count})" for story, count in sorted(brief.refused.items()))
        lines = [
            *passed_over_lines(brief.passed_over, words),
            words("refused", n=sum(brief.refused.values()), stories=stories) if stories else "",
            " ".join(elsewhere),
            words("left", n=brief.left) if brief.left else "",
            words("unread_items", n=brief.unread_items, topic=brief.topic) if brief.unread_items else "",
        ]
        return bullets(filter(None, lines))

    def _sources(self) -> str:
        words, by_status = self.words, defaultdict(list)
        for label, status in self.brief.sources.items():
            by_status[status].append(escape(label))
        inboxes = (f"{escape(inbox.agent)}: {self._files(inbox.notes)}" for inbox in self.brief.inboxes)
        return bullets([*inboxes, *(words(f"sources_{s}", names=words.list(names)) for s, names in by_status.items())])

    def _files(self, paths: Sequence[str]) -> str:
        more = f" {self.words('and_more', n=len(paths) - FILES_LISTED)}" * (len(paths) > FILES_LISTED)
        return self.words.list(map(file_link, paths[:FILES_LISTED])) + more or self.words("nothing_new")

    def _actions(self) -> str:
        brief, words = self.brief, self.words
        actions = [
            words("review", patch=brief.patch) if brief.patch else "",
            *(
                words("settle", subject=escape(f.sides[0][0].subject), date=words.day(f.deadline or brief.at), id=f.id)
                for f in self.conflicts
            ),
            words("fix") if any(map(needs_a_fix, brief.problems)) else "",
            words("promote", topic=brief.topic) if brief.passed_over else "",
        ]
        return bullets(filter(None, actions))


def _arxiv_ids(claims: Iterable[Claim]) -> set[str]:
    text = " ".join(f"{claim.evidence.quote} {claim.origin or ''}" for claim in claims)
    return {found.value for found in find_identifiers(text) if found.scheme == "arxiv"}
