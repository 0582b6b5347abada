"""Confirms the English names that a writer has given to Chinese ones, by translating them back without the text."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BaseModel, Field, create_model

from relaykb import prompts
from relaykb.engines.base import Engine, Question
from relaykb.text.patterns import HAN, is_chinese


@dataclass
class ChineseName(Question[str]):
    name: str

    def messages(self) -> list[prompts.Message]:
        return prompts.messages("name", name=self.name)

    def schema(self) -> type[BaseModel]:
        return create_model("Name", chinese=(Annotated[str, Field(max_length=12)], ...))

    def read(self, answer: dict[str, Any]) -> str:
        return str(answer["chinese"])

    def by_rules(self) -> str:
        return ""


def translated(engine: Engine, names: Iterable[str], text: str) -> dict[str, str]:
    """The Chinese form of each name, where the text has it. A made-up name does not lead back to it."""
    questions = [ChineseName(name) for name in dict.fromkeys(names) if re.search(f"[{HAN}]", text)]
    return {
        question.name: chinese
        for question, chinese in zip(questions, engine.ask("Checking names", questions), strict=True)
        if isinstance(chinese, str) and len(chinese) > 1 and is_chinese(chinese) and chinese in text
    }
