"""The model writes a story up from its quotes, and code drops every sentence that goes beyond them."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from types import GenericAlias
from typing import Annotated, Any
from urllib.parse import urlsplit

from pydantic import BaseModel, Field, conlist, create_model

from relaykb import prompts
from relaykb.agents.relay.quotes import Quote
from relaykb.engines.base import Question, one_of
from relaykb.engines.profiles import Profile
from relaykb.recall.quoting import stances
from relaykb.recall.support import Backed
from relaykb.schemas.claims import Claim, Frozen
from relaykb.schemas.knowledge import Fact, Increment, Prose, Sentence
from relaykb.schemas.settings import Language
from relaykb.text.grounding import (
    LONGEST_SENTENCE,
    beyond,
    is_grounded,
    malformed,
    names_lacking,
    whole_sentences,
    without_citations,
)
from relaykb.text.markup import plain
from relaykb.text.metrics import behaviour, in_language, is_known
from relaykb.text.myriads import for_a_writer
from relaykb.text.names import name_key
from relaykb.text.patterns import is_chinese
from relaykb.text.quantities import without_rating
from relaykb.text.terms import overlap, terms
from relaykb.text.vouching import gives

LONGEST_HEADLINE = 110
REPEATS = 0.7
"""The share of its terms at which a sentence says what an earlier one has said."""
Text = Annotated[str, Field(max_length=LONGEST_SENTENCE)]
Entailment = Callable[[Backed], str | None]
"""Says why a sentence does not follow from its quotes."""


class Draft(Frozen):
    """What is left of an answer once it has been checked."""

    headline: str | None = None
    prose: Prose = Prose()
    faults: list[str] = []
    opening: Sentence | None = None
    """The quote of the first sentence, if that has failed."""
    quoted: list[Sentence] = []
    """Those of the other sentences that have failed, where they are in the reader's language."""

    @property
    def merit(self) -> tuple[bool, int, bool]:
        return bool(self.prose.summary and not self.opening), len(self.prose.sentences), bool(self.headline)


def sentence_type(quotes: int) -> Any:
    cites = conlist(one_of(range(1, quotes + 1)), min_length=1, max_length=3)
    return GenericAlias(tuple, (Text, cites))


