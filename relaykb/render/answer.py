"""An answer in its question's language: what it says, then every quote, what casts doubt, and what only notes say."""

import tomllib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from importlib.resources import files

from relaykb.engines.base import RULES
from relaykb.recall.quoting import by_quote
from relaykb.recall.wanted import language_of
from relaykb.render.page import Words, fill
from relaykb.schemas.claims import Claim, Evidence
from relaykb.schemas.knowledge import Sentence, replacements
from relaykb.schemas.search import Answer, Cited, Hit
from relaykb.schemas.settings import Settings
from relaykb.text.quantities import without_rating
from relaykb.text.showing import shown

_PHRASES = tomllib.loads(files(__package__).joinpath("answer.toml").read_text(encoding="utf-8"))
Cite = list[int]
Piece = tuple[str, Cite]
"""Words, and the numbers of the quotes that they rest on."""


@dataclass
class Footnote:
    number: int
    evidence: Evidence
    about: str
    day: str
    claim: Claim | None
    """None for the words of a note that nobody has reviewed."""
    asides: list[list[Piece]] = field(default_factory=list)
    is_in_text: bool = False
    """Whether the answer itself gives the quote."""


class Layout:
    """The parts of an answer in the order in which they are read, for a terminal and for the desk."""

    def __init__(self, answer: Answer, settings: Settings) -> None:
        self.answer, self.words = answer, Words(settings.model_copy(update={"language": language_of(answer.question)}))
        self._footnotes: dict[Evidence, Footnote] = {}
        self._facts = {claim.id: fact for fact in answer.facts + answer.nearest for claim in fact.claims}
        self.scope = self._scope()
        self.paragraphs = list(self._paragraphs())
        for group in by_quote(fact.claims[0] for fact in answer.facts + answer.nearest):
            self._annotate([self._facts[claim.id] for claim in group])
        self.doubts = list(self._doubts())
        from_notes = [(one.sentence, self._cite_hits(one.hits)) for one in answer.unreviewed]
        self.unreviewed: list[list[Piece]] = [[(sentence, cite)] for sentence, cite in from_notes if sentence]
        self.refused = self.say("refused", n=answer.refused) if answer.refused else ""

    def say(self, phrase: str, /, **values: object) -> str:
        return fill(_PHRASES[phrase], self.words.language, values)

    @property
    def is_declined(self) -> bool:
        return not (self.answer.is_known or self.answer.own_words or self.answer.unreviewed)

    @property
    def declined(self) -> str:
        if self.answer.nearest:
            return self.words.sentences(self.say("unmatched"), self.say("nearest"))
        if self.answer.model == RULES and self.answer.kind in ("fact", "comparison"):
            return self.say("unmatched")
        return self.say({"timeline": "no_news", "disputes": "no_disputes"}.get(self.answer.kind, "unknown"))

    def footnotes(self, *, approved: bool) -> list[Footnote]:
        return [one for one in self._footnotes.values() if bool(one.claim) == approved]

    def _scope(self) -> str:
        answer = self.answer
        if not answer.until:
            return ""
        phrase = "as_of" if not answer.since else "on_day" if answer.since == answer.until else "from_to"
        ended = self.say("notes_end", day=answer.notes_end) if answer.notes_end else ""
        return ended + self.say(phrase, since=answer.since, until=answer.until)

    def _paragraphs(self) -> Iterator[list[Piece]]:
        if self.answer.sentences and not self.answer.timeline:
            yield list(map(self._sentence, self.answer.sentences))
        for turn in self.answer.timeline:
            quoted = by_quote(self._facts[key].claims[0] for key in turn.claims)
            said = list(map(self._sentence, turn.sentences)) or map(self._quote, quoted)
            yield [(f"{turn.day} · {turn.subject} ·", []), *said]
        if self.answer.left_out:
            yield [(self.say("left_out", n=self.answer.left_out), [])]

    def _sentence(self, sentence: Sentence) -> Piece:
        facts = [self._facts[key] for key in sentence.cites]
        firsts = [fact.claims[0] for fact in facts]
        text = f"{self.words.label(firsts)} {sentence.text}{self.words.qualifier(firsts, sentence.text)}"
        return text.strip(), self._cite(claim for fact in facts for claim in fact.claims)

    def _quote(self, claims: Sequence[Claim]) -> Piece:
        quote, numbers = claims[0].evidence.quote, self._cite(claims)
        self._footnotes[claims[0].evidence].is_in_text = True
        text = f"{self.words.label(claims)} “{without_rating(shown(quote))}”{self.words.qualifier(claims, quote)}"
        return text.strip(), numbers

    def _annotate(self, facts: Sequence[Cited]) -> None:
        """They share their first quote."""
        self._cite(claim for fact in facts for claim in fact.claims)
        words, firsts = self.words, [fact.claims[0] for fact in facts]
        asides = self._footnotes[firsts[0].evidence].asides
        # A row says nothing without its column heads.
        if firsts[0].is_cell:
            asides.append([(f"{firsts[0].subject}: {words.facts(firsts)}", [])])
        elif firsts[0].table:
            asides.append([(self.say("columns", names=" | ".join(firsts[0].table[0])), [])])
        elif qualifier := words.qualifier(firsts, firsts[0].evidence.quote) or words.label(firsts).rstrip(":："):
            asides.append([(qualifier.strip(), [])])
        for fact in facts:
            asides += [[(self.say("holds", text=fact.holds), [])]] if fact.holds else []
            for _, old, until in replacements([fact.claims[0], *fact.earlier], fact.until):
                was = words("until" if old.text else "was", value=words.value(old), date=words.day(until))
                asides.append([(was, self._cite([old]))])

    def _doubts(self) -> Iterator[list[Piece]]:
        for dispute in self.answer.disputes:
            about = self.words.about(dispute.sides[0][0])
            pieces: list[Piece] = [(self.say("dispute", label=dispute.label, topic=dispute.topic, about=about), [])]
            for name, side in zip(self.words.sides(dispute.sides), dispute.sides, strict=True):
                pieces.append((f"{self.words('or')} {name}" if pieces[1:] else name, self._cite(side)))
            yield pieces
        for flag in self.answer.flags:
            yield [(self.say("flag", id=flag.id, message=flag.message), self._cite(flag.claims))]

    def _cite(self, claims: Iterable[Claim]) -> Cite:
        return sorted({self._number(q, c.subject, self.words.day(c.date), c) for c in claims for q in c.quotes})

    def _cite_hits(self, hits: Iterable[Hit]) -> Cite:
        numbers = set()
        for hit in hits:
            if quote := hit.evidence:
                numbers.add(self._number(quote, hit.title, str(hit.day), None))
                footnote = self._footnotes[quote]
                # A row's text has the names of its columns.
                if hit.text != shown(quote.quote) and not footnote.asides:
                    footnote.asides.append([(hit.text, [])])
        return sorted(numbers)

    def _number(self, evidence: Evidence, about: str, day: str, claim: Claim | None) -> int:
        return self._footnotes.setdefault(
            evidence, Footnote(len(self._footnotes) + 1, evidence, about, day, claim)
        ).number


