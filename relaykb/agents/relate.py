"""The model says how new claims bear on earlier ones. Shifts, the coordinator and `lint` all ask here."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, get_args

import numpy as np
from pydantic import BaseModel, conint, conlist, create_model

from relaykb import prompts
from relaykb.engines import rules
from relaykb.engines.base import RULES, Engine, Failure, Question, one_of
from relaykb.schemas.claims import Claim
from relaykb.schemas.flags import Judgement, Verdict
from relaykb.schemas.knowledge import OpenQuestion, Reply
from relaykb.schemas.settings import Language
from relaykb.schemas.stories import Refusal, Worth
from relaykb.stories.drafts import Name, Text
from relaykb.text.claims import words_of
from relaykb.text.entities import Entities
from relaykb.text.grounding import unheld
from relaykb.text.identifiers import find_identifiers
from relaykb.text.lexicon import CURRENCIES
from relaykb.text.names import name_key
from relaykb.text.patterns import narrowed
from relaykb.text.quantities import dimension_of
from relaykb.text.showing import shown

Said = Literal["repeats", "corroborates", "adds", "revises", "corrects", "contradicts", "outdated"]
_VERDICTS: dict[str, Verdict] = {
    "repeats": "repeats",
    "adds": "adds",
    "revises": "revises",
    "corrects": "revises",
    "outdated": "revises",
    "contradicts": "conflicts",
}
OPPOSED = 0.9
"""The bundled checker's probability from which it agrees that two claims cannot both hold."""
SAME_STORY, SAME_NAME = 0.5, 0.3
"""What an earlier claim gains over its closeness, when those to be shown are chosen."""
_RELEASE = re.compile(r"[0-9]+(?:\.[0-9]+){2,}")
MOST_NEW = 100
"""In one request. Claims beyond that are not compared with the first."""


@dataclass(frozen=True)
class Known:
    """An earlier claim, as it is shown."""

    claim: Claim
    standing: str = ""
    """Where it is, such as "in the file"."""
    is_withdrawn: bool = False
    is_same_story: bool = False


@dataclass(frozen=True)
class Filing:
    """What the model needs to file a story."""

    reader: str
    entries: Sequence[str]
    sections: Mapping[str, Sequence[str]]
    """Each with its keywords."""
    most: int
    about: str | None = None
    """From triage, which sees the day's stories together. So two that are filed side by side get one entry."""
    questions: Sequence[OpenQuestion] = ()

    @property
    def shown_sections(self) -> list[str]:
        return [f"{title} ({', '.join(words[:6])})" if words else title for title, words in self.sections.items()]


@dataclass
class Related:
    """What the model has said. What it was not asked is None."""

    found: list[tuple[Claim, Said, Claim, str]] = field(default_factory=list)
    """A new claim, what it does to another, and why."""
    keep: list[Claim] | None = None
    entry: str | None = None
    section: str | None = None
    worth: Worth | None = None
    matters: str | None = None
    replies: list[Reply] = field(default_factory=list)
    refused: list[Refusal] = field(default_factory=list)

    def judgements(self, model: str) -> Iterator[Judgement]:
        for claim, said, other, why in self.found:
            earlier, later = (claim, other) if said == "outdated" else (other, claim)
            verdict = _VERDICTS.get(said, "agrees")
            yield Judgement(earlier=earlier.id, later=later.id, verdict=verdict, reason=why, model=model)


@dataclass
class Relate(Question[Related]):
    """All of a story's claims at once, and with a `filing`, which of them go where."""

    new: Sequence[Claim]
    known: Sequence[Known]
    language: Language
    filing: Filing | None = None
    gains_by_thought = True

    @cached_property
    def _numbered(self) -> dict[int, Claim]:
        return dict(enumerate([*(one.claim for one in self.known), *self.new], 1))

    def messages(self) -> list[prompts.Message]:
        lines = [*map(_line, self.known), *(_line(Known(claim)) for claim in self.new)]
        numbered = list(enumerate(lines, 1))
        return prompts.messages(
            *("relate", self.language),
            known=numbered[: len(self.known)],
            new=numbered[len(self.known) :],
            filing=self.filing,
            sections=self.filing and self.filing.shown_sections,
        )

    def schema(self) -> type[BaseModel]:
        new, every = (conint(ge=first, le=len(self._numbered)) for first in (len(self.known) + 1, 1))
        relation = create_model(
            "Relation", claim=(new, ...), to=(every, ...), why=(Text, ...), relation=(one_of(get_args(Said)), ...)
        )
        fields: dict[str, Any] = {"relations": (conlist(relation, max_length=3 * len(self.new) + 4), ...)}
        if self.filing:
            fields |= {"entry": (Name, ...), "keep": (conlist(new, max_length=self.filing.most), ...)}
            fields |= {"section": (one_of(self.filing.sections), ...)} if len(self.filing.sections) > 1 else {}
            fields |= {"worth": (one_of(get_args(Worth)), ...), "matters": (Text, ...)}
        if asked := self.filing and len(self.filing.questions):
            claims = conlist(new, min_length=1, max_length=3)
            reply = create_model(
                "Reply", question=(one_of(f"Q{n + 1}" for n in range(asked)), ...), claims=(claims, ...)
            )
            fields["answers"] = (conlist(reply, max_length=asked), ...)
        return create_model("Relating", **fields)

    def max_tokens(self) -> int:
        return 400 + 100 * len(self.new)

    def read(self, answer: dict[str, Any]) -> Related:
        claims, related = self._numbered, Related(section=answer.get("section"), worth=answer.get("worth"))
        for one in answer["relations"]:
            if one["claim"] == one["to"]:
                related.refused.append(Refusal(text=one["why"], reason="it relates no new claim to another"))
            else:
                related.found.append((claims[one["claim"]], one["relation"], claims[one["to"]], shown(one["why"])))
        if self.filing:
            related.keep = [claims[number] for number in dict.fromkeys(answer["keep"])]
            related.entry, related.matters = shown(answer["entry"]) or None, shown(answer["matters"]) or None
            for one in answer.get("answers", []):
                question = self.filing.questions[int(one["question"][1:]) - 1]
                related.replies.append(Reply(question=question, claims=[claims[n].id for n in one["claims"]]))
        return related

    def by_rules(self) -> Related:
        return _by_rules(self.new, self.known)


