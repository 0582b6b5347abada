"""A knowledge file: a lead, an entry for each entity, the remarks, the versions, and a footnote for every quote."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from relaykb.engines.base import RULES
from relaykb.ledger.entries import entry_of
from relaykb.ledger.questions import standing
from relaykb.ledger.remarks import disputed, facts_with
from relaykb.render.change import credit_text
from relaykb.render.entries import Entries
from relaykb.render.page import Page, Words, bullets, escape
from relaykb.render.remarks import Remarks
from relaykb.render.tables import add_table, tables_of
from relaykb.schemas.changes import Action, Increment
from relaykb.schemas.knowledge import CLAIM_MARK, Document, Edition, Remark
from relaykb.schemas.settings import Settings
from relaykb.text import adopted, splicing
from relaykb.text.identifiers import find_identifiers
from relaykb.text.origins import GENERATED_MARK

VERSIONS_LISTED = 30
_MAY_IDENTIFY = re.compile(r"[/／]|\d{4}")


def section_order(document: Document, settings: Settings) -> list[str]:
    """A section keeps its number for good, so those that the file has come first."""
    topic = settings.topics.get(document.topic)
    settled = document.sections if document.version else []
    return list(dict.fromkeys([*settled, *(topic.sections if topic else []), *document.sections]))


def section_numbers(document: Document, settings: Settings) -> dict[str, int]:
    adopted = document.section_numbers
    others = (title for title in section_order(document, settings) if title not in adopted)
    return adopted | {title: number for number, title in enumerate(others, 1 + max(adopted.values(), default=0))}


def render_knowledge(document: Document, settings: Settings) -> str:
    file = _File(document, settings)
    return file.page.markdown(file.whole())


def body_lines(document: Document, settings: Settings) -> list[str]:
    return _File(document, settings).whole()


def summing_lines(document: Document, settings: Settings) -> list[str]:
    """Those that cite a fact without being its place in the file."""
    (file := _File(document, settings)).whole()
    return file.page.summaries


def excerpt_lines(document: Document, change: Action, settings: Settings) -> list[str]:
    """What the file says in the entries that a change touches, and in its section, amid a person's words."""
    added, lead = (change.facts, change.overview) if isinstance(change, Increment) else ([], [])
    claims = [*change.cited, *(fact.target for fact in added if fact.target)]
    keys, section = {change.key, *change.present, *map(entry_of, facts_with(document, claims))}, change.section or ""
    facts = [fact for fact in document.facts if entry_of(fact) in keys]
    file = _File(document.model_copy(update={"sections": [*section_order(document, settings), section]}), settings)
    file.page.add(file.lead() if lead else "")
    for title, number in section_numbers(file.document, settings).items():
        here = [fact for fact in facts if fact.section == title and not fact.is_adopted]
        tables = [table for table in file.tables if table.section == title and table.entries & keys]
        if here or tables or (title == section and claims):
            file.page.add(f"## {number}. {escape(title)}")
            for table in tables:
                add_table(file.page, table)
            file.entries.section(title, here, keys)
    shown = {claim.id for claim in claims} | {c.id for fact in facts for c in fact.claims + fact.earlier}
    asked = [*change.questions, *(reply.question for reply in change.replies)]
    on_them = [r for r in standing(document) if r.question in asked or any(map(shown.intersection, r.sides))]
    file.remarks(on_them, is_whole=False)
    return file.lines()


def edition_text(edition: Edition, words: Words) -> str:
    """What was done, as plain text."""
    if edition.taken:
        return words("edition_undo_some", subjects=words.list(edition.taken.values()), who=edition.who)
    if edition.undoes:
        return words("edition_undo", n=edition.undoes, who=edition.who)
    archived = [words("archived", n=edition.archived)] if edition.archived or not edition.subjects else []
    subjects = words.list([*edition.subjects, *archived])
    done = words(f"edition_{edition.kind}", subjects=subjects, n=edition.restores, who=edition.who)
    return f"{done} {credit_text(edition.edited_by, edition.moved_by, words)}".strip()


