"""What every page needs: its language, safe text, tables and footnotes."""

import re
import tomllib
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from functools import lru_cache
from importlib.resources import files
from urllib.parse import quote

from relaykb.schemas.claims import Claim, Evidence
from relaykb.schemas.knowledge import Present, Sentence
from relaykb.schemas.settings import Settings
from relaykb.text.identifiers import link_to
from relaykb.text.lexicon import ABSOLUTE_METRICS, COUNTED_DIMENSIONS
from relaykb.text.markup import printable
from relaykb.text.measures import gives
from relaykb.text.messages import in_chinese
from relaykb.text.metrics import UNNAMED_METRIC, in_language, is_known, phrase_key
from relaykb.text.names import name_key
from relaykb.text.origins import CODE_HOSTS, GENERATED_MARK
from relaykb.text.quantities import dimension_of
from relaykb.text.showing import escape as escape
from relaykb.text.showing import shown, shown_in_markdown

_WORDS = tomllib.loads(files(__package__).joinpath("words.toml").read_text(encoding="utf-8"))
CELLS_ON_A_LINE = 16
_BOUNDS = {"at_most": "≤ ", "at_least": "≥ ", None: ""}


def escape_after(text: str) -> str:
    """For words that follow others, and so keep their leading space."""
    return f" {escape(text)}" if text else ""


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Leaves out a column that is empty in every row."""
    body = list(rows)
    used = [index for index in range(len(header)) if any(row[index] for row in body)]
    return "\n".join(
        f"| {' | '.join(row[index] for index in used)} |" for row in [header, ["---"] * len(header), *body]
    )


def rows_of(claim: Claim) -> str:
    """A small table on one line, for where its sentence alone would not show what is in dispute."""
    if not 0 < sum(map(len, claim.table[1:])) <= CELLS_ON_A_LINE:
        return ""
    header, *rows = claim.table
    return " " + "; ".join(
        f"{row[0]}: {', '.join(map(' '.join, zip(header[1:], row[1:], strict=True)))}" for row in rows
    )


def bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {line}" for line in lines)


def reads_alone(claim: Claim, neighbours: Iterable[Claim]) -> bool:
    """Whether metric, value and conditions say what a figure means. Where they do not, its quote is shown instead.

    "throughput 20%" could be a gain or a loss, and two latencies from one note differ in some way that was not caught.
    """
    if claim.is_cell:
        return True
    is_relative = (
        dimension_of(claim.unit) in ("percent", "ratio") and phrase_key(claim.metric or "") in ABSOLUTE_METRICS
    )
    look = (claim.metric, claim.conditions, claim.release, claim.evidence.path)
    twins = [c for c in neighbours if (c.metric, c.conditions, c.release, c.evidence.path) == look]
    return not is_relative and claim.metric != UNNAMED_METRIC and len(twins) < 2


@lru_cache(maxsize=2**8)
def file_link(path: str, label: str | None = None, fragment: str = "") -> str:
    """From a folder under `organized/` to any file of the knowledge base."""
    return f"[{escape(label or path.rpartition('/')[2])}]({address_of(path)}{fragment})"


def address_of(path: str) -> str:
    return f"../../{quote(path)}"


def is_tabular(claim: Claim, neighbours: Iterable[Claim]) -> bool:
    """A figure without a known metric stands in its sentence, and in no table."""
    return claim.kind == "measurement" and (claim.is_cell or is_known(claim.metric)) and reads_alone(claim, neighbours)


def says(sentence: Sentence, claim: Claim) -> bool:
    """Whether the sentence gives the claim's figure, however it spells it."""
    return claim.id in sentence.cites and gives(sentence.text, claim)


def fill(forms: Sequence[str], language: str, values: Mapping[str, object]) -> str:
    """An entry of a `words.toml`: [English, Chinese], each perhaps "one|many", which the value `n` chooses between."""
    return forms[language == "zh"].split("|")[0 if values.get("n") == 1 else -1].format(**values)


