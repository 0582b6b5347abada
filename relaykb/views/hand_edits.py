"""Makes a version of what a person has written in a knowledge file."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from relaykb.agents.rebase import rebase
from relaykb.ledger import decide, history, knowledge
from relaykb.render.change import change_text
from relaykb.render.knowledge import body_lines, render_knowledge, section_order, summing_lines
from relaykb.render.page import address_of, escape, is_tabular
from relaykb.schemas.changes import Own
from relaykb.schemas.claims import Claim, Evidence
from relaykb.schemas.knowledge import Document, HandEdit, Insertion, Place
from relaykb.schemas.settings import Settings
from relaykb.store import patches, versions
from relaykb.store.base import KnowledgeBase, local_user
from relaykb.store.database import Session
from relaykb.text import splicing
from relaykb.text.earlier_quotes import footnote_forms
from relaykb.text.markup import with_plain_line_ends
from relaykb.text.measures import gives
from relaykb.text.origins import GENERATED_MARK
from relaykb.text.parts import bare, places

Notes = dict[str, list[Claim]]
BUFFERS_COMPARED = 200
_FOOTNOTE = re.compile(r"\[\^(\d{1,6})\]: (“.*”) · .*")
_STORY_LINE = re.compile(r"- \d{4}-\d\d-\d\d · ")
_HEADER = re.compile(r"^(?:Version|第) (\d{1,9}) .*(?:cutoff|截至).*$", re.MULTILINE)


def scribe_for(settings: Settings) -> decide.Scribe:
    return decide.Scribe(
        rebase=rebase,
        document=partial(render_knowledge, settings=settings),
        change=partial(change_text, settings=settings),
        sections=partial(section_order, settings=settings),
    )


def knowledge_path(kb: KnowledgeBase, topic: str) -> Path:
    return kb.root / "organized" / "knowledge" / f"{topic}.md"


def take_in(kb: KnowledgeBase, topic: str, written: str) -> None:
    """Does nothing if the file is empty, or merely behind. The caller holds the export lock."""
    path, text = knowledge_path(kb, topic), with_plain_line_ends(written)
    with kb.db.read() as session:
        if not text.strip() or text == _text(session, topic):
            return
    saved_at = min(datetime.fromtimestamp(path.stat().st_mtime, UTC), datetime.now(UTC)).replace(microsecond=0)
    with kb.db.write() as session:
        document = versions.document(session, topic)
        commit = partial(history.commit, session, topic, scribe=scribe_for(kb.settings), who=local_user())
        if not document.version:
            commit(Own(kind="adopt", state=knowledge.of_prose(topic, text)), at=saved_at, markdown=written)
            return
        held, base = held_by_editor(session, document, text)
        is_merged = base != _text(session, topic)
        states = [document, history.state_at(session, topic, held)] if is_merged else [document]
        summing = {bare(line) for state in states for line in summing_lines(state, kb.settings)}
        edit, touched = _edit(base, text, document, summing, kb.settings)
        if not (is_merged and edit.is_empty):
            own = Own(kind="edit", edit=edit.model_copy(update={"held": held}), saved=text if is_merged else None)
            commit(own, at=max(saved_at, document.editions[-1].at), markdown=None if is_merged else written)
            _send_back(session, topic, touched)


def held_by_editor(session: Session, document: Document, text: str) -> tuple[int, str]:
    """The version that a text was made from, and its words. What has come since is not the person's to have removed."""
    return min(_buffers(session, document, text), key=lambda buffer: _distance(buffer[1], text))


def footnotes(markdown: str, document: Document) -> Notes:
    """The claims behind each of relaykb's own footnotes, by its number."""
    found = defaultdict(list)
    for number, claim, _ in quoted_in(markdown, document):
        found[number].append(claim)
    return dict(found)


def quoted_in(markdown: str, document: Document) -> Iterator[tuple[str, Claim, Evidence]]:
    """Each footnote's number, with each claim that has its quote."""
    quoted = defaultdict(list)
    for claim in dict.fromkeys(document.citable()):
        for quote in claim.quotes:
            for form in footnote_forms(quote.quote):
                quoted[form].append((claim, quote))
    for note in filter(None, map(_FOOTNOTE.fullmatch, markdown.split("\n"))):
        alike = quoted.get(note[2], [])
        linked = [(claim, at) for claim, at in alike if f"]({address_of(at.path)})" in note[0]]
        # A note may have been moved since this text was written.
        may_be_moved = f"]({address_of('inbox/')}" in note[0]
        yield from ((note[1], claim, at) for claim, at in linked or alike * may_be_moved)


