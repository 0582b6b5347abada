"""Puts the texts back into the held-out sets beside this file. Run: uv run benchmarks/meaning/fill.py CLONES FOLDER

The sets keep only labels and places. CLONES holds a clone of each repository that they name, as `owner/name`. FOLDER
gets the files that `extraction.py` and `contradictions.py` read. The labels are model-labelled and unchecked.
"""

import json
import subprocess
import sys
from pathlib import Path

clones, folder = map(Path, sys.argv[1:])


def text_at(place):
    """A side that is no place is a sentence that was written for the set."""
    if isinstance(place, str):
        return place
    show = ["git", "-C", clones / place["repository"], "show", f"{place['commit']}:{place['file']}"]
    text = subprocess.run(show, capture_output=True, check=True).stdout.decode("utf-8-sig")
    return text.replace("\r\n", "\n")[place["start"] : place["end"]]


folder.mkdir(parents=True, exist_ok=True)
for name, fields in (
    ("measurements.jsonl", {"text": "place"}),
    ("articles.jsonl", {"text": "place"}),
    ("pairs.jsonl", {"a": "a", "b": "b"}),
):
    rows = map(json.loads, Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines())
    filled = (row | {field: text_at(row[place]) for field, place in fields.items()} for row in rows)
    (folder / name).write_text("".join(f"{json.dumps(row)}\n" for row in filled), encoding="utf-8")
