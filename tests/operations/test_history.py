import re

import pytest

from relaykb.ledger.verify import verify
from relaykb.operations import history, review
from relaykb.schemas.history import Stale
from relaykb.text.parts import places
from relaykb.views.export import export_all
from tests.support import day

LATENCY = "Loam has a latency of 12 ms."
FASTER = "Loam has a throughput of 900 tok/s."


@pytest.fixture
def file(relay):
    relay.drop(1, "Loam has a latency of 12 ms. Loam has a price of $10.\n\nTarn is written in Go.")
    relay.shift(1)
    relay.approve(reason="first")
    yield relay.kb.root / "organized/knowledge/general.md"
    with relay.kb.db.read() as session:
        assert list(verify(session)) == []


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), encoding="utf-8")


def line_with(file, words):
    return next(line for line in file.read_text(encoding="utf-8").split("\n") if words in line)


def approve(relay, on, text):
    relay.drop(on, text)
    relay.shift(on)
    return relay.approve()


def blamed(relay, words):
    return next(line for line in history.blame(relay.kb, "general") if words in line.text)


def test_a_hand_edit_is_a_version_of_the_persons_and_outlasts_exports_and_later_versions(relay, file, monkeypatch):
    mark = line_with(file, "12 ms").split("12 ms.")[1]
    edit(file, "### Loam\n", f"### Loam\n\nMy view: fast enough.{mark} See my note.[^9]\n\n[^9]: Mine.\n")
    written = file.read_bytes()
    monkeypatch.setenv("RELAYKB_USER", "bo")
    export_all(relay.kb)
    assert (file.read_bytes(), relay.file(2).encode()) == (written, written)
    assert approve(relay, 2, "Loam now has a price of $8.\n\nOsprey has 9B parameters.").version == 3
    assert "### Loam\n\nMy view: fast enough.[^1" in relay.file()
    assert ("See my note.[^9]\n\n[^9]: Mine.\n\n- 2026-05-02 · Loam now" in relay.file(), "\\$8" in relay.file()) == (
        True,
        True,
    )
    mine = blamed(relay, "My view")
    assert (mine.version, mine.who, mine.kind, [claim.text for claim in mine.claims]) == (2, "bo", "edit", [LATENCY])


def test_saving_with_a_bom_and_crlf_is_no_edit_and_a_half_saved_file_is_left_alone(relay, file):
    for saved in (file.read_text(encoding="utf-8").replace("\n", "\r\n").encode("utf-8-sig"), b""):
        file.write_bytes(saved)
        assert (history.latest(relay.kb, "general"), file.read_bytes()) == (1, saved)


def test_a_fact_whose_line_is_deleted_is_struck_and_stays_out(relay, file):
    edit(file, "### Tarn\n\n" + line_with(file, "· Tarn"), "")
    edit(file, line_with(file, "12 ms") + "\n", "")
    approve(relay, 2, "Tarn is written in Go.\n\nTarn has 9B parameters.\n\nLoam has 4 GB of memory.")
    assert ("written in Go" in relay.file(), "12 ms" in relay.file()) == (False, False)
    assert ("### Tarn\n\n- 2026-05-02 · Tarn has 9B" in relay.file(), "4 GB" in relay.file()) == (True, True)


def test_a_pending_change_to_an_edited_line_comes_back_and_then_both_stand(relay, file):
    relay.drop(2, "Loam now has a price of $8.\n\nOsprey has 9B parameters.")
    relay.shift(2)
    seen = relay.look()
    edit(file, "a price of \\$10", "a list price of \\$10")
    outcome = relay.decide(seen)
    assert (outcome.version, ["edited by hand" in why for why in outcome.conflicts.values()]) == (3, [True])
    assert relay.look().base_version == 3
    relay.approve()
    assert ("a list price of \\$10" in relay.file(), "a price of \\$8" in relay.file()) == (True, True)


def test_an_editor_that_held_an_older_version_removes_nothing_that_came_since(relay, file):
    held = file.read_text(encoding="utf-8")
    approve(relay, 2, "Osprey has 9B parameters.")
    file.write_text(held.replace("### Tarn\n", "### Tarn\n\nMine.\n"), encoding="utf-8")
    assert ("Mine." in relay.file(), "### Osprey" in relay.file()) == (True, True)
    assert file.read_text(encoding="utf-8") == relay.file(3)


def test_an_edit_can_be_taken_back_by_hand(relay, file):
    before = file.read_text(encoding="utf-8")
    edit(file, "### Tarn\n", "### Tarn\n\nMine.\n")
    relay.file()
    file.write_text(before, encoding="utf-8")
    approve(relay, 2, "Osprey has 9B parameters.")
    assert "Mine." not in relay.file()


def under(relay, words):
    """The headings above the first line that has these words."""
    return next(place.under for place in places(relay.file().split("\n")) if words in place.text)


def subject(file, name):
    return re.search(rf"### {name}\n\n(?: *- .*\n)+\n", file.read_text(encoding="utf-8"))[0]


def test_a_subject_that_is_moved_to_another_section_takes_its_later_facts_along(relay, file):
    section = under(relay, "### Loam")[0]
    edit(file, loam := subject(file, "Loam"), "")
    edit(file, "## Consensus", f"## Favourites\n\nMine.\n\n{loam}## Consensus")
    approve(relay, 2, f"{FASTER}\n\nOsprey has a latency of 7 ms.")
    assert under(relay, "throughput") == under(relay, "12 ms") == ("## Favourites", "### Loam")
    assert under(relay, "7 ms") == (section, "### Osprey")
    assert (relay.file().count("· Loam has a latency"), blamed(relay, "12 ms").version) == (1, 1)


