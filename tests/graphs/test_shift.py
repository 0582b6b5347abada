import json
import re

import pytest

from relaykb.agents.judge import Judge
from relaykb.agents.relay.write import Write
from relaykb.engines.base import RulesEngine
from relaykb.graphs.relay import run_all
from relaykb.operations.review import edit_change
from relaykb.operations.stories import promote
from relaykb.schemas.history import Edit
from relaykb.store import claims
from relaykb.stories.rank import Appraise
from relaykb.stories.read import Read
from relaykb.views.export import today
from tests.support import Angles, Counting, FixedOdds, ScriptedEngine, Weighing, completion, day, reading, writing

LOAM = "Loam has a latency of 12 ms."


def engines(count, start=0):
    rich = "Engine{n} has a latency of {n}1 ms, a throughput of {n}05 tok/s and {n}7 GB of memory."
    return "\n\n".join(rich.format(n=n) for n in range(start + 1, start + count + 1))


def test_a_shift_proposes_and_changes_nothing_until_approval(relay):
    before = relay.file()
    relay.drop(1, LOAM)
    assert (relay.shift(1).status, relay.subjects(), relay.file()) == ("done", ["Loam"], before)


def test_a_note_dated_later_waits_and_a_shift_without_news_is_quiet(relay):
    relay.drop(2, LOAM)
    assert [relay.shift(on).status for on in (1, 2, 3)] == ["quiet", "done", "quiet"]


def test_one_story_is_one_change_and_one_entitys_other_news_is_another(relay):
    relay.drop(1, "Orin V4 has 284B parameters.", url="https://a.example")
    relay.drop(1, "Orin V4 now has 284B parameters.", agent="tom", url="https://b.example")
    relay.drop(1, "Orin V4 was leaked by a contractor.", agent="flyp", url="https://c.example")
    relay.shift(1)
    assert [(len(c.evidence), c.increment.confidence.level) for c in relay.changes()] == [(2, "high"), (1, "low")]
    relay.approve()
    assert relay.file().count("### ") == 1


def test_a_figure_backs_the_same_in_another_story_language_and_spelling(relay):
    relay.drop(1, "Orin V4 has 284B parameters.", url="https://a.example")
    relay.drop(1, "orin-ai/Orin-V4 的参数量为 2840 亿。", agent="tom", url="https://b.example")
    relay.shift(1)
    assert [(c.increment.key, c.op) for c in relay.changes()] == [("orin4", "new"), ("orin4", "corroborates")]


def test_agents_that_cite_one_post_are_one_origin(relay):
    relay.drop(1, LOAM, url="https://loam.example/post")
    relay.drop(1, "Loam 的延迟为 12 毫秒。", agent="tom", url="https://loam.example/post")
    relay.shift(1)
    [change] = relay.changes()
    assert (change.increment.confidence.level, change.increment.confidence.basis) == ("medium", "first_hand")


def test_at_most_eight_are_proposed_and_the_rest_compete_on_a_new_day_for_seven(relay):
    relay.drop(1, engines(40))
    relay.drop(1, engines(40).replace("has", "shows"), agent="tom")
    runs = [relay.shift(1), relay.shift(1, minute=50), relay.shift(2), relay.shift(8), relay.shift(9)]
    assert [run.proposed for run in runs] == [8, 0, 8, 8, 0]


def test_new_evidence_brings_back_what_had_lapsed(relay):
    relay.drop(1, engines(9))
    relay.drop(1, LOAM, "other", url="https://a.example/1")
    relay.shift(1)
    relay.drop(10, "Loam still has a latency of 12 ms.", agent="tom", url="https://b.example/2")
    relay.shift(10)
    assert [claim.agent for claim in relay.changes()[-1].increment.claims] == ["jay", "tom"]


