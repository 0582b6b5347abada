"""The numbered consensus facts, disputes, open questions and trends of a knowledge file."""

from dataclasses import dataclass
from functools import cached_property

from relaykb.ledger.remarks import remark_on, sides_of
from relaykb.render.change import ruling_text
from relaykb.render.page import Page, escape
from relaykb.schemas.claims import Claim
from relaykb.schemas.knowledge import Document, OpenQuestion, Remark
from relaykb.text.origins import independent_origins


@dataclass
class Remarks:
    page: Page
    document: Document

    def text(self, remark: Remark) -> str:
        page, words = self.page, self.page.words
        if remark.question:
            return f"**{remark.label}. {escape(remark.question.text)}** {self._fate(remark, remark.question)}"
        sides = sides_of(self.document, remark, self._claims)
        first, series = sides[0][0], remark.label[0]
        since = words("open_since" if series in "DO" else "since", date=words.day(remark.since))
        if series == "T" and remark.motion:
            counts = " → ".join(map(str, remark.motion.counts))
            rise = words("rise", counts=counts, date=words.day(remark.since))
            return f"**{remark.label}. {escape(first.subject)}:** {rise}{page.cite(side[0] for side in sides)}"
        if series == "D":
            named = zip(words.sides(sides), sides, strict=True)
            body = f" {words('or')} ".join(escape(name) + page.cite(side) for name, side in named) + "?"
            if remark.motion and remark.motion.kind == "dispute" and remark.motion.reason and not remark.closed_at:
                since += f" {escape(ruling_text(remark.motion, words))}"
        elif series == "O" and remark.motion:
            said = (" " if first.text else words("comma")).join(dict.fromkeys(map(page.value, sides[0])))
            body = f"{said} · {words(f'ask_{remark.motion.cause}')}"
        else:
            body = self._consensus(first)
        return f"**{remark.label}. {escape(words.about(first))}:** {body} {_closing(page, remark) or since}"

    def _fate(self, remark: Remark, question: OpenQuestion) -> str:
        words, reply = self.page.words, remark.reply
        asked = words(
            "asked_by" if question.by else "raised", who=escape(question.by or ""), date=words.day(remark.since)
        )
        if not (reply and remark.closed_at):
            return asked
        if reply.by:
            reason = words("because", reason=escape(reply.reason)) if reply.reason else ""
            return words.sentences(
                asked, words("closed_by", who=escape(reply.by), date=words.day(remark.closed_at)), reason
            )
        answers = [self._support[claim][0] for claim in reply.claims if claim in self._support]
        answered = words("answered_on" if answers else "answer_gone", date=words.day(remark.closed_at))
        return words.sentences(asked, answered, *map(self.page.value, answers))

    def _consensus(self, first: Claim) -> str:
        page, support = self.page, self._support.get(first.id, [first])
        dispute = remark_on(self._disputes, first.id)
        parts = [
            page.words("agreed_by", n=len(independent_origins(support))) if len(support) > 1 else "",
            page.words("countered", label=dispute.label) if dispute else "",
        ]
        figures = page.words.list(f"{figure.metric} {figure.written}" for figure in first.figures)
        said = escape(figures) + page.cite(support) if 0 < len(first.figures) < 3 else page.value(*support)
        return f"{said} · {' '.join(filter(None, parts))}".rstrip(" ·")

    @cached_property
    def _disputes(self) -> Document:
        return Document(topic=self.document.topic, remarks=[r for r in self.document.remarks if r.is_open_dispute])

    @cached_property
    def _claims(self) -> dict[str, Claim]:
        return self.document.claims()

    @cached_property
    def _support(self) -> dict[str, list[Claim]]:
        return {claim.id: fact.claims for fact in reversed(self.document.facts) for claim in fact.claims}


def _closing(page: Page, remark: Remark) -> str:
    if not (remark.closing and remark.closed_at):
        return ""
    words = page.words
    closed = words(f"closed_{remark.label[0]}", date=words.day(remark.closed_at))
    return closed if remark.label[0] == "C" else f"{closed} {escape(ruling_text(remark.closing, words))}".strip()
