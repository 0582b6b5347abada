"""What a detector of gaps is given."""

from dataclasses import dataclass
from datetime import date, datetime

from relaykb.schemas.knowledge import Document
from relaykb.schemas.settings import Settings
from relaykb.store.database import Session


@dataclass(frozen=True)
class File:
    session: Session
    settings: Settings
    document: Document
    now: datetime

    @property
    def topic(self) -> str:
        return self.document.topic

    def day(self, moment: datetime) -> date:
        return moment.astimezone(self.settings.timezone).date()