def test_a_correction_of_the_file_is_proposed_however_crowded_the_day(relay):
    relay.drop(1, "The Loam API is not yet available.")
    relay.shift(1)
    relay.approve()
    relay.drop(2, engines(12))
    relay.drop(2, "The Loam API is available now.", agent="tom")
    brief = relay.brief(relay.shift(2, ScriptedEngine(Judge, {"reason": "It has opened.", "verdict": "changed"})))
    assert "In the file: replaces “The Loam API is not yet available.”" in brief
    assert (relay.changes()[0].op, len(relay.changes())) == ("revises", 8)
    relay.approve()
    assert re.search(r"available now.”\S+ \(was “The Loam API is not yet available.”\S+ until 2026-05-02", relay.file())


def test_a_rumour_is_always_shown_as_one_and_conflicts_with_nothing(relay):
    relay.drop(1, "Loam reportedly has 900B parameters.")
    assert "900B parameters (unconfirmed)" in relay.brief(relay.shift(1, Weighing({"900B parameters": "rumour"})))
    relay.approve()
    relay.drop(2, "Loam has 400B parameters.", agent="tom")
    relay.shift(2)
    assert relay.check(2, "contradiction") == []
    relay.approve()
    assert "900B parameters (unconfirmed)[^1] · Has it been confirmed or denied?" in relay.file()


def test_the_days_page_has_the_stories_of_every_topic_and_what_became_of_them(make_relay):
    relay = make_relay(bare=False)
    relay.drop(1, "The Loam serving engine has a throughput of 900 tok/s.\n\nTarn is a reranker for retrieval.")
    run_all(relay.kb, RulesEngine(), day(1, 23, 59))
    page = (relay.kb.root / "organized/today/2026-05-01.md").read_text(encoding="utf-8")
    assert all(words in page for words in ("llm-infra.md) › Loam", "rag.md) › Tarn", "2 of them await review"))
    relay.approve()
    assert sorted(proposal.verdict for proposal in today(relay.kb, day(1)).proposals) == ["approved", "pending"]
    assert today(relay.kb, day(2)).proposals == []


def test_a_backlog_does_not_bury_the_days_news(relay):
    relay.drop(1, engines(30))
    relay.shift(1)
    relay.drop(2, LOAM)
    relay.shift(2)
    assert "Loam" in relay.subjects()


def test_what_was_rejected_returns_only_with_new_evidence_or_by_promotion(relay):
    relay.drop(1, LOAM, url="https://a.example")
    relay.shift(1)
    relay.reject()
    relay.drop(2, "Loam 的延迟为 12 毫秒。", url="https://a.example")
    assert relay.shift(2).proposed == 0
    relay.drop(3, "We too saw Loam reach a latency of 12 ms.", url="https://b.example")
    assert relay.shift(3).proposed == 1
    relay.reject()
    promote(relay.kb, RulesEngine(), "general", "loam", day(4))
    assert relay.shift(4).proposed == 1


def test_an_edited_note_is_a_new_revision_whose_corrected_figure_revises_the_old(relay):
    relay.drop(1, f"{LOAM}\n\nTarn has 4 GB of memory.")
    relay.shift(1)
    relay.approve()
    relay.drop(1, "Loam has a latency of 21 ms.\n\nTarn has 4 GB of memory.")
    relay.shift(2)
    assert [(change.increment.subject, change.op) for change in relay.changes()] == [("Loam", "revises")]


def test_bad_files_are_named_in_the_brief_and_the_rest_go_on(relay):
    relay.drop(1, LOAM)
    (relay.kb.root / "inbox/tom/scan.pdf").write_bytes(b"%PDF\x00\xff")
    (relay.kb.root / "inbox/tom/gone.md").symlink_to("nowhere")
    brief = relay.brief(relay.shift(1))
    assert "inbox/tom/scan.pdf: it is a damaged PDF" in brief
    assert "inbox/tom/gone.md: a link that leads nowhere" in brief
    assert relay.subjects() == ["Loam"]


@pytest.mark.parametrize("reply", [(500, {"error": "down"}), completion("rubbish")])
def test_without_a_working_engine_the_shift_fails_and_its_notes_stay_unread(relay, server, connect, reply):
    server.reply = lambda request: reply
    relay.drop(1, LOAM)
    assert (relay.shift(1, connect()).status, relay.subjects()) == ("failed", [])
    assert (relay.shift(2).notes, relay.subjects()) == (1, ["Loam"])


