"""How much a model is shown and asked for. A better model gets more of both."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Profile:
    excerpt_tokens: int
    """Of an item's text in one request."""
    figures: int
    """In one request."""
    shortlist: int
    """How many stories it judges for their worth."""
    quotes: int
    """How many a writer is shown, and a change may hold."""
    points: int
    """The most sentences that it writes on a story."""
    lead: int
    """The most sentences in a file's lead."""
    is_trusted: bool
    """Whether it is asked what a small model only guesses at: a story's topic, why it matters, what to verify."""


SMALL = Profile(300, figures=8, shortlist=12, quotes=5, points=3, lead=2, is_trusted=False)
LARGE = Profile(2500, figures=24, shortlist=30, quotes=16, points=5, lead=4, is_trusted=True)
PROFILES = {"small": SMALL, "large": LARGE}
