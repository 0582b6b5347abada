"""The model's part in an answer: it is shown a few numbered quotes, says which answer the question, and how."""

from collections.abc import Sequence
from dataclasses import dataclass
from types import GenericAlias
from typing import Annotated, Any, NamedTuple

from pydantic import BaseModel, Field, conlist, create_model

from relaykb import prompts
from relaykb.engines.base import Engine, Failure, Question, one_of
from relaykb.recall.support import Backed, faults
from relaykb.recall.wanted import Wanted
from relaykb.schemas.errors import RelayError
from relaykb.schemas.settings import Language
from relaykb.text.grounding import LONGEST_SENTENCE, is_grounded, malformed, without_citations
from relaykb.text.myriads import for_a_writer
from relaykb.text.quantities import numbers_in
from relaykb.text.terms import overlap, terms

ALSO_TRIED = 2


@dataclass(frozen=True)
class Offered:
    """A quote that may answer."""

    line: str
    """As the model sees it."""
    words: str
    """All that it says itself, by which code tells whether it answers."""
    context: str = ""
    """What stands around it, from which a name may come."""


class Said(NamedTuple):
    text: str | None
    """None where the quotes must speak for themselves."""
    cites: list[int]
    """Counted from 0."""


@dataclass
class Answering(Question[list[Said]]):
    wanted: Wanted
    offered: Sequence[Offered]
    most: int
    """Sentences."""

    @property
    def is_settled(self) -> bool:
        return not self.offered

    def messages(self) -> list[prompts.Message]:
        only = self.wanted.about[0].name if self.wanted.kind == "comparison" else None
        lines = [for_a_writer(one.line, self.wanted.language) for one in self.offered]
        # The quotes are those of the day already, and none would bear out a sentence that named it.
        question = self.wanted.theme.strip(" ,，") if self.wanted.as_of and not only else self.wanted.question
        return prompts.messages("ask", self.wanted.language, question=question, quotes=lines, only=only)

    def schema(self) -> type[BaseModel]:
        cites = conlist(one_of(range(1, len(self.offered) + 1)), max_length=self.most + 1)
        sentence: Any = GenericAlias(tuple, (Annotated[str, Field(max_length=LONGEST_SENTENCE)], cites))
        sentences = conlist(sentence, min_length=1, max_length=self.most)
        return create_model("Reply", answer=(sentences, ...), is_stated=(bool, ...))

    def max_tokens(self) -> int:
        return 150 * self.most

    def read(self, answer: dict[str, Any]) -> list[Said]:
        written = dict(answer["answer"]) if answer["is_stated"] else {}
        return [Said(text, sorted({number - 1 for number in cites})) for text, cites in written.items()]

    def by_rules(self) -> list[Said]:
        return [Said(None, [n]) for n, one in enumerate(self.offered) if self.wanted.is_met_by(one.words)]


def answer_from(engine: Engine, wanted: Wanted, offered: Sequence[Offered]) -> list[Said]:
    [reply] = engine.ask("Answering", [Answering(wanted, offered, engine.profile.points - 1)])
    if isinstance(reply, Failure):
        raise RelayError(f"The model gave no usable answer: {reply.reason}. RELAYKB_ENGINE=rules gives quotes alone.")
    checked = (_checked(engine, said, wanted.language, offered) for said in reply)
    return [said for said in checked if said.cites]


def _checked(engine: Engine, said: Said, language: Language, offered: Sequence[Offered]) -> Said:
    """A small model often writes the right sentence and cites the wrong quote or none, so the likeliest are tried too.

    A sentence that none bears out gives way to the quote that it is most likely from.
    """
    if not said.text:
        return said
    text = without_citations(said.text)
    likeness = [
        (len(numbers_in(text) & numbers_in(one.line)), overlap(terms(text), terms(one.line))) for one in offered
    ]
    likeliest = sorted(range(len(offered)), key=likeness.__getitem__, reverse=True)[:ALSO_TRIED]
    choices = [said.cites] * bool(said.cites) + [[number] for number in likeliest if [number] != said.cites]
    for cites in [] if malformed(said.text, language) else choices:
        if not faults(engine, [_backed(text, [offered[number] for number in cites])])[0]:
            return Said(text, cites)
    grounded = (cites for cites in choices if is_grounded(text, "\n".join(offered[n].line for n in cites)))
    return Said(None, next(grounded, said.cites))


def _backed(sentence: str, cited: Sequence[Offered]) -> Backed:
    return Backed(sentence, "\n".join(one.line for one in cited), context="\n".join(one.context for one in cited))
