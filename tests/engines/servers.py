"""Loopback servers that list models, and refuse requests, as the real ones do by their source and users' reports."""

import json

from tests.support import completion

ANSWER = json.dumps({"word": "quince-17"})


def refusal(message, status=400):
    return status, {"error": {"message": message, "type": "invalid_request_error"}}


def tokens(request):
    return sum(len(message["content"]) for message in request["messages"]) // 4


def thought():
    return completion("", "length", reasoning_content="Let me see. First of all")


def keywords(request):
    return json.dumps(request.get("response_format", {}))


def listing(server, *models):
    server.pages["/v1/models"] = {"object": "list", "data": list(models)}


def openai(request):
    """Its oldest reasoning models, and gpt-4o, which is none."""
    known = {"model", "messages", "response_format", "max_completion_tokens", "max_tokens", "temperature"}
    reasons = request["model"] != "gpt-4o"
    if unknown := set(request) - known - ({"reasoning_effort"} if reasons else set()):
        return refusal(f"Unrecognized request argument supplied: {unknown.pop()}")
    if not reasons:
        return completion(ANSWER)
    if "max_tokens" in request:
        return refusal("'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.")
    if "temperature" in request:
        return refusal("Unsupported value: 'temperature' does not support 0 with this model.")
    if request.get("reasoning_effort") == "none":
        return refusal("Unsupported value: 'reasoning_effort' does not support 'none' with this model.")
    return completion(ANSWER) if request["max_completion_tokens"] > 1000 else completion("", "length")


def groq(request):
    if "chat_template_kwargs" in request:
        return refusal("property 'chat_template_kwargs' is unsupported")
    if "gpt-oss" in request["model"]:
        if request.get("reasoning_effort") == "none":
            return refusal("`reasoning_effort` must be one of `low`, `medium`, or `high`")
        return completion(ANSWER) if has_room_to_think(request) else thought()
    if "reasoning_effort" in request or "json_schema" in keywords(request):
        return refusal("This model does not support that.")
    call = {"id": "1", "type": "function", "function": {"name": "json_tool_call", "arguments": ANSWER}}
    return completion(None, "tool_calls", tool_calls=[call])


def cerebras(request):
    if "chat_template_kwargs" in request:
        return 422, {"message": "body.chat_template_kwargs: property 'body.chat_template_kwargs' is unsupported"}
    if "maxItems" in keywords(request):
        return 400, {"message": "Unsupported JSON schema fields: {'maxItems'}", "param": "response_format"}
    return completion(ANSWER)


def deepseek(request):
    if "json_schema" in keywords(request):
        return refusal("This response_format type is unavailable now")
    if "quince-17" not in json.dumps(request["messages"]):
        return completion('{"answer": "a word"}')
    thinks = request.get("thinking") != {"type": "disabled"}
    return thought() if thinks and not has_room_to_think(request) else completion(ANSWER)


def has_room_to_think(request):
    return request["max_tokens"] > 1000


def dashscope(request):
    if request.get("enable_thinking") is not False:
        return refusal("parameter.enable_thinking must be set to false for non-streaming calls")
    return completion(ANSWER)


def within(context):
    """vLLM and SGLang count the room for the answer too."""

    def reply(request):
        if tokens(request) + request["max_tokens"] > context:
            return refusal(f"This model's maximum context length is {context} tokens.")
        return completion(ANSWER) if request["chat_template_kwargs"] == {"enable_thinking": False} else thought()

    return reply


def ollama(server, *models):
    """Each is a name, a size and a capability. It thinks by default, and drops the messages that do not fit."""
    listing(server, *({"id": name, "owned_by": "library"} for name, _, _ in models))
    tags = [
        {"name": name, "details": {"parameter_size": size}} | ({"remote_host": "a host"} if can == "cloud" else {})
        for name, size, can in models
    ]
    server.pages |= {"/": b"Ollama is running", "/api/tags": {"models": tags}}

    def reply(request):
        if "messages" not in request:
            facts = {"general.architecture": "wren", "wren.context_length": 131072}
            return 200, {"model_info": facts, "capabilities": [c for n, _, c in models if n == request["model"]]}
        if "options" not in request:
            return thought()
        if 3 * tokens(request) > request["options"].get("num_ctx", 4096) and request.get("truncate") is False:
            return 400, {"error": "the input length exceeds the context length"}
        message = {"role": "assistant", "content": ANSWER if request.get("think") is False else ""}
        return 200, {"message": message, "done_reason": "stop", "prompt_eval_count": 10, "eval_count": 2}

    server.reply = reply


def lm_studio(server, loaded):
    instances = [{"id": "wren-9b", "config": {"context_length": loaded}}] if loaded else []
    models = [
        {"type": kind, "key": key, "params_string": size, "max_context_length": 131072, "loaded_instances": running}
        for kind, key, size, running in [("embedding", "tern", "12B", []), ("llm", "wren-9b", "9B", instances)]
    ]
    listing(server, *({"id": model["key"], "owned_by": "organization_owner"} for model in models))
    server.pages["/api/v1/models"] = {"models": models}

    def reply(request):
        if "messages" not in request:
            return 200, {"status": "loaded"}
        return completion(ANSWER) if request.get("reasoning_effort") == "none" else thought()

    server.reply = reply
