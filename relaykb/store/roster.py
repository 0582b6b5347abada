"""Adds, edits and removes the sources, topics and agents of the settings."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

import tomlkit
from pydantic import ValidationError
from tomlkit.items import AoT

from relaykb.schemas.claims import Problem
from relaykb.schemas.errors import UsageError
from relaykb.schemas.settings import Source
from relaykb.store import patches, timetables
from relaykb.store.base import KnowledgeBase
from relaykb.store.settings_file import editing, read_settings
from relaykb.store.toml_edits import update

Fields = Mapping[str, object]


def add_sources(kb: KnowledgeBase, sources: Sequence[Fields]) -> None:
    with editing(kb.root) as settings:
        for fields in sources:
            listed = settings.setdefault("sources", tomlkit.aot())
            (table := tomlkit.item(dict(fields))).trivia.indent = "\n"
            listed.append(table if isinstance(listed, AoT) else dict(fields))


def import_feeds(kb: KnowledgeBase, feeds: Sequence[tuple[str, str]], agent: str) -> tuple[int, list[Problem]]:
    """`feeds` holds names and addresses. Returns how many were new, and those that cannot be sources."""
    kb.settings.agent(agent)
    known, new, problems = {source.url for source in kb.settings.sources}, [], []
    for name, address in feeds:
        try:
            url = Source(url=address, agent=agent).url
        except ValidationError as error:
            problems.append(Problem(where=name, reason=error.errors()[0]["msg"].removeprefix("Value error, ")))
            continue
        new += [] if url in known else [{"name": name, "agent": agent, "url": url}]
        known.add(url)
    add_sources(kb, new)
    return len(new), problems


def edit_source(kb: KnowledgeBase, source: Source, fields: Fields) -> None:
    with editing(kb.root) as settings:
        listed = settings.setdefault("sources", [])
        update(listed[_place_of(source, listed)], fields)


def remove_source(kb: KnowledgeBase, name: str) -> Source:
    source = kb.settings.source(name)
    with editing(kb.root) as settings:
        listed = settings.setdefault("sources", [])
        del listed[_place_of(source, listed)]
    return source


def add_topic(kb: KnowledgeBase, name: str, fields: Fields, now: datetime) -> None:
    with _changing_timetables(kb, now):
        _add(kb, "topics", name, dict(fields))


def edit_topic(kb: KnowledgeBase, name: str, fields: Fields, now: datetime) -> None:
    with _changing_timetables(kb, now), editing(kb.root) as settings:
        read_settings(kb.root).topic(name)
        update(settings.setdefault("topics", {})[name], fields)


def remove_topic(kb: KnowledgeBase, name: str, now: datetime) -> None:
    """Its file and its history stay, and come back with a topic of the same name."""
    with _changing_timetables(kb, now), editing(kb.root) as settings:
        read_settings(kb.root).topic(name)
        if len(topics := settings.setdefault("topics", {})) == 1:
            raise UsageError(f"{name} is the only topic. Add another first.")
        with kb.db.read() as session:
            if patches.pending_for(session, name):
                raise UsageError(f"Changes to {name} wait for review. Decide or move them first.")
        del topics[name]


def edit_base(kb: KnowledgeBase, fields: Fields, now: datetime) -> None:
    """The settings that stand above all tables."""
    with _changing_timetables(kb, now), editing(kb.root) as settings:
        update(settings, fields)


def ensure_topic(kb: KnowledgeBase, name: str, title: str, sections: Sequence[str]) -> None:
    """With these sections, besides any that it has."""
    with editing(kb.root) as settings:
        topics = settings.setdefault("topics", {})
        if name not in topics:
            agent = next(iter(kb.settings.agents))
            topics[name] = {"title": title, "about": title, "agent": agent, "at": "18:00", "keywords": [name]}
        listed = topics[name].setdefault("sections", {})
        for section in sections or ([] if listed else [title]):
            listed.setdefault(section, [section.lower()])


def add_agent(kb: KnowledgeBase, name: str, fields: Fields) -> Path:
    (entry := tomlkit.inline_table()).update(fields)
    _add(kb, "agents", name, entry)
    (inbox := kb.root / "inbox" / name).mkdir(parents=True, exist_ok=True)
    return inbox


def _add(kb: KnowledgeBase, table: str, name: str, entry: object) -> None:
    with editing(kb.root) as settings:
        entries = settings.setdefault(table, {})
        # Names become files, and some file systems ignore case.
        if name.casefold() in map(str.casefold, entries):
            raise UsageError(f"{name} is one of the {table} already. Choose another name.")
        entries[name] = entry


def _place_of(source: Source, listed: Sequence[Mapping[str, str]]) -> int:
    if source.url not in (urls := [entry["url"].strip() for entry in listed]):
        raise UsageError(f"{source.label} has been removed or changed meanwhile.")
    return urls.index(source.url)


@contextmanager
def _changing_timetables(kb: KnowledgeBase, now: datetime) -> Iterator[None]:
    def record() -> None:
        with kb.db.write() as session:
            timetables.record(session, kb.root, read_settings(kb.root), now)

    record()
    yield
    record()
