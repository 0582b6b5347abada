"""What a brief and the daily page both say of stories."""

from collections import Counter
from collections.abc import Sequence

from relaykb.render.page import Page, Words, bullets, escape
from relaykb.schemas.changes import Increment
from relaykb.schemas.stories import PassedOver

NAMED = 5
LONGEST_HEADLINE = 70


def effect_text(page: Page, increment: Increment) -> str:
    """What the story does to facts of the file. Nothing, if it is all new."""
    words, own = page.words, {claim.id for claim in increment.claims}
    bearing = [fact for fact in increment.facts if fact.target and fact.target.id not in own]
    # That it adds to a fact is worth saying only where it does nothing else.
    bearing = [fact for fact in bearing if fact.relation != "adds"] or bearing[:1]
    lines: dict[tuple[str, str], str] = {}
    for fact in sorted(bearing, key=lambda fact: not fact.opposes):
        for old in fact.targets:
            said = escape(f"“{old.text}”" if old.text else words.fact(old)) + page.cite([old])
            does = "corrects" if fact.relation == "revises" and old.id in increment.corrected else fact.relation
            effect = words(f"effect_{does}", fact=said, date=words.day(old.date))
            reason = escape(fact.reason or "") if fact.opposes and old is fact.target else ""
            lines.setdefault((fact.relation, old.id), words.sentences(effect, reason))
    return f"{words('in_the_file')}\n\n{bullets(lines.values())}" if lines else ""


def passed_over_lines(stories: Sequence[PassedOver], words: Words) -> list[str]:
    """The best by name, and the rest counted by their reasons."""
    lines = [
        words("passed", headline=escape(_short(story.headline)), story=story.story, why=words(f"fate_{story.fate}"))
        for story in stories[:NAMED]
    ]
    rest = Counter(story.fate for story in stories[NAMED:])
    counts = words.list(f"{n} {words(f'fate_{fate}')}" for fate, n in rest.most_common())
    return lines + [words("passed_more", n=rest.total(), counts=counts)] * bool(rest)


def _short(headline: str) -> str:
    return headline if len(headline) <= LONGEST_HEADLINE else f"{headline[: LONGEST_HEADLINE - 1]}…"
