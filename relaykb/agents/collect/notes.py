"""Writes down what a source has brought, as notes."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from relaykb.schemas.claims import digest
from relaykb.schemas.keys import without_keys
from relaykb.schemas.sources import Posting, SeenPosting
from relaykb.sources import hacker_news
from relaykb.store.files import ARCHIVE
from relaykb.text.markup import printable

LONGEST_BODY = 500_000
AUTHORS_NAMED = 8
WORTH_NOTING = 10
"""A count must move by so many, and by so many per cent."""


@dataclass(frozen=True)
class Writer:
    agent: str
    via: str
    """The source, as a reader knows it."""
    at: datetime
    """In the knowledge base's time zone."""
    address: str = ""
    """The source's. A private feed may repeat its key in what it sends."""

    def note(
        self, item: Posting, *, is_archived: bool = False, is_correction: bool = False, **remarks: str
    ) -> tuple[str, str]:
        """Its path and its text. A correction is news of the day of its fetch, however old the item is."""
        title = _one_line(without_keys(item.title, self.address))
        dated = "first_published" if is_correction else "published"
        fields = {
            "title": title,
            "url": item.link,
            "authors": ", ".join(item.authors[:AUTHORS_NAMED]) + ", …" * (len(item.authors) > AUTHORS_NAMED),
            dated: f"{item.published.astimezone(self.at.tzinfo):%Y-%m-%d %H:%M}" if item.published else "",
            "discussion": item.guid if hacker_news.is_discussion(item.guid) and item.guid != item.link else "",
            "via": self.via,
            "fetched": f"{self.at:%Y-%m-%d %H:%M}",
            **item.signals,
            "article": "only its opening; the rest is behind a wall" * item.is_walled,
            **remarks,
            "cut": f"after {LONGEST_BODY:,} characters" if len(item.body) > LONGEST_BODY else "",
        }
        front = "".join(f"{name}: {_scalar(value)}\n" for name, value in fields.items() if value != "")
        heading = title and f"# {_linked(item) if item.paper else title}"
        counts = _counts([item]) if item.counts else ""
        text = _as_text(item.body[:LONGEST_BODY]).strip().removeprefix(f"# {title}\n").strip()
        body = "\n\n".join(filter(None, [heading, text, counts]))
        slug = re.sub(r"[\W_]+", "-", title.lower())[:50].encode()[:120].decode(errors="ignore").strip("-") or "item"
        name = f"{self.at:%Y-%m-%d-%H%M}-{slug}-{digest(self.via, item)[:8]}.md"
        path = f"inbox/{self.agent}/{f'{ARCHIVE}/' * is_archived}{name}"
        return path, without_keys(f"---\n{front}---\n{body}\n", self.address)

    def moves(self, moved: Sequence[tuple[Posting, SeenPosting]]) -> tuple[str, str]:
        """One note for all the counts that have moved. The changes stand in a code block, which yields no claims."""
        names = sorted({name for item, _ in moved for name in item.signals})
        changes = [
            f"{_one_line(item.title)}: {count - old.signals.get(name, 0):+,} {name} "
            f"since {old.noted_at.astimezone(self.at.tzinfo):%Y-%m-%d}"
            for item, old in moved
            for name, count in item.signals.items()
        ]
        body = "\n".join([_counts([item for item, _ in moved]), "", "```", *changes, "```"])
        return self.note(Posting(title=f"{self.via}: {', '.join(names)}", body=body))


def has_moved(item: Posting, old: SeenPosting) -> bool:
    before = {name: old.signals.get(name, 0) for name in item.counts}
    return any(abs(item.signals[name] - was) >= WORTH_NOTING * max(1, was / 100) for name, was in before.items())


def _counts(items: Sequence[Posting]) -> str:
    names = sorted({name for item in items for name in item.signals})
    lines = [
        ["Paper" if items[0].paper else "Repository", *map(str.capitalize, names)],
        ["---"] * (len(names) + 1),
        *([_linked(item), *(f"{item.signals.get(name, 0):,}" for name in names)] for item in items),
    ]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def _linked(item: Posting) -> str:
    title = _one_line(item.title).translate(str.maketrans("[]|", "()/"))
    return f"[{title}]({item.link})" if item.link else title


def _scalar(value: object) -> str:
    """JSON's quoting is YAML's too."""
    return json.dumps(_one_line(value, 2000) if isinstance(value, str) else value, ensure_ascii=False)


def _one_line(text: str, longest: int = 300) -> str:
    return " ".join(_as_text(text).split())[:longest]


def _as_text(text: str) -> str:
    """JSON can carry half of a surrogate pair, which no file can."""
    return printable(text).encode(errors="replace").decode()
