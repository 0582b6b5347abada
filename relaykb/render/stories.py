"""What a brief and the daily page both say of stories."""

from collections import Counter
from collections.abc import Sequence

from relaykb.render.page import Page, Words, escape
from relaykb.schemas.knowledge import Fact, Increment
from relaykb.schemas.stories import PassedOver

NAMED = 5
LONGEST_HEADLINE = 70


def effect_text(page: Page, increment: Increment) -> str:
    """What the story does to facts that the file or the story itself has given. Nothing, if it only adds."""
    words, own = page.words, {claim.id for claim in increment.claims}

    def effect(fact: Fact) -> str:
        assert fact.target
        old = f"{escape(words.fact(fact.target))}{page.cite([fact.target])}, {words.day(fact.target.date)}"
        return words(f"effect_{fact.relation}", fact=old) + ("" if fact.reason is None else f" ({words('judged')})")

    # Where arithmetic and the model have found the same effect, it does not rest on the model.
    bearing: dict[tuple[str, str], Fact] = {}
    for fact in increment.facts:
        if not fact.target or (fact.relation == "corroborates" and fact.target.id in own):
            continue
        if (same := (fact.relation, fact.target.id)) not in bearing or fact.reason is None:
            bearing[same] = fact
    effects = "; ".join(map(effect, bearing.values()))
    return words("in_the_file", effects=effects) if effects else ""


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
