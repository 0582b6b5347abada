"""Takes over a folder that another relay has kept, a vault of notes, or a base that has lost its database."""

import os
import re
import shutil
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import islice
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from relaykb.engines.base import Engine
from relaykb.ledger import history, knowledge
from relaykb.schemas.cards import Card
from relaykb.schemas.changes import Own
from relaykb.schemas.claims import Note, Problem
from relaykb.schemas.errors import EngineError, UsageError
from relaykb.schemas.settings import Language, Slug
from relaykb.sources.saved import read_note
from relaykb.store import cards, claims, notes, roster, versions
from relaykb.store.base import BACKUPS, KnowledgeBase
from relaykb.store.files import STILL_NEWS, read_exactly
from relaykb.store.written import write_page
from relaykb.stories.arrivals import store_notes
from relaykb.stories.extract import extract
from relaykb.stories.rank import COMPETES_FOR
from relaykb.text.earlier_quotes import footnoted
from relaykb.text.markup import plain, with_plain_line_ends
from relaykb.text.origins import GENERATED_MARK
from relaykb.text.patterns import is_chinese
from relaykb.views.export import QUEUE_PATH, export_knowledge
from relaykb.views.hand_edits import scribe_for

KEPT = "organized/adopted"
_CARD_NAME = re.compile(r"(?P<number>\d{1,9})-(?P<month>\d{4})[-.](?P<serial>\d{4,5})(?:v\d+)?(?:-.*)?")
_TITLE = re.compile(r"^# +(.+)$", re.MULTILINE)


@dataclass
class Adoption:
    topics: list[str] = field(default_factory=list)
    claims: int = 0
    notes: int = 0
    unread: int = 0
    """Of those notes, the ones that are left for the next shift."""
    cards: int = 0
    problems: list[Problem] = field(default_factory=list)


def is_vault(folder: Path) -> bool:
    """Notes in no layout of a relay's. A vault may well have an inbox of its own."""
    has_inboxes = (folder / "inbox").is_dir() and not (folder / ".obsidian").exists()
    return not (has_inboxes or (folder / "organized").is_dir()) and any(folder.rglob("*.md"))


def home_in(vault: Path) -> Path:
    """Where its knowledge base goes: in a folder of its own, if the vault uses a name that relaykb needs."""
    return vault / "relaykb" if any((vault / name).exists() for name in ("inbox", BACKUPS)) else vault


def language_of(folder: Path) -> Language:
    sample = (path.read_bytes()[:2000].decode(errors="ignore") for path in islice(_pages(folder, "**"), 50))
    return "zh" if is_chinese(" ".join(sample if is_vault(folder) else knowledge_files(folder).values())) else "en"


def link_vault(kb: KnowledgeBase, vault: Path, now: datetime) -> Adoption:
    """It goes on being written in, so an inbox gets a link to it and not a copy. Its notes wait for the next shift."""
    vault, inbox = vault.resolve(), kb.root / "inbox" / next(iter(kb.settings.agents))
    if vault.is_relative_to((kb.root / "inbox").resolve()):
        raise UsageError(f"{vault} is in the inboxes already, so the next shift reads it.")
    link = inbox / vault.name.lstrip(".")
    if link.resolve() != vault:
        if os.path.lexists(link):
            raise UsageError(f"{link} is in the way of the link to {vault}. Rename it.")
        inbox.mkdir(parents=True, exist_ok=True)
        # So that a base in its vault can be moved with it.
        is_around = kb.root.resolve().is_relative_to(vault)
        link.symlink_to(os.path.relpath(vault, inbox.resolve()) if is_around else vault)
    problems, folder = store_notes(kb, now), f"{link.relative_to(kb.root).as_posix()}/"
    with kb.db.read() as session:
        found = sum(path.startswith(folder) for path in notes.current_revisions(session))
    return Adoption(notes=found, unread=found, problems=problems)


