"""What the model is shown of a note: its items, and their windows."""

import re
from dataclasses import replace
from itertools import chain

import pytest
from hypothesis import given
from hypothesis import strategies as st

from relaykb.engines.profiles import LARGE
from relaykb.stories.extract import extract
from relaykb.text.origins import GENERATED_MARK
from tests.scripted import REFUSAL
from tests.support import claims_of, note

ARTICLE = """\
# Loam 2 is out

Loam 2 keeps its index on disk. It needs a tenth of the memory.

## Results

| Engine | Latency |
| --- | --- |
| Loam 2 | 12 ms |
| Basalt | 30 ms |

## How to run it

```sh
loam serve --disk \\
  --port 8100
```
"""
ADVISORY = """\
---
url: https://loam.example/security/7
title: An overflow in Loam
---
## Impact

A long key overflows a buffer.

## Patches

Loam 2.1 fixes it.

## References

- https://tracker.example/9
"""
THREAD = """\
# Is Loam safe to use on a laptop?

**ida** wrote: Loam ate my disk.

**jo** wrote: Turn its cache off.

**ida** wrote: That worked.
"""


def shown(model, text, profile=LARGE):
    (engine := model.engine()).profile = profile
    extract([note(text)], engine)
    return model.asked("Reading")


@pytest.mark.parametrize("text", [ARTICLE, ADVISORY, THREAD], ids=["article", "advisory", "thread"])
def test_an_article_an_advisory_or_a_thread_is_one_story_and_is_shown_whole(relay, model, text):
    relay.drop(1, text)
    relay.shift(1, model.engine())
    [story], [asked] = relay.stories(), model.asked("Reading")
    words = iter(re.findall(r"\w+", asked.story))
    assert all(word in words for word in re.findall(r"\w+", text.split("\n---\n")[-1].replace("https://", "")))
    assert (len(story.items), len(relay.changes())) == (1, 1)


def test_a_passage_is_a_sentence_a_heading_a_row_or_a_whole_block_of_code(model):
    [asked] = shown(model, ARTICLE)
    assert list(asked.passages.values()) == [
        *("Loam 2 is out", "Loam 2 keeps its index on disk.", "It needs a tenth of the memory."),
        *("Results", "Loam 2 | 12 ms", "Basalt | 30 ms"),
        *("How to run it", "```sh\nloam serve --disk \\\n  --port 8100\n```"),
    ]
    assert "Engine | Latency" in asked.story


def test_the_model_cuts_a_digest_whose_layout_leaves_doubt_and_a_piece_keeps_its_sections(model):
    model.script(Outline={"starts": ["Loam 2 is out", "Tarn closes"]})
    found = sorted(asked.story for asked in shown(model, f"{ARTICLE}\n# Tarn closes\n\nIts yard has shut."))
    assert sorted(("8100" in story, "30 ms" in story, "yard" in story) for story in found) == [(0, 0, 1), (1, 1, 0)]


def test_a_note_that_could_not_be_cut_is_read_as_one_piece_and_the_brief_says_so(relay, model):
    relay.drop(1, ARTICLE)
    assert "read as one piece" in relay.brief(relay.shift(1, model.script(Outline=REFUSAL).engine()))
    assert len(relay.changes()) == 1


def test_a_long_text_is_read_in_windows_that_end_at_headings_and_leave_nothing_out(model):
    parts = [[f"Part {part}", *(f"Loam passes test {part}{n} with ease." for n in range(4))] for part in "ABCD"]
    text = "# Loam under test\n\n" + "\n\n".join(f"## {title}\n\n{' '.join(rest)}" for title, *rest in parts)
    asked = shown(model, text, replace(LARGE, window=120))
    windows = sorted(list(one.passages.values()) for one in asked)
    assert 1 < len(windows) < 4 and all(window[0].startswith(("Part", "Loam under")) for window in windows)
    assert list(chain(*windows)) == ["Loam under test", *chain(*parts)]
    assert all("Loam under test" in one.story for one in asked)


def test_each_window_of_a_long_table_has_its_header(model):
    rows = "".join(f"| {batch} | {batch + 1000} ms |\n" for batch in range(40))
    asked = shown(model, f"# Loam\n\n| Batch | Latency |\n| --- | --- |\n{rows}", replace(LARGE, window=150))
    with_rows = [one for one in asked if " ms" in one.story]
    assert len(with_rows) > 1 and all("Batch | Latency" in one.story for one in with_rows)
    assert sum(one.story.count(" ms") for one in asked) == 40


def test_front_matter_and_runaway_repetition_are_not_shown(model):
    [asked] = shown(model, "---\nmood: cheerful\n---\nLoam 的延迟为 12 ms " + "稳态锚定" * 300 + " Basalt 为 30 ms。")
    assert ("cheerful" in asked.story, str(asked.passages).count("稳态锚定") < 10, "30 ms" in asked.story) == (0, 1, 1)


def test_without_a_model_code_and_front_matter_hold_no_figures():
    found = claims_of("---\nscore: Loam 80%\n---\n# Loam\n\nLoam is out.\n\n```\nLoam took 12 ms\n```\n")
    assert [(claim.text, claim.figures) for claim in found] == [("Loam is out.", ())]


def test_a_sentence_wrapped_over_two_lines_is_one_quote():
    [found] = claims_of("Loam answers a query with a latency\nof 12 ms.")
    assert (found.subject, found.evidence.quote) == ("Loam", "Loam answers a query with a latency\nof 12 ms.")


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("[Loam: An Index on Disk](https://arxiv.org/abs/2501.01234v2)", "Loam: An Index on Disk"),
        ("We present Loam (arXiv:2501.01234), an index.", "Loam"),
        ("论文《磁盘上的索引》(arXiv:2501.01234)很好。", "磁盘上的索引"),
        ("- 2501.01234 Indexes Without Memory", "Indexes Without Memory"),
    ],
)
def test_binds_an_identifier_to_its_title(text, title):
    assert [(c.subject, c.written) for c in claims_of(text) if c.kind == "identifier"] == [(title, "arXiv:2501.01234")]


def test_another_relays_brief_adds_no_origin_and_our_own_adds_nothing():
    brief = "Read inbox/jay/a.md and inbox/tom/b.md.\n\nLoam takes 12 ms.\n"
    assert [claim.origin for claim in claims_of(brief) if claim.figures] == [None]
    assert claims_of(f"Loam takes 12 ms.\n\n{GENERATED_MARK}\n") == []


PIECES = ["Loam ", "12 ms", "3.5 万", "。", ". ", "\n", "\n\n", "| ", "|---|", "## ", "- ", "**", "[", "](", ")", "\t"]
PIECES += [
    "https://a.example/x",
    " arXiv:2501.01234",
    "😀",
    "９％",
    ":",
    "啊啊啊啊啊啊啊啊啊",
    "<b>",
    "$",
    "-",
    "~",
    "```",
]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=40).map("".join))
def test_every_quote_is_its_slice_of_any_text(text):
    for quote in (quote for found in claims_of(text) for quote in found.quotes):
        assert quote.quote
        assert quote.quote == text[quote.start : quote.end]
