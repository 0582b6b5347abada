"""What a brief says of the origins that its shift has followed up."""

import tomllib
from collections import Counter
from collections.abc import Sequence
from importlib.resources import files

from relaykb.render.page import Page, bullets, escape, fill, rows_of
from relaykb.schemas.changes import Increment
from relaykb.schemas.claims import Claim
from relaykb.schemas.following import Finding, FollowUp
from relaykb.schemas.shifts import Brief

_PHRASES = tomllib.loads(files(__package__).joinpath("follow.toml").read_text(encoding="utf-8"))
_COUNTED = ("corrected", "confirmed", "unconfirmed", "added")


class FollowUps:
    def __init__(self, brief: Brief, page: Page) -> None:
        self._brief, self._page = brief, page
        self._origins = {one.item.path: one.origin for one in brief.follow_ups if one.item}

    def caution(self) -> str:
        return self._phrase("needs_large", n=self._brief.unfollowed) if self._brief.unfollowed else ""

    def of(self, increment: Increment) -> list[str]:
        own = (one for one in self._brief.follow_ups if one.story == increment.story)
        return [self._phrase("followed", text=self._report(one, increment.claims)) for one in own]

    def of_the_rest(self) -> list[str]:
        """A section on the stories that were not proposed, since a misquote of what the file has is worth knowing."""
        proposed = {increment.story for increment in self._brief.proposed}
        rest = (one for one in self._brief.follow_ups if one.story not in proposed)
        reports = [self._phrase("story", story=one.story, text=self._report(one, [])) for one in rest]
        return [f"## {self._phrase('heading')}", *reports] if reports else []

    def _report(self, follow_up: FollowUp, proposed: Sequence[Claim]) -> str:
        """The counts, and then each correction."""
        words, origin, item = self._page.words, self._page.origin(follow_up.origin), follow_up.item
        if follow_up.problem or not item:
            return self._phrase("problem", origin=origin, problem=escape(words.message(follow_up.problem)))
        answers = {one.by.id for one in follow_up.findings if one.by}
        counts = Counter[str](one.verdict for one in follow_up.findings)
        counts["added"] = sum(claim.evidence.path == item.path and claim.id not in answers for claim in proposed)
        done = words.list(self._phrase(name, n=counts[name]) for name in _COUNTED if counts[name])
        summary = words.sentences(
            self._phrase("counts", origin=origin, counts=done),
            self._phrase("abstract") * follow_up.origin.startswith("arXiv:"),
            self._phrase("first_part") * (not item.is_read),
        )
        corrections = bullets(self._correction(one) for one in follow_up.findings if one.verdict == "corrected")
        return "\n\n".join(filter(None, [summary, corrections]))

    def _correction(self, finding: Finding) -> str:
        """Hearsay in a page that was itself followed up goes by that page."""
        claim, page = finding.claim, self._origins.get(finding.claim.evidence.path)
        teller = self._page.origin(page) if page else self._phrase("note_of", agent=escape(claim.agent or ""))
        if finding.by:
            return self._phrase("correction", teller=teller, said=self._quoted(claim), right=self._quoted(finding.by))
        return self._phrase("denial", teller=teller, said=self._quoted(claim))

    def _quoted(self, claim: Claim) -> str:
        return f"“{escape(f'{claim.text}{rows_of(claim)}')}”{self._page.cite([claim])}"

    def _phrase(self, name: str, /, **values: object) -> str:
        return fill(_PHRASES[name], self._page.words.language, values)