def citations(lines: Sequence[str], notes: Notes) -> list[list[Claim]]:
    """For each line, the claims that it cites. A table or a command rests on the quotes of its sentence."""
    cited, sentence = [_cited_on(line, notes) for line in lines], 0
    for place, index in places(lines).items():
        if place.below:
            cited[index] = list(dict.fromkeys(cited[sentence] + cited[index] * (not _is_code(place))))
        else:
            sentence = index
    return cited


def _cited_on(line: str, notes: Notes) -> list[Claim]:
    """One quote may hold several sentences or figures. A line that shows some of them is about those."""
    cited: list[Claim] = []
    marked = Counter(claim.id for number in set(_numbers(line)) for claim in notes.get(number, []))
    for number in _numbers(line):
        claims = notes.get(number, [])
        claims = [claim for claim in claims if marked[claim.id] >= len(claim.quotes)] or claims
        if told := [claim for claim in claims if claim.text and escape(claim.text) in line]:
            cited += told
        elif _STORY_LINE.match(line):
            # Its sentence stands for all that its quote says, but for the figures that have a row of their own.
            cited += [c for c in claims if not is_tabular(c, []) or gives(line, c)] or claims
        else:
            cited += [claim for claim in claims if claim.written and escape(claim.written) in line] or claims
    return list(dict.fromkeys(cited))


def _is_code(place: Place) -> bool:
    return bool(place.below) and not place.text.startswith("|")


def _text(session: Session, topic: str, number: int | None = None) -> str:
    return with_plain_line_ends(versions.markdown(session, topic, number) or "")


def _buffers(session: Session, document: Document, text: str) -> Iterator[tuple[int, str]]:
    """What an editor may hold, the latest first: a version as it was loaded, or as that editor last saved it."""
    named = {int(header[1]) for header in _HEADER.finditer(text)}
    numbers = {e.version for e in document.editions[-BUFFERS_COMPARED:]} | {1} | named
    last_saved = {}
    for version in versions.stored(session, document.topic, [e.version for e in document.editions if e.kind == "edit"]):
        if (own := version.changes[0].own) and own.edit and own.edit.held:
            numbers -= set() if own.saved else {version.number}
            if own.edit in document.hand_edits:
                last_saved[own.edit.held] = own.saved or with_plain_line_ends(version.markdown)
    for number in sorted(numbers | set(last_saved), reverse=True):
        if number <= document.version:
            yield number, last_saved.get(number) or _text(session, document.topic, number)


def _distance(base: str, text: str) -> tuple[int, int]:
    """Lines typed, then lines deleted: deleting many is quick, and nobody types a version's lines by chance."""
    before, after = Counter(base.split("\n")), Counter(text.split("\n"))
    return (after - before).total(), (before - after).total()


def _edit(base: str, text: str, document: Document, summing: set[str], settings: Settings) -> tuple[HandEdit, set[str]]:
    """With the IDs of the claims on the lines that are gone. `summing` are the lines that only sum others up."""
    notes = footnotes(base, document) | footnotes(text, document)
    before, after = (_body(page, notes) for page in (base, text))
    latest = body_lines(document, settings)
    before = _without_lost_footnotes(before, after, latest)
    own = {note[1] for line in after if (note := re.match(r"\[\^(\d+)\]:", line))}
    cited_anew = {number: claims for number, claims in notes.items() if number not in own}
    # A fact goes with its own line, although the lead, a "now" or a table still cites it.
    was_told, is_told = ([line for line in page if bare(line) not in summing] for page in (before, after))
    was_said, is_said = _said(was_told, is_told, notes, document), _said(is_told, was_told, notes, document)
    gone, cited = set(splicing.difference(before, after).removed), citations(before, notes)
    touched = {claim.id for place, index in places(before).items() if place in gone for claim in cited[index]}
    in_blocks = {c.id for at, index in places(before).items() if at.below and at not in gone for c in cited[index]}
    struck = sorted(was_said.surely - is_said.perhaps - in_blocks)
    restored = sorted((is_said.surely - was_said.surely) & {c for edit in document.hand_edits for c in edit.struck})
    knowledge.unstrike(rest := document.model_copy(deep=True), restored)
    if restored:
        before = splicing.splice(before, splicing.difference(latest, body_lines(rest, settings)))
    code = {index for place, index in places(after).items() if _is_code(place)}
    lasting = [line if index in code else _with_lasting_marks(line, cited_anew) for index, line in enumerate(after)]
    found = splicing.difference(before, lasting)
    # A struck fact's line is not held against it, should a new origin bring it back.
    knowledge.strike(rest, struck)
    left = set(map(splicing.wording, places(body_lines(rest, settings))))
    struck_lines = {place for place in places(latest) if splicing.wording(place) not in left}
    removed = [place for place in found.removed if place not in struck_lines or place.under[-1:] == (place.text,)]
    inserted = [_past_struck_lines(new, list(places(before)), struck_lines, removed) for new in found.inserted]
    inserted = [new.model_copy(update={"lapses": _rewords_a_summary(new, summing)}) for new in inserted]
    page, firsts = "\n".join(after), (fact.claims[0] for fact in rest.facts)
    labels = {remark.label: f"**{remark.label}. " for remark in document.remarks if remark.question}
    done = {
        "removed": removed,
        "inserted": inserted,
        "struck": struck,
        "restored": restored,
        "reworded": [c.id for c in firsts if c.text and c.id in is_said.perhaps and escape(c.text) not in page],
        "dropped_questions": [label for label, start in labels.items() if start in base and start not in page],
    }
    return found.model_copy(update=done), touched