def knowledge_files(folder: Path) -> dict[str, str]:
    """Each topic's text, exactly. Whatever would stop an adoption is found here, before anything is changed."""
    if not any((folder / part).is_dir() for part in ("inbox", "organized")):
        raise UsageError(f"{folder} has no inbox/, no organized/ and no Markdown notes, so there is nothing to adopt.")
    found = {}
    for path in sorted(folder.glob("organized/knowledge/[!.]*.md")):
        if ".edited-" in path.name:
            continue
        if not _is_slug(path.stem):
            raise UsageError(f"{path}: a topic's name may hold only letters, digits, - and _. Rename or move the file.")
        found[path.stem] = read_exactly(path)
    return {topic: text for topic, text in found.items() if text.strip()}


def adopt(kb: KnowledgeBase, folder: Path, engine: Engine, who: str, now: datetime) -> Adoption:
    """A folder other than the knowledge base's own is copied, and left as it is. A rerun adopts what is left."""
    files, result = knowledge_files(folder), Adoption()
    with kb.db.read() as session:
        for topic, text in list(files.items()):
            if (first := versions.markdown(session, topic, 1)) is None:
                continue
            if first != text and folder.resolve() != kb.root.resolve():
                raise UsageError(f"{topic} has versions of its own already. Adopt into a new knowledge base.")
            del files[topic]
    arrived = list(_bring(folder, kb.root, result))
    inboxed = [path for path in arrived if path.parts[0] == "inbox" and len(path.parts) > 2]
    unsettled = _unsettled(folder, inboxed, kb.settings.topics)
    for inbox in sorted(kb.root.glob("inbox/[!.]*/")):
        if inbox.name.casefold() not in map(str.casefold, kb.settings.agents) and _is_slug(inbox.name):
            roster.add_agent(kb, inbox.name, {"about": ""})
    for topic, text in files.items():
        saved_at = datetime.fromtimestamp(int((folder / f"organized/knowledge/{topic}.md").stat().st_mtime), UTC)
        # Dated today, what the prose says would make the news of the last days look out of date.
        kb = _adopt_file(kb, _copy(topic, text, min(saved_at, now - STILL_NEWS)), text, engine, who, now, result)
    _adopt_notes(kb, inboxed, unsettled, now, result)
    _adopt_cards(kb, [path for path in arrived if path.parent.name == "paper_cards"], now, result)
    return result


def _bring(folder: Path, root: Path, result: Adoption) -> Iterator[Path]:
    """Yields each file's path in the knowledge base. Knowledge files come as versions, and the queue is set aside."""
    for source in sorted([*folder.glob("inbox/**/*"), *folder.glob("organized/**/*")]):
        path = source.relative_to(folder)
        if not source.is_file() or any(part.startswith(".") for part in path.parts):
            continue
        if path.parent == Path("organized/knowledge") and path.suffix == ".md" and ".edited-" not in path.name:
            continue
        target = root / (Path(KEPT, "queue", path.name) if path == Path(QUEUE_PATH) else path)
        if not target.exists():
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(source, target)
        if target.read_bytes() == source.read_bytes():
            yield path
        elif path != Path(QUEUE_PATH):
            result.problems.append(Problem(where=str(path), reason="another file of that name is here already"))


def _copy(topic: str, written: str, date: datetime) -> Note:
    text = with_plain_line_ends(written).replace(GENERATED_MARK, "")
    return Note.of(f"{KEPT}/{topic}.md", text, date)


def _adopt_file(
    kb: KnowledgeBase, note: Note, written: str, engine: Engine, who: str, now: datetime, result: Adoption
) -> KnowledgeBase:
    """Its claims quote a copy that is never edited. Having no origin, they count as known and not as support."""
    topic, text = Path(note.path).stem, with_plain_line_ends(written)
    [extraction] = extract([note], engine, kb.settings.language)
    if extraction.problems and not extraction.items:
        raise EngineError(f"The model gave no usable answer on {topic}: {extraction.problems[0].reason}")
    title = plain(heading[1]) if (heading := _TITLE.search(text)) else topic
    roster.ensure_topic(kb, topic, title, knowledge.of_prose(topic, text).sections)
    kb = KnowledgeBase(kb.root)
    write_page(kb, note.path, note.text)
    with kb.db.write() as session:
        note_id = notes.save_as_known(session, note)
        hearsay = (
            c.model_copy(update={"origin": None}) if c.origin == f"note:{note.path}" else c for c in extraction.claims
        )
        claims.save(session, note_id, hearsay)
        said = claims.of_note(session, note_id)
        own = Own(kind="adopt", state=knowledge.of_prose(topic, text, said))
        history.commit(session, topic, own, scribe_for(kb.settings), who=who, at=now, markdown=written)
    export_knowledge(kb, topic)
    result.topics.append(topic)
    result.claims += len(said)
    result.problems += extraction.problems
    return kb


