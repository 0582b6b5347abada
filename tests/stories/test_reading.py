"""From what the model writes to claims: code and a judge may refuse, and nothing is put in its place."""

from collections import Counter

import pytest

from relaykb.store import aliases
from relaykb.stories.extract import extract
from tests.scripted import REFUSAL, figure, says
from tests.support import FixedOdds, checked_by, note, problems

TEXT = "# Loam 2 is out\n\nIt answers in 12 ms. It is written in Rust.\n\nThe price is $3."
NAMES = ("Loam", "Tarn", "Basalt", "Orin", "Aster")
TRUE = says("Loam 2 answers in 12 ms.", cite="answers in")
WRONG = says("Loam 2 costs $4.", cite="price")
RESULTS = """\
# Loam 2 is out

We ran both on one H100, at batch 64.

| Engine | Latency (ms) | Memory |
| --- | --- | --- |
| Loam 2 | 12 | 4 GB |
| Basalt | 30 | 9 GB |

Start it so:

```sh
loam serve --disk \\
  --port 8100
```
"""


def read(model, text=TEXT, profile="large", language="en"):
    return extract([note(text)], model.engine(profile), language)[0]


def texts(found):
    return [claim.text for claim in found.claims]


def table(loam=("12", "4 GB"), basalt=("30", "9 GB"), columns=("Latency (ms)", "Memory"), **fields):
    rows = [{"cite": [f"{name} |"], "cells": [name, *cells]} for name, cells in (("Loam 2", loam), ("Basalt", basalt))]
    text = "Loam 2 and Basalt were compared on one H100 at batch 64."
    said = {"cite": ["We ran"], "text": text, "about": "Loam 2", "compares": "rows"}
    return said | {"columns": ["Engine", *columns], "rows": rows} | fields


@pytest.mark.parametrize("profile", ["large", "small"])
def test_a_claim_is_the_models_sentence_and_subject_with_the_notes_own_quote_and_figure(model, profile):
    said = says("Loam 2 的延迟为 12 毫秒。", "Loam 2", cite="answers in", figures=[figure("12 ms", "Loam 2", "延迟")])
    [claim] = read(model.reads(said | {"stance": "hedged"}), profile=profile, language="zh").claims
    assert (claim.text, claim.subject, claim.stance) == (said["text"], "Loam 2", "hedged")
    assert claim.evidence.quote == "It answers in 12 ms."
    assert [(f.metric, f.value, f.unit, f.stance) for f in claim.figures] == [("延迟", 12, "ms", "hedged")]


def test_neighbouring_passages_make_one_quote_and_distant_ones_two(model):
    said = says("Loam 2, written in Rust, answers in 12 ms and costs $3.", cite=["answers in", "Rust", "price"])
    [claim] = read(model.reads(said)).claims
    assert [quote.quote for quote in claim.quotes] == [
        "It answers in 12 ms. It is written in Rust.",
        "The price is $3.",
    ]
    assert [one.evidence.quote[:6] for one in claim.by_figure()] == ["It ans", "The pr"]


def test_a_sentence_that_cites_too_few_passages_gets_the_one_with_its_figure_and_the_judge_sees_that(model):
    [claim] = read(model.reads(says("Loam 2 costs $3.", cite="Rust"))).claims
    assert "The price is $3." in [quote.quote for quote in claim.quotes]
    assert "[3, 4]" in model.asked("Check")[0].lines[1]


@pytest.mark.parametrize(
    ("said", "reason"),
    [
        (WRONG, "$4"),
        (says("Loam 2 answers in 12 s.", cite="answers in"), "12 s"),
        (says("Loam 2.1.7 is written in Rust.", cite="Rust"), "2.1.7"),
        (says("Loam 2 is written in Rust.", cite=99), "no passage 99"),
        (says("Loam 2 is written in Rust.", " ", cite="Rust"), "what it is about"),
        (says("Loam 2 是用 Rust 语言编写的。", cite="Rust"), "not in English"),
    ],
)
def test_code_refuses_what_the_passages_do_not_hold_and_puts_nothing_in_its_place(model, said, reason):
    found = read(model.reads(TRUE, said))
    [refusal] = found.refused
    assert (texts(found), refusal.text, reason in refusal.reason) == ([TRUE["text"]], said["text"], True)
    assert said["text"] not in model.asked("Check")[0].task


