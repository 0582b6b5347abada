import pytest

from relaykb.api import KnowledgeBase
from relaykb.engines.rules import RulesEngine
from relaykb.operations import review
from relaykb.operations.stories import merge_entities, mute, promote
from relaykb.render.answer import render_answer
from relaykb.schemas.errors import RelayError, UsageError
from relaykb.schemas.history import Edit
from relaykb.store import versions
from relaykb.stories.arrivals import store_notes
from tests.recall.support import Meanings, answering, ask, printed, search
from tests.scripted import REFUSAL, says
from tests.support import FixedOdds, checked_by, day

LATENCY = "Loam has a latency of 12 ms on A100."
DISK = "Loam keeps its index on disk."
UNMATCHED = "With no model, only the question's words are looked for, and no line has enough of them."
ADVISORY = """# Sedge advisory

## CVE-2026-10001

| Branch | Affected |
| --- | --- |
| v7.x | No |
| v8.x | Yes |

The older parser lacks the option.

## CVE-2026-10002

| Branch | Affected |
| --- | --- |
| v7.x | Yes |
"""


@pytest.fixture
def known(relay, model):
    relay.drop(1, f"{LATENCY}\n\n{DISK}", url="https://a.example/x")
    relay.drop(1, "Tarn 的吞吐量为 900 tok/s。", "tarn")
    model.reads(says(LATENCY), says(DISK), says("Tarn has a throughput of 900 tok/s.", "Tarn", cite="吞吐量"))
    relay.shift(1, model.engine())
    relay.approve()
    model.requests.clear()
    return relay


@pytest.fixture
def tabled(relay, model):
    """The claim's quotes are a heading, and two rows that stand apart from it."""
    relay.drop(1, ADVISORY, url="https://sedge.example/advisory")
    rows = [{"cite": [" | ".join(cells)], "of": "Sedge", "cells": cells} for cells in (["v7.x", "No"], ["v8.x", "Yes"])]
    table = {"cite": ["CVE-2026-10001"], "text": "Sedge's branches and CVE-2026-10001.", "about": "Sedge"}
    model.reads(tables=[table | {"columns": ["Release line", "Affected"], "rows": rows}])
    relay.shift(1, model.engine())
    relay.approve()
    return relay


def quotes(relay, question, engine=None):
    return [fact.claims[0].evidence.quote for fact in ask(relay.kb, question, engine).facts]


def shown_to(model, relay, question, profile="large", **options):
    """What each request to answer has shown."""
    model.requests.clear()
    ask(relay.kb, question, model.engine(profile), **options)
    return [request.task for request in model.asked("Answer")]


def approve_stars(relay, *counts):
    """Each is the note's day, the count, and when it is approved."""
    for on, stars, approved in counts:
        relay.drop(on, f"Loam now has {stars} stars.")
        relay.shift(on)
        relay.approve(at=day(approved, 20))


def test_rules_give_the_quotes_with_most_of_the_questions_words(known):
    assert quotes(known, "ｌｏａｍ的延迟是多少？") == [LATENCY]
    assert quotes(known, "What is Tarn's throughput?") == ["Tarn 的吞吐量为 900 tok/s。"]
    assert quotes(known, "Where does Loam keep its index?") == [DISK]
    unknown = ("Who founded Loam?", "Gorse's latency?", "Tarn's latency?", "Loam's latency on H200?")
    assert not any(ask(known.kb, question).is_known for question in unknown)


def test_rules_never_say_that_the_base_does_not_know_and_show_what_comes_nearest(known):
    shown = printed(known, "How quick is Loam when it runs on an A100?")
    assert shown.startswith(UNMATCHED) and f"[1] “{LATENCY}”" in shown
    assert "Tarn" not in shown and printed(known, "Who founded Gorse?") == UNMATCHED


def test_a_quote_comes_with_its_file_line_origin_and_date(known):
    source = "Loam · https://a.example/x · 2026-05-01 · inbox/jay/2026-05-01-note.md, line 4"
    assert printed(known, "What is the latency of Loam?") == f"[1] “{LATENCY}”\n    {source}"


