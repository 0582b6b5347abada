"""One page or file, added by a person."""

from datetime import datetime
from pathlib import Path

from relaykb.agents.collect.notes import Writer
from relaykb.schemas.errors import UsageError
from relaykb.schemas.sources import Posting
from relaykb.schemas.stories import BY_HAND
from relaykb.sources.pages import read_file, read_page
from relaykb.sources.web import Web
from relaykb.store.base import KnowledgeBase
from relaykb.store.files import write_atomically
from relaykb.text.dates import UnclearDate, front_matter, stated_date
from relaykb.text.identifiers import link_to
from relaykb.text.origins import declared_origin


def add(kb: KnowledgeBase, web: Web, place: str, agent: str, now: datetime, *, allow_private: bool) -> str | None:
    """Returns the note's path, or None if an inbox has it already."""
    kb.settings.agent(agent)
    item = read_page(web, place, allow_private=allow_private) if "://" in place else read_file(Path(place))
    try:
        item = _with_its_front_matter(item, kb)
    except UnclearDate as error:
        raise UsageError(f"{place}: {error}") from error
    path, text = Writer(agent, BY_HAND, now.astimezone(kb.settings.timezone)).note(item)
    # A note's name ends in a hash of its item.
    if next(kb.root.glob(f"inbox/*/*-{path.rpartition('-')[2]}"), None):
        return None
    write_atomically(kb.root / path, text)
    return path


def _with_its_front_matter(item: Posting, kb: KnowledgeBase) -> Posting:
    fields, start = front_matter(item.body)
    stated = {
        "title": fields.get("title"),
        "link": link_to(declared_origin(fields) or ""),
        "published": stated_date(fields, kb.settings.timezone),
    }
    return item.model_copy(
        update={"body": item.body[start:]} | {name: value for name, value in stated.items() if value}
    )
