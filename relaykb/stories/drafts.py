"""What the model writes of a story, before anything has checked it. These types are the schemas of its answers."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from relaykb.schemas.claims import Stance
from relaykb.text.grounding import LONGEST_SENTENCE

LONGEST_SUBJECT = 80
Cites = Annotated[list[int], Field(min_length=1, max_length=12)]
"""Numbers of passages."""
# A server is not sent these limits. If they were enforced here, one long string would cost the whole answer.
Name = Annotated[str, Field(json_schema_extra={"maxLength": LONGEST_SUBJECT})]
Text = Annotated[str, Field(json_schema_extra={"maxLength": LONGEST_SENTENCE})]


class DraftFigure(BaseModel):
    value: Name
    of: Name
    metric: Name
    on: Text = ""
    stance: Stance | None = None


class Draft(BaseModel):
    cite: Cites
    stance: Stance
    text: Text
    about: Name
    figures: Annotated[list[DraftFigure], Field(max_length=12)] = []
    who: Name = ""
    when: Name = ""
    link: int | None = None
    also: Annotated[list[int], Field(max_length=6)] = []
    code: int | None = None

    @property
    def cites(self) -> list[int]:
        return sorted({*self.cite, *filter(None, [self.code])})

    @property
    def shown(self) -> str:
        return self.text


class DraftRow(BaseModel):
    cite: Cites
    cells: Annotated[list[Text], Field(min_length=2, max_length=12)]


class DraftTable(BaseModel):
    cite: Cites
    text: Text
    about: Name
    compares: Literal["rows", "columns", "settings"]
    """Where the names of the things that it compares stand, or that it has one thing under several settings."""
    columns: Annotated[list[Name], Field(min_length=2, max_length=12)]
    rows: Annotated[list[DraftRow], Field(min_length=1, max_length=30)]

    @property
    def cites(self) -> list[int]:
        return sorted({*self.cite, *(number for row in self.rows for number in row.cite)})

    @property
    def shown(self) -> str:
        return "\n".join([self.text, *(" | ".join(cells) for cells in (self.columns, *(r.cells for r in self.rows)))])


class Provenance(BaseModel):
    kind: Literal["own", "official", "other"] = "other"
    credits: Name = ""


class Drafts(BaseModel):
    sources: list[Provenance] = []
    claims: list[Draft] = []
    tables: list[DraftTable] = []
    headline: str = ""
    aliases: list[list[str]] = []
    doubts: list[str] = []