@dataclass
class Write(Question[dict[str, Any] | None]):
    subject: str
    headline: str
    """As a note gives it."""
    quotes: Sequence[Quote]
    charter: str
    entry: Sequence[str]
    """What the entity's entry says now."""
    context: str
    """The story's items whole, and its entity's aliases. A name may come from here; a figure may not."""
    language: Language
    profile: Profile
    earlier: Draft = field(default_factory=Draft)
    gains_by_thought = True

    @property
    def is_settled(self) -> bool:
        return not self.quotes

    def messages(self) -> list[prompts.Message]:
        is_trusted, faults = self.profile.is_trusted, self.earlier.faults
        asked = prompts.messages(
            "write-large" if is_trusted else "rewrite" if faults else "write",
            self.language,
            charter=self.charter,
            subject=self.subject,
            headline=for_a_writer(self.headline, self.language),
            entry=self.entry,
            quotes=[self._shown(quoted) for quoted in self.quotes],
        )
        if not (is_trusted and faults):
            return asked
        warning = prompts.messages("faults", faults=faults)[-1]["content"]
        return [*asked[:-1], {"role": "user", "content": f"{asked[-1]['content']}\n\n{warning}"}]

    def schema(self) -> type[BaseModel]:
        sentence = sentence_type(len(self.quotes))
        most = min(self.profile.points, len(self.quotes))
        point, least = (sentence, 1) if self.profile.is_trusted else (Text, most)
        fields: dict[str, Any] = {
            "points": (conlist(point, min_length=least, max_length=most), ...),
            "headline": (Annotated[str, Field(max_length=LONGEST_HEADLINE)], ...),
        }
        if self.profile.is_trusted:
            fields |= dict.fromkeys(("why", "verify"), (sentence | None, ...))
        return create_model("Story", **fields)

    def max_tokens(self) -> int:
        return 200 + 150 * self.profile.points

    def read(self, answer: dict[str, Any]) -> dict[str, Any]:
        return answer

    def by_rules(self) -> None:
        return None

    def names_lacking(self, answer: dict[str, Any]) -> list[str]:
        points = [point[0] if self.profile.is_trusted else point for point in answer["points"]]
        return [name for point in points for name in names_lacking(point, self.context)]

    def check(self, answer: dict[str, Any], judge: Entailment) -> Draft:
        faults: list[str] = []
        kept: list[Sentence] = []
        points = [
            (whole_sentences(point[0]), point[1]) if self.profile.is_trusted else (whole_sentences(point), [number])
            for number, point in enumerate(answer["points"], 1)
        ]
        sound = [self._sentence(written, faults, judge) for written in points]
        for point in filter(None, sound):
            if not any(_repeats(point.text, other) for other in [*(s.text for s in kept), *self.entry]):
                kept.append(point)
        # A model that has misread the quotes has no opinion of them that is worth keeping.
        why, verify = (self._sentence(answer.get(part), []) if kept else None for part in ("why", "verify"))
        first = self.quotes[min(points[0][1]) - 1]
        failed = {min(numbers) - 1 for (_, numbers), point in zip(points, sound, strict=True) if not point}
        told = {claim for point in kept for claim in point.cites}
        others = (q for q in map(self.quotes.__getitem__, sorted(failed)) if q != first and q[0].claim.id not in told)
        headline = answer["headline"].rstrip(".。")
        backed = self._backed(headline, range(len(self.quotes)), self.headline)
        is_sound = len(headline) < LONGEST_HEADLINE and not (self._fault(backed) or judge(backed))
        return Draft(
            headline=without_citations(headline) if is_sound else None,
            prose=Prose(summary=kept[0] if kept else None, points=kept[1:], why=why, verify=verify),
            faults=faults,
            opening=None if sound[0] or first[0].claim.is_cell else _as_it_stands(first),
            quoted=[_as_it_stands(quote) for quote in others if self._can_stand_in(quote)],
        )

    def _sentence(
        self, written: tuple[str, list[int]] | None, faults: list[str], judge: Entailment | None = None
    ) -> Sentence | None:
        """A true sentence may cite too few quotes, so one more is tried before it fails. An opinion has no judge."""
        if not written:
            return None
        text, cited = written[0], sorted({number - 1 for number in written[1]})
        tries = (cited, *(sorted([*cited, more]) for more in range(len(self.quotes)) if more not in cited))
        places = next((some for some in tries if not self._fault(self._backed(text, some))), cited)
        backed = self._backed(text, places)
        if fault := self._fault(backed) or (judge and judge(backed)):
            faults.append(f"quote {cited[0] + 1} was refused, because {fault}")
            return None
        return Sentence(text=without_citations(text), cites=[f.claim.id for at in places for f in self.quotes[at]])

    def _backed(self, text: str, places: Sequence[int], *first: str) -> Backed:
        quoted = [fact for place in places for fact in self.quotes[place]]
        said = [_words(self.quotes[place]) for place in places]
        # The old value may stand beside the new one, and never in its place.
        changed = [fact.target for fact in quoted if fact.target and fact.opposes and not _leaves_out(text, fact.claim)]
        said += [f"Before: {plain(old.evidence.quote)}" for old in changed if old.value and not _leaves_out(text, old)]
        return Backed(text, "\n".join([*first, *said]), self.subject, self.context)

    def _fault(self, backed: Backed) -> str | None:
        return malformed(backed.sentence, self.language) or beyond(backed.sentence, backed.quotes, backed.names_from)

    def _can_stand_in(self, quote: Quote) -> bool:
        return not quote[0].claim.is_cell and is_chinese(_words(quote)) == (self.language == "zh")

    def _shown(self, quoted: Sequence[Fact]) -> str:
        first, words = quoted[0].claim, for_a_writer(_words(quoted), self.language)
        site = (urlsplit(first.origin).hostname if first.origin and "://" in first.origin else None) or first.agent
        opposed = {plain(f.target.evidence.quote): f.relation for f in quoted if f.target and f.opposes}
        # Shown what a quote corrects, a small model writes both as true.
        notes = [f" (This {how} what was known: {old})" for old, how in opposed.items() if self.profile.is_trusted]
        # A quote that denies or looks back says so itself, and a small model that is told so again makes a speaker up.
        doubts = stances([fact.claim for fact in quoted if fact.claim.stance not in ("past", "denied")])
        return f"[{first.date:%b %d}, {site}] {words}{doubts}{''.join(notes)}"


