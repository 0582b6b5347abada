"""Whether quotes support a sentence. Code checks its values, names and qualifiers, and a judge that it follows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any

from pydantic import BaseModel, Field, create_model

from relaykb import prompts
from relaykb.engines.base import Engine, Failure, Question, one_of
from relaykb.recall.names import translated
from relaykb.schemas.knowledge import Sentence
from relaykb.text.grounding import beyond, holds_no_invention, names_lacking, without_citations
from relaykb.text.vouching import in_figures_of

FOLLOWS = 0.8
"""The bundled checker's probability from which a sentence counts as entailed."""
DOES_NOT_FOLLOW = "it does not follow from its quotes"


@dataclass(frozen=True)
class Backed:
    sentence: str
    quotes: str
    about: str = ""
    """What the quotes tell of, which they may only call "it"."""
    context: str = ""
    """Further text from which a name may come. A figure may not."""

    @property
    def source(self) -> str:
        return f"{self.about}: {self.quotes}" if self.about else self.quotes

    @property
    def names_from(self) -> str:
        return f"{self.about}\n{self.context}"


@dataclass
class Entails(Question[str | None]):
    """What is wrong with the sentence, or None."""

    backed: Backed

    def messages(self) -> list[prompts.Message]:
        return prompts.messages("entails", source=self.backed.source, sentence=self.backed.sentence)

    def schema(self) -> type[BaseModel]:
        reason = Annotated[str, Field(max_length=120)]
        return create_model("Support", beyond=(reason, ...), verdict=(one_of(["supported", "unsupported"]), ...))

    def read(self, answer: dict[str, Any]) -> str | None:
        if answer["verdict"] == "supported":
            return None
        is_sound = holds_no_invention(answer["beyond"], f"{self.backed.source} {self.backed.sentence}")
        return f"{DOES_NOT_FOLLOW} ({answer['beyond']})" if is_sound and answer["beyond"] else DOES_NOT_FOLLOW

    def by_rules(self) -> None:
        return None


def faults(engine: Engine, sentences: Sequence[Backed]) -> list[str | Failure | None]:
    """For each, why its quotes do not support it, or None."""
    sentences = [_with_translations(engine, one) for one in sentences]
    found = [beyond(one.sentence, one.quotes, one.names_from) for one in sentences]
    judged = iter(unentailed(engine, [one for one, fault in zip(sentences, found, strict=True) if not fault]))
    return [fault or next(judged) for fault in found]


def _with_translations(engine: Engine, backed: Backed) -> Backed:
    """Adds to its context those of its names that translate a Chinese one there, as NVIDIA does 英伟达."""
    text = f"{backed.quotes}\n{backed.names_from}"
    names = translated(engine, names_lacking(backed.sentence, text), text)
    return replace(backed, context="\n".join([backed.context, *names]))


def unentailed(engine: Engine, sentences: Sequence[Backed]) -> list[str | Failure | None]:
    pairs = [(in_figures_of(one.sentence, one.source), without_citations(one.sentence)) for one in sentences]
    if engine.checker and (odds := engine.checker.odds(pairs)) is not None:
        return [None if one.follows >= FOLLOWS else DOES_NOT_FOLLOW for one in odds]
    return engine.ask("Checking sentences", list(map(Entails, sentences)))


def entailed(engine: Engine, written: Sequence[tuple[Sentence, Backed]]) -> list[Sentence]:
    """Those of the sentences that follow from their quotes. One that got no verdict does not."""
    verdicts = unentailed(engine, [backed for _, backed in written])
    return [sentence for (sentence, _), fault in zip(written, verdicts, strict=True) if not fault]
