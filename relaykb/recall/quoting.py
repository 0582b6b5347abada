"""Claims as the model sees them."""

from collections.abc import Iterable, Sequence

from relaykb.schemas.claims import Claim, Evidence
from relaykb.text.markup import plain
from relaykb.text.metrics import in_language
from relaykb.text.quantities import without_rating

_STANCES = {"hedged": "unconfirmed", "planned": "a plan", "past": "no longer so", "denied": "denied"}


def stances(claims: Sequence[Claim]) -> str:
    """For a model: which of one quote's claims are not given as true now."""
    marks = {
        " ".join(filter(None, [claim.written if len(claims) > 1 else "", _STANCES[claim.stance]]))
        for claim in claims
        if claim.stance != "stated"
    }
    return f" ({'; '.join(sorted(marks))})" if marks else ""


def by_quote(claims: Iterable[Claim]) -> list[list[Claim]]:
    """One group for each quote, and for each subject of a table's row."""
    groups: dict[tuple[Evidence, str], list[Claim]] = {}
    for claim in claims:
        groups.setdefault((claim.evidence, claim.subject if claim.is_cell else ""), []).append(claim)
    return list(groups.values())


def shown_quote(group: Sequence[Claim]) -> str:
    """With its subject, if it does not name it. A row needs its columns, so of that it gets the figures."""
    first, quote = group[0], without_rating(plain(group[0].evidence.quote))
    name = " ".join(filter(None, [first.subject, first.release]))
    if first.kind == "measurement" and first.is_cell:
        figures = (
            f"{in_language(c.metric or '', 'en')} {c.written}" + (f" ({c.conditions})" if c.conditions else "")
            for c in group
        )
        quote = f"{name}: {'; '.join(figures)}"
    line = quote if first.subject in quote else f"{name}: {quote}"
    return (f"{line} ({first.setup})" if first.setup else line) + stances(group)