def test_one_request_answers_and_one_checks(known, model):
    model.script(Answer=answering(("Loam answers in 12 ms. [1]", "12 ms")))
    shown = printed(known, "How quick is Loam on an A100?", model.engine())
    assert shown.startswith(f"Loam answers in 12 ms.[1]\n\n[1] “{LATENCY}”")
    assert model.titles == ["Answer", "Check"]


def test_a_hit_brings_its_whole_entry_and_no_other(relay, model):
    for on, text in enumerate([LATENCY, "Its index stays on disk.", "Tarn has 900 stars."], 1):
        relay.drop(on, text)
    model.reads(
        says(LATENCY), says("Loam's index stays on disk.", cite="on disk", about="Loam"), says("Tarn has 900 stars.")
    )
    relay.shift(3, model.engine())
    relay.approve()
    assert shown_to(model, relay, "What takes 12 ms?")[0].startswith(
        f"## Loam · 2026-05-01\n[1] {LATENCY}\n\n## Loam · 2026-05-02\n[2] Loam's index stays on disk.\n\nQuestion"
    )


def test_no_name_or_card_keeps_a_fact_from_the_model_and_it_may_decline(known, model):
    for question in ("Loam's latency on H200?", "What is Loam-Pro's latency?", "Sailcraft 的延迟是多少？"):
        assert LATENCY in shown_to(model, known, question)[0]
    assert printed(known, "Loam 是谁做的？", model.engine()) == "知识库里没有答案。"


def test_meaning_finds_an_entry_that_shares_no_word(known, model):
    first, *_ = shown_to(model, known, "哪个把数据存在硬盘？", embedder=Meanings({"硬盘": 0, "on disk": 5}))
    assert DISK in first and "Tarn" not in first


def test_a_table_is_shown_whole_and_so_are_all_its_quotes(tabled, model):
    model.script(Answer=answering(("Sedge v7.x is not affected by CVE-2026-10001.", "CVE-2026-10001")))
    shown = printed(tabled, "Is Sedge v7 affected by CVE-2026-10001?", model.engine())
    assert "Release line: v7.x; Affected: No\n    Release line: v8.x; Affected: Yes" in model.asked("Answer")[0].task
    assert shown.startswith("Sedge v7.x is not affected by CVE-2026-10001.[1][2]")
    assert "[1] “| v7.x | No | | v8.x | Yes |”" in shown and "Columns: Release line | Affected" in shown


def test_search_finds_a_table_by_its_cells_and_each_of_its_quotes(tabled):
    for words in ('"release line"', "v8.x"):
        [hit] = [hit for hit in search(tabled.kb, words) if hit.kind == "knowledge"]
        assert "branches and CVE-2026-10001" in hit.text
    assert hit.evidence.quote == "| v7.x | No |\n| v8.x | Yes |"


def test_a_stored_note_is_shown_around_its_hits_with_headings_and_columns(relay, model):
    relay.drop(1, ADVISORY)
    store_notes(relay.kb, day(2))
    model.script(Answer=answering(("Sedge v7.x is not affected by CVE-2026-10001.", "v7.x; Affected: No")))
    answer = ask(relay.kb, "What about CVE-2026-10001?", model.engine())
    [request] = model.asked("Answer")
    assert "## Sedge advisory > CVE-2026-10001 · 2026-05-01\n" in request.task and "older parser" in request.task
    assert "CVE-2026-10002 · 2026-05-01\n" in request.task
    assert (answer.is_known, answer.facts, answer.sentences) == (False, [], [])
    shown = render_answer(answer, relay.kb.settings)
    assert "reviewed them:\n\nSedge v7.x is not affected by CVE-2026-10001.[1]\n\n[1] “| v7.x | No |”" in shown
    assert shown.endswith("line 7\n    Branch: v7.x; Affected: No")