@dataclass
class RelatePair(Question[Related]):
    """One claim and one earlier claim, which is as much as a small model can compare."""

    claim: Claim
    known: Known

    def messages(self) -> list[prompts.Message]:
        known, new = ([(1, f"({claim.date:%Y-%m-%d}) {words_of(claim)}")] for claim in (self.known.claim, self.claim))
        return prompts.messages("relate", "small", known=known, new=new)

    def schema(self) -> type[BaseModel]:
        relation = one_of(["unrelated", "corroborates", "revises", "contradicts"])
        return create_model("Relating", known=(Name, ...), new=(Name, ...), relation=(relation, ...))

    def max_tokens(self) -> int:
        return 120

    def read(self, answer: dict[str, Any]) -> Related:
        is_related = answer["relation"] != "unrelated"
        return Related([(self.claim, answer["relation"], self.known.claim, "")] * is_related)

    def by_rules(self) -> Related:
        return _by_rules([self.claim], [self.known])


@dataclass
class ChooseSection(Question[Related]):
    claim: Claim
    filing: Filing

    def messages(self) -> list[prompts.Message]:
        return prompts.messages(
            "relate", "small", "section", news=words_of(self.claim), sections=self.filing.shown_sections
        )

    def schema(self) -> type[BaseModel]:
        return create_model("Section", section=(one_of(self.filing.sections), ...))

    def read(self, answer: dict[str, Any]) -> Related:
        return Related(section=answer["section"])

    def by_rules(self) -> Related:
        return Related()


@dataclass
class Job:
    """Some new claims, with all that they might bear on."""

    new: Sequence[Claim]
    pool: Sequence[Known]
    filing: Filing | None = None


def relate(engine: Engine, jobs: Sequence[Job], entities: Entities, language: Language) -> list[Related | Failure]:
    """One result for each job. Code refuses a relation that cannot be so, and puts none in its place."""
    asked = [_questions(engine, job, entities, language) for job in jobs]
    answered = engine.ask("Relating", [question for some in asked for question in some])
    answers = iter(answered)
    results: list[Related | Failure] = []
    for some in asked:
        parts = [next(answers) for _ in some]
        failure = next((part for part in parts if isinstance(part, Failure)), None)
        results.append(failure or _checked(engine, [part for part in parts if isinstance(part, Related)]))
    return results


def _questions(engine: Engine, job: Job, entities: Entities, language: Language) -> list[Question[Related]]:
    profile, new, first = engine.profile, job.new[:MOST_NEW], len(job.pool)
    notes = np.unique([claim.evidence.path for claim in job.new], return_inverse=True)[1]
    # Of the story's other new claims, each meets those that an earlier note has brought, so none meets the last note's.
    met = int(np.flatnonzero(notes != notes[-1:]).max(initial=-1)) + 1
    if not profile.in_full:
        job = Job(job.new, [*job.pool, *map(Known, job.new[:met])], job.filing)
    close = engine.embedder.closeness(list(map(words_of, job.new)), [words_of(one.claim) for one in job.pool])
    name = entities.family if profile.in_full else entities.key
    names = [set(map(name, claim.subjects)) for claim in job.new]
    theirs = [set(map(name, one.claim.subjects)) for one in job.pool]
    if profile.in_full:
        every = set[str]().union(*names)
        scores = [
            closest + SAME_STORY * one.is_same_story + SAME_NAME * bool(every & other)
            for one, other, closest in zip(job.pool, theirs, close.max(0, initial=-1).tolist(), strict=True)
        ]
        known = [job.pool[at] for at in sorted(_best(scores, profile.near + 0.15, profile.known))]
        parts = [job.new[start : start + MOST_NEW] for start in range(0, len(job.new), MOST_NEW)]
        is_needed = job.filing or known or len(new) > 1
        return [Relate(part, known, language, job.filing) for part in parts if is_needed]
    questions: list[Question[Related]] = []
    for place, (claim, own, row) in enumerate(zip(job.new, names, close, strict=True)):
        meets = np.concatenate([np.ones(first, bool), notes[: min(place, met)] != notes[place]])
        near = np.flatnonzero(meets & (row[: len(meets)] >= profile.near)).tolist()
        named = [
            at
            for at in near
            if own & theirs[at] or _names(claim, job.pool[at].claim) or _names(job.pool[at].claim, claim)
        ]
        best = _best(row[named].tolist(), 0, profile.known)
        questions += [RelatePair(claim, job.pool[named[at]]) for at in best]
    if job.filing and len(job.filing.sections) > 1:
        questions.append(ChooseSection(job.new[0], job.filing))
    return questions