def _rewords_a_summary(new: Insertion, summing: set[str]) -> bool:
    """Of an entry, or in a table. What a person has written beside that is theirs, and stays."""
    old = new.instead_of
    if (
        not old
        or old.text not in summing
        or not (old.text.startswith("|") or "".join(old.under[-1:]).startswith("###"))
    ):
        return False
    return all(line.startswith(old.text[:2]) for line in new.lines if line)


def _past_struck_lines(new: Insertion, page: list[Place], struck: set[Place], removed: list[Place]) -> Insertion:
    """Whoever deletes a story's first sentence and gives its date to the next has rewritten the next."""
    rest = page[page.index(new.instead_of) :] if new.instead_of in struck else []
    heir = next((place for place in rest if place not in struck), None)
    return new.model_copy(update={"instead_of": heir}) if heir in removed and heir.text.startswith("  - ") else new


def _without_lost_footnotes(before: list[str], after: list[str], latest: list[str]) -> list[str]:
    """New words may cite a quote that the file has lost since the editor loaded it. Its footnote is then their own."""
    cited = set(_numbers("\n".join(set(after) - set(before))))
    lost = {line for line in set(before) - set(latest) if (note := _FOOTNOTE.fullmatch(line)) and note[1] in cited}
    return [line for line in before if line not in lost]


class _Said(NamedTuple):
    surely: set[str]
    perhaps: set[str]
    """With those that a reworded line may still mean."""


def _said(lines: list[str], other: list[str], notes: Notes, document: Document) -> _Said:
    """The IDs of the claims that lines cite or, as adopted prose, hold."""
    page, reworded = "\n".join(lines), "\n".join(set(lines) - set(other))
    adopted = [fact.claims[0] for fact in document.facts + document.set_aside if fact.is_adopted]
    surely = {claim.id for cited in citations(lines, notes) for claim in cited}
    surely |= {claim.id for claim in adopted if claim.evidence.quote in page}
    marked = {claim.id for number in _numbers(reworded) for claim in notes.get(number, [])}
    retold = {c.id for c in adopted if any(one.written and one.written in reworded for one in c.by_figure())}
    return _Said(surely, surely | marked | retold)


def _body(markdown: str, notes: Notes) -> list[str]:
    """Without the footnotes that hold quotes, which are always written from the notes themselves."""
    lines = (line for line in markdown.split("\n") if line != GENERATED_MARK)
    return [line for line in lines if not ((note := _FOOTNOTE.fullmatch(line)) and note[1] in notes)]


def _numbers(line: str) -> list[str]:
    return re.findall(r"\[\^(\d+)\]", line)


def _with_lasting_marks(line: str, notes: Notes) -> str:
    """A claim's mark stands for all its quotes, so marks that stand together name it once."""
    cited = _cited_on(line, notes)

    def lasting(run: re.Match[str]) -> str:
        claims = {n: next((c for c in notes[n] if c in cited), notes[n][0]) for n in _numbers(run[0]) if n in notes}
        return "".join(dict.fromkeys(f"[^@{claims[n].id}]" if n in claims else f"[^{n}]" for n in _numbers(run[0])))

    return re.sub(r"(?:\[\^\d+\])+", lasting, line)


def _send_back(session: Session, topic: str, touched: set[str]) -> None:
    patch = patches.pending_for(session, topic)
    for change in patch.changes if patch else []:
        if touched & {old.id for fact in change.facts if fact.relation != "adds" for old in fact.targets}:
            conflict = "a line that it alters has been edited by hand, so both will stand"
            patches.rebase_change(session, change.id, change.action, change.text, conflict)
