"""One request to a model server, through litellm and instructor."""

import json
import logging
import math
import os
import re
import threading
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from pydantic import BaseModel

from relaykb.engines.base import Failure
from relaykb.engines.dialect import BUNDLED, OLLAMA, Dialect
from relaykb.engines.endpoint import Endpoint
from relaykb.engines.meter import Usage
from relaykb.engines.slots import Slots
from relaykb.engines.transport import asked_pause, http_client, not_answering, refused_key, said_in
from relaykb.prompts import Message, fixed_part, story_in
from relaykb.schemas.claims import digest
from relaykb.schemas.errors import EngineBusy, EngineError
from relaykb.text.patterns import tokens_in

# Without this, importing litellm fetches a price list.
os.environ["LITELLM_LOCAL_MODEL_COST_MAP"] = "True"
# Without this, it loads the nearest .env into the environment.
os.environ["LITELLM_MODE"] = "PRODUCTION"

import httpx
import instructor
import litellm
import openai
from instructor.core import IncompleteOutputException, InstructorRetryException
from litellm.llms.custom_httpx.http_handler import HTTPHandler

litellm.suppress_debug_info = True
litellm.telemetry = False
# Each failure is reported where it matters, in the brief.
logging.getLogger("instructor").setLevel(logging.CRITICAL)

TIMEOUT_SECONDS = 900
TOKENS_FOR_THOUGHT = 3000
_LEAST_ROOM = 200
_THINKING = re.compile(r"\A.*</think>|<think>.*\Z", re.DOTALL)
_FENCE = re.compile(r"\A```(?:json)?|```\Z")
_SIGN = re.compile(r"[!-@\[-`{-~]")
_NO_ROOM = re.compile(
    r"context (?:size|length|window)|maximum (?:allowed|model) length|KV memory budget", re.IGNORECASE
)
_PASSING = (429, 500, 502, 503, 504)
"""A router answers with one of these for a worker that has died, until it has noticed."""
_CUT = Failure("the answer was cut off")
_TOO_LONG = Failure("the prompt is too long for the model")
_SHORTENED = Failure("the server read only part of the prompt, so set engine.context to the length that it has")
_EMPTY = Failure("the answer was empty")
_OFF_SCHEMA = Failure("the answer did not fit the schema")


class _Unusable(Exception):
    def __init__(self, failure: Failure) -> None:
        self.failure = failure


