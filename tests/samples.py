"""A story with all that a change can hold, and a base from before claims were sentences."""

from tests.scripted import figure, says
from tests.store.test_formats import opened

ARTICLE = """# Loam 2 is out

Loam 2 was released today. It keeps its index on disk.

We tested on one A100. Nothing else ran there.

A long paragraph follows, which says who the authors are, whom they thank, and where they will speak next. It goes on
for long enough that the quotes above it and the quotes below it stand well apart. None of it is worth keeping.

The latency is **12** ms, down from 30 ms.

| Engine | Throughput | Memory |
|---|---|---|
| Loam | 900 tok/s | 4 GB |
| Tarn | 700 tok/s | 9 GB |

Start the small model so:

```sh
loam serve small \\
  --cache '*[disk](https://a.example)*' \\
  --port 80
```

Start the large model so:

```sh
loam serve large \\
  --cache '*[disk](https://a.example)*' \\
  --port 80
```"""
RELEASED, ON_DISK = "Loam 2 has been released.", "Loam keeps its index on disk."
LATENCY = "Loam has a latency of 12 ms on one A100."
SMALL, LARGE, COMPARED = "This starts a small Loam.", "This starts a large Loam.", "Loam and Tarn on one A100."
DOUBT, UNTRUE = "The post gives no batch size.", "Loam costs $99."


def propose_article(relay, model, on=1):
    """Three sentences, two commands and a table, with a doubt and a sentence that is refused."""
    rows = [["Loam", "900 tok/s", "4 GB"], ["Tarn", "700 tok/s", "9 GB"]]
    table = {"cite": ["We tested"], "text": COMPARED, "about": "Loam", "columns": ["Engine", "Throughput", "Memory"]}
    model.reads(
        says(RELEASED, "Loam", cite="was released", figures=[]),
        says(ON_DISK, "Loam", cite="It keeps"),
        says(LATENCY, "Loam", cite=["We tested", "The latency"], figures=[figure("12 ms", "Loam", "latency")]),
        says(SMALL, "Loam", cite="the small model", code="serve small"),
        says(LARGE, "Loam", cite="the large model", code="serve large"),
        says(UNTRUE, "Loam", cite="It keeps"),
        tables=[table | {"rows": [{"cite": [" | ".join(cells)], "cells": cells} for cells in rows]}],
        doubts=[DOUBT],
    )
    relay.drop(on, ARTICLE, "loam", url="https://loam.example/2")
    relay.shift(on, model.engine())
    model.script(Reading={})
    return relay.changes()[-1]


def reading(*claims):
    """A whole answer of the large profile, for a test that plays the server itself."""
    return {"sources": [], "tables": [], "claims": list(claims), "headline": "", "aliases": [], "doubts": []}


def old_base(root):
    """Loam, Tarn, Basalt and Osprey have single figures. A revision and a contradiction wait."""
    (root / "inbox/jay").mkdir(parents=True)
    return opened(root, "0009-flags")
