"""Plans whose date has passed with no word of what came of them."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date, timedelta

from relaykb.agents.coordinator.causes import raise_flag
from relaykb.agents.coordinator.knowledge_gaps.file import File
from relaykb.schemas.claims import Claim
from relaykb.schemas.flags import Flag
from relaykb.store import judgements
from relaykb.text.names import name_key
from relaykb.text.periods import last_day

NEWS_TAKES = timedelta(days=2)


def passed_plans(file: File) -> Iterator[Flag]:
    """One that the news has revised is no fact any more. One subject's plans for one day are one flag."""
    passed = defaultdict(list)
    for plan in (fact.claims[0] for fact in file.document.facts if fact.claims[0].stance == "planned"):
        due = last_day(plan.period or "", written := file.day(plan.date))
        if due and written <= due < file.day(file.now - NEWS_TAKES) and not _is_followed_up(file, plan, due):
            passed[name_key(plan.subject), due].append(plan)
    for (key, due), plans in passed.items():
        yield raise_flag(
            "passed_plan",
            ("plan", file.topic, key, due),
            "low",
            sides=[plans],
            topic=file.topic,
            about=plans[0].subject,
            due=str(due),
            since=str(file.day(plans[0].date)),
        )


def _is_followed_up(file: File, plan: Claim, due: date) -> bool:
    """Whether a fact from that day or later adds to it."""
    adding = {one.later for one in judgements.touching(file.session, [plan.id]) if one.verdict == "adds"}
    later = (claim for fact in file.document.facts for claim in fact.claims if claim.id in adding)
    return any(claim.stance == "stated" and file.day(claim.date) >= due for claim in later)
