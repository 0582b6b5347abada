"""The model judges how a claim stands to an earlier one, where arithmetic cannot. It gives its reason first."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Self

from pydantic import BaseModel, Field, create_model

from relaykb import prompts
from relaykb.agents.conflict import has_moved_on, is_vague, named_metric
from relaykb.engines.base import Engine, Failure, Question, one_of
from relaykb.schemas.claims import Claim
from relaykb.schemas.flags import Judgement
from relaykb.text import cues
from relaykb.text.grounding import holds_no_invention
from relaykb.text.markup import plain
from relaykb.text.metrics import phrase_key
from relaykb.text.terms import overlap, terms

BLANK = "[X]"
NEARLY_THE_SAME = 0.7
Reason = Annotated[str, Field(max_length=100)]
Words = Annotated[str, Field(max_length=80)]
_VERDICTS = {"conflict": "conflicts", "agree": "agrees", "unrelated": "unrelated", "changed": "revises"}


@dataclass
class Judge(Question[Judgement]):
    """Two statements. Ask through `judge_all`."""

    earlier: Claim
    later: Claim
    shown: tuple[str, str]
    """The words that the model sees of each."""

    @classmethod
    def of(cls, earlier: Claim, later: Claim) -> Self:
        return cls(earlier, later, (plain(earlier.evidence.quote), plain(later.evidence.quote)))

    def messages(self) -> list[prompts.Message]:
        return prompts.messages("statements", earlier=self.shown[0], later=self.shown[1])

    def schema(self) -> type[BaseModel]:
        return create_model("Verdict", reason=(Reason, ...), verdict=(one_of(_VERDICTS), ...))

    def read(self, answer: dict[str, Any]) -> Judgement:
        return self._judgement(_VERDICTS[answer["verdict"]], answer["reason"])

    def by_rules(self) -> Judgement:
        """Nearly the same words, of which one sentence denies what the other says."""
        quotes = [plain(claim.evidence.quote) for claim in (self.earlier, self.later)]
        is_denied = len({bool(cues.NEGATION.search(quote)) for quote in quotes}) > 1
        said = [terms(cues.NEGATION.sub("", quote)) - terms(self.later.subject) for quote in quotes]
        return self._judgement("conflicts" if is_denied and overlap(*said) >= NEARLY_THE_SAME else "unrelated")

    def _judgement(self, verdict: str, reason: str = "") -> Judgement:
        """A small model sees that two sentences differ, but often not that one has followed the other."""
        if verdict == "conflicts" and (self.later.retraction == "retracts" or has_moved_on(self.earlier, self.later)):
            verdict = "revises"
        reason = reason if holds_no_invention(reason, " ".join(self.shown)) else ""
        return Judgement.model_validate(
            {"earlier": self.earlier.id, "later": self.later.id, "verdict": verdict, "reason": reason}
        )


class JudgeFigures(Judge):
    """Two figures that code has found to differ. The model is asked only whether they measure the same thing.

    It sees a blank for each, since a small model that sees two values concludes that they measure two things.
    """

    def messages(self) -> list[prompts.Message]:
        return prompts.messages("figures", earlier=self.shown[0], later=self.shown[1])

    def schema(self) -> type[BaseModel]:
        return create_model("Verdict", a=(Reason, ...), b=(Reason, ...), verdict=(one_of(["same", "different"]), ...))

    def read(self, answer: dict[str, Any]) -> Judgement:
        a, b = terms(answer["a"]), terms(answer["b"])
        # It may well name two set-ups, and call them the same.
        verdict = "conflicts" if answer["verdict"] == "same" and (a <= b or b <= a) else "unrelated"
        return self._judgement(verdict, " / ".join(dict.fromkeys([answer["a"], answer["b"]])))

    def by_rules(self) -> Judgement:
        """The note's words give both one metric, and neither has conditions that the other lacks."""
        pair = (self.earlier, self.later)
        metrics = {named_metric(claim) for claim in pair}
        is_alike = len(metrics) == 1 == len({phrase_key(claim.conditions or "") for claim in pair})
        return self._judgement(
            "conflicts" if is_alike and None not in metrics and not is_vague(self.later) else "unrelated"
        )


@dataclass
class Confirm(Question[Judgement]):
    """A second look at two statements that seemed to conflict. Asked once, a small model takes a retelling for one."""

    pair: Judge
    suspicion: Judgement

    def messages(self) -> list[prompts.Message]:
        return prompts.messages("confirm", earlier=self.pair.shown[0], later=self.pair.shown[1])

    def schema(self) -> type[BaseModel]:
        verdict = (one_of(["opposite", "compatible"]), ...)
        return create_model("Verdict", question=(Words, ...), a=(Words, ...), b=(Words, ...), verdict=verdict)

    def read(self, answer: dict[str, Any]) -> Judgement:
        is_opposite = answer["verdict"] == "opposite" and answer["a"] != answer["b"]
        return self.suspicion if is_opposite else self.suspicion.model_copy(update={"verdict": "unrelated"})

    def by_rules(self) -> Judgement:
        return self.suspicion


def judge_all(engine: Engine, pairs: Sequence[Judge]) -> list[Judgement | Failure]:
    """One result for each pair, in order."""
    answers = engine.ask("Comparing claims", pairs)
    suspected = {
        place: Confirm(pair, answer)
        for place, (pair, answer) in enumerate(zip(pairs, answers, strict=True))
        if pair.later.kind == "statement" and isinstance(answer, Judgement) and answer.verdict == "conflicts"
    }
    second_looks = engine.ask("Confirming conflicts", list(suspected.values()))
    confirmed = dict(zip(suspected, second_looks, strict=True))
    final = (confirmed.get(place, answer) for place, answer in enumerate(answers))
    return [a if isinstance(a, Failure) else a.model_copy(update={"model": engine.model}) for a in final]
