"""A claim as plain words."""

from relaykb.schemas.claims import Claim
from relaykb.text.markup import plain


def words_of(claim: Claim) -> str:
    """What it says, on one line."""
    if claim.text:
        return " / ".join([claim.text, *(" | ".join(cells) for cells in claim.table)])
    figure = " ".join(filter(None, [claim.metric, claim.written, claim.conditions, claim.setup]))
    return f"{claim.subject}{f', {figure}' if figure else ''}: {plain(claim.evidence.quote)}"
