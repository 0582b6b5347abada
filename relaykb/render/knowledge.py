"""A knowledge file: facts under their subjects, comparable figures in tables, and a footnote for every quote."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from itertools import groupby

from relaykb.engines.base import RULES
from relaykb.render.page import Page, Words, bullets, escape, reads_alone, table
from relaykb.render.remarks import remark_text
from relaykb.schemas.knowledge import CLAIM_MARK, Document, Edition, Item, Remark
from relaykb.schemas.settings import Settings
from relaykb.text import splicing, weaving
from relaykb.text.identifiers import find_identifiers
from relaykb.text.metrics import phrase_key
from relaykb.text.names import subject_key
from relaykb.text.origins import GENERATED_MARK

WIDEST_COMPARISON = 6
VERSIONS_LISTED = 30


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


def excerpt_lines(document: Document, keys: Collection[str], section: str, settings: Settings) -> list[str]:
    """What the file says of some subjects, in the sections that hold them and in this one, amid a person's words."""
    items = [item for item in document.items if subject_key(item.claims[0].subject) in keys]
    file = _File(document.model_copy(update={"sections": [*section_order(document, settings), section]}), settings)
    for title, number in section_numbers(file.document, settings).items():
        if (here := [item for item in items if item.section == title and not item.is_adopted]) or title == section:
            file.page.add(f"## {number}. {escape(title)}")
            file.section(title, here)
    claims = document.claims()
    on_them = [
        r
        for r in document.remarks
        if subject_key((r.motion.claims[0] if r.motion else claims[r.sides[0][0]]).subject) in keys
    ]
    file.remarks(on_them, is_whole=False)
    return file.lines()


def edition_text(edition: Edition, words: Words) -> str:
    """What was done, as plain text."""
    edited = words("edited_by", who=words.list(edition.edited_by)) if edition.edited_by else ""
    archived = [words("archived", n=edition.archived)] if edition.archived or not edition.subjects else []
    subjects = words.list([*edition.subjects, *archived])
    done = words(f"edition_{edition.kind}", subjects=subjects, n=edition.restores, who=edition.who)
    return f"{done} {edited}".strip()


