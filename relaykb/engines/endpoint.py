"""Where a server answers, and how it is spoken to."""

from dataclasses import dataclass, field
from pathlib import Path

from relaykb.engines.dialect import BUNDLED, Dialect
from relaykb.schemas.settings import KEY_ENV


@dataclass(frozen=True)
class Saving:
    """Where a server saves its slots."""

    folder: Path
    slots: int
    weights: str


@dataclass(frozen=True)
class Endpoint:
    base_url: str
    served_name: str
    api_key: str | None = field(repr=False)
    saving: Saving | None = None
    dialect: Dialect = BUNDLED
    context: int | None = None
    key_env: str = KEY_ENV
