"""The week's page: what matters most, what was revised, what was settled, and what is still open."""

import tomllib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from importlib.resources import files

from relaykb.render.knowledge import edition_text
from relaykb.render.page import Page, Words, bullets, escape, file_link, fill
from relaykb.render.remarks import Remarks
from relaykb.schemas.settings import Settings
from relaykb.schemas.week import News, Revision, Said, Week

TOP, SAID, LISTED = 5, 3, 12
_WORDS = tomllib.loads(files(__package__).joinpath("week.toml").read_text(encoding="utf-8"))


class WeekWords(Words):
    def __call__(self, phrase: str, /, **values: object) -> str:
        return fill(_WORDS[phrase], self.language, values) if phrase in _WORDS else super().__call__(phrase, **values)

    def days(self, week: Week) -> str:
        return self("window", since=week.since, until=week.until) if week.since < week.until else str(week.since)

    def counts(self, week: Week) -> str:
        names = ("stories", "revised_count", "settled_count", "open_count")
        counts = (len(week.news), len(week.revised), len(week.settled), len(week.open))
        return " · ".join(self(name, n=count) for name, count in zip(names, counts, strict=True) if count)


def title_of(topic: str, settings: Settings) -> str:
    """A file can outlast its topic's entry in the settings."""
    return settings.topics[topic].title if topic in settings.topics else topic


def render_week(weeks: Sequence[Week], settings: Settings, *, is_sent: bool = False) -> str:
    """Of one topic, or of several over the same days. A page that is sent does not point to the files."""
    claims = {claim.id: claim for week in weeks for said in _all_said(week) for claim in said.claims}
    page, words = Page(settings, claims, {}), WeekWords(settings)
    titles = {week.topic: escape(title_of(week.topic, settings)) for week in weeks}
    page.add(f"# {titles[weeks[0].topic] if len(weeks) == 1 else words('week')} · {words.days(weeks[0])}")
    if len(weeks) == 1:
        _Topic(page, words, "##", is_sent).add(weeks[0])
        return page.markdown()
    # A topic is only named if its shifts ran and found nothing.
    quiet = [week.topic for week in weeks if week.is_quiet and week.shifts and not (week.failed_shifts or week.open)]
    for week in sorted((week for week in weeks if week.topic not in quiet), key=lambda week: week.is_quiet):
        page.add(f"## {titles[week.topic]}")
        _Topic(page, words, "###", is_sent).add(week)
    page.add(f"*{words('quiet_topics', topics=words.list(titles[topic] for topic in quiet))}*" if quiet else "")
    return page.markdown()


def _all_said(week: Week) -> Iterable[Said]:
    yield from (said for news in week.news for said in news.said)
    yield from (said for revision in week.revised for said in (revision.now, *revision.was))


@dataclass
class _Topic:
    page: Page
    words: WeekWords
    heading: str
    is_sent: bool

    def add(self, week: Week) -> None:
        page, words, remark_text = self.page, self.words, Remarks(self.page, week.document).text
        page.add(self._status(week))
        self._part("top", *(block for news in week.news[:TOP] for block in self._story(news)))
        self._part("revised", bullets(map(self._revision, week.revised)))
        self._part("settled", *map(remark_text, week.settled))
        self._part("open", *map(remark_text, week.open[:LISTED]), self._more(week.open[LISTED:]))
        also = (f"**{escape(news.subject)}** · {self._said(news.said[0])}" for news in week.news[TOP:][:LISTED])
        self._part("also", bullets(also), self._more(week.news[TOP + LISTED :]))
        by_hand = [escape(edition_text(edition, words)) for edition in week.editions if edition.kind != "patch"]
        page.add(words("by_hand", editions=words.list(by_hand)) if by_hand else "")
        if week.document.version and not self.is_sent:
            page.add(words("file", link=file_link(f"organized/knowledge/{week.topic}.md", week.topic)))

    def _status(self, week: Week) -> str:
        words, ran = self.words, week.shifts - week.failed_shifts
        failed = words("failed_shifts", n=week.failed_shifts) if week.failed_shifts else ""
        if not week.is_quiet:
            return " · ".join(filter(None, [words.counts(week), failed]))
        return words.sentences(words("nothing_approved"), failed or words("shifts" if ran else "no_shift", n=ran))

    def _part(self, name: str, *blocks: str) -> None:
        if any(blocks):
            self.page.add(f"{self.heading} {self.words(name)}", *blocks)

    def _story(self, news: News) -> list[str]:
        shown = news.said[:SAID]
        # The sentence of a table or a command only introduces it.
        blocks = [
            text for one in shown if (block := self.page.block(one.claims[0])) for text in (self._said(one), block)
        ]
        return [
            f"**{escape(news.headline or news.subject)}** · {news.day}",
            bullets(self._said(one) for one in shown if not one.claims[0].is_block),
            *blocks,
        ]

    def _revision(self, revision: Revision) -> str:
        was = (
            self.words("was_said", date=self.words.day(old.claims[0].date), text=self._said(old))
            for old in revision.was
        )
        return "\n  - ".join([f"**{escape(revision.subject)}** · {self._said(revision.now)}", *was])

    def _said(self, said: Said) -> str:
        text = self.page.sentence(said.sentence) or self.page.quote(*said.claims)
        marks = {"confirms": said.confirms, "disputed": said.dispute, "outdated": said.is_outdated}
        asides = "; ".join(self.words(name, label=said.dispute) for name, holds in marks.items() if holds)
        return f"{text} *({asides})*" if asides else text

    def _more(self, rest: Sequence[object]) -> str:
        return self.words("more", n=len(rest)) if rest else ""