def cut_to_prose(increment: Increment, draft: Draft) -> Increment:
    """Keeps what the sentences rest on, what bears on the file, and the figures that say what they are."""
    if not (sentences := [*filter(None, [draft.opening]), *draft.prose.sentences, *draft.quoted]):
        return increment.model_copy(update={"headline": draft.headline or increment.headline})
    by_id = {claim.id: claim for claim in increment.claims}
    own = set(by_id)
    sentences = [_citing_what_it_says(sentence, by_id) for sentence in sentences]
    cited = {claim for sentence in sentences for claim in sentence.cites}
    kept = {
        fact.claim.id
        for fact in increment.facts
        if fact.claim.id in cited or _stands_alone(fact, own, increment.subject)
    }
    kept |= {fact.target.id for fact in increment.facts if fact.target and fact.opposes}
    kept |= {fact.claim.id for fact in increment.facts if fact.is_agreed and fact.target and fact.target.id in kept}
    why, verify = (one and _citing_what_it_says(one, by_id) for one in (draft.prose.why, draft.prose.verify))
    why, verify = (one if one and kept >= set(one.cites) else None for one in (why, verify))
    return increment.model_copy(
        update={
            "headline": draft.headline or increment.headline,
            "prose": Prose(summary=sentences[0], points=sentences[1:], why=why, verify=verify),
            "facts": [fact for fact in increment.facts if fact.claim.id in kept],
            "spare": sorted({*increment.spare, *own - kept}),
        }
    )


def with_sentences_that_stand(increment: Increment, filed: Collection[str]) -> Increment:
    """Without those on a claim that the change has lost, as when an earlier one of its shift has the same figure."""
    own, prose = {claim.id for claim in increment.claims}, increment.prose
    said = [prose.why, prose.verify, *prose.sentences]
    why, verify, *rest = (s if s and all(claim in own or claim in filed for claim in s.cites) else None for s in said)
    told = [*filter(None, rest)]
    prose = Prose(summary=told[0] if told else None, points=told[1:], why=why, verify=verify)
    return increment.model_copy(update={"prose": prose})


def _as_it_stands(quote: Quote) -> Sentence:
    return Sentence(text=f"“{_words(quote)}”", cites=[fact.claim.id for fact in quote])


def _leaves_out(text: str, claim: Claim) -> bool:
    """Whether the claim has a figure that the text does not give."""
    return claim.value is not None and not gives(text, claim)


def _repeats(sentence: str, earlier: str) -> bool:
    return overlap(terms(sentence), terms(earlier)) >= REPEATS and is_grounded(sentence, earlier)


def _citing_what_it_says(sentence: Sentence, claims: Mapping[str, Claim]) -> Sentence:
    """Without the figures of a quote that it leaves out, as long as it still cites that quote."""
    cited = [claims[claim] for claim in sentence.cites]
    said = [claim for claim in cited if not _leaves_out(sentence.text, claim)]
    quotes = {claim.evidence for claim in said}
    return sentence.model_copy(update={"cites": [c.id for c in cited if c in said or c.evidence not in quotes]})


def _stands_alone(fact: Fact, own: set[str], subject: str) -> bool:
    claim = fact.claim
    # Later news can revise the entity's price only if the file has it.
    may_move = claim.stance == "stated" and behaviour(claim.metric or "") == "moving"
    is_telling = claim.conditions or (may_move and name_key(claim.subject) == name_key(subject))
    is_a_result = claim.kind == "measurement" and (claim.is_cell or (is_known(claim.metric) and bool(is_telling)))
    bears_on_the_file = fact.target is not None and fact.target.id not in own
    return fact.opposes or bears_on_the_file or claim.kind == "identifier" or (is_a_result and not fact.target)


def _words(quoted: Sequence[Fact]) -> str:
    """The whole quote. A table's row needs its columns, so of that it gets the figures with their names."""
    first: Claim = quoted[0].claim
    words = without_rating(plain(first.evidence.quote))
    if first.is_cell and first.kind == "measurement":
        claims = [fact.claim for fact in quoted]
        words = "; ".join(
            " ".join(filter(None, [c.subject, in_language(c.metric or "", "en"), c.written, c.conditions]))
            for c in claims
        )
    return f"{words} ({first.setup})" if first.setup else words