def _unsettled(folder: Path, paths: Sequence[Path], topics: Iterable[str]) -> set[Path]:
    """Where relaykb has kept the folder, the notes whose news may be unread, competing for a place, or undecided."""
    if not any(_is_generated(page) for page in _pages(folder, "organized/*")):
        return set()
    briefs = list(filter(_is_generated, _pages(folder, "organized/briefs")))
    filed = "\n".join(knowledge_files(folder).values())
    quoted = (found for brief in briefs for found in footnoted(brief.read_text("utf-8", "replace")))
    undecided = {Path(path) for quote, path in quoted if quote not in filed}
    last_shifts = (max((b.stat().st_mtime for b in briefs if topic in b.stem), default=0) for topic in topics)
    settled = min(last_shifts, default=0) - COMPETES_FOR.total_seconds()
    # A file that is moved into an inbox keeps its modification time, but not this one.
    return undecided | {path for path in paths if (folder / path).stat().st_ctime > settled}


def _pages(folder: Path, within: str) -> Iterator[Path]:
    return filter(Path.is_file, folder.glob(f"{within}/*.md"))


def _is_generated(page: Path) -> bool:
    return GENERATED_MARK.encode() in page.read_bytes()


def _adopt_notes(kb: KnowledgeBase, paths: list[Path], unsettled: set[Path], now: datetime, result: Adoption) -> None:
    with kb.db.write() as session:
        stored = notes.current_revisions(session)
        for path in (path for path in paths if path.as_posix() not in stored):
            note = read_note(kb.root / path, path.as_posix(), path.parts[1], kb.settings.timezone)
            if isinstance(note, Problem):
                result.problems.append(note)
                continue
            if path in unsettled or note.date > now:
                result.unread += 1
            else:
                notes.save_as_known(session, note)
            result.notes += 1


def _adopt_cards(kb: KnowledgeBase, paths: list[Path], now: datetime, result: Adoption) -> None:
    """The highest numbers go first, so that no number that was ever used is given out again."""
    named = {path: found for path in paths if (found := _CARD_NAME.fullmatch(path.stem))}
    reason = "its name is not <number>-<arXiv ID>, so it stays a plain file"
    result.problems += [Problem(where=str(path), reason=reason) for path in paths if path not in named]
    with kb.db.write() as session:
        for path, found in sorted(named.items(), key=lambda pair: -int(pair[1]["number"])):
            number, paper = int(found["number"]), f"arXiv:{found['month']}.{found['serial']}"
            same, other = cards.get(session, paper), cards.get(session, number)
            if same and same.number:
                reason = f"{paper} is card {same.number}, so this stays a plain file"
                result.problems += [Problem(where=str(path), reason=reason)] * (same.number != number)
                continue
            text = with_plain_line_ends((kb.root / path).read_bytes().decode(errors="replace"))
            card = same or Card(
                paper=paper, seen_at=datetime.fromtimestamp((kb.root / path).stat().st_mtime, now.tzinfo)
            )
            card.title = plain(heading[1]) if (heading := _TITLE.search(text)) else paper
            card.adopted, card.number, card.file = (text, None, None) if other else (text, number, path.name)
            cards.save(session, card, now, is_exported=not other)
            if other:
                reason = f"card {number} is {other.paper}, so {paper} is now card {card.number}"
                result.problems.append(Problem(where=str(path), reason=reason))
            result.cards += 1


def _is_slug(name: str) -> bool:
    try:
        return bool(TypeAdapter(Slug).validate_python(name))
    except ValidationError:
        return False