def test_what_is_refused_goes_back_once_with_the_reasons_and_is_checked_again(model):
    unsupported = says("Loam 2 is written in Go.", cite="Rust")
    model.reads(TRUE, WRONG, unsupported, says("Loam 2 costs $5.", cite="price"))
    model.script(Check={"unsupported": [{"sentence": "in Go", "why": "the passage says Rust"}]})
    mended = [says("Loam 2 costs $3.", cite="price", replaces="$4"), unsupported | {"replaces": "in Go"}]
    found = read(model.script(Mending={"claims": mended}))
    assert model.titles == ["Reading", "Check", "Mending", "Check"]
    assert "the passage says Rust" in model.asked("Mending")[0].task
    assert texts(found) == [TRUE["text"], "Loam 2 costs $3."]
    assert [refusal.text for refusal in found.refused] == [unsupported["text"], "Loam 2 costs $5."]


def test_read_check_and_mend_share_all_messages_but_the_last(model):
    read(model.reads(TRUE, WRONG))
    first, *others = (asked.messages for asked in model.requests)
    assert [(other[:-1] == first[:-1], other[-1] == first[-1]) for other in others] == [(True, False)] * 2
    assert "It answers in 12 ms." in "".join(first[:-1])


def test_a_mending_that_fails_costs_only_what_was_refused(model):
    found = read(model.reads(TRUE, WRONG).script(Mending=REFUSAL))
    assert (texts(found), len(found.refused), found.problems) == ([TRUE["text"]], 1, [])


def test_a_sentence_that_could_not_be_judged_is_no_claim_and_the_failure_is_named(model):
    found = read(model.reads(TRUE).script(Check=REFUSAL))
    assert (found.claims, [problem.where for problem in found.problems]) == ([], ["a.md:1"])


@pytest.mark.parametrize(("follows", "count"), [(0.99, 1), (0.1, 0)])
def test_the_checker_judges_in_a_small_models_place(model, follows, count):
    [found] = extract([note(TEXT)], checked_by(odds := FixedOdds(follows), model.reads(TRUE).engine("small")))
    assert (len(found.claims), len(found.refused), model.titles) == (
        count,
        1 - count,
        ["Reading", *["Stance"] * count],
    )
    assert {("It answers in 12 ms." in quotes, text) for quotes, text in odds.shown} == {(True, TRUE["text"])}


@pytest.mark.parametrize(("first", "second", "filed"), [("stated", "plan", "planned"), ("hedged", "fact", "hedged")])
def test_a_small_model_must_say_twice_that_a_sentence_is_a_fact(model, first, second, filed):
    model.reads(TRUE | {"stance": first}).script(Stance={"kind": second})
    [claim] = extract([note(TEXT)], model.engine("small"))[0].claims
    assert {claim.stance, *(figure.stance for figure in claim.figures)} == {filed}


def test_every_refusal_is_counted_in_the_brief_and_kept_with_its_story(relay, model):
    relay.drop(1, TEXT)
    listed = TRUE | {"figures": [figure("12 ms", "Loam 2"), figure("77 ms", "Loam 2")]}
    model.reads(
        *(listed, WRONG, says("Loam 2 is written in Go.", cite="Rust")),
        headline="Loam 2 answers in 55 ms",
        doubts=["Is $66 the whole price?", "No test set is named."],
        aliases=[["Lm2", "Loam 2"]],
    )
    model.script(Check={"unsupported": [{"sentence": "in Go", "why": "it is Rust"}]}).relates(matters="It saves $88.")
    brief = relay.brief(relay.shift(1, model.engine()))
    assert ("left out 7 things" in brief, "To verify: No test set is named." in brief) == (True, True)
    refused = " ".join(one.text for one in relay.stories()[0].items[0].refused)
    assert all(words in refused and words not in brief for words in ("77 ms", "$4", "Go", "55 ms", "$66", "Lm2", "$88"))


