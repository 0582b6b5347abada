"""Topics and sources as their forms show them, and back again as settings."""

import re
from collections.abc import Callable, Iterable, Mapping
from datetime import time
from typing import Annotated, ClassVar, Self

from pydantic import AfterValidator, BaseModel, StringConstraints

from relaykb.schemas.claims import digest
from relaykb.schemas.settings import Source, Topic
from relaykb.schemas.timetable import Timetable
from relaykb.text.markup import printable

Written = Annotated[
    str,
    StringConstraints(strip_whitespace=True, max_length=20_000),
    AfterValidator(lambda text: printable(text.replace("\r\n", "\n"))),
]


class _Form(BaseModel):
    """What a person has typed. Whether it is a valid setting is decided where the commands' are, in the store."""

    labels: ClassVar[Mapping[str, str]]
    """The phrase that labels each setting's field."""
    seen: str = ""
    """The stamp of the entry that the form was filled from."""

    @property
    def stamp(self) -> str:
        return digest(self.model_dump(exclude={"seen"}))[:16]

    def changed_from(self, old: Self) -> dict[str, object]:
        """A field that was left alone is not written, so it keeps whatever a form cannot show."""
        return {key: value for key, value in self.settings().items() if getattr(self, key) != getattr(old, key)}

    def with_labels(self, error: Exception, say: Callable[[str], str]) -> str:
        """The store names a fault by its place in the file, such as topics.wind.at."""

        def label(place: re.Match[str]) -> str:
            known = [self.labels[key] for key in place[0].split(".") if key in self.labels]
            return f"“{say(known[-1])}”" if known else place[0]

        return re.sub(r"(?<=: )(?:topics|sources)[^\s:]*(?=: )", label, str(error))

    def settings(self) -> dict[str, object]:
        raise NotImplementedError


class TopicForm(_Form):
    labels: ClassVar = {"topics": "topic_title", "at": "shift_at"} | {
        key: f"topic_{key}" for key in ("about", "agent", "keywords", "sections", "tracks")
    }
    title: Written = ""
    about: Written = ""
    agent: Written = ""
    at: Written = ""
    keywords: Written = ""
    sections: Written = ""
    tracks: Written = ""
    takes_all: bool = False

    @classmethod
    def of(cls, topic: Topic) -> Self:
        shown = {"at": times_text(topic.at), "keywords": ", ".join(topic.keywords), "sections": _lines(topic.sections)}
        shown["tracks"] = ", ".join(topic.tracks)
        return cls.model_validate(topic.model_dump(include={"title", "about", "agent", "takes_all"}) | shown)

    @property
    def name(self) -> str:
        """For a new topic's files."""
        return re.sub(r"[\W_]+", "-", self.title.lower())[:40].strip("-")

    def settings(self) -> dict[str, object]:
        lines = (re.fullmatch(r"(.*)[:：](.*)|(.*)", line) for line in self.sections.split("\n"))
        named = {(line[1] or line[3] or "").strip(): _words(line[2] or "") for line in lines if line}
        return {
            "title": " ".join(self.title.split()),
            "about": " ".join(self.about.split()),
            "agent": self.agent,
            "at": _times(self.at),
            "keywords": _words(self.keywords),
            "takes_all": self.takes_all,
            "tracks": _words(self.tracks),
            "sections": {title: words for title, words in named.items() if title} or {self.title: []},
        }


class SourceForm(_Form):
    labels: ClassVar = {"sources": "source_address", "name": "source_name", "agent": "whose_inbox", "at": "fetch_at"}
    url: Written = ""
    name: Written = ""
    agent: Written = ""
    at: Written = ""
    follow: bool = False
    read_old: bool = False
    allow_private: bool = False

    @classmethod
    def of(cls, source: Source) -> Self:
        return cls.model_validate(source.model_dump(exclude={"token_env"}) | {"at": times_text(source.at)})

    @classmethod
    def blank(cls) -> Self:
        return cls(at=times_text(Source.model_fields["at"].default), follow=True)

    def settings(self) -> dict[str, object]:
        return self.model_dump(exclude={"seen"}) | {"at": _times(self.at)}


def times_text(timetable: Timetable) -> str:
    """A cron line may hold commas."""
    joint = ", " if all(isinstance(entry, time) for entry in timetable) else "; "
    return joint.join(f"{entry:%H:%M}" if isinstance(entry, time) else entry for entry in timetable)


def _times(text: str) -> list[str]:
    parts = (re.split(r"[,，、\s]+", part) if re.search("[:：]", part) else [part] for part in re.split("[;；]", text))
    return _distinct(entry for part in parts for entry in part) or [""]


def _words(text: str) -> list[str]:
    return _distinct(re.split(r"[,，、;；\n]", text))


def _distinct(entries: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, map(str.strip, entries))))


def _lines(sections: Mapping[str, list[str]]) -> str:
    """A line's last colon ends its title."""
    return "\n".join(
        f"{title}: {', '.join(words)}".strip() if words or re.search("[:：]", title) else title
        for title, words in sections.items()
    )