def test_what_an_approved_sentence_left_out_of_its_quote_is_found_in_the_note(relay, model):
    relay.drop(1, "Loam, which Ida Voss wrote, has 900 stars.")
    relay.shift(1, model.reads(says("Loam has 900 stars.", cite="Ida Voss")).engine())
    relay.approve()
    model.script(Answer=answering(("Ida Voss wrote Loam.", "Ida Voss")))
    answer = ask(relay.kb, "Who wrote Loam?", model.engine())
    assert (answer.is_known, [one.sentence for one in answer.unreviewed]) == (False, ["Ida Voss wrote Loam."])


def test_a_pending_claim_is_shown_apart_and_a_rejected_one_not_at_all(relay, model):
    relay.drop(1, LATENCY)
    relay.shift(1)
    assert printed(relay, "Loam latency").endswith("Story 1 waits for review: relaykb review")
    relay.reject()
    assert (printed(relay, "Loam latency"), shown_to(model, relay, "Loam latency")) == (UNMATCHED, [])


def test_a_story_that_was_passed_over_is_offered_and_answers_once_it_is_approved(known):
    mute(known.kb, "entities", "Gorse")
    known.append("")
    known.drop(2, "Gorse has a latency of 7 ms.", "gorse")
    known.drop(2, "Whin is out.", "whin")
    known.shift(2)
    [offer] = ask(known.kb, "What is Gorse's latency?").offers
    assert printed(known, "What is Gorse's latency?").endswith(f"relaykb promote general {offer.story}")
    promote(known.kb, RulesEngine(), offer.topic, str(offer.story), day(3))
    known.shift(3)
    known.approve()
    answer = ask(known.kb, "What is Gorse's latency?")
    assert (answer.is_known, answer.unreviewed, answer.offers) == (True, [], [])


def test_the_notes_give_the_side_of_a_comparison_that_the_file_lacks(known, model):
    known.drop(2, "Gorse takes 7 ms.", "gorse")
    store_notes(known.kb, day(3))
    in_files = answering(("Loam takes 12 ms.", "12 ms"), answered="partly")
    in_notes = answering(("Gorse takes 7 ms.", "7 ms"))
    model.script(Answer=lambda request: (in_notes if "open: Loam takes 12 ms." in request.task else in_files)(request))
    answer = ask(known.kb, "Compare the latency of Loam and Gorse.", model.engine())
    assert (answer.kind, answer.is_known, answer.sentences[0].text) == ("comparison", True, "Loam takes 12 ms.")
    assert "only in notes that nobody has reviewed:\n\nGorse takes 7 ms.[2]" in render_answer(answer, known.kb.settings)


def test_an_alias_asks_about_its_entity(known):
    merge_entities(known.kb, "Loam", ["壤土"], "ana", day(2))
    assert quotes(known, "壤土的延迟是多少？") == [LATENCY]


def test_a_smaller_model_is_shown_less_and_the_best_line_is_among_it(relay, model):
    relay.drop(1, " ".join(f"Loam reads the files of vendor{n} with a plug-in of its own." for n in range(60)))
    store_notes(relay.kb, day(2))
    sizes = []
    for profile in ("small", "large"):
        [shown] = shown_to(model, relay, "How does Loam read the files of vendor41?", profile)
        sizes.append((shown.count("Loam reads"), model.requests[0].schema["properties"]["sentences"]["maxItems"]))
        assert "vendor41 with" in shown
    assert 5 <= sizes[0][0] < 15 and (sizes[0][1], sizes[1]) == (2, (60, 4))


@pytest.mark.parametrize("wrong", ["Loam answers in 300 ms.", "Loam answers in 12 s.", "Loam 的延迟很低。"])
def test_a_sentence_that_code_refuses_is_counted_and_its_quote_stays(known, model, wrong):
    model.script(Answer=answering((DISK, "on disk"), (wrong, "12 ms")))
    shown = printed(known, "What is Loam's latency?", model.engine())
    assert shown.startswith(f"{DISK}[1]\n\n") and f"[2] “{LATENCY}”" in shown and wrong not in shown
    assert shown.endswith("One sentence that the model wrote did not pass the checks, and is left out.")


