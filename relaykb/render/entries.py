"""The entries of a knowledge file: a dated line for each story, then its tables and commands.

Facts from before format 0010 are single figures, and those that no line gives are gathered in tables here.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import chain

from relaykb.ledger.entries import entry_of, headings, still_present
from relaykb.render.page import Page, bullets, escape, is_tabular, reads_alone, says, table
from relaykb.schemas.knowledge import Document, FiledFact, Line, Sentence, replacements
from relaykb.text.claims import words_of
from relaykb.text.grounding import unheld
from relaykb.text.metrics import is_known, phrase_key
from relaykb.text.names import name_key

WIDEST_COMPARISON = 6


class Entries:
    def __init__(self, page: Page, document: Document) -> None:
        self.page, self.document, self.words = page, document, page.words
        self._headings = document.headings | {key: heading for key, (heading, _) in headings(document).items()}
        self._filed = {claim.id: fact for fact in document.facts for claim in fact.claims}
        self._present = still_present(document)
        self._in_sentences = {claim.id for claim in document.claims().values() if claim.text}
        self._lines: dict[tuple[str, str], list[Line]] = defaultdict(list)
        for line in sorted(document.lines, key=lambda line: line.date)[::-1]:
            self._lines[line.section, line.entry].append(line)
        self._in_events = {claim for event in document.events for claim in event.claims}
        self._of_events = [line for line in document.lines if not self._in_events.isdisjoint(line.claims)]
        self._remarks_on: dict[str, set[int]] = defaultdict(set)
        for place, remark in enumerate(document.remarks):
            for claim in chain(*remark.sides):
                self._remarks_on[claim].add(place)

    def sections_with_lines(self) -> set[str]:
        entries = self._lines.items()
        return {
            title for (title, _), lines in entries if any(self._standing(one) or self._quoted_on(one) for one in lines)
        }

    def section(self, title: str, facts: list[FiledFact], only: Collection[str] | None = None) -> None:
        """With these facts, and the lines of all its entries or `only` of some."""
        page = self.page
        page.add(page.sentence(self.document.leads.get(title)))
        untold = self._untold(facts)
        # Before there were stories, a table of several subjects stood at the head of its section.
        untold = self._compare([fact for fact in untold if fact.entry is None], untold)
        rest = _grouped(untold, entry_of)
        # Such facts keep the heading that they had in this section, since a hand edit knows its place by that.
        older = {entry_of(fact): fact.claims[0].subject for fact in reversed(facts) if fact.entry is None}
        # A line that only backs or revises a fact of another entry has no fact in its own.
        with_lines = [key for section, key in self._lines if section == title and (only is None or key in only)]
        for key in dict.fromkeys([*map(entry_of, facts), *with_lines]):
            summaries = (s.sentence for s in self.document.summaries if (s.section, s.key) == (title, key))
            summary = " ".join(dict.fromkeys(filter(None, map(page.sentence, summaries))))
            lines = bullets(filter(None, map(self._line, self._lines.get((title, key), []))))
            if summary or lines or rest[key]:
                page.add(f"### {escape(older.get(key) or self._headings[key])}")
                page.add_summary(page.now(self._present.get(key)))
                page.add(summary, lines)
                self._facts(self._compare([fact for fact in rest[key] if fact.entry], rest[key]))

    def _untold(self, facts: Sequence[FiledFact]) -> list[FiledFact]:
        """A fact that a line gives stands nowhere else."""
        own, told = {claim.id for fact in facts for claim in fact.claims}, set[int]()
        for line in self.document.lines:
            if not own.isdisjoint(chain(line.claims, *(sentence.cites for sentence in line.sentences))):
                told.update(map(id, chain(self._quoted_on(line), *map(self._said_by, self._standing(line)))))
        return [fact for fact in facts if id(fact) not in told]

    def _standing(self, line: Line) -> list[Sentence]:
        """A sentence goes when a claim that it rests on is revised or struck."""
        standing = (sentence for sentence in line.sentences if all(claim in self._filed for claim in sentence.cites))
        return [sentence for sentence in standing if not self._stands_elsewhere(sentence)]

    def _stands_elsewhere(self, sentence: Sentence) -> bool:
        """Whether it is one claim's own, and that is a table or a command, or only confirms a fact that has a line."""
        claims = self._filed[sentence.cites[0]].claims if len(sentence.cites) == 1 else []
        own = next((claim for claim in claims if claim.id in sentence.cites and claim.text == sentence.text), None)
        return own is not None and (own.is_block or (own is not claims[0] and not sentence.by))

    def _said_by(self, sentence: Sentence) -> Iterator[FiledFact]:
        for fact in {id(self._filed[claim]): self._filed[claim] for claim in sentence.cites}.values():
            # A person's sentence cites its whole change, and need not say all of it.
            first = fact.claims[0]
            is_retold = not first.is_block if first.text else not sentence.by and not is_tabular(first, [])
            if is_retold or any(claim.value is not None and says(sentence, claim) for claim in fact.claims):
                yield fact

    def _quoted_on(self, line: Line) -> list[FiledFact]:
        """Its statements and identifiers that no sentence gives."""
        cited = {c for one in self._standing(line) for c in one.cites if not one.by or self._filed[c].claims[0].text}
        own = (self._filed[claim] for claim in line.claims if claim in self._filed and claim not in cited)
        found = (fact for fact in own if fact.claims[0].kind != "measurement" and fact.claims[0].id in line.claims)
        return list({id(f): f for f in found if f.claims[0].id not in cited and not f.claims[0].is_block}.values())

    def _line(self, line: Line) -> str:
        """Where each sentence is a fact of its own, those after the first are listed below it."""
        parts = []
        for sentence in self._standing(line):
            said = list(self._said_by(sentence))
            text = self.page.sentence(sentence, (claim for fact in said for claim in fact.claims))
            asides = "; ".join(dict.fromkeys(aside for fact in said for aside in self._asides(fact)))
            parts.append(f"{text} *({asides})*" if asides else text)
        parts += map(self._value, self._quoted_on(line))
        is_listed = any(claim in self._in_sentences for claim in line.claims)
        parts += self._events(line) if parts else []
        return f"{self.words.day(line.date)} · " + ("\n  - " if is_listed else " ").join(parts) if parts else ""

    def _events(self, line: Line) -> list[str]:
        """The event that it is part of, if the file has other entities' lines on it."""
        if self._in_events.isdisjoint(line.claims) or not (event := self.document.event_of(set(line.claims))):
            return []
        claims, others = set(event.claims), (one for one in self._of_events if one.entry != line.entry)
        told = [self._headings[one.entry] for one in others if claims.intersection(one.claims) & self._filed.keys()]
        if not told:
            return []
        # Its name may have come from a story that was rejected.
        held = (self._filed[claim].claims[0] for claim in claims if claim in self._filed)
        phrase = "one_event_with" if unheld(event.name, "\n".join(map(words_of, held))) else "one_event"
        return [f"*{escape(self.words(phrase, others=self.words.list(told), name=event.name))}*"]

    def _compare(self, comparable: Sequence[FiledFact], facts: Sequence[FiledFact]) -> list[FiledFact]:
        """Makes tables of what can be compared, and returns the other facts."""
        compared: set[int] = set()
        for columns in _comparisons(comparable):
            self._comparison(columns)
            compared |= {id(fact) for column in columns for fact in column}
        return [fact for fact in facts if id(fact) not in compared]

    def _comparison(self, columns: Sequence[Sequence[FiledFact]]) -> None:
        words, first = self.words, columns[0][0].claims[0]
        cells = [{name_key(fact.claims[0].subject): fact for fact in column} for column in columns]
        subjects = {key: fact.claims[0] for cell in cells for key, fact in cell.items()}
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

    def _facts(self, facts: Sequence[FiledFact]) -> None:
        setups = defaultdict(list)
        for fact in facts:
            if fact.claims[0].kind == "measurement":
                setups[fact.claims[0].setup or ""].append(fact)
        for setup, figures in sorted(setups.items(), key=lambda group: bool(group[0])):
            by_note = _grouped(figures, _note_of)
            clear = [f for f in figures if self._needs_a_row(f) or _is_clear(f, by_note[_note_of(f)])]
            self.page.add(
                f"*{escape(setup)}*" if setup else "", (self._grid(clear) or self._figures(clear)) if clear else ""
            )
            in_rows = set(map(id, clear))
            self.page.add(bullets(dict.fromkeys(self._quoted(fact) for fact in figures if id(fact) not in in_rows)))
        statements = [fact for fact in facts if fact.claims[0].kind != "measurement"]
        self.page.add(bullets(self._value(fact) for fact in statements if not fact.claims[0].is_block))
        for fact in (fact for fact in reversed(statements) if fact.claims[0].is_block):
            self.page.add(
                f"{self.words.day(fact.claims[0].date)} · {self._value(fact)}", self.page.block(fact.claims[0])
            )

    def _needs_a_row(self, fact: FiledFact) -> bool:
        """A figure with a history does, if its metric is known, or a person has edited the row that it had."""
        has_a_history = bool(fact.earlier or fact.claims[1:] or self._labels(fact))
        figure = escape(fact.claims[0].written or "")
        edited = (place.text for edit in self.document.hand_edits for place in edit.removed)
        return has_a_history and (
            fact.entry is None or is_known(fact.claims[0].metric) or any(f"| {figure}" in row for row in edited)
        )

    def _quoted(self, fact: FiledFact) -> str:
        text, asides = self.page.quote(*fact.claims), self._asides(fact)
        return f"{text} *({'; '.join(asides)})*" if asides else text

    def _labels(self, fact: FiledFact) -> list[str]:
        """A settled dispute is still part of a fact's history; a question that has been closed is not."""
        places = sorted({place for claim in fact.claims for place in self._remarks_on.get(claim.id, ())})
        on_it = (self.document.remarks[place] for place in places)
        return [one.label for one in on_it if one.label[0] in "CD" or (one.label[0] == "O" and not one.closed_at)]

    def _figures(self, facts: Sequence[FiledFact]) -> str:
        words = self.words
        rows = (
            [
                escape(self._whose(fact) + words.metric(claim)),
                self._value(fact),
                escape(words.conditions(claim)),
                words.day(claim.date),
            ]
            for fact in facts
            for claim in fact.claims[:1]
        )
        return table([words(name) for name in ("metric", "value", "conditions", "as_of")], rows)

    def _grid(self, facts: Sequence[FiledFact]) -> str | None:
        """Conditions down and metrics across, where every pair has exactly one figure."""
        words = self.words
        cells = {
            (words.conditions(fact.claims[0]), self._whose(fact) + words.metric(fact.claims[0])): fact for fact in facts
        }
        down, across = (list(dict.fromkeys(key[axis] for key in cells)) for axis in (0, 1))
        if min(len(down), len(across)) < 2 or not len(down) * len(across) == len(cells) == len(facts):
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

    def _value(self, fact: FiledFact) -> str:
        text, asides = self.page.value(*fact.claims), self._asides(fact)
        mark = "*" if fact.claims[0].text else ""
        return f"{text} {mark}({'; '.join(asides)}){mark}" if asides else text

    def _asides(self, fact: FiledFact) -> list[str]:
        """When it holds, each value that it has replaced, and the remarks that it is part of."""
        asides = [escape(fact.holds)] if fact.holds else []
        for successor, old, until in replacements([fact.claims[0], *fact.earlier], fact.until):
            if self.words.value(old) != self.words.value(successor):
                was = escape(old.text) + self.page.cite([old]) if old.text else self.page.value(old)
                if old.id in self.document.corrected:
                    asides.append(self.words("corrects", value=was, date=self.words.day(old.date)))
                else:
                    asides.append(self.words("until" if old.text else "was", value=was, date=self.words.day(until)))
        if labels := self._labels(fact):
            asides.append(self.words("see", label=self.words.list(labels)))
        return asides

    def _whose(self, fact: FiledFact) -> str:
        """A story's entry may hold a figure of another entity, such as a rival's."""
        subject = fact.claims[0].subject
        return "" if not fact.entry or name_key(subject) == name_key(self._headings[fact.entry]) else f"{subject}: "


