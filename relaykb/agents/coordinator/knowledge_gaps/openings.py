"""Openings that say what the body of their file does not. A sentence of the lead goes by itself when it is revised."""

from collections.abc import Iterator

from relaykb.agents.coordinator.causes import raise_flag
from relaykb.agents.coordinator.knowledge_gaps.file import File
from relaykb.ledger import remarks
from relaykb.schemas.claims import Claim
from relaykb.schemas.flags import Flag
from relaykb.schemas.knowledge import Document, Sentence
from relaykb.store import versions
from relaykb.text import cues
from relaykb.text.markup import with_plain_line_ends
from relaykb.text.parts import each_place, title_of
from relaykb.text.showing import escape, shown


def one_sided_openings(file: File) -> Iterator[Flag]:
    document = file.document
    disputes = [remark for remark in document.remarks if remark.is_open_dispute]
    sentences = _sentences(file) if disputes else []
    cited = {claim for sentence in sentences for claim in sentence.cites}
    for dispute in disputes:
        sides = remarks.sides_of(document, dispute)
        told = [
            cited.intersection(c.id for f in remarks.facts_with(document, side) for c in f.claims) for side in sides
        ]
        if sum(map(bool, told)) == 1:
            said = next(one.text for one in sentences if any(ids.intersection(one.cites) for ids in told))
            other = next(side for side, ids in zip(sides, told, strict=True) if not ids)
            yield _flag("one_sided_opening", file, dispute.label, said, other[0], label=dispute.label)


def outdated_openings(file: File) -> Iterator[Flag]:
    """Adopted prose is never rewritten, so it goes on saying what has been revised or ruled against."""
    opening = _opening(file) if file.document.adopted else ""
    for old, new in _replaced(file.document):
        if (quote := old.evidence.quote) in opening and quote in (file.document.adopted or ""):
            yield _flag("outdated_opening", file, quote, shown(quote), new)


def _replaced(document: Document) -> Iterator[tuple[Claim, Claim]]:
    yield from ((old, fact.claims[0]) for fact in document.facts for old in fact.earlier)
    lost = {claim.id for claim in remarks.overruled(document)}
    for ruling in (remark.closing for remark in document.remarks):
        if ruling and ruling.kind == "keep_one":
            yield from ((old, ruling.sides[ruling.kept][0]) for old in ruling.claims if old.id in lost)


def _sentences(file: File) -> list[Sentence]:
    """Those of the lead and of adopted prose that the opening shows, after any hand edits."""
    opening, claims = _opening(file), (fact.claims[0] for fact in file.document.facts if fact.is_adopted)
    return [
        *(sentence for sentence in file.document.overview if escape(sentence.text) in opening),
        *(Sentence(text=shown(c.evidence.quote), cites=[c.id]) for c in claims if c.evidence.quote in opening),
    ]


def _opening(file: File) -> str:
    """All that stands above the first section of the latest version."""
    lines = with_plain_line_ends(versions.markdown(file.session, file.topic) or "").split("\n")
    body = {*file.document.sections, *cues.PARTS_OF_A_FILE}
    headings = ((place.text, at) for place, at in each_place(lines) if place.under == (place.text,))
    end = next((at for heading, at in headings if heading.startswith("## ") and title_of(heading)[1] in body), None)
    return "\n".join(lines[:end])


def _flag(cause: str, file: File, key: str, said: str, instead: Claim, label: str = "") -> Flag:
    about = (cause, file.topic, key)
    return raise_flag(cause, about, "medium", sides=[[instead]], topic=file.topic, said=said.rstrip(".。"), label=label)
