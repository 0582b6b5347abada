"""How much a real server takes from its prefix cache. Run: uv run benchmarks/cache.py cpu|sglang MODEL ARTICLE...

The articles are one day's notes for the default roster, with the `large` profile. The bundled server of that kind reads
every prompt, and all counts of prompt tokens and cached tokens are its own. It writes only the first tokens of each
answer, and the answer of no_model.py takes its place. So a model that is small enough for any machine leads to the
requests that a large one would.
"""

import json
import sys
import tempfile
from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from unittest.mock import patch

import httpx
import no_model

from relaykb.engines import client
from relaykb.engines.base import Progress
from relaykb.operations.activity import engine_for
from relaykb.prompts import story_in

DAY = datetime(2026, 5, 1, tzinfo=UTC)
WRITTEN = 4


@dataclass
class Asked:
    title: str
    story: str
    prompt: int
    cached: int
    in_story: int
    after_story: int
    """Tokens. The last leaves out the marks of the chat template, which thus count against the story."""

    @property
    def story_read_anew(self):
        return min(self.in_story, max(0, self.prompt - self.cached - self.after_story))


class Counting(httpx.HTTPTransport):
    def __init__(self):
        super().__init__()
        self.asked = []

    def handle_request(self, request):
        body = json.loads(request.read())
        with httpx.Client(headers={"Authorization": request.headers["Authorization"]}, trust_env=False) as http:

            def post(url, body):
                return http.post(url, json=body, timeout=900).raise_for_status().json()

            def tokens(text):
                # llama.cpp takes the first field, and SGLang the second.
                return len(post(request.url.join("/tokenize"), {"content": text, "prompt": text})["tokens"])

            reply, story = post(request.url, body | {"max_tokens": WRITTEN}), story_in(body["messages"])
            usage, after = reply["usage"], "\n".join(message["content"] for message in body["messages"][-2:])
            cached = (usage.get("prompt_tokens_details") or {}).get("cached_tokens", 0)
            title = body["response_format"]["json_schema"]["schema"]["title"]
            self.asked.append(
                Asked(title, story, usage["prompt_tokens"], cached, story and tokens(story), tokens(after))
            )
        message = {"role": "assistant", "content": no_model.answer_to(body)}
        reply["choices"] = [{"index": 0, "finish_reason": "stop", "message": message}]
        return httpx.Response(200, json=reply)


def report(asked, usage):
    read = {one.story: one.in_story for one in asked if one.title == "Reading"}
    later = [one for one in asked if one.story in read and one.title != "Reading"]
    missed = sum(one.story_read_anew for one in later) / sum(one.in_story for one in later)
    print(f"{len(read)} windows. In their {len(later)} later requests, {1 - missed:.1%} of their text was cached.")
    shown, uncached = sum(read.values()), usage.prompt_tokens - usage.cached_tokens
    print(f"Uncached: {uncached:,} of {usage.prompt_tokens:,}, or {uncached / shown:.2f} times the {shown:,} shown.")
    by_title = defaultdict(Counter)
    for one in asked:
        by_title[one.title].update(requests=1, prompt=one.prompt, uncached=one.prompt - one.cached)
    for title, counts in by_title.items():
        print(f"  {title:9}", *(f"{name} {count:6,}" for name, count in counts.items()))
    print(f"  Instructions read on their own: {usage.prompt_tokens - sum(one.prompt for one in asked):,}")


def main(kind, model, *articles):
    counting = Counting()
    with (
        tempfile.TemporaryDirectory() as root,
        patch.object(client, "http_client", lambda *_: httpx.Client(transport=counting)),
    ):
        kb = no_model.knowledge_base(Path(root), Path(root), DAY, kind=kind, model=model, profile="large")
        for article in map(Path, articles):
            (kb.root / f"inbox/jay/{DAY:%F}-{article.name}").write_bytes(article.read_bytes())
        with engine_for(kb, Progress()) as engine:
            runs = no_model.run_day(kb, engine, DAY)
    print(f"{kind}, {model}. Shifts: {dict(Counter(run.status for run in runs))}.")
    report(counting.asked, engine.usage)
    return next((run.error for run in runs if run.error), None)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
