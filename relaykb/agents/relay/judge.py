"""The model judges how a statement stands to those that the knowledge file has on its subject."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BaseModel, Field, create_model

from relaykb import prompts
from relaykb.agents.relay.grounding import is_grounded
from relaykb.engines.base import Question, one_of
from relaykb.schemas.claims import Claim
from relaykb.schemas.knowledge import Fact
from relaykb.text.markup import plain

ITEMS_SHOWN = 4


@dataclass
class Judge(Question[Fact]):
    statement: Claim
    items: Sequence[Claim]

    def messages(self) -> list[prompts.Message]:
        items = [plain(item.evidence.quote) for item in self.items]
        return prompts.messages("relate", items=items, statement=plain(self.statement.evidence.quote))

    def schema(self) -> type[BaseModel]:
        return create_model(
            "Judgement",
            reason=(Annotated[str, Field(max_length=200)], ...),
            item=(one_of(range(1, len(self.items) + 1)), ...),
            relation=(one_of(["new", "corroborates", "revises", "contradicts"]), ...),
        )

    def read(self, answer: dict[str, Any]) -> Fact:
        target = self.items[answer["item"] - 1]
        if answer["relation"] == "new" or (answer["relation"] == "revises" and target.date >= self.statement.date):
            return self.by_rules()
        reason = answer["reason"] if is_grounded(answer["reason"], self.messages()[-1]["content"]) else ""
        return Fact(claim=self.statement, relation=answer["relation"], target=target, reason=reason)

    def by_rules(self) -> Fact:
        return Fact(claim=self.statement)