def test_one_unanswered_passage_is_reported_and_tried_again(relay, server, connect):
    good = completion(json.dumps(reading({"12 ms": ["Loam", "latency", ""]})))
    answers = {"Reading": good, "Stance": completion('{"12 ms": "fact"}')}

    def reply(request):
        kind, text = request["response_format"]["json_schema"]["name"], request["messages"][-1]["content"]
        return answers[kind] if "[12 ms]" in text else completion("")

    server.reply = reply
    relay.drop(1, f"## One\n\n{LOAM}\n\n## Two\n\nTarn has 4 GB of memory.")
    run = relay.shift(1, connect())
    assert (run.status, relay.subjects()) == ("partial", ["Loam"])
    assert "2026-05-01-note.md:7: the answer was empty" in relay.brief(run)
    assert (relay.shift(2).status, relay.subjects()) == ("done", ["Loam", "Tarn"])


def test_a_killed_shift_resumes_from_its_checkpoint(relay):
    class Killed(RulesEngine):
        def ask(self, task, questions):
            if task == "Writing":
                raise KeyboardInterrupt
            return super().ask(task, questions)

    relay.drop(1, LOAM)
    with pytest.raises(KeyboardInterrupt):
        relay.shift(1, Killed())
    engine = Counting()
    run = relay.shift(1, engine, minute=50)
    assert (run.id, run.status, engine.asked, relay.subjects()) == (1, "done", ["Writing"], ["Loam"])


def test_every_topic_runs_but_a_note_is_extracted_once_and_proposed_in_one(make_relay):
    relay, engine = make_relay(bare=False), Counting()
    relay.drop(1, "The Loam serving engine has a throughput of 900 tok/s on video.")
    runs, _ = run_all(relay.kb, engine, day(1, 23, 59))
    by_topic = {run.topic: run for run in runs}
    assert (len(runs), engine.asked.count("Reading")) == (11, 1)
    assert [run.topic for run in runs if run.proposed] == ["llm-infra"]
    assert "1 story went to [llm-infra](../knowledge/llm-infra.md)." in relay.brief(by_topic["multimodal"])
    with relay.kb.db.read() as session:
        assert len(claims.current(session)) == 1


def test_the_model_chooses_the_section(relay):
    relay.drop(1, LOAM)
    relay.shift(1, ScriptedEngine(Appraise, {"kind": "release", "worth": "notable", "section": "Research"}))
    assert relay.changes()[0].section == "Research"


def test_the_models_judgement_of_a_statement_becomes_a_dispute(relay):
    relay.drop(1, "Loam is written entirely in Rust.")
    relay.shift(1)
    relay.drop(2, "Loam contains no Rust code at all.")
    relay.shift(2, ScriptedEngine(Judge, {"reason": "It is Rust or it is not.", "verdict": "conflict"}))
    relay.approve()
    assert "**D1. Loam:** “Loam is written entirely in Rust.”[^2] or “Loam contains no Rust" in relay.file()


def test_prose_is_cited_and_goes_when_its_figure_is_revised(relay):
    prose = writing("Loam is sold for $3.")
    relay.drop(1, "Loam has a price of $3.")
    relay.shift(1, ScriptedEngine(Write, prose))
    relay.approve()
    assert "Loam is sold for \\$3.[^1]" in relay.file()
    relay.drop(2, "Loam has a price of $2.")
    relay.shift(2)
    relay.approve()
    assert "sold for" not in relay.file()
    assert "\\$2[^1] (was \\$3[^2] until 2026-05-02)" in relay.file()


def test_the_model_writes_of_the_latest_value_and_not_of_those_that_it_replaces(relay):
    relay.drop(1, "Loam has a price of $4.")
    relay.shift(1)
    relay.approve()
    relay.drop(2, "Loam has a price of $3.", url="https://one.example/loam")
    relay.drop(2, "Loam now has a price of $3.", agent="tom", url="https://two.example/loam")
    relay.drop(3, "Loam has a price of $2.")
    relay.shift(3, engine := Counting())
    shown = [f.claim.written for one in engine.questions if isinstance(one, Write) for q in one.quotes for f in q]
    assert [claim.written for claim in relay.changes()[0].increment.claims] == ["$3", "$3", "$2"]
    assert shown == ["$2"]