def _names(claim: Claim, other: Claim) -> bool:
    """Whether it names the other's subject. A small model is not asked about two things, which it takes for one."""
    return name_key(other.subject) in name_key(words_of(claim)) and not unheld(other.subject, words_of(claim))


def _best(scores: Sequence[float], least: float, most: int) -> list[int]:
    return sorted((at for at, score in enumerate(scores) if score >= least), key=lambda at: -round(scores[at], 3))[
        :most
    ]


def _line(known: Known) -> str:
    claim = known.claim
    source = "a note that gives no source" if not claim.origin else claim.origin.replace("note:inbox/", "note ")
    marks = [
        f"{claim.date:%Y-%m-%d}",
        narrowed(source.removeprefix("https://"), 70),
        "first-hand" * claim.is_first_hand,
        known.standing,
        "its source no longer says this" * known.is_withdrawn,
    ]
    return f"{words_of(claim)} [{'; '.join(filter(None, marks))}]"


def _by_rules(new: Sequence[Claim], known: Sequence[Known]) -> Related:
    found = (
        (claim, rules.relation(one.claim, claim, is_withdrawn=one.is_withdrawn), one) for claim in new for one in known
    )
    return Related([(claim, said, one.claim, "") for claim, said, one in found if said])


def _checked(engine: Engine, parts: Sequence[Related]) -> Related:
    whole = next((part for part in parts if part.keep is not None or part.section), Related())
    found, whole.refused = [one for part in parts for one in part.found], [r for part in parts for r in part.refused]
    whole.found, whole.keep = [], whole.keep and [claim for part in parts for claim in part.keep or []]
    for claim, said, other, why in found:
        if fault := None if engine.model == RULES else _fault(engine, claim, said, other):
            whole.refused.append(Refusal(text=f"“{words_of(claim)}” {said} “{words_of(other)}”", reason=fault))
        else:
            is_sound = not unheld(why, f"{words_of(claim)}\n{words_of(other)}\n{claim.date} {other.date}")
            whole.found.append((claim, said, other, why if is_sound else ""))
            whole.refused += [] if is_sound else [Refusal(text=why, reason="neither claim has its figures")]
    return whole


def _fault(engine: Engine, claim: Claim, said: Said, other: Claim) -> str | None:
    if said == "outdated":
        return _fault(engine, other, "revises", claim)
    if said == "corrects":
        return _fault(engine, claim, "revises", other)
    ours, theirs = words_of(claim), words_of(other)
    if said in ("repeats", "corroborates"):
        # A second source may add its own set-up, but no other figure, version or ID.
        figures = " ; ".join(figure.written for figure in claim.figures)
        named = [*_RELEASE.findall(ours), *(ours[found.start : found.end] for found in find_identifiers(ours))]
        held = "\n".join([theirs, *(quote.quote for quote in other.quotes)])
        if lacking := unheld(" ; ".join([figures, *named]), held):
            return f"the other claim does not have {', '.join(lacking)}"
        if _is_firm(claim) != _is_firm(other):
            return "a rumour or a plan is not the same as a fact"
        if figures and (claim.stance == "denied") != (other.stance == "denied"):
            return "a figure is not the same as its denial"
    if said in ("revises", "contradicts") and not _is_firm(claim) and _is_firm(other):
        return "a rumour or a plan cannot undo a fact"
    if said == "revises" and claim.stance == "past" and other.stance != "past":
        return "a figure of the past cannot replace a present one"
    if said == "contradicts" and not _is_firm(other):
        return "a fact is in no conflict with a rumour or a plan"
    if (
        said == "contradicts"
        and (claim.stance == "past") != (other.stance == "past")
        and claim.figures
        and other.figures
    ):
        return "a figure of the past is in no conflict with a present one"
    units = [dimension_of(figure.unit) for figure in (*claim.figures, *other.figures)]
    if (
        said == "contradicts"
        and len(claim.figures) == len(other.figures) == 1
        and len(set(units).intersection(CURRENCIES)) == 2
    ):
        return "sums in two currencies are in no conflict"
    if odds := engine.checker and engine.checker.odds([(theirs, ours), (ours, theirs)]):
        is_borne_out = (
            odds[0].follows >= 0.5 if said in ("repeats", "corroborates") else max(o.conflicts for o in odds) >= OPPOSED
        )
        return None if is_borne_out or said == "adds" else "the checker does not find it so"
    return None


def _is_firm(claim: Claim) -> bool:
    return claim.stance not in ("hedged", "planned")