def test_a_story_of_which_all_was_refused_is_not_called_nothing_new(relay, model):
    relay.drop(1, TEXT)
    brief = relay.brief(relay.shift(1, model.reads(WRONG).engine()))
    assert ("left out 1 thing" in brief, "nothing new" in brief, relay.changes()) == (True, False, [])


def test_a_headline_and_an_alias_that_the_text_bears_out_are_kept(relay, model):
    relay.drop(1, "Sparse Loam Index (SLI) answers in 12 ms.")
    model.script(Reading={"headline": "SLI answers in 12 ms.", "aliases": [["SLI", "Sparse Loam Index"]]})
    assert "## 1. SLI answers in 12 ms\n" in relay.brief(relay.shift(1, model.engine()))
    relay.approve()
    with relay.kb.db.read() as session:
        assert aliases.entities(session).same("SLI", "Sparse Loam Index")


def test_a_table_and_a_command_stay_whole_in_the_brief_and_the_file(relay, model):
    relay.drop(1, RESULTS)
    model.reads(says("One command starts Loam 2.", "Loam 2", cite="Start it", code="loam serve"), tables=[table()])
    brief = relay.brief(relay.shift(1, model.engine()))
    relay.approve()
    for page in (brief, relay.file()):
        assert "at batch 64." in page and "| Loam 2 | 12 | 4 GB |\n| Basalt | 30 | 9 GB |" in page
        assert "\n    loam serve --disk \\\n      --port 8100\n" in page
    assert problems(relay.kb.root) == []


def test_each_cell_is_a_figure_with_its_row_and_its_column(model):
    [claim] = read(model.reads(tables=[table(("12 ms", "4 GB"), ("30 ms", "9 GB"))]), RESULTS).claims
    assert [(c.subject, c.metric, c.value, c.subject in c.evidence.quote) for c in claim.by_figure()] == [
        ("Loam 2", "Latency (ms)", 12, True),
        ("Loam 2", "Memory", 4, True),
        ("Basalt", "Latency (ms)", 30, True),
        ("Basalt", "Memory", 9, True),
    ]


@pytest.mark.parametrize(
    ("written", "reason"),
    [
        (table(loam=("30", "4 GB")), "30 for Loam 2"),
        (table(loam=("12", "4 MB")), "4 MB for Loam 2"),
        (table(loam=("4", "12")), "4 for Loam 2"),
        (table(loam=("30", "4 GB"), columns=("Delay", "RAM")), "30 for Loam 2"),
        (table(basalt=("30",)), "one cell for each column"),
        (table(text="Loam 2 and Basalt were compared at batch 128."), "128"),
    ],
    ids=["another row's", "another unit", "another column's", "under other headings", "too few", "another set-up"],
)
def test_a_table_with_a_cell_that_its_row_does_not_hold_is_refused(model, written, reason):
    found = read(model.reads(tables=[written]), RESULTS)
    assert (found.claims, [reason in refusal.reason for refusal in found.refused]) == ([], [True])


def test_a_table_can_be_mended(model):
    model.reads(tables=[table(loam=("30", "4 GB"))]).script(Mending={"tables": [table(replaces=1)]})
    found = read(model, RESULTS)
    assert ([claim.table[1] for claim in found.claims], found.refused) == ([("Loam 2", "12", "4 GB")], [])


POST = "Loam 2 is built on [Tarn](https://tarn.example/docs).\n\nIt answers in 12 ms."


