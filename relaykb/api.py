"""The public Python API. What `__all__` names stays compatible; every other module is internal."""

import json
import os
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from relaykb.operations import asking, questions
from relaykb.operations.asking import When
from relaykb.operations.dropping import slug_of
from relaykb.recall.search import checked
from relaykb.schemas.claims import Claim, digest
from relaykb.schemas.errors import RelayError, UsageError
from relaykb.schemas.flags import Flag
from relaykb.schemas.search import Answer, Changed, Hits
from relaykb.schemas.settings import WebAddress
from relaykb.schemas.stories import Entity, ReadStory, Story
from relaykb.store import aliases, base, flags, versions
from relaykb.store.files import LARGEST_NOTE, write_atomically
from relaykb.store.recall import current_claims
from relaykb.text.dates import front_matter
from relaykb.views.export import knowledge_markdown, with_hand_edits

__all__ = ["KnowledgeBase", "RelayError"]

_NOT_TEXT = re.compile(r"[\x00-\x08\x0e-\x1a\ud800-\udfff]")


class KnowledgeBase:
    """Reads a knowledge base and takes notes and questions. It approves nothing, and keeps nothing open."""

    def __init__(self, folder: str | os.PathLike[str]) -> None:
        self._root = Path(folder).expanduser().absolute()
        self._open()

    def topics(self) -> dict[str, str]:
        """Each topic's name, with its title."""
        return {name: topic.title for name, topic in self._open().settings.topics.items()}

    def read(self, topic: str, version: int | None = None) -> str:
        """A knowledge file as Markdown; by default its latest version."""
        if version is not None and not 0 < version < 2**31:
            raise UsageError(f"{topic} has no version {version}. Versions are counted from 1.")
        return knowledge_markdown(self._open(), topic, version)

    def search(
        self,
        words: str,
        limit: int = 30,
        *,
        offset: int = 0,
        since: When | None = None,
        until: When | None = None,
        topic: str | None = None,
        agent: str | None = None,
    ) -> Hits:
        """A list of what matches by words or by meaning, the best first. Its `total` counts all pages."""
        kb = with_hand_edits(self._open())
        return asking.searcher(kb).search(
            words, asking.filter_of(kb, _now(), since, until, topic, agent), limit, offset
        )

    def ask(self, question: str, topic: str | None = None, *, at: When | None = None) -> Answer:
        """Answers from approved knowledge, with the configured engine. `at` stands for now."""
        kb = with_hand_edits(self._open())
        return asking.answer(kb, question, asking.span_of(at, kb, _now())[1] if at else _now(), topic)

    def stories(self, since: When = "this week", topic: str | None = None) -> list[Story]:
        """Those that have had news since then, the worthiest first."""
        kb = self._open()
        return asking.stories_since(kb, asking.span_of(since, kb, _now())[0], topic)

    def story(self, number: int) -> ReadStory:
        """With every item that tells it, its claims, the model's doubts, and what was refused."""
        if not 0 < number < 2**31:
            raise UsageError(f"There is no story {number}. Stories are counted from 1.")
        return asking.read_story(self._open(), number)

    def entities(self) -> list[Entity]:
        """With their aliases, those with the most claims first."""
        with self._open().db.read() as session:
            return aliases.listed(session)

    def changes(self, since: When, topic: str | None = None) -> list[Changed]:
        """Each version of a knowledge file since then, the oldest first, with what it took in."""
        kb = with_hand_edits(self._open())
        return asking.changes_since(kb, asking.span_of(since, kb, _now())[0], topic)

    def flags(self) -> list[Flag]:
        """Those that are open, the most urgent first."""
        with self._open().db.read() as session:
            return flags.open_flags(session)

    def claims(self, topic: str | None = None, *, approved: bool = False) -> Iterator[Claim]:
        """Those of the current notes, or with `approved` those that the knowledge files now hold."""
        kb = with_hand_edits(self._open()) if approved else self._open()
        if topic is not None:
            kb.settings.topic(topic)
        if not approved:
            return current_claims(kb, topic)
        with kb.db.read() as session:
            documents = [versions.document(session, name) for name in ([topic] if topic else versions.topics(session))]
        filed = {c.id: c for document in documents for fact in document.facts for c in fact.claims}
        return (one for claim in filed.values() for one in claim.by_figure())

    def submit_note(self, text: str, title: str, agent: str, url: str | None = None) -> str:
        """Puts a note in the agent's inbox, unless it has this text and URL already. Returns its relative path."""
        kb = self._open()
        kb.settings.agent(agent)
        title, text = checked(title, "title"), _note_text(text)
        note = _with_front_matter(text, title, url)
        if len(note.encode()) > LARGEST_NOTE:
            raise UsageError(f"The note is over the limit of {LARGEST_NOTE // 2**20} MB. Split it.")
        inbox, ending = kb.root / "inbox" / agent, f"-{digest(text, url)[:12]}.md"
        new = inbox / f"{datetime.now(kb.settings.timezone):%Y-%m-%d-%H%M}-{slug_of(title)}{ending}"
        with kb.lock("submit"):
            if not (path := next(inbox.glob(f"*{ending}"), None)):
                write_atomically(path := new, note)
        return path.relative_to(kb.root).as_posix()

    def questions(self, topic: str) -> dict[str, str]:
        """The open questions of a topic's file, by their labels."""
        return {label: one.text for label, one in questions.still_open(with_hand_edits(self._open()), topic).items()}

    def submit_question(self, topic: str, text: str, who: str) -> int:
        """Proposes a standing question, and returns the change that waits for a person's approval."""
        return questions.ask(self._open(), topic, text, checked(who, "name"), _now().replace(microsecond=0))

    def _open(self) -> base.KnowledgeBase:
        """Afresh each time, so that a long-lived caller follows the settings."""
        return base.KnowledgeBase(self._root)


def _now() -> datetime:
    return datetime.now(UTC)


def _note_text(given: str) -> str:
    if not isinstance(given, str) or _NOT_TEXT.search(given):
        raise UsageError("The note is binary. Submit Markdown or plain text.")
    text = re.sub(r"\r\n?", "\n", given.removeprefix("\ufeff")).strip("\n").rstrip()
    if not text[front_matter(text)[1] :].strip():
        raise UsageError("The note is empty. Submit Markdown or plain text.")
    return text


def _with_front_matter(text: str, title: str, url: str | None) -> str:
    """The text's own fields are kept, but for the one that would pass it off as fetched."""
    fields = {"title": title}
    if url:
        try:
            fields["url"] = TypeAdapter(WebAddress).validate_python(checked(url, "url"))
        except ValidationError as error:
            raise UsageError(f"url: {error.errors()[0]['msg'].removeprefix('Value error, ')}.") from error
    own, start = front_matter(text)
    # YAML is kept line by line, since its lists and tables are no plain fields.
    written = text[:start].strip().split("\n")[1:-1] if text.lstrip().startswith("---") else _as_yaml(own)
    lines = _as_yaml(fields) + [line for line in written if line.partition(":")[0].lower() not in (*fields, "fetched")]
    return "\n".join(["---", *lines, "---", text[start:], ""])


def _as_yaml(fields: dict[str, str]) -> list[str]:
    return [f"{name}: {json.dumps(value, ensure_ascii=False)}" for name, value in fields.items()]
