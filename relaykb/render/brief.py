"""A shift's brief. The prose is the model's, already checked; everything else is counted here."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby

from relaykb.agents.remarks import remark_on
from relaykb.engines.base import RULES
from relaykb.render.change import confidence_text, doubt_text
from relaykb.render.flags import flag_block, flag_line
from relaykb.render.knowledge import section_numbers
from relaykb.render.page import Page, bullets, escape, file_link, reads_alone, table
from relaykb.schemas.claims import Claim
from relaykb.schemas.knowledge import Document, Fact, Increment
from relaykb.schemas.settings import Settings
from relaykb.schemas.shifts import Brief
from relaykb.text.identifiers import find_identifiers, link_to

LISTED = 15


def render_brief(brief: Brief, document: Document, settings: Settings) -> str:
    """`document` is the knowledge file as the shift found it, with its pending patch."""
    return _Brief(brief, document, settings).render()


class _Brief:
    def __init__(self, brief: Brief, document: Document, settings: Settings) -> None:
        self.brief, self.document = brief, document
        self.sections = section_numbers(document, settings)
        proposed = {claim.id: claim for increment in brief.proposed for claim in increment.claims}
        self.page = Page(settings, document.claims() | proposed, {})
        self.words = self.page.words
        own = [flag for flag in brief.flags if flag.topic in (brief.topic, None) or flag.agent != brief.agent]
        self.conflicts = [flag for flag in own if len(flag.sides) > 1 or flag.kind == "contradiction"]
        self.unverified = [flag for flag in own if flag.kind == "unverified"]
        self.addressed = [flag for flag in brief.flags if flag not in self.conflicts + self.unverified]

    def render(self) -> str:
        brief, page, words = self.brief, self.page, self.words
        page.add(f"# {brief.topic} · {words.day(brief.at)}", self._header(), self._status())
        for number, increment in enumerate(brief.proposed, 1):
            self._increment(number, increment)
        if brief.others:
            more = len(brief.others) - LISTED
            page.add(f"## {words('others')}", bullets(map(self._one_line, brief.others[:LISTED])))
            page.add(words("and_more", n=more) if more > 0 else "")
        for heading, body in (
            ("conflicts", lambda: "\n\n".join(flag_block(page, flag) for flag in self.conflicts)),
            ("unverified", lambda: "\n\n".join(flag_block(page, flag) for flag in self.unverified)),
            ("for_you", self._addressed),
            ("arxiv_ids", self._arxiv_ids),
            ("left_out", self._left_out),
            ("sources", self._sources),
            ("problems", lambda: bullets(escape(str(problem)) for problem in brief.problems)),
            ("actions", self._actions),
        ):
            page.add(f"## {words(heading, agent=brief.agent)}", body() or words("none"))  # type: ignore[no-untyped-call]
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
            words("left_count", n=brief.left_count) if brief.left_count else "",
            words("problems_count", n=len(brief.problems)) if brief.problems else "",
        ]
        return " · ".join(filter(None, parts)) + (f"\n\n*{words('by_rules')}*" if brief.model == RULES else "")

    def _status(self) -> str:
        brief, words = self.brief, self.words
        if not (brief.proposed or brief.problems or brief.left_count or self.conflicts):
            return f"**{words('quiet')}**"
        counts = {
            "increments": words("increments", n=len(brief.proposed)),
            "conflicts": words("conflicts_count", n=len(self.conflicts)),
        }
        pointer = words("start_with", subject=escape(brief.proposed[0].subject)) if len(brief.proposed) > 1 else ""
        return f"**{words('status', **counts)}** {self.page.sentence(brief.opening) or pointer}".strip()

    def _increment(self, number: int, increment: Increment) -> None:
        page, words, prose = self.page, self.words, increment.prose
        section = words("section", number=self.sections[increment.section or ""], title=escape(increment.section or ""))
        page.add(
            f"## {number}. {escape(increment.subject)}",
            " · ".join([self._relation(increment), section, confidence_text(increment, words)]),
            " ".join(filter(None, map(page.sentence, [prose.summary, *prose.points]))),
            bullets(self._points(increment)),
            doubt_text(increment, words),
            words("why", text=why) if (why := page.sentence(prose.why)) else "",
            words("verify", text=page.sentence(prose.verify) or words(f"verify_{increment.confidence.basis}")),
            words("origins", origins=self._origins(increment.claims))
            + (f" {words('spare', n=len(increment.spare))}" if increment.spare else ""),
        )

    def _relation(self, increment: Increment) -> str:
        targets = [fact.target.id for fact in increment.facts if fact.target and fact.relation == increment.relation]
        labels = [remark.label for target in targets if (remark := remark_on(self.document, target))]
        return f"{self.words(increment.relation)} {self.words.list(labels)}".strip()

    def _points(self, increment: Increment) -> list[str]:
        """Figures from one quote share a line. A fact that only backs up another adds its footnote to that one."""
        own = {claim.id for claim in increment.claims}
        backing, lines = defaultdict(list), defaultdict(list)
        for fact in increment.facts:
            if fact.relation == "corroborates" and fact.target and fact.target.id in own:
                backing[fact.target.id].append(fact.claim)
            else:
                lines[fact.claim.evidence].append(fact)
        points = []
        for setup, quoted in groupby(lines.values(), lambda facts: facts[0].claim.setup):
            texts = [self._point(facts, [c for fact in facts for c in backing[fact.claim.id]]) for facts in quoted]
            points += ["\n  - ".join([f"{escape(setup)}:", *texts])] if setup else texts
        return points

    def _point(self, facts: list[Fact], backing: list[Claim]) -> str:
        page, words = self.page, self.words
        if facts[0].claim.kind == "identifier" and len(facts) == 1:
            return page.value(facts[0].claim, *backing)
        claims = [fact.claim for fact in facts]
        is_clear = all(claim.kind != "measurement" or reads_alone(claim, claims) for claim in claims)
        text = escape(words.facts(claims)) + page.cite(claims) if is_clear else page.quote(claims[0])
        text += page.cite(backing)
        relations = [
            f"{words(fact.relation)} {page.value(fact.target)}, {words.day(fact.target.date)}"
            + ("" if fact.reason is None else f" ({words('judged')})")
            for fact in facts
            if fact.target
        ]
        return " · ".join([text, *relations])

    def _origins(self, claims: Iterable[Claim]) -> str:
        agents = defaultdict(list)
        for claim in claims:
            agents[self.page.origin(claim)].append(escape(claim.agent or ""))
        return self.words.list(
            self.words("noted_by", origin=o, agents=self.words.list(who)) for o, who in agents.items()
        )

    def _one_line(self, increment: Increment) -> str:
        claim = min(increment.claims, key=lambda claim: ("measurement", "identifier", "statement").index(claim.kind))
        return f"**{escape(increment.subject)}** · {escape(self.words.fact(claim))}{self.page.cite([claim])}"

    def _addressed(self) -> str:
        lines, more = [flag_line(self.page, flag) for flag in self.addressed[:LISTED]], len(self.addressed) - LISTED
        return bullets(lines) + (f"\n\n{self.words('more_flags', n=more)}" if more > 0 else "")

    def _arxiv_ids(self) -> str:
        brief = self.brief
        seen = _arxiv_ids([*brief.known, *(claim for i in brief.proposed + brief.others for claim in i.claims)])
        carried = _arxiv_ids(self.document.claims().values())
        return bullets(
            self.words(
                label,
                n=len(ids),
                ids=self.words.list(f"[{i.removeprefix('arXiv:')}]({link_to(i)})" for i in sorted(ids)),
            )
            for label, ids in (("new_ids", seen - carried), ("carried_ids", seen & carried))
            if ids
        )

    def _left_out(self) -> str:
        brief, words = self.brief, self.words
        known = words("known", n=len(brief.known), subjects=self._some(claim.subject for claim in brief.known))
        lines = [
            known if brief.known else "",
            words("refused", n=brief.refused) if brief.refused else "",
            words("retracted", n=len(brief.retracted), subjects=self._some(c.subject for c in brief.retracted))
            if brief.retracted
            else "",
            words("translated", files=words.list(map(file_link, brief.translations))) if brief.translations else "",
            *(
                words("elsewhere", topic=f"[{topic}](../knowledge/{topic}.md)", subjects=self._some(subjects))
                for topic, subjects in brief.elsewhere.items()
            ),
            words("left", n=brief.left_count, files=self._files(brief.left, 5)) if brief.left_count else "",
            words("without_topic", n=brief.without_topic) if brief.without_topic else "",
        ]
        return bullets(filter(None, lines))

    def _some(self, subjects: Iterable[str]) -> str:
        distinct = list(dict.fromkeys(subjects))
        return escape(self.words.list(distinct[:LISTED])) + ("…" if len(distinct) > LISTED else "")

    def _files(self, paths: Sequence[str], most: int) -> str:
        return self.words.list(map(file_link, paths[:most])) + ("…" if len(paths) > most else "")

    def _sources(self) -> str:
        words = self.words
        by_status = defaultdict(list)
        for label, status in self.brief.sources.items():
            by_status[status].append(escape(label))
        fared = bullets(words(f"sources_{status}", names=words.list(names)) for status, names in by_status.items())
        inboxes = table(
            [words(name) for name in ("inbox", "notes", "new_claims", "files")],
            (
                [
                    escape(i.agent),
                    str(len(i.notes)),
                    str(i.claims),
                    self._files(i.notes, LISTED) or words("nothing_new"),
                ]
                for i in self.brief.inboxes
            ),
        )
        return f"{inboxes}\n\n{fared}".strip()

    def _actions(self) -> str:
        brief, words = self.brief, self.words
        actions = [
            words("review", patch=brief.patch) if brief.patch else "",
            *(
                words("settle", subject=escape(f.sides[0][0].subject), date=words.day(f.deadline or brief.at), id=f.id)
                for f in self.conflicts
            ),
            words("fix") if brief.problems else "",
            words("promote", topic=brief.topic) if brief.others else "",
        ]
        return bullets(filter(None, actions))


def _arxiv_ids(claims: Iterable[Claim]) -> set[str]:
    text = " ".join(f"{claim.evidence.quote} {claim.origin or ''}" for claim in claims)
    return {found.value for found in find_identifiers(text) if found.scheme == "arxiv"}