@pytest.mark.parametrize(
    ("url", "origin"), [("https://loam.example/2",) * 2, (None, "note:inbox/jay/2026-05-01-note.md")]
)
def test_an_official_post_is_first_hand_with_or_without_a_url_and_its_links_are_not_origins(relay, model, url, origin):
    relay.drop(1, f"# Loam 2 is out\n\n{POST}", url=url)
    model.reads(says("Loam 2 is built on Tarn.", cite="built on", link=1), TRUE, sources=[{"kind": "own"}])
    relay.shift(1, model.engine())
    [change] = relay.changes()
    assert {claim.origin for claim in change.action.claims} == {origin}
    assert [telling.origin for telling in change.increment.tellings] == [url or "note:jay"]
    assert change.increment.confidence.basis == "first_hand"


def test_each_claim_of_a_report_credits_the_link_that_it_rests_on(model):
    text = (
        "---\nurl: https://daily.example/9\n---\n# Loam 2 is out\n\n"
        "It answers in 12 ms, [a lab found](https://lab.example/test). "
        "The price is $3, says [the maker](https://loam.example/price). It is written in Rust."
    )
    model.reads(
        TRUE | {"link": "lab.example"},
        says("Loam 2 costs $3.", cite="price", link="loam.example"),
        says("Loam 2 is written in Rust.", cite="Rust", link=7),
    )
    assert [(claim.origin, claim.is_first_hand) for claim in read(model, text).claims] == [
        ("https://lab.example/test", False),
        ("https://loam.example/price", False),
        ("https://daily.example/9", False),
    ]


@pytest.mark.parametrize(("credited", "level"), [("Tarnwire", "low"), ("Fenpress", "high")])
def test_reprints_of_an_outlet_that_they_name_are_one_origin(relay, model, credited, level):
    relay.drop(1, "Loam has 70B parameters, Tarnwire reports.", url="https://a.example/1")
    relay.drop(1, "(Tarnwire) Loam comes with 70B parameters.", agent="tom", url="https://b.example/1")
    model.script(Triage={"comes with": {"same": "reports"}})
    model.reads(
        says("Loam has 70B parameters.", also=["comes with"]), sources=[{"kind": "other", "credits": credited}] * 2
    )
    relay.shift(1, model.engine())
    assert [change.increment.confidence.level for change in relay.changes()] == [level]


def test_a_second_source_confirms_a_sentence_only_if_it_holds_it_too(relay, model):
    relay.drop(1, "Loam has 70B parameters.", url="https://a.example/1")
    relay.drop(1, "Loam comes with 90B parameters.", agent="tom", url="https://b.example/1")
    model.script(Triage={"comes with": {"same": "has 70B"}}).reads(says("Loam has 70B parameters.", also=["90B"]))
    assert "left out 1 thing" in relay.brief(relay.shift(1, model.engine()))
    assert [(len(c.evidence), c.increment.confidence.agreed) for c in relay.changes()] == [(1, 0)]


def test_a_bold_headline_is_no_part_of_the_sentence_after_it(model):
    extract([note("- **[Loam cuts its price](https://loam.example/a)** Loam costs $4 from today.")], model.engine())
    assert list(model.asked("Reading")[0].passages.values()) == ["Loam cuts its price", "Loam costs $4 from today."]


def test_a_window_is_checked_and_mended_before_another_takes_its_place_and_names_itself_to_a_router(model, server):
    model.script(Check={"unsupported": [{"sentence": "costs $2", "why": "it is a plan"}]})
    extract([note(f"{name} is out. It costs $2.", f"{name}.md") for name in NAMES], model.engine(), "en")
    asked = [one for one in model.requests if one.title != "Outline"]
    begun, ended = set(), {one.story: place for place, one in enumerate(asked)}
    for place, one in enumerate(asked):
        begun.add(one.story)
        assert sum(ended[story] >= place for story in begun) <= 2
    keys = Counter(headers["X-SMG-Routing-Key"] for headers in server.headers if "X-SMG-Routing-Key" in headers)
    assert list(keys.values()) == [3] * len(NAMES)