class _File:
    def __init__(self, document: Document, settings: Settings) -> None:
        self.document, self.settings = document, settings
        # Prose may rest only on current claims, so a sentence goes when its figure is revised.
        current = {claim.id: claim for item in document.items for claim in item.claims}
        written = [document.adopted or "", *(edit.written for edit in document.hand_edits)]
        taken = max((int(n) for text in written for n in re.findall(r"\[\^(\d{1,6})\]", text)), default=0)
        self.page = Page(settings, current, document.approved_in, taken)
        self.words = self.page.words

    def whole(self) -> list[str]:
        self._generate()
        return self.lines()

    def lines(self) -> list[str]:
        """What is on the page, woven into any adopted prose, with each hand edit in turn."""
        lines, claims = self.page.lines(), self.document.claims()
        if self.document.adopted:
            lines = weaving.weave(self.document.adopted.replace(GENERATED_MARK, "").rstrip("\n").split("\n"), lines)
        for edit in self.document.hand_edits:
            lines = splicing.splice(lines, edit)

        def cite(mark: re.Match[str]) -> str:
            return self.page.cite([claims[mark[1]]]) if mark[1] in claims else ""

        return [CLAIM_MARK.sub(cite, line) for line in lines]

    def remarks(self, remarks: Sequence[Remark], *, is_whole: bool) -> None:
        for series in "CDOT":
            texts = [remark_text(self.page, self.document, r) for r in remarks if r.label.startswith(series)]
            if texts or is_whole:
                self.page.add(f"## {self.words(series)}", *texts or [self.words("nothing_yet")])

    def _generate(self) -> None:
        document, page, words = self.document, self.page, self.words
        topic = self.settings.topics.get(document.topic)
        page.add(f"# {escape(topic.title if topic else document.topic)}", self._header())
        if any(claim.model == RULES for item in document.items if not item.is_adopted for claim in item.claims):
            page.add(f"*{words('by_rules')}*")
        self._sections()
        self.remarks(document.remarks, is_whole=not document.adopted)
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
        text = " ".join(f"{c.evidence.quote} {c.origin or ''}" for c in document.claims().values())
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
        items = [item for item in document.items if not item.is_adopted]
        filled, numbered = {item.section for item in items}, section_numbers(document, self.settings).items()
        for is_shown, run in groupby(numbered, lambda section: section[0] in filled or not document.version):
            headings = {title: f"{number}. {escape(title)}" for title, number in run}
            if not is_shown:
                empty = words("empty_sections", sections=words.list(headings.values()))
                page.add("" if document.adopted else f"*{empty}*")
                continue
            for title, heading in headings.items():
                page.add(f"## {heading}", "" if title in filled else words("nothing_yet"))
                self.section(title, [item for item in items if item.section == title])

    def section(self, title: str, items: list[Item]) -> None:
        self.page.add(self.page.sentence(self.document.leads.get(title)))
        compared: set[int] = set()
        for columns in _comparisons(items):
            self._comparison(columns)
            compared |= {id(item) for column in columns for item in column}
        for key, about in _by_subject(items).items():
            summaries = (s.sentence for s in self.document.summaries if (s.section, s.key) == (title, key))
            summary = " ".join(dict.fromkeys(filter(None, map(self.page.sentence, summaries))))
            rest = [item for item in about if id(item) not in compared]
            if summary or rest:
                self.page.add(f"### {escape(about[0].claims[0].subject)}", summary)
                self._facts(rest)

    def _comparison(self, columns: Sequence[Sequence[Item]]) -> None:
        words, first = self.words, columns[0][0].claims[0]
        cells = [{subject_key(item.claims[0].subject): item for item in column} for column in columns]
        subjects = {key: item.claims[0] for cell in cells for key, item in cell.items()}
        header = [
            escape(", ".join(filter(None, [words.metric(column[0].claims[0]), column[0].claims[0].conditions])))
            for column in columns
        ]
        rows = (
            [
                escape(f"{claim.subject} {claim.release or ''}"),
                *(self._value(cell[key]) if key in cell else "" for cell in cells),
            ]
            for key, claim in subjects.items()
        )
        caption = " · ".join(filter(None, [escape((first.heading or "").rstrip(":")), words.day(first.date)]))
        self.page.add(f"**{words('compared')}** · {caption}", table(["", *header], rows))

    def _facts(self, items: Sequence[Item]) -> None:
        setups = defaultdict(list)
        for item in items:
            if item.claims[0].kind == "measurement":
                setups[item.claims[0].setup or ""].append(item)
        for setup, figures in sorted(setups.items(), key=lambda group: bool(group[0])):
            claims = [item.claims[0] for item in figures]
            clear = [item for item in figures if self._has_a_story(item) or reads_alone(item.claims[0], claims)]
            self.page.add(
                f"*{escape(setup)}*" if setup else "", (self._grid(clear) or self._figures(clear)) if clear else ""
            )
            self.page.add(
                bullets(dict.fromkeys(self.page.quote(item.claims[0]) for item in figures if item not in clear))
            )
        self.page.add(bullets(self._value(item) for item in items if item.claims[0].kind != "measurement"))

    def _has_a_story(self, item: Item) -> bool:
        return bool(item.earlier or item.claims[1:] or self._labels(item))

    def _labels(self, item: Item) -> list[str]:
        """A settled dispute is still part of a fact's story; a question that has been closed is not."""
        return [
            remark.label
            for remark in self.document.remarks
            if (remark.label[0] in "CD" or (remark.label[0] == "O" and not remark.closed_at))
            and any(claim.id in side for side in remark.sides for claim in item.claims)
        ]

    def _figures(self, items: Sequence[Item]) -> str:
        words = self.words
        rows = (
            [escape(words.metric(claim)), self._value(item), escape(words.conditions(claim)), words.day(claim.date)]
            for item in items
            for claim in item.claims[:1]
        )
        return table([words(name) for name in ("metric", "value", "conditions", "as_of")], rows)

    def _grid(self, items: Sequence[Item]) -> str | None:
        """Conditions down and metrics across, where every pair has exactly one figure."""
        words = self.words
        cells = {(words.conditions(item.claims[0]), words.metric(item.claims[0])): item for item in items}
        down, across = (list(dict.fromkeys(key[axis] for key in cells)) for axis in (0, 1))
        if min(len(down), len(across)) < 2 or not len(down) * len(across) == len(cells) == len(items):
            return None
        rows = (
            [
                escape(row),
                *(self._value(cells[row, name]) for name in across),
                words.day(cells[row, across[0]].claims[0].date),
            ]
            for row in down
        )
        return table([words("conditions"), *map(escape, across), words("as_of")], rows)

    def _value(self, item: Item) -> str:
        """The current value, then each that it replaced, and the remarks that it is part of."""
        text, asides, successor = (
            self.page.value(*item.claims),
            [escape(item.holds)] if item.holds else [],
            item.claims[0],
        )
        for old in item.earlier:
            if self.words.value(old) != self.words.value(successor):
                asides.append(self.words("was", value=self.page.value(old), date=self.words.day(successor.date)))
            successor = old
        if labels := self._labels(item):
            asides.append(self.words("see", label=self.words.list(labels)))
        return f"{text} ({'; '.join(asides)})" if asides else text


def _by_subject(items: Iterable[Item]) -> dict[str, list[Item]]:
    groups = defaultdict(list)
    for item in items:
        groups[subject_key(item.claims[0].subject)].append(item)
    return groups


def _comparisons(items: Iterable[Item]) -> list[list[list[Item]]]:
    """Tables, each a list of columns: one measure that one part of one note gives once for each of several subjects."""
    columns = defaultdict(list)
    for item in items:
        if (claim := item.claims[0]).kind == "measurement":
            place = (claim.evidence.path, claim.heading, None if claim.is_cell or claim.setup else claim.evidence.line)
            columns[place, phrase_key(claim.metric or ""), phrase_key(claim.conditions or "")].append(item)
    tables = defaultdict(list)
    for (place, *_), column in columns.items():
        if len(_by_subject(column)) == len(column) > 1:
            tables[place].append(column)
    return [found[:WIDEST_COMPARISON] for found in tables.values()]
