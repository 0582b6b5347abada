"""Has the model place, judge and write up the increments that a shift will propose."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from relaykb.agents import knowledge
from relaykb.agents.coordinator.pairs import worth_asking
from relaykb.agents.figures import dimension
from relaykb.agents.judge import Judge, judge_all
from relaykb.agents.relay.prose import Overview, Write
from relaykb.agents.relay.route import choose_section
from relaykb.engines.base import Engine, Failure, Question, T
from relaykb.schemas.claims import Claim, Problem
from relaykb.schemas.flags import Judgement
from relaykb.schemas.knowledge import Document, Fact, Increment, Item, Sentence
from relaykb.schemas.settings import Language, Topic


@dataclass
class Composer:
    engine: Engine
    topic: Topic
    language: Language
    document: Document
    """The knowledge file as it will be if its pending patch is approved."""
    problems: list[Problem] = field(default_factory=list)
    judged: list[Judgement] = field(default_factory=list)

    def place(self, increments: Sequence[Increment]) -> list[Increment]:
        questions = [(increment.subject, choose_section(increment.claims, self.topic)) for increment in increments]
        sections = self._ask("Choosing sections", questions)
        return [i.model_copy(update={"section": section}) for i, section in zip(increments, sections, strict=True)]

    def judge(self, increments: Sequence[Increment]) -> list[Increment]:
        """Arithmetic has related the measurements. The model sets each statement against the closest in the file."""
        closest = [
            (fact.claim, item)
            for increment in increments
            for fact in increment.facts
            if fact.claim.kind == "statement" and fact.relation == "new"
            if (item := self._closest(increment.key, fact.claim))
        ]
        answers = judge_all(self.engine, [Judge.of(item.claims[0], claim) for claim, item in closest])
        judged = {}
        for (claim, item), answer in zip(closest, answers, strict=True):
            if isinstance(answer, Failure):
                self.problems.append(Problem(where=claim.subject, reason=f"relating was skipped: {answer.reason}"))
            elif answer.verdict != "unrelated":
                self.judged.append(answer)
                judged[claim.id] = knowledge.fact_on(item, claim, answer.verdict, answer.reason)
        return [i.model_copy(update={"facts": [judged.get(f.claim.id, f) for f in i.facts]}) for i in increments]

    def write(self, increments: Sequence[Increment]) -> list[Increment]:
        questions = [(i.subject, Write(_with_targets(i.facts), self.language, i.subject)) for i in increments]
        return [
            i.model_copy(update={"prose": p}) for i, p in zip(increments, self._ask("Writing", questions), strict=True)
        ]

    def add_leads(self, increments: Sequence[Increment]) -> list[Increment]:
        """A section gets a lead once it has two subjects. It travels with the section's best increment."""
        questions = {}
        for section in dict.fromkeys(increment.section or "" for increment in increments):
            here = [increment for increment in increments if increment.section == section]
            keys = {increment.key for increment in here}
            current = {item.claims[0].id: item.claims[0] for item in self.document.items}
            settled = {
                summary.key: current[summary.sentence.cites[0]]
                for summary in self.document.summaries
                if summary.section == section and summary.key not in keys and summary.sentence.cites[0] in current
            }
            if len(here) > 1 or (settled and section not in self.document.leads):
                claims = [*map(_main_claim, here), *settled.values()]
                questions[here[0].key] = (section, Overview(_comparable(claims), self.language))
        leads = dict(zip(questions, self._ask("Writing leads", list(questions.values())), strict=True))
        return [increment.model_copy(update={"lead": leads.get(increment.key)}) for increment in increments]

    def opening(self, increments: Sequence[Increment]) -> Sentence | None:
        if len(increments) < 2:
            return None
        question = Overview(_comparable([_main_claim(increment) for increment in increments]), self.language)
        return self._ask("Writing the opening", [(self.topic.title, question)])[0]

    def _ask(self, task: str, questions: Sequence[tuple[str, Question[T]]]) -> list[T]:
        """Where the model fails, the rule stands in and the brief says so."""
        results = []
        answers = self.engine.ask(task, [question for _, question in questions])
        for (about, question), answer in zip(questions, answers, strict=True):
            if isinstance(answer, Failure):
                self.problems.append(Problem(where=about, reason=f"{task.lower()} was skipped: {answer.reason}"))
            results.append(question.by_rules() if isinstance(answer, Failure) else answer)
        return results

    def _closest(self, key: str, statement: Claim) -> Item | None:
        items = {item.claims[0]: item for item in knowledge.items_about(self.document, key)}
        pairs = [(claim, statement) for claim in items if claim.date <= statement.date]
        return next((items[earlier] for earlier, _ in worth_asking(pairs, [*items, statement])), None)


def _with_targets(facts: Sequence[Fact]) -> list[Claim]:
    """What a fact opposes is part of its story. Tables are the surest, so they come first."""
    opposed = [fact.target for fact in facts if fact.target and fact.relation in ("contradicts", "counters")]
    claims = {claim.id: claim for claim in [*_standing(facts), *opposed]}
    return sorted(claims.values(), key=lambda claim: not claim.is_cell)


def _standing(facts: Sequence[Fact]) -> list[Claim]:
    """Without the values that a later fact revises. A model sees no dates, and would write of them as current."""
    revised = {fact.target.id for fact in facts if fact.target and fact.relation == "revises"}
    revised |= {f.claim.id for f in facts if f.target and f.target.id in revised and f.relation == "corroborates"}
    return [fact.claim for fact in facts if fact.claim.id not in revised]


def _comparable(claims: Sequence[Claim]) -> list[Claim]:
    """Shown figures side by side a model compares them, so it sees only those of one kind and one set-up."""
    figures = [(claim.setup, dimension(claim)) for claim in claims if claim.kind == "measurement"]
    return [claim for claim in claims if claim.kind != "measurement" or (claim.setup, dimension(claim)) == figures[0]]


def _main_claim(increment: Increment) -> Claim:
    cited = increment.prose.summary.cites if increment.prose.summary else []
    claims = _standing(increment.facts)
    return next((claim for claim in claims if claim.id in cited), claims[0])