def test_later_briefs_of_a_day_get_their_own_names(relay):
    names = [relay.shift(1, hour=23, minute=10).brief_path.rpartition("/")[2] for _ in range(3)]
    assert names == ["2026-05-01-general.md", "2026-05-01-general-2310.md", "2026-05-01-general-2310-2.md"]


def test_undoing_an_edit_is_news_again(relay):
    for on, figure in enumerate((12, 21, 12), 1):
        relay.drop(1, f"Loam has a latency of {figure} ms.")
        relay.shift(on)
        relay.approve()
    assert "| latency | 12 ms[^1] (was 21 ms[^2]" in relay.file()


def test_an_edit_that_adds_a_figure_leaves_the_first_standing(relay):
    relay.drop(1, LOAM)
    relay.shift(1)
    relay.drop(1, f"{LOAM} When cold, Loam has a latency of 90 ms.")
    relay.shift(2)
    assert [change.op for change in relay.changes()] == ["new", "new"]


def test_a_deleted_note_no_longer_speaks(relay):
    path = relay.drop(1, LOAM)
    relay.shift(1)
    path.unlink()
    relay.shift(2)
    with relay.kb.db.read() as session:
        assert claims.current(session) == []


def test_a_passage_that_always_fails_does_not_fail_every_shift(relay, server, connect):
    server.reply = lambda request: (413, {"error": "too large"})
    relay.drop(1, LOAM)
    runs = [relay.shift(on, connect()) for on in (1, 2)]
    assert [run.status for run in runs] == ["failed", "partial"]
    assert "too long" in relay.brief(runs[1])


def test_figures_from_a_crowded_sentence_give_way_to_clear_ones(relay):
    crowded = "Loam took 11 s, Tarn took 22 s and Basalt took 33 s."
    relay.drop(1, f"Loam has a latency of 12 ms. Loam has 4 GB of memory. Loam has a price of $3. {crowded}")
    relay.shift(1)
    loam = relay.changes()[0].increment
    assert ([claim.value for claim in loam.claims], len(loam.spare)) == ([12, 4, 3], 3)


def test_a_statement_that_its_writer_takes_back_is_not_proposed(relay):
    first = "Loam rewrites its whole prompt on every turn."
    relay.drop(1, f"{first}\n\nTarn is written in Go.\n\nI was wrong about Loam. Loam keeps one prompt throughout.")
    assert "1 claim was taken back by its writer: Loam." in relay.brief(relay.shift(1))
    texts = " ".join(change.text for change in relay.changes())
    assert (first in texts, "keeps one prompt" in texts, "written in Go" in texts) == (False, True, True)


def test_a_writers_correction_revises_the_figure(relay):
    relay.drop(1, "Loam has 70B parameters.")
    relay.shift(1)
    relay.approve()
    relay.drop(2, "更正：Loam 的参数量为 1300 亿。")
    relay.shift(2)
    assert [change.op for change in relay.changes()] == ["revises"]


def digest(*sentences):
    return "\n\n".join(f"## [News](https://site{n}.example/post)\n\n{text}" for n, text in enumerate(sentences))


@pytest.mark.parametrize("second_day", [1, 2])
def test_a_digest_in_two_languages_gives_each_increment_once(relay, second_day):
    relay.drop(1, digest("Loam is written in Rust.", "Tarn has 70B parameters.", "Sailcraft raised $9M."), "en")
    if second_day > 1:
        relay.shift(1)
    relay.drop(
        second_day, digest("Loam 是用 Rust 编写的。", "Tarn 的参数量为 700 亿。", "远帆科技完成 900 万美元融资。"), "zh"
    )
    relay.shift(second_day)
    assert sorted(relay.subjects()) == ["Loam", "Sailcraft", "Tarn"]
    assert [len(change.evidence) for change in relay.changes()] == [1, 1, 1]


