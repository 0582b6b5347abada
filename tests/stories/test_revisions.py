"""What was read of a page stays read, and a new revision of it is read for what it changes."""

import pytest

from tests.scripted import says
from tests.support import Counting

URL = "https://loam.example/pricing"
PAGE = "# Loam pricing\n\nLoam is a search index. Loam has a price of ${}.\n\nLoam runs in Oslo."
LOAM = "Loam has a latency of 12 ms."


def proposed(relay):
    return [(change.op, [claim.text for claim in change.action.claims]) for change in relay.changes()]


@pytest.fixture
def filed(relay, model):
    relay.drop(1, PAGE.format(24), url=URL)
    relay.shift(1, model.engine())
    relay.approve()
    model.requests.clear()
    return relay


@pytest.mark.parametrize("on", [1, 2], ids=["an edit", "a second note with its URL"])
def test_a_revised_page_is_shown_whole_and_read_only_for_what_has_changed(filed, model, on):
    filed.drop(on, PAGE.format("2.40"), url=URL)
    brief = filed.brief(filed.shift(2, model.relates(("$2.40", "revises", "$24")).engine()))
    [asked] = model.asked("Reading")
    assert list(asked.passages.values()) == ["Loam has a price of $2.40."]
    assert all(words in asked.story for words in ("a search index", "Oslo", "$24."))
    assert proposed(filed) == [("revises", ["Loam has a price of $2.40."])]
    assert ("It replaces “Loam has a price of \\$24.”" in brief, len(filed.stories())) == (True, 1)


def test_a_second_copy_of_a_page_is_not_read(filed, model):
    filed.drop(2, PAGE.format(24), agent="tom", url=URL)
    run = filed.shift(2, model.engine())
    assert (run.status, model.titles, "nothing new" in filed.brief(run)) == ("quiet", [], True)


def test_a_correction_is_read_though_triage_finds_it_minor_and_the_budget_is_spent(filed, model):
    filed.append("[shifts]\ntokens = 1")
    filed.drop(2, "# Tarn is out\n\nTarn has a price of $7." + "\n" * 600, "other", url="https://tarn.example/x")
    filed.drop(2, PAGE.format("2.40") + "\n" * 600, url=URL)
    model.script(Triage={"Loam pricing": {"worth": "off_topic"}}).relates(("$2.40", "revises", "$24"))
    filed.shift(2, model.engine())
    assert ("revises", ["Loam has a price of $2.40."]) in proposed(filed)


def test_an_edited_note_is_a_new_revision_whose_corrected_figure_revises_the_old(relay):
    relay.drop(1, f"{LOAM}\n\nTarn has 4 GB of memory.")
    relay.shift(1)
    relay.approve()
    relay.drop(1, "Loam has a latency of 21 ms.\n\nTarn has 4 GB of memory.")
    relay.shift(2)
    assert proposed(relay) == [("revises", ["Loam has a latency of 21 ms."])]


def test_an_edit_under_a_new_title_is_read_for_what_it_changes_once_triage_has_found_its_story(relay, model):
    relay.drop(1, f"# Loam\n\n{LOAM}\n\nLoam is written in Go.")
    relay.shift(1, model.engine())
    relay.approve()
    relay.drop(1, "# Loam, again\n\nLoam has a latency of 21 ms.\n\nLoam is written in Go.")
    model.script(Triage={"21 ms": {"same": "12 ms"}})
    relay.shift(2, model.relates(("21 ms", "revises", "12 ms")).engine())
    assert proposed(relay) == [("revises", ["Loam has a latency of 21 ms."])]


@pytest.mark.parametrize("is_one_note", [True, False])
def test_a_page_that_goes_back_to_what_it_said_is_news_again(relay, is_one_note):
    for on, figure in enumerate((12, 21, 12), 1):
        relay.drop(1 if is_one_note else on, f"Loam has a latency of {figure} ms.", url=URL)
        relay.shift(on)
        relay.approve()
    assert f"{LOAM}[^1] *(until 2026-05-0{1 if is_one_note else 3}: Loam has a latency of 21 ms." in relay.file()


def test_an_edit_that_adds_a_figure_leaves_the_first_standing(relay):
    relay.drop(1, LOAM)
    relay.shift(1)
    relay.drop(1, f"{LOAM} When cold, Loam has a latency of 90 ms.")
    relay.shift(2)
    assert [(change.op, change.conflict) for change in relay.changes()] == [("new", None)] * 2


@pytest.mark.parametrize("decide", ["approve", "reject", "look"])
def test_an_edit_elsewhere_in_a_note_neither_reads_nor_proposes_its_story_again(relay, decide):
    relay.drop(1, LOAM)
    relay.shift(1)
    getattr(relay, decide)()
    relay.drop(1, f"Tarn is written in Go.\n\n{LOAM}")
    relay.shift(2, engine := Counting())
    assert (relay.subjects(), engine.asked.count("Reading")) == (["Loam"] * (decide == "look") + ["Tarn"], 1)


def test_what_was_read_and_not_yet_proposed_is_proposed_once_from_the_edited_note(relay, model):
    relay.drop(1, f"{LOAM} Loam is written in Go.", url=URL)
    relay.shift(1, model.script(Relating=(400, {"error": "down"})).engine())
    relay.drop(1, f"{LOAM} Loam is written in Go. Loam runs in Oslo.", url=URL)
    relay.shift(2, model.reads(says("Loam runs in Oslo.")).relates().engine())
    assert proposed(relay) == [("new", [LOAM, "Loam is written in Go.", "Loam runs in Oslo."])]
    assert len({claim.evidence.revision for claim in relay.changes()[0].increment.claims}) == 1


@pytest.mark.parametrize(
    ("page", "old", "new"),
    [
        ("## Basic\n\nIt costs $24.\n\n## Pro\n\nIt costs $48.", "$48", "$24"),
        (
            "## Affected\n\n- Loam 22\n\n## Safe\n\n- Loam 20\n- Loam 18",
            "\n\n## Safe\n\n- Loam 20",
            "\n- Loam 20\n\n## Safe\n",
        ),
        ("| Plan | Price per year |\n|---|---|\n| Basic | $24 |", "year", "month"),
    ],
)
def test_the_same_words_under_another_heading_or_header_are_read_again(relay, model, page, old, new):
    for on, text in enumerate([page, page.replace(old, new)], 1):
        relay.drop(on, f"# Loam\n\nLoam is a service.\n\n{text}", url="https://loam.example/page")
        relay.shift(on, model.engine())
    assert [len(asked.passages) for asked in model.asked("Reading")][1:] == [1]
