"""What a server says of its models."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import httpx

from relaykb.engines.dialect import LM_STUDIO, OLLAMA, Dialect, hosted_at
from relaykb.engines.profiles import parameters_in

UNSAID = (httpx.HTTPError, ValueError, LookupError, TypeError, AttributeError)
"""What reading a route raises where a server lacks it, or answers in another form."""
_NO_CHAT = re.compile(r"embed|rerank|whisper|\b(?:bge|gte|e5|minilm|tts)\b", re.IGNORECASE)
_CONTEXT_FIELDS = ("max_model_len", "n_ctx", "context_window", "context_length")
"""Of vLLM and SGLang, llama.cpp, Groq, and OpenRouter."""


@dataclass(frozen=True)
class Served:
    name: str
    dialect: Dialect = field(default_factory=Dialect)
    parameters: float | None = None
    context: int | None = None
    is_loaded: bool = True
    """If not, it will get the context that is asked for, and `context` is the most that it takes."""
    is_chat: bool = True
    is_cloud: bool = False


def survey(http: httpx.Client, base_url: str) -> list[Served]:
    listed = http.get(f"{base_url}/models").raise_for_status().json()["data"] or []
    root, hosted = base_url.removesuffix("/v1"), hosted_at(base_url)
    if not hosted and not any(one.get("owned_by") in ("vllm", "sglang", "llamacpp") for one in listed):
        if http.get(f"{root}/").text == "Ollama is running":
            tags = http.get(f"{root}/api/tags").raise_for_status().json()["models"]
            return [_of_ollama(http, root, tag) for tag in tags]
        with suppress(*UNSAID):
            return [one for model in http.get(f"{root}/api/v1/models").json()["models"] for one in _of_lm_studio(model)]
    return [_listed(one, hosted) for one in listed]


def _listed(model: dict[str, Any], hosted: Dialect | None) -> Served:
    name, told = str(model["id"]), model | (model.get("meta") or {})
    return Served(
        name,
        hosted or Dialect(),
        parameters=told.get("n_params") or parameters_in(name) or parameters_in(told.get("root")),
        context=next((int(told[key]) for key in _CONTEXT_FIELDS if told.get(key)), None),
        is_chat=not _NO_CHAT.search(name),
        is_cloud=bool(hosted) or name.endswith((":cloud", "-cloud")),
    )


def _of_ollama(http: httpx.Client, root: str, tag: dict[str, Any]) -> Served:
    name, size = tag["name"], parameters_in(tag["details"].get("parameter_size"))
    if tag.get("remote_host"):
        return Served(name, OLLAMA, size, is_loaded=False, is_cloud=True)
    shown = http.post(f"{root}/api/show", json={"model": name}).json()
    facts = shown.get("model_info") or {}
    context = facts.get(f"{facts.get('general.architecture')}.context_length")
    return Served(name, OLLAMA, size, context, is_loaded=False, is_chat="completion" in shown.get("capabilities", ()))


def _of_lm_studio(model: dict[str, Any]) -> list[Served]:
    size, is_chat = parameters_in(model.get("params_string")), model["type"] == "llm"
    loaded = [
        Served(one["id"], LM_STUDIO, size, one["config"]["context_length"], is_chat=is_chat)
        for one in model["loaded_instances"]
    ]
    if any(one.name == model["key"] for one in loaded):
        return loaded
    return [*loaded, Served(model["key"], LM_STUDIO, size, model["max_context_length"], False, is_chat)]