def test_a_figure_that_differs_in_a_translation_is_flagged(relay):
    relay.drop(1, digest("Loam is written in Rust.", "Tarn has 70B parameters.", "Osprey is written in Go."), "en")
    relay.drop(1, digest("Loam 是用 Rust 编写的。", "Tarn 的参数量为 70 亿。", "Osprey 是用 Go 编写的。"), "zh")
    relay.shift(1)
    assert [[c.value for c in flag.claims] for flag in relay.check(1, "contradiction")] == [[70e9, 7e9]]


def test_an_edit_elsewhere_in_a_note_does_not_propose_its_story_again(relay):
    figures = "\n\n".join(f"Loam has a latency of {n}1 ms on Suite-{n}." for n in range(1, 15))
    relay.drop(1, figures)
    relay.shift(1)
    relay.approve()
    relay.drop(1, f"{figures}\n\nTarn is written in Go.")
    relay.shift(2)
    assert relay.subjects() == ["Tarn"]


def test_a_correction_stays_in_the_file_when_its_story_is_in_another_section(relay):
    relay.drop(1, "The Loam model is not yet available.")
    relay.shift(1)
    relay.approve()
    relay.drop(2, "The Loam model is available now.", agent="tom")
    relay.shift(2, ScriptedEngine(Judge, {"reason": "It is out.", "verdict": "changed"}))
    [change] = relay.changes()
    edit_change(relay.kb, Edit(change=change.id, revision=change.revision, section="Other"), "ana", day(2))
    relay.approve()
    assert "· “The Loam model is available now.”" in relay.file()


def test_a_story_whose_topic_was_renamed_goes_on_in_the_new_one(relay):
    relay.drop(1, LOAM, url="https://a.example/post")
    relay.shift(1)
    relay.configure("topics.general", "topics.news")
    relay.drop(2, "Loam has 4 GB of memory.", agent="tom", url="https://a.example/post")
    assert relay.shift(2, topic="news").proposed == 1


def test_a_promotion_during_a_shift_is_kept_for_the_next(relay):
    class Interrupted(RulesEngine):
        def ask(self, task, questions):
            if task == "Writing" and questions[0].subject == "Engine1":
                promote(relay.kb, RulesEngine(), "general", "Loam", day(1, 18, 45))
            return super().ask(task, questions)

    relay.drop(1, engines(9) + "\n\nLoam is written in Go.")
    relay.shift(1, Interrupted())
    assert "Loam" not in relay.subjects()
    relay.shift(1, minute=50)
    assert "Loam" in relay.subjects()


def test_a_line_that_is_deleted_by_hand_does_not_come_back_as_its_quote(relay):
    relay.drop(1, "Loam reaches 900 tok/s, and its makers count 37% fewer faults.")
    relay.shift(1, ScriptedEngine(Write, writing("Loam reaches 900 tok/s.")))
    relay.approve()
    file = relay.kb.root / "organized/knowledge/general.md"
    file.write_text(re.sub(r"- 2026-05-01 · .*\n", "", file.read_text(encoding="utf-8")), encoding="utf-8")
    relay.drop(2, "Tarn is written in Go.")
    relay.shift(2)
    relay.approve()
    assert "900" not in relay.file()


def test_a_small_model_cannot_make_a_dispute_of_two_tellings_of_one_story(relay):
    relay.drop(1, "Loam was breached by a small group, which was not seen.", url="https://example.org/breach")
    relay.shift(1)
    relay.approve()
    relay.drop(2, "Loam has fallen to outsiders.", agent="tom", url="https://example.com/news")
    engine = ScriptedEngine(Judge, {"reason": "Two words for it.", "verdict": "conflict"})
    engine.checker = FixedOdds(conflicts=0.3)
    engine.embedder = Angles({"small group": 0, "outsiders": 35})
    relay.shift(2, engine)
    assert len(relay.stories()) == 1
    assert "contradicts" not in [change.op for change in relay.changes()]
    assert relay.check(2, "contradiction", engine) == []