def _is_clear(fact: FiledFact, neighbours: Iterable[FiledFact]) -> bool:
    return (is_tabular if fact.entry else reads_alone)(fact.claims[0], (other.claims[0] for other in neighbours))


def _note_of(fact: FiledFact) -> str:
    return fact.claims[0].evidence.path


def _grouped(facts: Iterable[FiledFact], key: Callable[[FiledFact], str]) -> dict[str, list[FiledFact]]:
    groups = defaultdict(list)
    for fact in facts:
        groups[key(fact)].append(fact)
    return groups


def _comparisons(facts: Iterable[FiledFact]) -> list[list[list[FiledFact]]]:
    """Tables, each a list of columns: one measure that one part of one note gives once for each of several subjects."""
    columns = defaultdict(list)
    for fact in facts:
        if (claim := fact.claims[0]).kind == "measurement":
            place = (claim.evidence.path, claim.heading, None if claim.is_cell or claim.setup else claim.evidence.line)
            columns[place, phrase_key(claim.metric or ""), phrase_key(claim.conditions or "")].append(fact)
    tables = defaultdict(list)
    for (place, *_), column in columns.items():
        if len({name_key(fact.claims[0].subject) for fact in column}) == len(column) > 1:
            tables[place].append(column)
    return [found[:WIDEST_COMPARISON] for found in tables.values()]
