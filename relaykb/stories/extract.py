"""The claims of notes that belong to no knowledge base, and the claims that code makes without reading."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from relaykb.engines.base import Engine, Failure
from relaykb.schemas.claims import HEADLINE, LONGEST_QUOTE, Claim, Note, Problem, digest
from relaykb.schemas.settings import Language
from relaykb.schemas.stories import Refusal
from relaykb.stories.cut import cut_notes
from relaykb.stories.reading import read_windows
from relaykb.stories.windows import ItemText, Window, windows_of
from relaykb.text.bindings import find_bindings
from relaykb.text.items import Cut, Layout
from relaykb.text.names import split_release
from relaykb.text.origins import own_origin
from relaykb.text.patterns import is_chinese

EVERY_FIGURE = "The reader wants every measured figure in the text."


@dataclass
class Extraction:
    note: Note
    items: list[list[Claim]] = field(default_factory=list)
    """The claims of each window."""
    identifiers: list[Claim] = field(default_factory=list)
    aliases: list[tuple[str, str]] = field(default_factory=list)
    refused: list[Refusal] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    """The windows that got no usable answer."""

    @property
    def claims(self) -> list[Claim]:
        found = {claim.id: claim for claims in (*self.items, self.identifiers) for claim in claims}
        return sorted(found.values(), key=lambda claim: claim.evidence.start)


def extract(notes: Sequence[Note], engine: Engine, language: Language | None = None) -> list[Extraction]:
    """Reads every item. Without a language, the claims of each note are in its own."""
    cuts, problems = cut_notes(engine, notes)
    found = {note: Extraction(note, problems=[p for p in problems if p.where == note.path]) for note in notes}
    windows: list[Window] = []
    for note, some in zip(notes, cuts, strict=True):
        sources = [ItemText(note, note.date.date(), cut.start, cut.end, cut.headline, cut.link) for cut in some]
        own: Language = language or ("zh" if is_chinese(" ".join(cut.gist for cut in some)) else "en")
        windows += [window for source in sources for window in windows_of([source], engine.profile, own)]
        found[note].identifiers = list(identifiers(note, engine.model))
    engine.meter.foresee(sum(window.work for window in windows))
    for window, reading in zip(windows, read_windows(engine, windows, EVERY_FIGURE), strict=True):
        extraction = found[window.sources[0].note]
        if isinstance(reading, Failure):
            extraction.problems.append(Problem(where=window.place, reason=reading.reason))
        else:
            extraction.items.append([claim for _, claim in reading.claims])
            extraction.aliases += reading.aliases
            extraction.refused += reading.refused
    return list(found.values())


def headline(note: Note, cut: Cut, about: str, origin: str | None) -> list[Claim]:
    """What an item says in its own first words, which holds its place until it is read."""
    subject, release = split_release(about)
    return list(_claim(note, cut.headline_span, HEADLINE, origin, kind="statement", subject=subject, release=release))


def identifiers(note: Note, model: str) -> Iterator[Claim]:
    """Each arXiv ID, DOI and CVE, with the work that the note gives it to."""
    layout = Layout.of(note.text)
    origin = own_origin(note)
    for bound in find_bindings(note.text, [passage for passage in layout.passages if passage.kind != "code"]):
        own = origin if bound.identifier.startswith("CVE-") else bound.identifier
        yield from _claim(
            note, bound.span, model, own, kind="identifier", subject=bound.title, written=bound.identifier
        )


def _claim(note: Note, span: tuple[int, int], model: str, origin: str | None, **fields: str | None) -> Iterator[Claim]:
    raw = note.text[slice(*span)]
    start, quote = span[0] + len(raw) - len(raw.lstrip()), raw.strip()
    if 0 < len(quote) <= LONGEST_QUOTE:
        yield Claim.model_validate(
            fields
            | {"id": digest(note.path, note.revision, span, model, *fields.values())[:16], "origin": origin}
            | {"evidence": note.evidence(start, start + len(quote)), "agent": note.agent, "date": note.date}
            | {"model": model}
        )
