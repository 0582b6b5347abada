"""What follows from the relations on record: a claim does to others what any claim that agrees with it does."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence

from relaykb.schemas.flags import Judgement, Verdict


class Bearings:
    def __init__(self, judgements: Sequence[Judgement]) -> None:
        self.judgements = judgements
        self.claims = {end for one in judgements for end in (one.earlier, one.later)}
        self._earlier: dict[Verdict, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
        self._later: dict[Verdict, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
        for one in judgements:
            self._earlier[one.verdict][one.later].add(one.earlier)
            self._later[one.verdict][one.earlier].add(one.later)
        self._repeating = self._earlier["repeats"], self._later["repeats"]
        self._agreeing = self._earlier["agrees"], self._later["agrees"], *self._repeating

    def camp(self, claim: str) -> set[str]:
        """The claim, and all that agree with it."""
        return _reached({claim}, *self._agreeing)

    def echoes(self, claim: str) -> set[str]:
        """The claim, and all that pass on the same report."""
        return _reached({claim}, *self._repeating)

    def of(self, claim: str, verdict: Verdict) -> set[str]:
        """The claims that it bears on so. It also revises whatever those that it revises have revised."""
        camp = self.camp(claim)
        if verdict == "agrees":
            return camp
        if verdict == "revises":
            return _reached(camp, self._earlier[verdict], *self._agreeing) - camp
        steps = [self._earlier[verdict], *[self._later[verdict]] * (verdict == "conflicts")]
        return _reached({other for step in steps for one in camp for other in step[one]}, *self._agreeing) - camp

    def replacing(self, claim: str) -> set[str]:
        """The claims that revise it, or that revise those."""
        camp = self.camp(claim)
        return _reached(camp, self._later["revises"], *self._agreeing) - camp

    def reason(self, these: Collection[str], those: Collection[str]) -> str | None:
        between = (
            j for j in self.judgements if {j.earlier, j.later} & set(these) and {j.earlier, j.later} & set(those)
        )
        return next((one.reason for one in between if one.reason), None)


def _reached(start: Iterable[str], *steps: Mapping[str, set[str]]) -> set[str]:
    found, ahead = set[str](), set(start)
    while ahead:
        found |= ahead
        ahead = {other for step in steps for one in ahead for other in step.get(one, ())} - found
    return found