def test_a_sentence_that_the_model_or_the_checker_refuses_is_counted(known, model):
    model.script(Answer=answering(("Loam is free.", "on disk")), Check={"unsupported": [{"sentence": 1, "why": "no"}]})
    for engine in (model.engine(), checked_by(FixedOdds(0.1), model.engine("small"))):
        answer = ask(known.kb, "What does Loam cost?", engine)
        assert (answer.sentences, answer.refused, answer.facts[0].claims[0].text) == ([], 1, DISK)
    assert len(model.asked("Check")) == 1


def test_a_true_sentence_that_cites_too_little_gets_the_line_with_its_figure(known, model):
    model.script(Answer=answering(("Loam answers in 12 ms.",)))
    shown = printed(known, "What is Loam's latency?", model.engine())
    assert shown.startswith(f"Loam answers in 12 ms.[1]\n\n[1] “{LATENCY}”")


@pytest.mark.parametrize(("cite", "answered", "refused"), [([], "fully", 2), ([1], "no", 2), ([], "no", 0)])
def test_a_sentence_without_lines_or_against_the_models_own_verdict_is_no_answer(known, model, cite, answered, refused):
    model.script(Answer={"sentences": [{"cite": cite, "text": "Nobody founded Loam."}], "answered": answered})
    answer = ask(known.kb, "Who founded Loam?", model.engine())
    assert (answer.is_known, answer.unreviewed, answer.refused) == (False, [], refused)


@pytest.mark.parametrize("failing", ["Answer", "Check"])
def test_a_failure_of_the_model_is_not_taken_for_ignorance(known, model, failing):
    model.script(Answer=answering((DISK, "on disk"))).script(**{failing: REFUSAL})
    with pytest.raises(RelayError, match="no usable answer"):
        ask(known.kb, "Loam latency", model.engine())


def test_an_unknown_topic_is_refused(known):
    with pytest.raises(UsageError, match="no topic"):
        ask(known.kb, "Loam latency", topic="biology")


def test_a_rumour_is_marked_for_the_model_and_for_the_reader(relay, model):
    relay.drop(1, rumour := "Loam is said to cost $5.")
    relay.shift(1, model.reads(says(rumour, stance="hedged")).engine())
    relay.approve()
    model.script(Answer=answering(("Loam reportedly costs $5.", "$5. (unconfirmed)")))
    assert printed(relay, "What does Loam cost?", model.engine()).startswith("Unconfirmed: Loam reportedly costs $5.")
    assert printed(relay, "What does Loam cost?").split("\n")[2] == "    Unconfirmed"


def test_an_open_dispute_and_its_flag_are_added_with_the_other_side(known, model):
    known.drop(2, other := "Loam has a latency of 30 ms on A100.", url="https://b.example/y")
    known.shift(2)
    [flag] = known.check(2, "contradiction")
    known.approve()
    model.script(Answer=answering(("Loam answers in 30 ms.", "30 ms")))
    shown = printed(known, "What is Loam's latency?", model.engine())
    assert f"Open dispute D1 in general (Loam): “{LATENCY[:-1]}”[2] or “{other[:-1]}”[1]" in shown
    assert f"[2] “{LATENCY}”" in shown and f"Open flag {flag.id}" in shown
    assert "Open" not in printed(known, "Where does Loam keep its index?")
    for question in ("What is disputed?", "Loam 有哪些争议？", "Any conflicting figures on latency?"):
        answer = ask(known.kb, question)
        assert (answer.kind, [one.label for one in answer.disputes], answer.flags) == ("disputes", ["D1"], [flag])
    assert printed(known, "What is disputed about Tarn?") == "The knowledge base has no such dispute open."


def test_a_revised_fact_says_what_it_replaced_and_the_old_note_is_not_offered(relay, model):
    approve_stars(relay, (1, "900", 1), (5, "950", 5))
    question = "How many stars does Loam have?"
    assert quotes(relay, question) == ["Loam now has 950 stars."]
    assert "until 2026-05-05: Loam now has 900 stars.[2]" in printed(relay, question)
    in_files, in_notes = shown_to(model, relay, question)
    assert "950 stars. (until 2026-05-05 it was: Loam now has 900 stars.)" in in_files
    assert not any("900" in shown for shown in (in_notes, *shown_to(model, relay, question, "small")))


