"""The model says whether a fetched page is the origin of some hearsay, and what it does to each claim of that."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel, conlist, create_model

from relaykb import prompts
from relaykb.engines.base import Question, one_of
from relaykb.schemas.claims import Claim
from relaykb.schemas.following import Finding, Hearsay, Verdict
from relaykb.text.claims import words_of

Kind = Literal["origin", "wall", "error", "other"]


@dataclass
class Identify(Question[Kind]):
    """A login or an error may come with status 200, so telling one takes reading."""

    page: str
    hearsay: Sequence[Claim]

    def messages(self) -> list[prompts.Message]:
        return prompts.messages("follow", "identify", story=self.page, hearsay=list(map(words_of, self.hearsay)))

    def schema(self) -> type[BaseModel]:
        return create_model("Page", kind=(Kind, ...))

    def read(self, answer: dict[str, Any]) -> Kind:
        kind: Kind = answer["kind"]
        return kind

    def by_rules(self) -> Kind:
        return "other"


@dataclass
class Compared:
    findings: list[Finding]
    """One for each claim of the hearsay."""
    settled: list[str]
    """The doubts that the page lays to rest."""


@dataclass
class Compare(Question[Compared]):
    page: str
    own: Sequence[Claim]
    """What has been read in the page."""
    hearsay: Hearsay
    gains_by_thought = True

    @property
    def _numbered(self) -> dict[str, Claim]:
        return {str(number): claim for number, claim in enumerate(self.hearsay.claims, len(self.own) + 1)}

    def messages(self) -> list[prompts.Message]:
        own, told = (list(map(words_of, some)) for some in (self.own, self.hearsay.claims))
        return prompts.messages("follow", "compare", story=self.page, own=own, hearsay=told, doubts=self.hearsay.doubts)

    def schema(self) -> type[BaseModel]:
        by: Any = one_of(range(1, len(self.own) + 1)) | None if self.own else None
        finding = create_model("Finding", verdict=(Verdict, ...), by=(by, ...))
        fields: dict[str, Any] = dict.fromkeys(self._numbered, (finding, ...))
        return create_model("Comparing", **fields, settled=(conlist(int, max_length=len(self.hearsay.doubts)), ...))

    def max_tokens(self) -> int:
        return 100 + 40 * len(self.hearsay.claims)

    def read(self, answer: dict[str, Any]) -> Compared:
        own = dict(enumerate(self.own, 1))
        findings = [
            Finding(claim=claim, verdict=answer[number]["verdict"], by=own.get(answer[number]["by"]))
            for number, claim in self._numbered.items()
        ]
        return Compared(findings, [doubt for n, doubt in enumerate(self.hearsay.doubts, 1) if n in answer["settled"]])

    def by_rules(self) -> Compared:
        return Compared([Finding(claim=claim, verdict="unconfirmed") for claim in self.hearsay.claims], [])
