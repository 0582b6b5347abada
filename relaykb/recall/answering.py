"""The model's part in an answer: one request writes it from numbered lines, and one checks it against them."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, TypeVar

from pydantic import BaseModel, conlist, create_model

from relaykb import prompts
from relaykb.engines.base import Engine, Failure, Question, one_of
from relaykb.engines.profiles import Profile
from relaykb.recall.quoting import Offered, joined, under_headings, without_citations
from relaykb.recall.ranking import ALL_WORDS, MOST_WORDS, shares_of
from relaykb.recall.wanted import Wanted
from relaykb.schemas.errors import RelayError
from relaykb.stories.check import Check, Statement, judge
from relaykb.stories.claims import MOST_ADDED
from relaykb.stories.drafts import Text
from relaykb.text.grounding import malformed, unheld
from relaykb.text.myriads import for_a_writer
from relaykb.text.queries import Query
from relaykb.text.showing import shown

T = TypeVar("T")
MOST_CITED = 6


class Said(NamedTuple):
    text: str | None
    """None where the quotes must speak for themselves."""
    cites: list[Offered]


@dataclass
class Answered:
    said: list[Said] = field(default_factory=list)
    is_whole: bool = False
    """Whether it leaves nothing of the question open."""
    refused: int = 0


@dataclass
class Answering(Question[Answered]):
    wanted: Wanted
    query: Query
    offered: Sequence[Offered]
    profile: Profile
    most: int
    """Sentences."""
    so_far: Sequence[str] = ()
    """What approved facts have answered already."""

    def messages(self) -> list[prompts.Message]:
        return prompts.messages(
            *("ask", self.profile.name, self.wanted.language),
            lines=under_headings(dict(enumerate(self.offered, 1)), self.wanted.language),
            question=" ".join(self.wanted.question.split()).strip(" ,"),
            is_news=self.wanted.kind == "timeline",
            so_far=self.so_far,
            most=self.most,
        )

    def schema(self) -> type[BaseModel]:
        cites = conlist(one_of(range(1, len(self.offered) + 1)), max_length=min(MOST_CITED, self.most + 1))
        sentences = conlist(create_model("Sentence", cite=(cites, ...), text=(Text, ...)), max_length=self.most)
        return create_model("Answer", sentences=(sentences, ...), answered=(one_of(["no", "partly", "fully"]), ...))

    def max_tokens(self) -> int:
        return 50 + 150 * self.most

    def read(self, answer: dict[str, Any]) -> Answered:
        written = {shown(without_citations(one["text"])): sorted(set(one["cite"])) for one in answer["sentences"]}
        if answer["answered"] == "no":
            # One that cites nothing only says that there is no answer, and so does the page.
            return Answered(refused=sum(map(bool, written.values())))
        said = [Said(text, [self.offered[number - 1] for number in cites]) for text, cites in written.items()]
        return Answered(said, answer["answered"] == "fully")

    def by_rules(self) -> Answered:
        """The lines with most of the question's words, and with each word that has a digit."""
        texts = [joined([one]) for one in self.offered]
        shares = shares_of(texts, self.query, by_rarity=False)
        exact = [term for term in self.query.terms if any(map(str.isdigit, term.spellings[0]))]
        if exact and self.wanted.kind != "comparison":
            shares *= shares_of(texts, replace(self.query, terms=exact)) > ALL_WORDS
        best = [one for one, share in zip(self.offered, shares, strict=True) if MOST_WORDS < share == shares.max()]
        return Answered([Said(None, [one]) for one in best[: max(self.most, self.profile.quotes)]], is_whole=True)


def answered(engine: Engine, question: Answering) -> Answered:
    """A sentence that fails a check is counted, and gives way to the lines that it cites."""
    if not question.offered:
        return Answered()
    reply, language = _given(engine.ask("Answering", [question])[0]), question.wanted.language
    numbers = {one: number for number, one in enumerate(question.offered, 1)}
    sound = {
        text: cites
        for text, own in reply.said
        if text and not malformed(text, language) and (cites := _holding(text, own, question.offered))
    }
    headings = {one.heading for cites in sound.values() for one in cites}
    passages = under_headings({number: one for one, number in numbers.items() if one.heading in headings}, language)
    cited = [
        Statement(text, [numbers[one] for one in cites], for_a_writer(joined(cites), language))
        for text, cites in sound.items()
    ]
    faults = _given(judge(engine, [Check(passages, cited, language, engine.profile)])[0])
    passed = {text for text, fault in zip(sound, faults, strict=True) if not fault}
    said = [Said(text, sound[text]) if text and text in passed else Said(None, own) for text, own in reply.said]
    refused = sum(text is not None and text not in passed for text, _ in reply.said)
    said = [one for one in said if one.cites]
    return Answered(said, reply.is_whole and bool(said), reply.refused + refused)


def _holding(text: str, cites: list[Offered], offered: Sequence[Offered]) -> list[Offered]:
    """A true sentence may cite too few lines, so those that have its figures are added. Empty if none has them."""
    headings = {one.heading for one in cites}
    near_first = sorted(offered, key=lambda one: one.heading not in headings)
    context = "\n".join(f"{one.label} {one.words}" for one in offered if one.heading in headings)
    for _ in range(MOST_ADDED + 1):
        if not (lacking := unheld(text, joined(cites), context)):
            return cites
        holding = (one for one in near_first if len(unheld(" ; ".join(lacking), joined([one]))) < len(lacking))
        if not (found := next(holding, None)):
            break
        cites = [*cites, found]
    return []


def _given(result: T | Failure) -> T:
    if isinstance(result, Failure):
        raise RelayError(f"The model gave no usable answer: {result.reason}. RELAYKB_ENGINE=rules gives quotes alone.")
    return result