class Words:
    """Phrases and facts in the knowledge base's language, as plain text."""

    def __init__(self, settings: Settings) -> None:
        self.language, self._zone = settings.language, settings.timezone

    def __call__(self, phrase: str, /, **values: object) -> str:
        return fill(_WORDS[phrase], self.language, values)

    def message(self, said: object) -> str:
        """An error, a warning or a problem, which was put in English."""
        return in_chinese(str(said)) if self.language == "zh" else str(said)

    def list(self, items: Iterable[str]) -> str:
        return self("comma").join(dict.fromkeys(items))

    def sentences(self, *said: str) -> str:
        return ("" if self.language == "zh" else " ").join(filter(None, said))

    def day(self, moment: datetime) -> str:
        return moment.astimezone(self._zone).date().isoformat()

    def time(self, moment: datetime) -> str:
        return f"{moment.astimezone(self._zone):%Y-%m-%d %H:%M}"

    def metric(self, claim: Claim) -> str:
        return in_language(claim.metric or "", self.language)

    def value(self, claim: Claim) -> str:
        """Its sentence. Without one, the figure or identifier as written, or the quote."""
        if claim.text:
            return f"{self.label([claim])} {claim.text}".strip()
        said = _BOUNDS[claim.bound] + claim.written if claim.written else f"“{shown(claim.evidence.quote)}”"
        return said + self.qualifier([claim], said)

    def label(self, claims: Sequence[Claim]) -> str:
        """What opens a sentence that is only a rumour or a plan. The sentence itself says the rest."""
        stances = {claim.stance for claim in claims if claim.text}
        return self(f"label_{stances.pop()}") if stances in ({"hedged"}, {"planned"}) else ""

    def qualifier(self, claims: Sequence[Claim], shown: str = "") -> str:
        """Of claims that have no sentence: any stance but `stated`, and who says so, unless `shown` names them.

        It names its figure among claims that differ in stance, and after a sentence that denies that figure itself.
        """
        claims = [claim for claim in claims if not claim.text]
        if not any(claim.speaker or self._stance(claim) for claim in claims):
            return ""
        if shown and any(gives(shown, claim) for claim in claims):
            claims = [claim for claim in claims if claim.value is None or gives(shown, claim)]
        is_mixed = len({claim.stance for claim in claims}) > 1
        parts = [
            f"{claim.written}: {words}" if claim.written and (is_mixed or _is_a_denial(claim, shown)) else words
            for claim in sorted(claims, key=lambda claim: claim.stance)
            if (words := self._stance(claim))
        ]
        parts += [self("speaker", who=c.speaker) for c in claims if c.speaker and c.speaker not in shown]
        return "".join(f" ({part})" for part in dict.fromkeys(parts))

    def _stance(self, claim: Claim) -> str:
        if claim.stance == "stated":
            return claim.period or ""
        dated = claim.period and claim.stance in ("past", "planned")
        return self(f"{claim.stance}_period", period=claim.period) if dated else self(claim.stance)

    def conditions(self, claim: Claim) -> str:
        return ", ".join(filter(None, [claim.release, claim.conditions]))

    def about(self, claim: Claim) -> str:
        parts = [] if claim.text else [self.metric(claim), self.conditions(claim)]
        return ", ".join(filter(None, [claim.subject, *parts]))

    def sides(self, sides: Sequence[Sequence[Claim]]) -> Sequence[str]:
        """Enough to tell each side of a dispute from the others: its value, with its subject, or else its quote."""
        leaders = [side[0] for side in sides]
        if any(claim.text for claim in leaders):
            return [
                f"“{(self.value(c) + rows_of(c)).rstrip('.。')}”" if c.text else f"“{shown(c.evidence.quote)}”"
                for c in leaders
            ]
        is_one_subject = len({name_key(claim.subject) for claim in leaders}) == 1
        names = [self.value(c) + ("" if is_one_subject or not c.written else f" ({c.subject})") for c in leaders]
        are_alike = len({claim.kind for claim in leaders}) == 1
        return (
            names
            if are_alike and len(set(names)) == len(names)
            else [f"“{shown(claim.evidence.quote)}”" for claim in leaders]
        )

    def fact(self, claim: Claim) -> str:
        conditions = f" ({self.conditions(claim)})" if claim.kind == "measurement" and self.conditions(claim) else ""
        is_in_unit = claim.metric == dimension_of(claim.unit) in COUNTED_DIMENSIONS
        metric = "" if claim.metric in (claim.unit, UNNAMED_METRIC) or is_in_unit else self.metric(claim)
        return f"{metric} {self.value(claim)}{conditions}".strip()

    def facts(self, claims: Sequence[Claim]) -> str:
        """The facts of one quote, with the release or conditions that they share said once."""
        shared = {key: getattr(claims[0], key) for key in ("release", "conditions")}
        shared = {key: value for key, value in shared.items() if all(getattr(c, key) == value for c in claims)}
        if len(claims) == 1 or not any(shared.values()):
            return "; ".join(map(self.fact, claims))
        rest = (self.fact(claim.model_copy(update=dict.fromkeys(shared))) for claim in claims)
        return f"{', '.join(filter(None, shared.values()))}: {'; '.join(rest)}"

    def origin(self, origin: str | None) -> str:
        if origin is None:
            return self("no_origin")
        return self("own_note") if origin.startswith("note:") else origin


