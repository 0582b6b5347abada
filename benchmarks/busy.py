"""How busy a day's shifts keep a server. Run: uv run benchmarks/busy.py INBOX DAY [SECONDS]

INBOX holds `<agent>/<date>-*.md`. The notes of DAY go through the default roster's shifts, as in `run`, with
the `large` profile. The coordinator is left out. Embedding counts as relaykb's time, unless RELAYKB_EMBEDDER=words.

The server stands in for a GPU, in a process of its own: it runs 32 requests at once, and answers each after SECONDS. It
has no model, and fills each schema with the least that passes, so that every step has work.
"""

import json
import multiprocessing
import os
import re
import shutil
import sys
import tempfile
import threading
import time
import zlib
from collections import Counter
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import pairwise
from pathlib import Path
from unittest.mock import patch

import httpx

from relaykb.engines.base import Progress
from relaykb.graphs import relay
from relaykb.operations.activity import engine_for
from relaykb.store.base import KnowledgeBase, default_settings

SLOTS = 32
PHASES = 10


def filled(schema, whole, prompt, key="", place=""):
    if "$ref" in schema:
        schema = whole["$defs"][schema["$ref"].rpartition("/")[2]]
    if "anyOf" in schema:
        return None
    if options := schema.get("enum") or ("const" in schema and [schema["const"]]):
        # Stories are spread over the topics. Elsewhere, the first option is the ordinary one.
        return options[zlib.crc32(f"{place} {prompt}".encode()) % len(options) if key in ("topic", "worth") else 0]
    match schema["type"]:
        case "object":
            return {name: filled(part, whole, prompt, name, key) for name, part in schema["properties"].items()}
        case "array":
            count = schema.get("minItems", key in ("claims", "keep", "lead"))
            return [filled(schema["items"], whole, prompt, key)] * count
        case "string":
            return "This is news." if key == "text" else "News" * (key == "about")
    # The last numbered line is a new claim.
    return int(re.findall(r"(?m)^(\d+)\. ", prompt)[-1]) if key == "keep" else 1


def serve(delay, ports):
    slots, served = threading.Semaphore(SLOTS), []

    class Handler(BaseHTTPRequestHandler):
        protocol_version, disable_nagle_algorithm = "HTTP/1.1", True

        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            schema = request["response_format"]["json_schema"]["schema"]
            with slots:
                served.append((time.time(), schema["title"]))
                time.sleep(delay)
            message = {
                "role": "assistant",
                "content": json.dumps(filled(schema, schema, request["messages"][-1]["content"])),
            }
            usage = {"prompt_tokens": 1, "completion_tokens": 1, "total_tokens": 2}
            self.send({"choices": [{"index": 0, "finish_reason": "stop", "message": message}], "usage": usage})

        def do_GET(self):
            self.send(served)

        def send(self, value):
            self.send_response_only(200)
            self.send_header("Content-Length", str(len(body := json.dumps(value).encode())))
            self.end_headers()
            self.wfile.write(body)

    ThreadingHTTPServer.request_queue_size = 256
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    ports.put(server.server_port)
    server.serve_forever()


def knowledge_base(root, inbox, day, url):
    for file in inbox.glob(f"*/{day:%F}*.md"):
        (folder := root / "inbox" / file.parent.name).mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, folder / file.name)
    engine = f'[engine]\nbase_url = "{url}"\nmodel = "none"\nconcurrency = {SLOTS}'
    return KnowledgeBase.create(
        root, default_settings(bare=False, language="en", timezone="UTC").replace("[engine]", engine), day
    )


def occupancy(served, delay, start, end):
    return sum(max(0, min(at + delay, end) - max(at, start)) for at, _ in served) / SLOTS / (end - start)


def report(served, delay, start, end):
    first, last = served[0][0], served[-1][0] + delay
    print(f"{len(served)} requests of {delay:g} s each.")
    print(f"The whole run, {end - start:.0f} s: {occupancy(served, delay, start, end):.0%} occupied.")
    print(f"From the first to the last, {last - first:.0f} s: {occupancy(served, delay, first, last):.0%} occupied.")
    for low, high in pairwise(start + (end - start) * n / PHASES for n in range(PHASES + 1)):
        kinds = Counter(kind for at, kind in served if low <= at < high).most_common(4)
        asked = ", ".join(f"{kind} {count}" for kind, count in kinds)
        print(f"{low - start:5.0f} s {occupancy(served, delay, low, high):5.0%}  {asked}")


def main(inbox, day, delay="3"):
    day, delay, ports = datetime.fromisoformat(day).replace(tzinfo=UTC), float(delay), multiprocessing.Queue()
    multiprocessing.Process(target=serve, args=(delay, ports), daemon=True).start()
    url = f"http://127.0.0.1:{ports.get()}"
    with tempfile.TemporaryDirectory() as root:
        kb = knowledge_base(Path(root), Path(inbox), day, url)
        with engine_for(kb, Progress()) as engine, patch.object(relay, "coordinate", return_value=None):
            engine.connect()
            start, processor = time.time(), time.process_time()
            runs, _ = relay.run_all(kb, engine, day + timedelta(hours=23))
            end, processor = time.time(), time.process_time() - processor
    print(f"Shifts: {dict(Counter(run.status for run in runs))}. Proposed: {sum(run.proposed for run in runs)}.")
    print(f"relaykb's processor time: {processor:.0f} s, {processor / (end - start):.0%} of the run.")
    print(f"Load: {os.getloadavg()[0]:.1f}, on {os.cpu_count()} cores.")
    report(sorted(httpx.get(url, trust_env=False).json()), delay, start, end)


if __name__ == "__main__":
    main(*sys.argv[1:])
