"""How much a model is shown and asked for. A better model gets more of both, and no model gets rules of its own."""

import re
from dataclasses import dataclass, replace
from typing import Any


@dataclass(frozen=True)
class Profile:
    name: str
    """It picks the wording of a prompt."""
    outline: int
    """Lines of a note's outline."""
    entries: int
    """From so many linked entries on, it is not asked whether a note is a digest."""
    triaged: int
    """Items in one request of triage."""
    topics: int
    """How many it chooses an item's topic among."""
    near: float
    """The closeness from which an earlier story or claim is shown beside a new one."""
    stories: int
    """How many a shift reads."""
    reads_minor: bool
    """Whether those may include the entries of a long digest that triage finds minor."""
    window: int
    """Tokens of a story's text in one request."""
    items: int
    """Items in one window."""
    claims: int
    """Of one window."""
    known: int
    """Earlier claims that new ones are set against."""
    points: int
    """Sentences in one change."""
    lead: int
    """Sentences in a file's lead."""
    quotes: int
    """Shown with a question."""
    in_full: bool
    """Whether it is asked for every field, and relates all of a story's claims at once."""


LARGE = Profile(
    name="large",
    outline=300,
    entries=3,
    triaged=40,
    topics=40,
    near=0.35,
    stories=14,
    reads_minor=False,
    window=12_000,
    items=12,
    claims=24,
    known=60,
    points=16,
    lead=4,
    quotes=60,
    in_full=True,
)
SMALL = Profile(
    name="small",
    outline=16,
    entries=2,
    triaged=1,
    topics=2,
    near=0.6,
    stories=9,
    reads_minor=True,
    window=260,
    items=1,
    claims=8,
    known=2,
    points=8,
    lead=0,
    quotes=5,
    in_full=False,
)
NO_MODEL = replace(SMALL, entries=3, near=0.35, triaged=40, topics=40, stories=10**9, window=LARGE.window, known=12)
PROFILES = {"small": SMALL, "large": LARGE}
FULL_CONTEXT = 32_768
"""In tokens: what the sizes of `LARGE` need."""
LEAST_CONTEXT = 8192
"""In less, the instructions and the answer of `LARGE` leave no room for a story. It is ample for `SMALL`."""
_INSTRUCTIONS = 3000
_LEAST_PARAMETERS = 6e9
_SIZE = re.compile(r"(?<![a-z\d.])(\d+(?:\.\d+)?(?=b)|\d{2,}(?:\.\d+)?)([mb])(?![a-z\d])", re.IGNORECASE)
"""As in 27B or 135M. A name with 1M in it gives a context."""


def parameters_in(text: str | None) -> float | None:
    return max((float(n) * (1e9 if unit in "bB" else 1e6) for n, unit in _SIZE.findall(text or "")), default=None)


def profile_for(parameters: float | None, context: int | None = None) -> Profile:
    """What is not known is taken to be large enough."""
    is_small = (parameters and parameters < _LEAST_PARAMETERS) or (context and context < LEAST_CONTEXT)
    return SMALL if is_small else LARGE


def within(profile: Profile, context: int | None) -> Profile:
    """With each size that fills a prompt made smaller in step with the context, but no smaller than in `SMALL`."""
    share = min(1, ((context or FULL_CONTEXT) - _INSTRUCTIONS) / (FULL_CONTEXT - _INSTRUCTIONS))
    sizes = ("outline", "triaged", "window", "claims", "known", "quotes")
    fitted: dict[str, Any] = {size: max(getattr(SMALL, size), int(getattr(profile, size) * share)) for size in sizes}
    return replace(profile, **fitted)
