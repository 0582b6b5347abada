"""The hash that chains a knowledge file's versions.

Part of the stored format. Each format names its fields one by one, so that a field added later leaves old seals true.
"""

import json

from relaykb.schemas.changes import Decision
from relaykb.schemas.claims import digest
from relaykb.schemas.knowledge import Document

FORMAT = 4


def seal(previous: str, decision: Decision, state: Document, markdown: str, seal_format: int = FORMAT) -> str:
    decided = (decision.patch, decision.revision, decision.changes, decision.who, int(decision.at.timestamp()))
    facts = [
        [(c.id, c.subject, c.metric, c.value, c.high, c.unit, c.conditions, c.evidence.quote) for c in side]
        for fact in state.facts
        for side in (fact.claims, fact.earlier)
    ]
    sealed: list[object] = [decided, decision.verdict, decision.reason, facts]
    if seal_format > 1:
        sealed += [
            [(fact.entry, [claim.stance for claim in fact.claims]) for fact in state.facts],
            [(line.entry, line.claims, [(s.text, s.cites) for s in line.sentences]) for line in state.lines],
            [(sentence.text, sentence.cites) for sentence in state.overview],
        ]
    if seal_format > 2:
        sealed.append([(claim.speaker, claim.period, claim.credit) for fact in state.facts for claim in fact.claims])
    if seal_format > 3:
        claims = (claim for fact in state.facts for claim in fact.claims + fact.earlier)
        present = sorted(state.present.items())
        sealed.append(
            [
                (c.text, c.table, c.code, [q.quote for q in c.more_evidence], [(f.subject, f.value) for f in c.figures])
                for c in claims
            ]
        )
        sealed += [
            {key: [[s.text, s.cites] for s in (*one.sentences, *one.cells.values()) if s] for key, one in present},
            [(remark.label, remark.question.text) for remark in state.remarks if remark.question],
        ]
    return digest(previous, json.dumps(sealed), markdown)