class _File:
    def __init__(self, document: Document, settings: Settings) -> None:
        self.document, self.settings = document, settings
        # Prose may rest only on current claims, so a sentence goes when its figure is revised.
        current = {claim.id: claim for fact in document.facts for claim in fact.claims}
        written = [document.adopted or "", *(edit.written for edit in document.hand_edits)]
        taken = max((int(n) for text in written for n in re.findall(r"\[\^(\d{1,6})\]", text)), default=0)
        self.page = Page(settings, current, document.approved_in, taken)
        self.words, self.entries = self.page.words, Entries(self.page, document)
        self.page.disputes = disputed(document)
        self.tables = tables_of(document, settings)

    def whole(self) -> list[str]:
        self._generate()
        return self.lines()

    def lines(self) -> list[str]:
        """What is on the page, merged into any adopted prose, with each hand edit in turn."""
        lines, claims = self.page.lines(), self.document.claims() if self.document.hand_edits else {}
        if self.document.adopted:
            prose = self.document.adopted.replace(GENERATED_MARK, "").rstrip("\n").split("\n")
            lines = adopted.with_generated(prose, lines)
        for edit in self.document.hand_edits:
            lines = splicing.splice(lines, edit)

        def cite(mark: re.Match[str]) -> str:
            return self.page.cite([claims[mark[1]]]) if mark[1] in claims else ""

        return [CLAIM_MARK.sub(cite, line) for line in lines]

    def lead(self) -> str:
        return " ".join(filter(None, map(self.page.sentence, self.document.overview)))

    def remarks(self, remarks: Sequence[Remark], *, is_whole: bool) -> None:
        text_of = Remarks(self.page, self.document).text
        for series in "CDOT":
            texts = [text_of(remark) for remark in remarks if remark.label.startswith(series)]
            if texts or is_whole:
                self.page.add(f"## {self.words(series)}")
                (self.page.add_summary if series == "O" else self.page.add)(*texts or [self.words("nothing_yet")])

    def _generate(self) -> None:
        document, page, words = self.document, self.page, self.words
        topic = self.settings.topics.get(document.topic)
        page.add(f"# {escape(topic.title if topic else document.topic)}", self._header())
        if any(claim.model == RULES for fact in document.facts if not fact.is_adopted for claim in fact.claims):
            page.add(f"*{words('by_rules')}*")
        page.add(f"*{words('is_thin')}*" if document.is_thin else "")
        page.add_summary(self.lead())
        self._sections()
        self.remarks(standing(document), is_whole=not document.adopted)
        versions = [
            words("version_line", version=e.version, date=words.time(e.at), what=escape(edition_text(e, words)))
            for e in reversed(document.editions[-VERSIONS_LISTED:])
        ]
        page.add(f"## {words('versions')}", bullets(versions) or words("nothing_yet"))
        if len(document.editions) > VERSIONS_LISTED:
            page.add(words("earlier_versions", topic=document.topic))

    def _header(self) -> str:
        document, words = self.document, self.words
        if not document.cutoff:
            return words("no_version")
        texts = dict.fromkeys(text for c in document.claims().values() for text in (c.evidence.quote, c.origin or ""))
        text = " ".join(filter(_MAY_IDENTIFY.search, texts))
        distinct = {found.value: found.scheme for found in find_identifiers(text)}
        counts = Counter("url" if scheme == "repo" else scheme for scheme in distinct.values())
        return " · ".join(
            [
                words("header", version=document.version, cutoff=words.time(document.cutoff)),
                words.list(words(scheme, n=counts[scheme]) for scheme in ("arxiv", "cve", "doi", "url")),
                words("open_disputes", n=sum(r.label.startswith("D") and not r.closed_at for r in document.remarks)),
            ]
        )

    def _sections(self) -> None:
        """Once the file has a version, a run of empty sections takes one line."""
        document, page, words = self.document, self.page, self.words
        facts = [fact for fact in document.facts if not fact.is_adopted]
        filled = {fact.section for fact in facts} | self.entries.sections_with_lines()
        numbered = section_numbers(document, self.settings).items()
        for is_shown, run in groupby(numbered, lambda section: section[0] in filled or not document.version):
            headings = {title: f"{number}. {escape(title)}" for title, number in run}
            if not is_shown:
                empty = words("empty_sections", sections=words.list(headings.values()))
                page.add("" if document.adopted else f"*{empty}*")
                continue
            for title, heading in headings.items():
                page.add(f"## {heading}", "" if title in filled else words("nothing_yet"))
                for table in (table for table in self.tables if table.section == title):
                    add_table(page, table)
                self.entries.section(title, [fact for fact in facts if fact.section == title])