def _is_a_denial(claim: Claim, shown: str) -> bool:
    return claim.stance == "denied" and shown.lstrip("≤≥ ") != claim.written


def quote_link(evidence: Evidence, label: str | None = None) -> str:
    """Editors ignore the fragment. By it, the desk marks the quote in the note as it was then."""
    return file_link(evidence.path, label, f"#quote={evidence.revision[:12]}:{evidence.start}-{evidence.end}")


def place_link(evidence: Evidence, words: Words) -> str:
    return f"{quote_link(evidence)}, {words('line', line=evidence.line)}"


class Page:
    """Markdown, block by block. Each quote gets one footnote, numbered where it is first cited."""

    def __init__(
        self,
        settings: Settings,
        claims: Mapping[str, Claim],
        approved_in: Mapping[str, int],
        taken: int | None = None,
    ) -> None:
        """On a page that people edit, `taken` is the highest number of the footnotes that they have written."""
        self._taken, self._is_editable = taken or 0, taken is not None
        self.words = Words(settings)
        self._claims, self._approved_in = claims, approved_in
        self._blocks: list[str] = []
        self._footnotes: dict[Evidence, tuple[int, Claim]] = {}
        self.disputes: dict[str, str] = {}
        """The label of the open dispute that a claim is in, by its ID."""
        self.summaries: list[str] = []
        """The lines that only sum up or remark on what others say."""

    def add(self, *blocks: str) -> None:
        self._blocks += filter(None, blocks)

    def add_summary(self, *blocks: str) -> None:
        self.add(*blocks)
        self.summaries += (line for block in blocks for line in block.splitlines())

    def now(self, present: Present | None) -> str:
        """Its date is that of the latest fact that it rests on."""
        standing = [one for one in (present.sentences if present else []) if self._claims.keys() >= set(one.cites)]
        if not standing:
            return ""
        day = self.words.day(max(self._claims[claim].date for one in standing for claim in one.cites))
        said = (self.sentence(one) + self.dispute_over(one.cites) for one in standing)
        return f"**{self.words('now', date=day)}** {' '.join(said)}"

    def dispute_over(self, claim_ids: Iterable[str]) -> str:
        labels = self.words.list(self.disputes[claim] for claim in claim_ids if claim in self.disputes)
        return f" *({self.words('see', label=labels)})*" if labels else ""

    def cite(self, claims: Iterable[Claim]) -> str:
        numbers = {
            self._footnotes.setdefault(quote, (self._taken + len(self._footnotes) + 1, claim))[0]
            for claim in claims
            for quote in claim.quotes
        }
        return "".join(f"[^{number}]" for number in sorted(numbers))

    def sentence(self, sentence: Sentence | None, support: Iterable[Claim] = ()) -> str:
        """Nothing, unless every claim that it rests on may be cited here."""
        if not sentence or not all(claim_id in self._claims for claim_id in sentence.cites):
            return ""
        cited = [self._claims[claim_id] for claim_id in sentence.cites]
        marks = escape_after(self.words.qualifier(cited, sentence.text)) + self.cite([*cited, *support])
        label = f"*{label}* " if (label := self.words.label(cited)) else ""
        return label + escape(sentence.text) + marks + (f" *— {escape(sentence.by)}*" if sentence.by else "")

    def block(self, claim: Claim) -> str:
        """Its table or its code, which goes below its sentence. Code is indented, so that no line of it is Markdown."""
        if claim.table:
            header, *rows = ([escape(cell) for cell in cells] for cells in claim.table)
            return table(header, rows)
        return "\n".join(f"    {line}" for line in printable(claim.code or "").split("\n") if line.strip())

    def value(self, claim: Claim, *support: Claim) -> str:
        if claim.text:
            label = f"*{label}* " if (label := self.words.label([claim])) else ""
            return label + escape(claim.text) + self.cite([claim, *support])
        if not claim.written:
            return self.quote(claim, *support)
        url = link_to(claim.written) if claim.kind == "identifier" else None
        text = escape(self.words.value(claim))
        return (link(text, url) if url else text) + self.cite([claim, *support])

    def quote(self, claim: Claim, *support: Claim) -> str:
        qualifier = escape_after(self.words.qualifier([claim], claim.evidence.quote))
        return f"“{shown_in_markdown(claim.evidence.quote)}”{qualifier}{self.cite([claim, *support])}"

    def origin(self, origin: str | None, *, is_linked: bool = True) -> str:
        """A page goes by its site, and a repository by its name."""
        name, url = self.words.origin(origin), link_to(origin or "")
        if url and url == origin:
            site, _, path = name.partition("://")[2].partition("/")
            name = "/".join(path.split("/")[:2]) if site in CODE_HOSTS and path else site
        return link(escape(name[:60]), url) if url and is_linked else escape(name[:60])

    def lines(self) -> list[str]:
        return "\n\n".join(self._blocks).split("\n")

    def markdown(self, lines: Sequence[str] | None = None) -> str:
        """`lines` stand in for the page's own."""
        body = "\n".join(self.lines() if lines is None else lines).rstrip("\n")
        marked = set(re.findall(r"\[\^(\d+)\]", body))
        notes = [
            f"[^{n}]: {self._footnote(claim, at)}" for at, (n, claim) in self._footnotes.items() if str(n) in marked
        ]
        return "\n\n".join(filter(None, [body, "\n".join(notes), GENERATED_MARK])) + "\n"

    def _footnote(self, claim: Claim, evidence: Evidence) -> str:
        """The agent, the date and the origin are those of the claim's first quote. Another note goes by its name."""
        version, is_its_note = self._approved_in.get(claim.id), evidence.path == claim.evidence.path
        label = ", ".join(filter(None, [claim.agent, self.words.day(claim.date)])) if is_its_note else None
        # A knowledge file's footnotes are read back after a hand edit, and keep the form that they have always had.
        note = file_link(evidence.path, label) if self._is_editable else quote_link(evidence, label)
        parts = [
            f"“{shown_in_markdown(evidence.quote)}”",
            self.origin(claim.origin) if is_its_note and link_to(claim.origin or "") else "",
            f"{note}, {self.words('line', line=evidence.line)}",
            self.words("approved_in", version=version) if version else "",
        ]
        return " · ".join(filter(None, parts))


def link(text: str, url: str) -> str:
    return f"[{text}]({quote(url, safe=':/?&=%#@+,;~!')})"