def test_a_figure_is_quoted_from_the_text_rather_than_its_headline(relay):
    relay.drop(1, "## Loam cuts latency to 12 ms\n\nSailcraft says that Loam has a latency of 12 ms.")
    relay.shift(1)
    assert [claim.evidence.quote[:9] for claim in relay.changes()[0].increment.claims] == ["Sailcraft"]


def test_a_denial_replaces_the_rumour_in_the_file(relay):
    relay.drop(1, "Tarn is reportedly buying Loam.", url="https://example.org/talks")
    relay.shift(1, Weighing({"point": "rumour"}))
    relay.approve()
    relay.drop(2, "Tarn denies that it is buying Loam.", agent="tom", url="https://example.com/denial")
    relay.shift(2, ScriptedEngine(Judge, {"reason": "Buying or not.", "verdict": "conflict"}))
    assert [change.op for change in relay.changes()] == ["revises"]


def test_a_correction_in_a_headline_survives_the_same_figure_of_a_rival(relay):
    relay.drop(1, "Loam has a price of $3.")
    relay.shift(1)
    relay.approve()
    relay.drop(2, "## Loam has a price of $2\n\nIts rival Tarn has a price of $2 as well.")
    relay.shift(2)
    assert "revises" in [change.op for change in relay.changes()]


@pytest.mark.parametrize(
    ("filed", "is_replaced"),
    [
        ("Loam was released to great acclaim.", False),
        ("Loam now runs in Oslo.", False),
        ("Loam ships a desktop client.", True),
    ],
)
def test_a_small_model_retires_a_line_only_for_news_of_the_same_matter(relay, filed, is_replaced):
    engine = ScriptedEngine(Judge, {"reason": "It has changed.", "verdict": "changed"})
    engine.embedder = Angles({"Loam": 0})
    relay.drop(1, filed)
    relay.shift(1)
    relay.approve()
    relay.drop(2, "Loam no longer ships a desktop client.", agent="tom")
    relay.shift(2, engine)
    assert ("revises" in [change.op for change in relay.changes()]) == is_replaced


def test_a_revised_figure_stays_in_its_entry_though_another_story_had_backed_it(relay):
    relay.drop(1, "Loam has a price of $3.", url="https://example.org/loam")
    relay.shift(1)
    relay.approve()
    relay.drop(2, "Tarn is a new phone. Its rival Loam is priced at $3.", agent="tom", url="https://example.com/tarn")
    relay.shift(2, ScriptedEngine(Read, reading({"$3": ["Loam", "price", ""]}, "Tarn", news=[1])))
    assert [(change.increment.subject, change.op) for change in relay.changes()] == [("Tarn", "corroborates")]
    relay.approve()
    relay.drop(3, "Loam has a price of $2.", url="https://example.org/cut")
    relay.shift(3)
    relay.approve()
    relay.check(3)
    assert relay.changes() == []


def test_what_is_not_out_yet_is_filed_though_a_small_model_passes_over_it(relay):
    relay.drop(
        1, "Loam was released to the public today. It is a fine piece of work. The Loam API is not yet available."
    )
    relay.shift(1, ScriptedEngine(Read, reading(about="Loam", news=[1])))
    quotes = [claim.evidence.quote for claim in relay.changes()[0].increment.claims]
    assert quotes == ["Loam was released to the public today.", "The Loam API is not yet available."]


@pytest.mark.parametrize(
    ("about", "owner", "heading"),
    [("regulator", "Loam", "Loam"), ("Acme", "Loam", "Acme"), ("orvastine", "orvastine", "orvastine")],
)
def test_an_entry_is_not_headed_by_a_common_noun_where_the_figures_name_another(relay, about, owner, heading):
    relay.drop(1, f"# The {about} lists {owner} again\n\nThe {about} finds that {owner} has a latency of 12 ms.")
    relay.shift(1, ScriptedEngine(Read, reading({"12 ms": [owner, "latency", ""]}, about=about)))
    assert relay.subjects() == [heading]
