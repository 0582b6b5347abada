"""The work queue."""

from relaykb.agents.coordinator.causes import in_words
from relaykb.render.card import card_path, paper_link
from relaykb.render.page import Page, Words, bullets, escape, file_link
from relaykb.schemas.cards import Queue, Work
from relaykb.schemas.settings import Settings


def render_queue(queue: Queue, settings: Settings) -> str:
    page = Page(settings, {}, {})
    words = page.words
    page.add(f"# {words('queue')} · {words.time(queue.at)}")
    for kind, total in queue.totals.items():
        lines = [
            " · ".join([f"`{work.id}`", _subject(work), *map(escape, remarks_on(work, words))])
            for work in queue.work
            if work.kind == kind
        ]
        more = words("and_more", n=total - len(lines)) if total > len(lines) else ""
        page.add(f"## {words(f'work_{kind}')}", bullets(lines) or words("none"), more)
    return page.markdown()


def remarks_on(work: Work, words: Words) -> list[str]:
    """Why it is in the queue, and who has it."""
    remarks = []
    if (card := work.card) and work.kind == "describe":
        remarks += [words(f"lacks_{field}") for field in ("tldr", "topic") if not getattr(card, field)]
    elif card:
        remarks += [card.topic or ""] if card.number else [words("no_title")]
        remarks += [words("mentioned", n=len({mention.evidence.path for mention in card.mentions}))]
        remarks += [f"{[*by_day.values()][-1]:,} {words(name)}" for name, by_day in card.signals.items()]
    elif flag := work.flag:
        message, advice = in_words(flag, words.language)
        remarks += [flag.agent or "", " ".join([message, *map(words.value, flag.claims[:1]), advice])]
    if work.lease:
        remarks.append(words("claimed", agent=work.lease.agent, time=words.time(work.lease.until)))
    return list(filter(None, remarks))


def _subject(work: Work) -> str:
    if not (card := work.card):
        return file_link(f"organized/knowledge/{work.topic}.md", work.topic)
    return file_link(card_path(card), card.title) if card.number else paper_link(card)
