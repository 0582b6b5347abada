"""Catches a note that gives an ID the wrong title."""

from collections import defaultdict
from collections.abc import Iterator

from relaykb.agents.coordinator.causes import raise_flag
from relaykb.schemas.cards import Card
from relaykb.schemas.flags import Flag
from relaykb.store import cards
from relaykb.store.database import Session
from relaykb.text.names import name_key
from relaykb.text.titles import form, head, may_be_one, share_words


def judge_titles(session: Session, card: Card) -> None:
    if card.title_from:
        given = cards.titles_given(session, card.paper)
        cards.mark_wrong(session, card.paper, [title for title in given if is_wrong(title, card)])


def is_wrong(given: str, card: Card) -> bool:
    """A method's name need not be in the title, so only the abstract can rule it out. A translation cannot be told."""
    if "chinese title" in (form(given), form(card.title)) or may_be_one(given, card.title):
        return False
    if not card.abstract:
        return form(given) == form(card.title)
    said = f"{card.title} {card.abstract}"
    is_named = name_key(head(given)) in "".join(map(name_key, said.split()))
    return not is_named and (form(given) == "name" or not share_words(given, said))


def find_wrong_titles(session: Session) -> Iterator[Flag]:
    mentions = defaultdict(list)
    for mention in cards.wrong_mentions(session):
        mentions[mention.paper, name_key(mention.title or "")].append(mention)
    for (paper, key), wrong in mentions.items():
        if card := cards.get(session, paper):
            yield raise_flag(
                "wrong_title",
                ("title", paper, key),
                "medium",
                passages=[mention.evidence for mention in wrong],
                identifier=paper,
                given=wrong[0].title or "",
                catalogue=card.title_from or "",
                title=card.title,
            )
