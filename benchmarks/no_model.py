"""A server that stands in for a GPU, and a day to run against it, for the benchmarks of how relaykb uses a server.

It has no model. It fills each schema with made-up sentences that pass code's checks, so that every step has work.
"""

import json
import multiprocessing
import random
import re
import shutil
import threading
import time
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from unittest.mock import patch

from relaykb.graphs import relay
from relaykb.prompts import story_in
from relaykb.schemas.claims import digest
from relaykb.store.base import KnowledgeBase, default_settings

CLAIMS, KEPT, WORDS_IN_A_CLAIM = 6, 4, 24
MENDED = 0.3
"""The share of checks that refuse a sentence."""
WORDS = re.findall(r"\b[a-z]+", __doc__)
ABOUT_ITSELF = {"data": [{"id": "none"}], "model_path": "none", "is_generation": True}


def answer_to(request):
    """The same for the same request."""
    whole = request["response_format"]["json_schema"]["schema"]
    # A story of no topic is read by whichever shift comes first, and the task names that shift's reader.
    chance = random.Random(digest(request["messages"][: -1 if whole["title"] == "Reading" else None]))
    name = "".join(chance.choices("bdfgklmnprstvz", k=3)).replace("", "a").title()

    def filled(schema, key):
        if "$ref" in schema:
            schema = whole["$defs"][schema["$ref"].rpartition("/")[2]]
        if "anyOf" in schema:
            return None
        if options := schema.get("enum") or ("const" in schema and [schema["const"]]):
            # Stories are spread over the topics. Elsewhere, the first option is the ordinary one.
            return chance.choice(options) if key in ("topic", "worth") else options[0]
        match schema["type"]:
            case "object":
                return {field: filled(part, field) for field, part in schema["properties"].items()}
            case "array" if key == "keep":
                return list(range(schema["items"]["minimum"], schema["items"]["maximum"] + 1))[-KEPT:]
            case "array":
                wanted = {"claims": CLAIMS, "lead": 1, "unsupported": chance.random() < MENDED}.get(key, 0)
                count = min(max(wanted, schema.get("minItems", 0)), schema.get("maxItems", CLAIMS))
                return [filled(schema["items"], key) for _ in range(count)]
            case "string" if key == "text":
                return f"{' '.join(chance.choices(WORDS, k=WORDS_IN_A_CLAIM)).capitalize()}."
            case "string":
                return {"about": name, "same": "new"}.get(key, "")
        return schema.get("minimum", 1)

    return json.dumps(filled(whole, ""))


@dataclass(frozen=True)
class Served:
    start: float
    end: float
    title: str
    request: str
    story: str
    """Digests: of all the messages, and of the story that they show, if any."""


@dataclass
class Server:
    url: str
    process: multiprocessing.Process
    log: Path

    def served(self):
        return [Served(*json.loads(line)) for line in self.log.read_text().splitlines()]


@contextmanager
def server(log, slots, seconds):
    """In a process of its own. It runs `slots` requests at once, and answers each after `seconds`."""
    log.touch()
    process = multiprocessing.Process(target=_serve, args=(log, slots, seconds, ports := multiprocessing.Queue()))
    process.start()
    try:
        yield Server(f"http://127.0.0.1:{ports.get()}", process, log)
    finally:
        process.kill()


def _serve(log, slots, seconds, ports):
    turns = threading.Semaphore(slots)

    class Handler(BaseHTTPRequestHandler):
        protocol_version, disable_nagle_algorithm = "HTTP/1.1", True

        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            with turns:
                start, message = time.time(), {"role": "assistant", "content": answer_to(request)}
                time.sleep(seconds)
            title, story = request["response_format"]["json_schema"]["schema"]["title"], story_in(request["messages"])
            with log.open("a") as file:
                line = [start, time.time(), title, digest(request["messages"]), story and digest(story)]
                file.write(f"{json.dumps(line)}\n")
            usage = {"prompt_tokens": 1, "completion_tokens": 1, "total_tokens": 2}
            self.send({"choices": [{"index": 0, "finish_reason": "stop", "message": message}], "usage": usage})

        def do_GET(self):
            self.send(ABOUT_ITSELF)

        def log_message(self, *_):
            """A router tries gRPC too, which would be logged as an error."""

        def send(self, value):
            self.send_response_only(200)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(body := json.dumps(value).encode())))
            self.end_headers()
            self.wfile.write(body)

    ThreadingHTTPServer.request_queue_size = 256
    listening = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    ports.put(listening.server_port)
    listening.serve_forever()


def knowledge_base(root, inbox, day, **engine):
    """With the default roster, the notes of that day, and these settings for its engine."""
    for file in inbox.glob(f"*/{day:%F}*.md"):
        (folder := root / "inbox" / file.parent.name).mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, folder / file.name)
    lines = "\n".join(["[engine]", *(f"{name} = {json.dumps(value)}" for name, value in engine.items())])
    settings = default_settings(bare=False, language="en", timezone="UTC")
    return KnowledgeBase.create(root, re.sub(r"\[engine\].*?\n\n", f"{lines}\n\n", settings, flags=re.DOTALL), day)


def run_day(kb, engine, day):
    """Every topic's shift, as in `run`, without the coordinator."""
    with patch.object(relay, "coordinate", return_value=None):
        return relay.run_all(kb, engine, day + timedelta(hours=23))[0]