@dataclass
class Client:
    endpoint: Endpoint
    usage: Usage = field(default_factory=Usage)

    def __post_init__(self) -> None:
        to = self.endpoint
        self._lock, self._last = threading.Lock(), threading.local()
        self._slots = to.saving and Slots(to.base_url, to.api_key, to.saving)
        self._model = f"{to.dialect.provider}/{to.served_name}"
        # Given no key, litellm would send whichever it finds in the environment.
        self._key = to.api_key or "none"
        http: Any = http_client(to.base_url, TIMEOUT_SECONDS)
        # litellm words a refusal in its own way, and mixes a draft up with the answer. So the reply itself is kept.
        http.event_hooks["response"] = [self._keep]
        self._http = (
            openai.OpenAI(base_url=to.base_url, api_key=self._key, http_client=http, max_retries=0)
            if to.dialect.provider == "openai"
            else HTTPHandler(client=http)
        )
        if to.dialect.provider == OLLAMA.provider:
            # About a model that has no price, litellm would ask Ollama with a client of its own, through any proxy.
            litellm.model_cost[self._model] = {"litellm_provider": OLLAMA.provider, "mode": "chat"}

    def answer(
        self,
        messages: list[Message],
        schema: type[BaseModel],
        max_tokens: int,
        *,
        thinking: bool = False,
        spent: Usage | None = None,
    ) -> BaseModel | Failure:
        """After a bad answer, asks once more: with room to finish, or with the schema spelled out.

        What it spends is added to `spent`, or else to `usage`.
        """
        spent = spent or self.usage
        answer = self._attempt(messages, schema, max_tokens, thinking, spent)
        if answer not in (_CUT, _EMPTY, _OFF_SCHEMA):
            return answer
        spelled = json.dumps(schema.model_json_schema(), ensure_ascii=False)
        reminder = "" if answer is _CUT else f"\n\nAnswer with JSON alone, in this schema: {spelled}"
        last = {"role": "user", "content": messages[-1]["content"] + reminder}
        return self._attempt([*messages[:-1], last], schema, max_tokens * 3, thinking, spent)

    def _attempt(
        self, messages: list[Message], schema: type[BaseModel], max_tokens: int, thinking: bool, spent: Usage
    ) -> BaseModel | Failure:
        dialect, self._last.reply = self.endpoint.dialect, None
        mode = instructor.Mode.JSON_SCHEMA if dialect.takes_schema else instructor.Mode.JSON
        complete = partial(self._complete, dialect, max_tokens, thinking, spent)
        try:
            answer: BaseModel = instructor.from_litellm(complete, mode=mode).create(
                response_model=schema,
                messages=[dict(message) for message in messages],  # type: ignore[misc]
                max_retries=0,
                model=self._model,
            )
        except IncompleteOutputException:
            return _CUT
        except (InstructorRetryException, openai.OpenAIError, _Unusable) as raised:
            error = raised.__cause__ or raised if isinstance(raised, InstructorRetryException) else raised
            if isinstance(error, _Unusable):
                return error.failure
            if not isinstance(error, openai.OpenAIError):
                return _OFF_SCHEMA
            if (refusal := self._refusal(error)) is None:
                return _TOO_LONG
            if (other := dialect.after(refusal)) == dialect:
                return Failure(f"the server refused the request: {refusal}")
            self._learn(dialect, other)
            return self._attempt(messages, schema, max_tokens, thinking, spent)
        return answer

    def _refusal(self, error: openai.OpenAIError) -> str | None:
        """What is wrong with this request, or None if it is too long. Raises what would befall any other too."""
        to, reply = self.endpoint, self._last.reply
        if reply is None:
            detail = " ".join(str(error).replace(to.api_key or "…", "…").split())[:200]
            if isinstance(error, litellm.exceptions.UnsupportedParamsError):
                return detail
            raise EngineError(not_answering(to.base_url, detail)) from error
        status, said = reply.status_code, said_in(reply, to.api_key)
        if status == 413 or _NO_ROOM.search(said):
            return None
        if status in (400, 422):
            return said
        if status in (401, 403):
            raise EngineError(refused_key(to.base_url, to.key_env)) from error
        if status == 404:
            raise EngineError(
                f"{to.base_url} has no model {to.served_name!r}. Check engine.model and the URL."
            ) from error
        if status in _PASSING:
            raise EngineBusy(not_answering(to.base_url, said), asked_pause(reply)) from error
        raise EngineError(not_answering(to.base_url, said)) from error

    def _complete(self, dialect: Dialect, max_tokens: int, thinking: bool, spent: Usage, **request: Any) -> Any:
        to, prompt = self.endpoint, "\n".join(message["content"] for message in request["messages"])
        tokens = self._room(prompt, max_tokens + TOKENS_FOR_THOUGHT * (thinking or dialect.always_thinks))
        request |= dialect.fields(thinking, tokens, to.context)
        request["response_format"] = dialect.trimmed(request["response_format"])
        if dialect.provider == BUNDLED.provider and (story := story_in(request["messages"])):
            # SGLang's router sends requests with the same key to the same worker, which has that story in its cache.
            request["extra_headers"] = {"X-SMG-Routing-Key": digest(story)}
        with self._slot_for(fixed_part(request["messages"]), spent) as slot:
            request["extra_body"] |= slot
            response = litellm.completion(
                **request,
                api_base=to.base_url.removesuffix("/v1") if dialect.provider == OLLAMA.provider else to.base_url,
                api_key=self._key,
                timeout=TIMEOUT_SECONDS,
                max_retries=0,
                client=self._http,
            )
        self._count(response.usage, spent)
        if not response.choices:
            raise _Unusable(_EMPTY)
        if _was_shortened(prompt, response.usage.prompt_tokens):
            raise _Unusable(_SHORTENED)
        choice, sent = response.choices[0], self._last.reply.json()
        message = sent.get("message") or sent["choices"][0]["message"]
        if choice.finish_reason == "length" and _has_thought(response) and not (thinking or dialect.is_settled):
            self._learn(dialect, replace(dialect, always_thinks=True))
        # Where a model takes no schema, litellm asks for a call of a tool, and makes that the content.
        if not message.get("tool_calls"):
            choice.message.content = _final_answer(message)
        if not choice.message.content and choice.finish_reason != "length":
            raise _Unusable(_EMPTY)
        return response

    def _room(self, prompt: str, wanted: int) -> int:
        """For the answer. A server refuses what could outgrow its context, or cuts the prompt to make room."""
        listed = litellm.model_cost.get(self._model) or litellm.model_cost.get(self._model.removeprefix("openai/"), {})
        room = (self.endpoint.context or math.inf) - _most_tokens(prompt)
        if room < min(wanted, _LEAST_ROOM):
            raise _Unusable(_TOO_LONG)
        return int(min(wanted, room, listed.get("max_output_tokens") or wanted))

    def _learn(self, used: Dialect, better: Dialect) -> None:
        with self._lock:
            # Another request may have got further in the meantime.
            if self.endpoint.dialect == used:
                self.endpoint = replace(self.endpoint, dialect=better)

    def _keep(self, reply: httpx.Response) -> None:
        reply.read()
        self._last.reply = reply

    def _slot_for(self, prefix: list[Message], spent: Usage) -> AbstractContextManager[dict[str, int]]:
        return self._slots.holding(prefix, spent) if self._slots else nullcontext({})

    def _count(self, usage: Any, spent: Usage) -> None:
        with self._lock:
            spent.requests += 1
            spent.prompt_tokens += usage.prompt_tokens
            spent.output_tokens += usage.completion_tokens
            spent.cached_tokens += getattr(usage.prompt_tokens_details, "cached_tokens", 0) or 0


def _most_tokens(prompt: str) -> int:
    """It errs on the high side. A digit or a sign is often a token of its own."""
    return round(1.1 * (tokens_in(prompt) + len(_SIGN.findall(prompt))))


def _was_shortened(prompt: str, tokens_read: int) -> bool:
    """No tokenizer makes fewer tokens than there are words. A count far below any context is a placeholder."""
    return _LEAST_ROOM < tokens_read < max(len(prompt.split()), tokens_in(prompt) // 5)


def _has_thought(response: Any) -> bool:
    message = response.choices[0].message
    counted = getattr(response.usage.completion_tokens_details, "reasoning_tokens", 0)
    return bool(counted or getattr(message, "reasoning_content", None) or "<think>" in (message.content or ""))


def _final_answer(message: dict[str, Any]) -> str:
    """A draft inside <think> is no answer, but a server may file the whole answer as reasoning."""
    content = (message.get("content") or "").strip() or message.get("reasoning_content") or message.get("reasoning")
    answer = (content or "").strip()
    with suppress(ValueError):
        json.loads(answer)
        return answer
    return _FENCE.sub("", _THINKING.sub("", answer).strip())
