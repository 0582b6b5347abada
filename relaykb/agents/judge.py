"""The model judges how a claim stands to an earlier one, where arithmetic cannot. It gives its reason first."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BaseModel, Field, create_model

from relaykb import prompts
from relaykb.agents.conflict import could_conflict, has_moved_on, is_vague, may_change, named_metric
from relaykb.engines.base import Engine, Failure, Question, one_of
from relaykb.recall.quoting import stances
from relaykb.schemas.claims import Claim
from relaykb.schemas.flags import Judgement
from relaykb.text import cues
from relaykb.text.grounding import holds_no_invention
from relaykb.text.markup import plain
from relaykb.text.metrics import phrase_key
from relaykb.text.names import name_parts
from relaykb.text.terms import overlap, terms

NEARLY_THE_SAME = 0.7
OPPOSED, SAME_MEASURE = 0.9, 0.95
"""The checker's probability from which two quotes conflict, and from which two descriptions are of one thing."""
Reason = Annotated[str, Field(max_length=100)]
Words = Annotated[str, Field(max_length=80)]
Around = tuple[str, str, str]
"""The words before a quote, the quote, and the words after it."""
_VERDICTS = {"conflict": "conflicts", "agree": "agrees", "unrelated": "unrelated", "changed": "revises"}


class Measures(Judgement):
    """A verdict on two figures, with what the model says that each measures."""

    measured: tuple[str, str] = Field(exclude=True)


@dataclass
class Judge(Question[Judgement]):
    """Two quotes, of which at least one is a statement. Ask through `judge_all`."""

    earlier: Claim
    later: Claim
    shown: tuple[str, str]
    """The words that the model sees of each."""

    @classmethod
    def of(cls, earlier: Claim, later: Claim, around: Sequence[Around] = ()) -> "Judge":
        kind = JudgeFigures if earlier.kind == later.kind == "measurement" else cls
        a, b = around or [("", plain(claim.evidence.quote), "") for claim in (earlier, later)]
        return kind(earlier, later, (kind._show(earlier, *a), kind._show(later, *b)))

    @classmethod
    def _show(cls, claim: Claim, before: str, quote: str, after: str) -> str:
        setup = f"{claim.setup}:" if claim.setup and claim.setup not in before else ""
        words = " ".join(filter(None, [setup, before, quote, after]))
        return words if name_parts(claim.subject)[0] in words.casefold() else f"{claim.subject}: {words}"

    def messages(self) -> list[prompts.Message]:
        return self.prompt("statements")

    def prompt(self, name: str) -> list[prompts.Message]:
        earlier, later = (
            f"({claim.date:%b %d}): {words}{stances([claim])}"
            for claim, words in zip((self.earlier, self.later), self.shown, strict=True)
        )
        return prompts.messages(name, earlier=earlier, later=later)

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
    """Two figures that code has found to differ."""

    @classmethod
    def _show(cls, claim: Claim, before: str, quote: str, after: str) -> str:
        # A table's header may have lent the figure its unit.
        written = claim.written or ""
        figure = re.escape(written if written in quote else written.rpartition(" ")[0])
        marked = re.sub(rf"(?<![0-9.]){figure}", r"[\g<0>]", quote, count=1)
        column = f"{claim.metric}:" if claim.is_cell and not before else before
        return super()._show(claim, column, marked, after)

    def messages(self) -> list[prompts.Message]:
        return self.prompt("figures")

    def schema(self) -> type[BaseModel]:
        verdict = one_of(["conflict", "different", "changed"])
        return create_model("Verdict", a=(Reason, ...), b=(Reason, ...), verdict=(verdict, ...))

    def read(self, answer: dict[str, Any]) -> Judgement:
        """That they measure one thing is the model's to say. Whether time accounts for the gap, code has a say in."""
        pair, measured = (self.earlier, self.later), (answer["a"], answer["b"])
        has_changed = not could_conflict(*pair) or (answer["verdict"] == "changed" and may_change(*pair))
        verdict = "unrelated" if answer["verdict"] == "different" else "revises" if has_changed else "conflicts"
        return Measures(**dict(self._judgement(verdict, " / ".join(dict.fromkeys(measured)))), measured=measured)

    def by_rules(self) -> Judgement:
        """The note's words give both one metric, and neither has conditions that the other lacks."""
        pair = (self.earlier, self.later)
        metrics = {named_metric(claim) for claim in pair}
        is_alike = len(metrics) == 1 == len({phrase_key(claim.conditions or "") for claim in pair})
        is_clear = is_alike and None not in metrics and not is_vague(self.later)
        return self._judgement("conflicts" if is_clear and could_conflict(*pair, strictly=True) else "unrelated")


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
        return self.suspicion if is_opposite else _unrelated(self.suspicion)

    def by_rules(self) -> Judgement:
        return self.suspicion


def judge_all(engine: Engine, pairs: Sequence[Judge]) -> list[Judgement | Failure]:
    """One result for each pair, in order. A pair of figures takes one call, and any other at most two."""
    asked = zip(pairs, engine.ask("Comparing claims", pairs), strict=True)
    answers = [answer if isinstance(answer, Failure) else _checked(engine, pair, answer) for pair, answer in asked]
    suspected = {
        place: Confirm(pair, answer)
        for place, (pair, answer) in enumerate(zip(pairs, answers, strict=True))
        if not isinstance(pair, JudgeFigures) and isinstance(answer, Judgement) and answer.verdict == "conflicts"
    }
    second_looks = engine.ask("Confirming conflicts", list(suspected.values()))
    confirmed = dict(zip(suspected, second_looks, strict=True))
    final = (confirmed.get(place, answer) for place, answer in enumerate(answers))
    return [a if isinstance(a, Failure) else a.model_copy(update={"model": engine.model}) for a in final]


def opposition(engine: Engine, pair: Judge) -> float | None:
    """The checker's probability that the quotes conflict, read in either order. None if there is no checker."""
    odds = engine.checker and engine.checker.odds([pair.shown, pair.shown[::-1]])
    return max(one.conflicts for one in odds) if odds else None


def _checked(engine: Engine, pair: Judge, answer: Judgement) -> Judgement:
    """A small model describes well and concludes badly: it may name two set-ups, and call them the same."""
    if isinstance(answer, Measures):
        judgement = Judgement(**answer.model_dump())
        is_sound = answer.verdict == "unrelated" or engine.profile.is_trusted or _are_one(engine, *answer.measured)
        return judgement if is_sound else _unrelated(judgement)
    odds = opposition(engine, pair) if answer.verdict == "conflicts" and not isinstance(pair, JudgeFigures) else None
    return _unrelated(answer) if odds is not None and odds < OPPOSED else answer


def _are_one(engine: Engine, a: str, b: str) -> bool:
    sentences = f"The figure is the {a}.", f"The figure is the {b}."
    odds = engine.checker.odds([sentences, sentences[::-1]]) if engine.checker and a != b else None
    return max(one.follows for one in odds) >= SAME_MEASURE if odds else terms(a) <= terms(b) or terms(b) <= terms(a)


def _unrelated(judgement: Judgement) -> Judgement:
    return judgement.model_copy(update={"verdict": "unrelated"})
