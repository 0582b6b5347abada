"""Adds sources, topics and agents to the settings."""

import re
from collections.abc import Mapping, Sequence
from datetime import datetime
from itertools import pairwise
from pathlib import Path

import tomlkit
from pydantic import ValidationError
from tomlkit.items import AoT, Table

from relaykb.schemas.claims import Problem
from relaykb.schemas.errors import UsageError
from relaykb.schemas.settings import Source
from relaykb.store import runs
from relaykb.store.base import KnowledgeBase
from relaykb.store.settings_file import editing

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


def remove_source(kb: KnowledgeBase, name: str) -> Source:
    source = kb.settings.source(name)
    with editing(kb.root) as settings:
        listed = settings.setdefault("sources", [])
        place = [entry["url"].strip() for entry in listed].index(source.url)
        # The comments after a table's last key are parsed as its own, but are about what follows.
        following = re.search(r"(?m)(?:^[ \t]*#.*\n+)*\Z", listed[place].as_string())
        if following and following[0] and isinstance(listed, AoT):
            headers = [table for _, part in settings.body for table in _tables(part)]
            after = next((b for a, b in pairwise(headers) if a is listed[place]), None)
            if after is not None:
                after.trivia.indent = following[0] + after.trivia.indent
        del listed[place]
    return source


def add_topic(kb: KnowledgeBase, name: str, fields: Fields, now: datetime) -> None:
    _add(kb, "topics", name, dict(fields))
    with kb.db.write() as session:
        runs.due_from(session, name, now)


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


def _tables(part: object) -> list[Table]:
    """Those that have a header of their own, in the order of the file."""
    if isinstance(part, Table) and part.is_super_table():
        return [table for inner in part.values() for table in _tables(inner)]
    return list(part.body) if isinstance(part, AoT) else [part] if isinstance(part, Table) else []
