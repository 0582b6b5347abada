"""Tells an article from the paywall, login, consent page or bot check that came in its place, with status 200.

Three things can show it: the page's markup, that it lacks what its feed promised, and what it says to the visitor.
"""

import re
from itertools import islice
from typing import Any

from relaykb.schemas.sources import Posting, SourceError
from relaykb.text import gates
from relaykb.text.markup import plain
from relaykb.text.patterns import is_chinese, width
from relaykb.text.terms import terms

LEAD = 1200
"""As wide as the opening that a paywall shows, or as its offer."""
WIDEST_WALL = 5000
WIDEST_NOTICE = 300
WIDEST_LINK = 30
FEWEST_TERMS = 3

_NOT_FREE = re.compile(r'"isAccessibleForFree"\s*:\s*"?false', re.IGNORECASE)
_IN_THE_MIDDLE = "[not(ancestor::nav | ancestor::header | ancestor::footer | ancestor::aside)]"
_CONTROLS = (
    "//*[self::form[.//button or .//input[@type='submit']]"
    "[.//input[@type='password'] or "
    "not(.//textarea | .//input[not(contains('hidden submit checkbox', @type) and @type)])]"
    " or @data-sitekey or contains(@id, 'captcha') or contains(@class, 'captcha')]"
    f"{_IN_THE_MIDDLE}"
)
"""A login, a choice between buttons, or a puzzle."""


def without_wall(article: Posting, tree: Any, teaser: Posting, place: str) -> Posting:
    """`teaser` is what a feed has said of the article, if any has."""
    blocks = article.body.split("\n\n")
    offer = _offer(blocks, tree, teaser)
    if offer is None and not _is_a_wall(article, blocks, tree, teaser):
        return article
    if offer and width(_prose(blocks[:offer])) >= LEAD:
        return article.model_copy(update={"body": "\n\n".join(blocks[:offer]), "is_walled": True})
    raise SourceError(f"{place} shows a paywall, a login, a consent page or a bot check instead of the article.")


def _offer(blocks: list[str], tree: Any, teaser: Posting) -> int | None:
    """The place of the block from which the page ends in an offer of the rest."""
    # trafilatura may drop an offer's heading, and keep its price.
    headings = (
        one for one in tree.xpath(f"(//h2 | //h3 | //h4){_IN_THE_MIDDLE}") if gates.withholds(one.text_content())
    )
    offered = {plain(part.text_content()) for one in islice(headings, 5) for part in one.xpath("following-sibling::*")}
    start, room = None, LEAD
    for place in reversed(range(len(blocks))):
        if (room := room - width(words := plain(blocks[place]))) < 0:
            break
        is_its_matter = gates.addresses_the_reader(teaser.body) and _tells(words, teaser)
        if (gates.withholds(words) or words in offered) and not is_its_matter:
            start = place
    return start


def _is_a_wall(article: Posting, blocks: list[str], tree: Any, teaser: Posting) -> bool:
    # Of a short page, trafilatura may make one paragraph that begins with the headline.
    prose = _prose(blocks).removeprefix(plain(article.title))
    if width(prose) < LEAD and any(_NOT_FREE.search(data) for data in tree.xpath("//script/text()")):
        return True
    if width(prose) < LEAD and _adds_only_an_offer(blocks, teaser):
        return True
    if width(prose) > WIDEST_WALL or _tells(prose, teaser):
        return False
    return _is_another_page(article, prose, teaser) or _demands(article, blocks) or _is_a_form(article, prose, tree)


def _adds_only_an_offer(blocks: list[str], teaser: Posting) -> bool:
    """Whether it repeats the feed's summary, and else only turns to the visitor with a price."""
    paragraphs = _prose(blocks).split("\n")
    is_news = bool(teaser.body) and not gates.addresses_the_reader(f"{teaser.title} {teaser.body}")
    added = [words for words in paragraphs if _share(words, plain(teaser.body)) < 1 / 2 and width(words) > WIDEST_LINK]
    return all(map(gates.addresses_the_reader, added)) and any(map(gates.sells, added)) and is_news


def _tells(text: str, teaser: Posting) -> bool:
    return _share(teaser.body, text) >= 1 / 2


def _is_another_page(article: Posting, prose: str, teaser: Posting) -> bool:
    """A wall may bear the article's headline, but says nothing of its matter."""
    if max(_share(teaser.title, prose), _share(teaser.body, prose)) >= 1 / 3:
        return False
    if is_chinese(teaser.title) != is_chinese(prose):
        # A feed may translate, so only a page too short for an article tells.
        return bool(teaser.body) and width(prose) < WIDEST_NOTICE and not article.published
    if width(prose) < LEAD and len(terms(plain(teaser.body))) >= FEWEST_TERMS:
        return True
    return len(terms(teaser.title)) >= FEWEST_TERMS and _share(teaser.title, article.title) < 1 / 2


def _demands(article: Posting, blocks: list[str]) -> bool:
    """Whether demands make up most of it. On a page without a date, so does whatever else is said to the visitor."""
    said = [words for words in map(plain, blocks) if gates.demands(words)]
    if said and not article.published:
        said = [words for words in map(plain, blocks) if gates.demands(words) or gates.addresses_the_reader(words)]
    return sum(map(width, said)) > width(_prose(blocks)) / 2


def _is_a_form(article: Posting, prose: str, tree: Any) -> bool:
    """Whether all of its text stands around one control. A banner over an article has a text of its own."""
    if article.published or width(prose) >= LEAD or tree.xpath("//article"):
        return False
    for control in tree.xpath(_CONTROLS)[:20]:
        texts = (
            " ".join(box.xpath(".//text()[not(ancestor::script | ancestor::style)]")) for box in control.iterancestors()
        )
        around = next((text for text in texts if len(text.split()) > 12 or len("".join(text.split())) > 40), "")
        if _share(prose, around) > 0.9:
            return True
    return False


def _prose(blocks: list[str]) -> str:
    return "\n".join(plain(block) for block in blocks if not block.startswith("#"))


def _share(part: str, whole: str) -> float:
    """How many of its terms the whole has, from 0 to 1."""
    wanted = terms(plain(part))
    return len(wanted & terms(whole)) / len(wanted) if len(wanted) >= FEWEST_TERMS else 0
