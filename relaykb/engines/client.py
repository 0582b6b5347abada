"""One request to an OpenAI-compatible server, through litellm and instructor."""

import json
import logging
import os
import re
import threading
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import dataclass, field
from typing import Any

from pydantic import BaseModel

from relaykb.engines.base import Failure
from relaykb.engines.meter import Usage
from relaykb.engines.slots import Saving, Slots
from relaykb.engines.transport import http_client
from relaykb.prompts import Message, fixed_part
from relaykb.schemas.errors import EngineBusy, EngineError

# Without this, importing litellm fetches a price list.
os.environ["LITELLM_LOCAL_MODEL_COST_MAP"] = "True"
# Without this, it loads the nearest .env into the environment.
os.environ["LITELLM_MODE"] = "PRODUCTION"

import httpx
import instructor
import litellm
import openai
from instructor.core import IncompleteOutputException, InstructorRetryException
from litellm.exceptions import ContextWindowExceededError
from litellm.llms.custom_httpx.http_handler import HTTPHandler

litellm.suppress_debug_info = True
litellm.telemetry = False
# Each failure is reported where it matters, in the brief.
logging.getLogger("instructor").setLevel(logging.CRITICAL)

TIMEOUT_SECONDS = 900
TOKENS_FOR_THOUGHT = 3000
_THINKING = re.compile(r"\A.*</think>|<think>.*\Z", re.DOTALL)
_FENCE = re.compile(r"\A```(?:json)?|```\Z")
_TOO_LONG = re.compile(
    r"context (?:size|length|window)|maximum (?:allowed|model) length|KV memory budget", re.IGNORECASE
)
_PASSING = (429, 500, 502, 503, 504)
"""A router answers with one of these for a worker that has died, until it has noticed."""
_CUT = Failure("the answer was cut off")
_EMPTY = Failure("the answer was empty")
_OFF_SCHEMA = Failure("the answer did not fit the schema")


class _EmptyAnswer(Exception):
    pass


@dataclass
class Client:
    base_url: str
    served_name: str
    api_key: str | None = field(repr=False)
    usage: Usage = field(default_factory=Usage)
    saving: Saving | None = None

    def __post_init__(self) -> None:
        self._lock = threading.Lock()
        self._http = HTTPHandler(client=http_client(self.base_url, TIMEOUT_SECONDS))
        self._instructor = instructor.from_litellm(self._complete, mode=instructor.Mode.JSON_SCHEMA)
        self._slots = self.saving and Slots(self.base_url, self.api_key, self.saving)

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
        try:
            answer: BaseModel = self._instructor.create(
                response_model=schema,
                messages=[dict(message) for message in messages],  # type: ignore[misc]
                max_retries=0,
                model=f"hosted_vllm/{self.served_name}",
                max_tokens=max_tokens + TOKENS_FOR_THOUGHT * thinking,
                extra_body={"chat_template_kwargs": {"enable_thinking": thinking}},
                spent=spent,
            )
        except IncompleteOutputException:
            return _CUT
        except InstructorRetryException as error:
            return self._failure(error.__cause__ or error)
        except (openai.OpenAIError, _EmptyAnswer) as error:
            return self._failure(error)
        return answer

    def _failure(self, error: BaseException) -> Failure:
        if isinstance(error, _EmptyAnswer):
            return _EMPTY
        status = getattr(error, "status_code", None)
        if isinstance(error, ContextWindowExceededError) or status == 413 or (status and _TOO_LONG.search(str(error))):
            return Failure("the prompt is too long for the model")
        if not isinstance(error, openai.OpenAIError):
            return _OFF_SCHEMA
        detail = " ".join(str(error).split())[:200]
        if self.api_key:
            detail = detail.replace(self.api_key, "…")
        if isinstance(error, openai.BadRequestError):
            return Failure(f"the server refused the request: {detail}")
        if isinstance(error, openai.AuthenticationError | openai.PermissionDeniedError):
            raise EngineError(f"{self.base_url} refused the API key. Check RELAYKB_API_KEY.") from error
        if isinstance(error, openai.NotFoundError):
            raise EngineError(
                f"{self.base_url} has no model {self.served_name!r}. Check engine.model and the URL."
            ) from error
        raise (EngineBusy if _status_sent(error) in _PASSING else EngineError)(
            f"The engine at {self.base_url} is not answering ({detail}). Check `relaykb engine status`."
        ) from error

    def _complete(self, spent: Usage, extra_body: dict[str, Any], **request: Any) -> Any:
        logged: list[object] = []
        with self._slot_for(fixed_part(request["messages"]), spent) as slot:
            response = litellm.completion(
                **request,
                extra_body=extra_body | slot,
                api_base=self.base_url,
                api_key=self.api_key or "none",
                temperature=0,
                timeout=TIMEOUT_SECONDS,
                client=self._http,
                logger_fn=lambda call: logged.append(call.get("original_response")),
            )
        self._count(response.usage, spent)
        if not response.choices:
            raise _EmptyAnswer
        choice = response.choices[0]
        choice.message.content = _final_answer(next(entry for entry in logged if isinstance(entry, str)))
        if not choice.message.content and choice.finish_reason != "length":
            raise _EmptyAnswer
        return response

    def _slot_for(self, prefix: list[Message], spent: Usage) -> AbstractContextManager[dict[str, int]]:
        return self._slots.holding(prefix, spent) if self._slots else nullcontext({})

    def _count(self, usage: Any, spent: Usage) -> None:
        with self._lock:
            spent.requests += 1
            spent.prompt_tokens += usage.prompt_tokens
            spent.output_tokens += usage.completion_tokens
            spent.cached_tokens += getattr(usage.prompt_tokens_details, "cached_tokens", 0) or 0


def _status_sent(error: BaseException | None) -> int | None:
    """None if no reply came, which litellm also reports as a 500."""
    while error and not isinstance(error, httpx.HTTPStatusError):
        error = error.__cause__ or error.__context__
    return error.response.status_code if isinstance(error, httpx.HTTPStatusError) else None


def _final_answer(raw_response: str) -> str:
    """A draft inside <think> is no answer, but a server may file the whole answer as reasoning.

    litellm moves both to one field, so this reads the response as it was sent.
    """
    message = json.loads(raw_response)["choices"][0]["message"]
    content = (message.get("content") or "").strip() or message.get("reasoning_content") or message.get("reasoning")
    answer = (content or "").strip()
    with suppress(ValueError):
        json.loads(answer)
        return answer
    return _FENCE.sub("", _THINKING.sub("", answer).strip())
