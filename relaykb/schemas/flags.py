"""The coordinator's flags."""

from datetime import datetime
from typing import Literal

from pydantic import computed_field

from relaykb.schemas.claims import Claim, Evidence, Frozen

Severity = Literal["low", "medium", "high"]
Verdict = Literal["agrees", "repeats", "adds", "revises", "conflicts"]
"""A claim that `repeats` another agrees with it, and is no second origin for it."""
Kind = Literal[
    "contradiction",
    "id_collision",
    "count_mismatch",
    "numbering_gap",
    "empty_section",
    "repetition",
    "arithmetic",
    "overclaimed_support",
    "unverified",
    "unsupported",
    "knowledge_gap",
    "missed_shift",
    "failed_shift",
    "silent_agent",
    "uncovered_topic",
    "overloaded_agent",
    "stale_topic",
    "review_overdue",
    "source_failing",
    "no_new_cards",
]


class Flag(Frozen):
    id: str
    """Made from what the flag is about, so that one cause is one flag however often it is found."""
    kind: Kind
    severity: Severity
    message: str
    advice: str | None = None
    cause: str | None = None
    """With `details`, what the message and the advice are made from, in either language."""
    details: dict[str, str | int] = {}
    sides: list[list[Claim]] = []
    """The claims at issue. Those of one side agree with each other."""
    passages: list[Evidence] = []
    """The words at issue, where they are no claim."""
    agent: str | None = None
    topic: str | None = None
    streak: int | None = None
    deadline: datetime | None = None
    state: Literal["open", "resolved", "dismissed"] = "open"
    closed_by: str | None = None
    reason: str | None = None
    """That person's reason."""
    replaced_by: str | None = None
    """The flag that carries on its matter, as when a third value has come."""

    @computed_field  # type: ignore[prop-decorator]
    @property
    def evidence(self) -> list[Evidence]:
        return list(dict.fromkeys([*(quote for claim in self.claims for quote in claim.quotes), *self.passages]))

    @property
    def claims(self) -> list[Claim]:
        return [claim for side in self.sides for claim in side]

    def carries_on(self, old: "Flag") -> bool:
        """Whether they set the same quotes against each other."""
        shared = {(at.path, at.quote) for at in self.evidence} & {(at.path, at.quote) for at in old.evidence}
        return self.kind == old.kind and len(shared) > 1

    def casts_doubt_on(self, claim: Claim) -> bool:
        """Whether the claim is disputed, or stands in a faulty passage. What a file lacks is no fault of a claim."""
        if self.kind == "knowledge_gap":
            return False
        faulty = [*self.passages, *(other.evidence for other in self.claims if other.kind == "identifier")]
        in_passage = any(passage.overlaps(quote) for passage in faulty for quote in claim.quotes)
        return in_passage or (len(self.sides) > 1 and any(claim.id == other.id for other in self.claims))


class Judgement(Frozen):
    """How a claim stands to an earlier one."""

    earlier: str
    later: str
    verdict: Verdict
    reason: str = ""
    model: str = ""
