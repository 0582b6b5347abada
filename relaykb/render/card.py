"""A paper's card."""

import re
from collections import defaultdict

from relaykb.render.page import Page, Words, bullets, escape, link, place_link, quote_link, table
from relaykb.schemas.cards import Card, CardView, Reading
from relaykb.schemas.settings import Settings
from relaykb.text.identifiers import link_to
from relaykb.text.showing import shown_in_markdown

AUTHORS_NAMED = 6


def card_path(card: Card) -> str:
    paper = re.sub(r"[\W_]+", "-", card.paper.removeprefix("arXiv:"))[:80].strip("-")
    return "organized/paper_cards/" + (card.file or f"{card.number}-{paper}.md")


def paper_link(card: Card) -> str:
    return link(escape(card.paper), link_to(card.paper) or "")


def render_card(card: CardView, settings: Settings) -> str:
    page = Page(settings, {}, {})
    words = page.words
    authors = ", ".join(card.authors[:AUTHORS_NAMED]) + ", …" * (len(card.authors) > AUTHORS_NAMED)
    published = words.day(card.published) if card.published else ""
    page.add(
        f"# {escape(card.title or card.paper)}",
        escape(card.chinese_title or "") if card.chinese_title != card.title else "",
        _line(words("card", number=card.number or "–"), paper_link(card), escape(authors), published),
        words("tldr", text=escape(card.tldr)) if card.tldr else "",
        _line(
            words("topic", name=_topic(card.topic)) if card.topic else "",
            words("second_topic", name=_topic(card.second_topic)) if card.second_topic else "",
            words(f"form_{card.form}") if card.form else "",
        ),
    )
    if card.reading:
        page.add(f"## {words('critical_read')}", *_reading(card.reading, words))
    for heading, body in (
        ("abstract", escape(card.abstract)),
        ("signals", _signals(card, words)),
        ("mentions", _mentions(card, words)),
    ):
        page.add(*([f"## {words(heading)}", body] if body else []))
    page.add(_credits(card, words))
    return (f"{card.adopted.rstrip()}\n\n---\n\n" if card.adopted else "") + page.markdown()


def _reading(reading: Reading, words: Words) -> list[str]:
    who = {"agent": escape(reading.agent), "date": words.day(reading.at), "model": escape(reading.model)}
    blocks = [words("read_whole" if reading.is_whole else "read_abstract", **who)]
    for part, quotes in reading.quotes.items():
        lines = (f"“{shown_in_markdown(e.quote)}” ({quote_link(e, words('line', line=e.line))})" for e in quotes)
        blocks += [f"### {words(f'part_{part}')}", bullets(lines) or words("none_found")]
    return blocks


def _signals(card: CardView, words: Words) -> str:
    """A row for each day on which a count changed."""
    rows: dict[str, dict[str, str]] = defaultdict(dict)
    for name, by_day in card.signals.items():
        before = None
        for day, count in by_day.items():
            if count != before:
                rows[f"{day}"][name] = f"{count:,}" + ("" if before is None else f" ({count - before:+,})")
            before = count
    cells = ([day, *(rows[day].get(name, "") for name in card.signals)] for day in sorted(rows))
    return table([words("as_of"), *(words(name).capitalize() for name in card.signals)], cells) if rows else ""


def _mentions(card: CardView, words: Words) -> str:
    by_note = {mention.evidence.path: mention for mention in sorted(card.mentions, key=lambda m: m.is_wrong)}
    return bullets(
        _line(
            place_link(m.evidence, words),
            f"{escape(m.agent or '')}, {words.day(m.date)}",
            words("calls_it", title=escape(m.title or "")) if m.is_wrong else "",
        )
        for m in by_note.values()
    )


def _credits(card: Card, words: Words) -> str:
    fields = defaultdict(list)
    for field, who in card.set_by.items():
        fields[who].append(field.replace("_", " "))
    return " ".join(
        [
            words("title_from", name=escape(card.title_from)) if card.title_from else words("title_unchecked"),
            words("described_by", model=escape(card.model)) if card.model else words("described_by_rules"),
            *(words("set_by", who=escape(who), fields=words.list(names)) for who, names in fields.items()),
        ]
    )


def _topic(name: str) -> str:
    return link(escape(name), f"../knowledge/{name}.md")


def _line(*parts: str) -> str:
    return " · ".join(filter(None, parts))