def test_claims_without_a_sentence_answer_by_their_quotes(known, model, monkeypatch):
    def as_once_stored(session, topic, read=versions.document):
        document = read(session, topic)
        for place, fact in enumerate(document.facts):
            claims = [claim.by_figure()[0].model_copy(update={"text": None}) for claim in fact.claims]
            document.facts[place] = fact.model_copy(update={"claims": claims})
        return document

    monkeypatch.setattr(versions, "document", as_once_stored)
    model.script(Answer=answering(("Tarn reaches 900 tok/s.", "Tarn 的吞吐量为 900 tok/s。")))
    answer = ask(known.kb, "What is Tarn's throughput?", model.engine())
    assert (answer.is_known, answer.facts[0].claims[0].text, answer.refused) == (True, None, 0)
    assert "2026-05-01 · Tarn · Tarn has a throughput of 900 tok/s.[1]" in printed(known, "Tell me about Tarn")


def test_a_reviewers_wording_takes_the_place_of_the_models(relay, model):
    relay.drop(1, "Loam has 900 stars.")
    relay.shift(1, model.reads(says("Loam is loved, with 900 stars.", "Loam", cite="900")).engine())
    [change] = relay.changes()
    review.edit_change(
        relay.kb, Edit(change=change.id, revision=change.revision, summary="Loam is small."), "ana", day(1)
    )
    relay.approve()
    assert "[1] Loam is small." in shown_to(model, relay, "Is Loam small?")[0]


def test_a_sentence_that_was_reworded_in_the_file_gives_way_to_its_quote(known, model):
    path = known.kb.root / "organized/knowledge/general.md"
    path.write_text(known.file().replace("Tarn has a throughput", "Tarn peaks at a rate"), encoding="utf-8")
    assert KnowledgeBase(known.kb.root).ask("What is Tarn's throughput?").is_known
    shown = shown_to(model, known, "What is Tarn's throughput?")[0]
    assert "Tarn 的吞吐量为 900 tok/s。" in shown and "has a throughput" not in shown


def test_a_persons_own_line_is_offered_as_such_and_a_struck_fact_is_not(known):
    path = known.kb.root / "organized/knowledge/general.md"
    kept = [line for line in known.file().split("\n") if "index on disk" not in line]
    kept.insert(kept.index("### Loam") + 1, "\nIts maintainers meet on Fridays.")
    path.write_text("\n".join(kept), encoding="utf-8")
    kb = KnowledgeBase(known.kb.root)
    answer = kb.ask("When do Loam's maintainers meet?")
    assert (answer.is_known, [hit.text for hit in answer.own_words]) == (False, ["Its maintainers meet on Fridays."])
    assert "the file's own words" in render_answer(answer, known.kb.settings)
    assert not kb.ask("Where does Loam keep its index?").is_known
    assert not kb.ask("Where does Loam keep its index?").unreviewed


@pytest.mark.parametrize("approved", [(2, 5), (27, 27)])
def test_what_was_believed_on_a_day_is_the_figure_of_that_day(relay, approved):
    approve_stars(relay, (2, "900", approved[0]), (5, "950", approved[1]))
    for question in ("As of 05-04, how many stars did Loam have?", "截至5月4日，Loam 有多少 stars？"):
        assert quotes(relay, question) == ["Loam now has 900 stars."]
    shown = printed(relay, "What did we know about Loam on May 4?")
    assert shown.startswith("As things stood on 2026-05-04:") and "900" in shown and "950" not in shown
    assert "stars" not in printed(relay, "As of 05-01, how many stars did Loam have?")


def test_a_figure_that_was_approved_after_the_day_was_not_believed_on_it(relay):
    approve_stars(relay, (2, "900", 2), (5, "950", 9))
    assert quotes(relay, "As of 05-07, how many stars did Loam have?") == ["Loam now has 900 stars."]