def test_a_renamed_heading_keeps_its_facts_and_their_blame(relay, file):
    edit(file, under(relay, "### Loam")[0], "## Tools")
    edit(file, "### Loam", "### Loam (fast)")
    approve(relay, 2, FASTER)
    assert under(relay, "throughput") == ("## Tools", "### Loam (fast)")
    assert [blamed(relay, words).version for words in ("latency", "(fast)", "throughput")] == [1, 2, 3]


def test_a_deleted_heading_returns_only_with_news(relay, file):
    edit(file, "## Disputes\n\nNothing yet.\n\n", "")
    approve(relay, 2, "Osprey has 9B parameters.")
    assert "## Disputes" not in relay.file()
    approve(relay, 3, "Loam has a latency of 30 ms.")
    assert under(relay, "**D1.") == ("## Disputes",)


def test_words_that_replace_all_of_a_sections_facts_stay_under_their_headings(relay, file):
    section = under(relay, "### Tarn")[0]
    edit(file, line_with(file, "· Tarn"), "Abandoned.")
    history.revert(relay.kb, "general", history.latest(relay.kb, "general") - 1, "bo", day(29))
    history.revert(relay.kb, "general", 2, "bo", day(29))
    assert under(relay, "Abandoned.") == (section, "### Tarn")
    assert relay.file().index("Abandoned.") < relay.file().index("## Consensus")


@pytest.mark.parametrize("has_header", [True, False])
def test_an_editor_that_stays_open_can_save_again_and_again(relay, file, has_header):
    held = file.read_text(encoding="utf-8")
    held = held if has_header else held.replace(line_with(file, "cutoff"), "")
    for on, name in enumerate(["Osprey", "Plover", "Quail"], 2):
        approve(relay, on, f"{name} has {on}B parameters.")
        file.write_text(held := held.replace("### Tarn\n", f"### Tarn\n\nThought {on}.\n"), encoding="utf-8")
    text = relay.file()
    assert [text.count(words) for words in ("Thought 2", "Thought 3", "### Osprey", "### Plover", "### Quail")] == [
        1
    ] * 5
    file.write_text(held, encoding="utf-8")
    assert (relay.file(), file.read_text(encoding="utf-8")) == (text, text)


def test_an_edit_that_was_reverted_can_be_made_again(relay, file):
    edit(file, "### Tarn\n", "### Tarn\n\nMine.\n")
    written = file.read_bytes()
    assert history.revert(relay.kb, "general", 1, "bo", day(29)) == history.latest(relay.kb, "general") == 3
    file.write_bytes(written)
    assert (relay.file().count("Mine."), history.latest(relay.kb, "general")) == (1, 4)


def test_a_persons_footnote_may_take_a_number_that_is_in_use(relay, file):
    edit(file, "### Tarn\n", "### Tarn\n\nAsk Bo.[^1]\n\n[^1]: By mail.\n")
    approve(relay, 2, "Osprey has 9B parameters.")
    assert ("Ask Bo.[^1]\n\n[^1]: By mail." in relay.file(), relay.file().count("[^1]")) == (True, 2)


def test_a_fact_that_is_put_back_by_hand_is_a_fact_again(relay, file):
    before = file.read_text(encoding="utf-8")
    edit(file, subject(file, "Loam"), "")
    relay.file()
    file.write_text(before, encoding="utf-8")
    approve(relay, 2, "Loam now has a price of $8.")
    body = relay.file().partition("## Versions")[0]
    assert "(until 2026-05-02: Loam has a price of \\$10" in body
    assert [body.count(words) for words in ("$10", "$8", "12 ms", "### Loam")] == [1, 1, 1, 1]


def test_a_preview_shows_a_change_amid_the_hand_edits(relay, file):
    edit(file, "### Loam", "### Loam (fast)")
    relay.file()
    relay.drop(2, FASTER)
    relay.shift(2)
    [lines] = review.preview(relay.kb, relay.look()).values()
    assert "Loam (fast)" in " ".join(line.text for line in lines)


def test_blame_gives_each_line_the_version_that_last_changed_it(relay, file):
    approve(relay, 2, "Loam now has a price of $8.")
    latency, price = blamed(relay, "latency"), blamed(relay, "price")
    assert (latency.version, latency.who, latency.reason, price.version) == (1, "ana", "first", 2)
    assert [claim.evidence.quote for claim in latency.claims] == ["Loam has a latency of 12 ms."]
    changed = [
        line.mark + line.text[:29] for line in history.compare(relay.kb, "general", 1, 2) if "Loam " in line.text
    ]
    assert [line for line in changed if line[0] != " "] == [
        "+- 2026-05-02 · Loam now has a",
        "-  - Loam has a price of \\$10.",
    ]


def test_a_revert_is_a_new_version_and_frees_no_label(relay, file):
    approve(relay, 2, "Loam has a latency of 30 ms.")
    with pytest.raises(Stale):
        history.revert(relay.kb, "general", 1, "bo", day(29), latest=1)
    assert history.revert(relay.kb, "general", 1, "bo", day(29)) == 3
    assert ("30 ms" in relay.file(), "30 ms" in relay.file(2)) == (False, True)
    assert "reverted to version 1 by bo" in file.read_text(encoding="utf-8")
    assert [history.version_at(relay.kb, "general", day(on)) for on in (27, 28, 29)] == [0, 2, 3]
    approve(relay, 3, "Loam has a latency of 95 ms.")
    assert ("**D2." in relay.file(), "**D1." in relay.file()) == (True, False)
