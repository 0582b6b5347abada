"""An answer as plain text, in its question's language: the sentences, then every quote, then what casts doubt."""

import tomllib
from collections.abc import Iterable
from importlib.resources import files

from relaykb.recall.ask import language_of
from relaykb.render.page import Words
from relaykb.schemas.claims import Claim, Evidence
from relaykb.schemas.search import Answer
from relaykb.schemas.settings import Settings

_PHRASES = tomllib.loads(files(__package__).joinpath("answer.toml").read_text(encoding="utf-8"))


def render_answer(answer: Answer, settings: Settings) -> str:
    words = Words(settings.model_copy(update={"language": language_of(answer.question)}))
    phrases = {name: forms[words.language == "zh"] for name, forms in _PHRASES.items()}
    if not answer.is_known:
        lines = [f"{hit.topic}.md:{hit.line} · {hit.title}\n  {hit.text}" for hit in answer.own_words]
        return "\n".join([phrases["own_words" if lines else "unknown"], *lines])
    quotes: dict[Evidence, list[str]] = {}

    def cite(claims: Iterable[Claim]) -> str:
        numbers = set()
        for claim in claims:
            place = f"{claim.evidence.path}, {words('line', line=claim.evidence.line)}"
            source = f"{claim.subject} · {place} · {words.origin(claim.origin)} · {words.day(claim.date)}"
            quotes.setdefault(claim.evidence, [f"“{claim.evidence.quote}”", source])
            numbers.add(list(quotes).index(claim.evidence) + 1)
        return "".join(f"[{number}]" for number in sorted(numbers))

    cited = {fact.claims[0].id: fact.claims for fact in answer.facts}
    prose = " ".join(
        s.text
        + words.qualifier([cited[name][0] for name in s.cites], s.text)
        + cite(c for n in s.cites for c in cited[n])
        for s in answer.sentences
    )
    for fact in answer.facts:
        cite(fact.claims)
        first, asides = fact.claims[0], quotes[fact.claims[0].evidence]
        # A row says nothing without its column heads.
        if first.is_cell or words.qualifier([first], first.evidence.quote):
            asides.append(
                f"{first.subject}: {words.fact(first)}" if first.written else words.qualifier([first]).strip()
            )
        asides += [phrases["holds"].format(text=fact.holds)] if fact.holds else []
        for successor, old in zip([first, *fact.earlier], fact.earlier, strict=False):
            asides.append(words("was", value=words.value(old) + cite([old]), date=words.day(successor.date)))
    doubts = []
    for dispute in answer.disputes:
        named = (name + cite(side) for name, side in zip(words.sides(dispute.sides), dispute.sides, strict=True))
        doubts.append(phrases["dispute"].format(**dict(dispute) | {"sides": f" {words('or')} ".join(named)}))
    doubts += [phrases["flag"].format(id=flag.id, message=flag.message) for flag in answer.flags]
    listed = (f"[{number}] " + "\n    ".join(lines) for number, lines in enumerate(quotes.values(), 1))
    return "\n\n".join(filter(None, [prose, "\n".join(listed), "\n".join(doubts)]))
