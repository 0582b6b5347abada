"""Flags, as a brief and the coordination report show them."""

from relaykb.agents.coordinator.causes import in_words
from relaykb.render.page import Page, escape, escape_after, place_link, rows_of
from relaykb.schemas.claims import Claim
from relaykb.schemas.flags import Flag

CITED_PER_SIDE = 4


def flag_block(page: Page, flag: Flag) -> str:
    """Its risk and deadline, each side with its quotes, dates and origins, and the advice."""
    words = page.words
    message, advice = map(escape, in_words(flag, words.language))
    risk = words("risk", level=words(flag.severity), date=words.day(flag.deadline)) if flag.deadline else ""
    if len(flag.sides) > 1:
        sides = [f"{number}. {_side(page, side)}" for number, side in enumerate(flag.sides, 1)]
    else:
        sides = [f"- {_side(page, [claim])}" for claim in flag.claims]
    model, reason = (escape(str(flag.details.get(name, ""))) for name in ("model", "reason"))
    judged = words("judged_because" if reason else "judged_by", model=model, reason=reason) if model else ""
    closing = " ".join(filter(None, [advice, judged, words("flag_id", id=flag.id)]))
    return "\n\n".join(filter(None, [f"**{risk}** {message}" if risk else message, "\n".join(sides), closing]))


def flag_line(page: Page, flag: Flag) -> str:
    """A faulty passage is linked and not quoted, so that its fault stays out of this page."""
    message, advice = map(escape, in_words(flag, page.words.language))
    places = [f"{place_link(at, page.words)}:" for at in flag.passages[:1]]
    if flag.kind == "knowledge_gap":
        # A brief lists its topic's gaps, whoever is to fill them.
        places, cited = [f"**{escape(flag.agent or '')}** ·"], "".join(f" {page.value(c)}" for c in flag.claims[:1])
    else:
        cited = page.cite(side[0] for side in flag.sides)
    return " ".join(filter(None, [*places, message + cited, advice, page.words("flag_id", id=flag.id)]))


def each_quote_once(side: list[Claim]) -> list[Claim]:
    """A side may hold a sentence from two revisions of its note."""
    return list({(claim.evidence.path, claim.evidence.quote): claim for claim in side}.values())


def _side(page: Page, side: list[Claim]) -> str:
    words, cited = page.words, each_quote_once(side)[:CITED_PER_SIDE]
    said = page.value(*cited) if side[0].kind != "identifier" else f"{escape(side[0].subject)}, {page.value(*cited)}"
    said += escape_after(rows_of(side[0]).strip())
    return " · ".join(
        [said, words.list(words.day(c.date) for c in cited), words.list(page.origin(c.origin) for c in cited)]
    )
