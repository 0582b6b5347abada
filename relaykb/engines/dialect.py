"""How a server wants a request put: what is known of it, and what its refusals have shown."""

import re
from dataclasses import dataclass, replace
from typing import Any, Literal
from urllib.parse import urlsplit

_BOUNDS = frozenset({"minItems", "maxItems", "minimum", "maximum", "pattern", "default"})


@dataclass(frozen=True)
class Dialect:
    provider: str = "hosted_vllm"
    """In litellm's words. This one passes a request on as it is."""
    switch: Literal["chat_template_kwargs", "enable_thinking", "reasoning_effort"] | None = "chat_template_kwargs"
    """The field that turns thinking on and off."""
    always_thinks: bool = False
    """If so, it is asked to think little, and gets room for that."""
    takes_temperature: bool = True
    limit: Literal["max_tokens", "max_completion_tokens"] = "max_tokens"
    takes_schema: bool = True
    """If not, it is asked for any JSON, and the prompt shows the schema."""
    left_out: frozenset[str] = frozenset({"maxLength"})
    """Keywords of a schema. xgrammar is slow to compile `maxLength`, and then allows no quotation mark."""
    is_settled: bool = False
    """Whether relaykb started the server, so that there is nothing to learn."""

    def fields(self, thinking: bool, tokens: int, context: int | None) -> dict[str, Any]:
        """For litellm, which turns each into the provider's own."""
        extra: dict[str, Any] = {}
        fields = {self.limit: tokens, "extra_body": extra} | ({"temperature": 0} if self.takes_temperature else {})
        if self.switch == "reasoning_effort":
            fields[self.switch] = "medium" if thinking else "low" if self.always_thinks else "none"
        elif self.switch:
            extra[self.switch] = thinking if self.switch == "enable_thinking" else {"enable_thinking": thinking}
        if self.provider == OLLAMA.provider:
            # Else it may have 4,096 tokens, and drops what does not fit. Its OpenAI route takes none of these.
            fields["num_ctx"] = context
            extra |= {"truncate": False, "shift": False}
        return fields

    def trimmed(self, schema: Any) -> Any:
        """As it is sent. The answer is still validated against all of it."""
        if isinstance(schema, list):
            return [self.trimmed(one) for one in schema]
        if not isinstance(schema, dict):
            return schema
        return {
            key: {name: self.trimmed(one) for name, one in value.items()}
            if key in ("properties", "$defs")
            else self.trimmed(value)
            for key, value in schema.items()
            if key not in self.left_out
        }

    def after(self, refusal: str) -> "Dialect":
        """Without what the refusal names, since providers change their rules faster than any table of them."""
        if self.switch != "reasoning_effort":
            other_switch = replace(self, switch=self.switch and "reasoning_effort")
        elif self.always_thinks:
            other_switch = replace(self, switch=None, always_thinks=False)
        else:
            other_switch = replace(self, always_thinks=True)
        concessions = {
            "temperature": replace(self, takes_temperature=False),
            "max_completion_tokens": replace(self, limit="max_completion_tokens"),
            "chat_template_kwargs|reasoning[_. ]effort|think": other_switch,
            "|".join(_BOUNDS): replace(self, left_out=self.left_out | _BOUNDS),
            "response.format|json_schema": replace(self, takes_schema=False),
        }
        named = (other for words, other in concessions.items() if other != self and re.search(words, refusal))
        return self if self.is_settled else next(named, self)


BUNDLED = Dialect(is_settled=True)
OLLAMA = Dialect("ollama_chat", "reasoning_effort")
LM_STUDIO = Dialect(switch="reasoning_effort")
HOSTED = {
    "api.openai.com": Dialect("openai", "reasoning_effort", limit="max_completion_tokens"),
    "api.groq.com": Dialect("groq", "reasoning_effort"),
    "api.cerebras.ai": Dialect(switch="reasoning_effort"),
    "api.deepseek.com": Dialect("deepseek", "reasoning_effort", takes_schema=False),
    "openrouter.ai": Dialect("openrouter", "reasoning_effort"),
    "dashscope.aliyuncs.com": Dialect(switch="enable_thinking"),
    "dashscope-intl.aliyuncs.com": Dialect(switch="enable_thinking"),
}


def hosted_at(url: str) -> Dialect | None:
    return HOSTED.get(urlsplit(url).hostname or "")