def render_answer(answer: Answer, settings: Settings) -> str:
    page = Layout(answer, settings)
    own = [f"{hit.topic}.md:{hit.line} · {hit.title}\n  {hit.text}" for hit in answer.own_words]
    offers = [page.say("pending" if one.is_pending else "promote", **dict(one)) for one in answer.offers]
    blocks = [
        [page.scope],
        [page.declined] * page.is_declined,
        list(map(_line, page.paragraphs)),
        [_footnote(one, page) for one in page.footnotes(approved=True)],
        list(map(_line, page.doubts)),
        [page.say("own_words"), *own] if own else [],
        [page.say("partly_unreviewed" if answer.is_known else "unreviewed")] * bool(answer.unreviewed),
        list(map(_line, page.unreviewed)),
        [_footnote(one, page) for one in page.footnotes(approved=False)],
        [page.refused],
        offers,
    ]
    return "\n\n".join(filter(None, map("\n".join, blocks)))


def _line(pieces: Iterable[Piece]) -> str:
    return " ".join(text + "".join(f"[{number}]" for number in numbers) for text, numbers in pieces)


def _footnote(footnote: Footnote, page: Layout) -> str:
    evidence = footnote.evidence
    origin = [page.words.origin(footnote.claim.origin)] if footnote.claim else []
    place = " · ".join(
        [footnote.about, *origin, footnote.day, f"{evidence.path}, {page.words('line', line=evidence.line)}"]
    )
    quote = [] if footnote.is_in_text else [f"“{shown(evidence.quote)}”"]
    return f"[{footnote.number}] " + "\n    ".join([*quote, place, *map(_line, footnote.asides)])
