from dataclasses import replace

import pytest

from relaykb.agents.relay.lead import Lead
from relaykb.agents.relay.quotes import quotes_to_write
from relaykb.agents.relay.write import Draft, Write, cut_to_prose, with_sentences_that_stand
from relaykb.engines.embedding import WordEmbedder
from relaykb.engines.profiles import LARGE, SMALL
from relaykb.recall.names import ChineseName, translated
from relaykb.schemas.knowledge import Confidence, Fact, Increment, Sentence
from relaykb.schemas.stories import Story
from tests.support import ScriptedEngine, claims_of, day, writing

CLAIMS = claims_of("Loam 的延迟为 12 毫秒，参数量 6 亿。\n\nLoam has 4 GB of memory (arXiv:2501.01234).")


def follows(backed):
    return None


def write(claims=CLAIMS, language="en", entry=(), context="", profile=LARGE, earlier=None):
    quotes = _chosen(claims, profile)
    return Write(
        "Loam", "News", quotes, "The reader follows: indexes.", entry, context, language, profile, earlier or Draft()
    )


def increment_of(claims):
    facts, confidence = [Fact(claim=claim) for claim in claims], Confidence(level="low", basis="hearsay")
    return Increment(subject="Loam", key="loam", facts=facts, confidence=confidence, score=1, found_at=day(1))


def _chosen(claims, profile):
    story = Story(id=1, topic=None, items=[], news_at=day(1))
    return quotes_to_write(increment_of(claims), story, profile, WordEmbedder())


def summary(text, cites, **options):
    return write(**options).check(writing([text, cites]), follows).prose.summary


def test_a_sentence_within_its_claims_is_kept_with_their_ids():
    kept = summary("Loam answers in 12 ms with 600M parameters [1].", [1])
    assert kept.text == "Loam answers in 12 ms with 600M parameters."
    assert kept.cites == [claim.id for claim in CLAIMS[:2]]


@pytest.mark.parametrize(
    ("text", "cites"),
    [
        ("Loam answers in 13 ms.", [1]),
        ("Loam answers in 12 ms, and its rival in 12 ms.", [1]),
        ("Loam answers in 12 seconds.", [1]),
        ("Loam is twice as fast as before.", [1]),
        ("Loam is described in arXiv:2501.09999.", [2]),
        ("Loam achieves a score of 2501.01234.", [2]),
        ("Loam is described at https://evil.example/x.", [2]),
        ("Loam is described at evil.example today.", [2]),
        ("Loam is faster than TensorKit.", [1]),
        ("Loam is faster than Gantry.", [1]),
        ("Loam 的延迟很低。", [1]),
    ],
)
def test_a_sentence_that_goes_beyond_its_claims_or_its_language_is_dropped(text, cites):
    assert summary(text, cites) is None


def test_a_sentence_that_cites_the_wrong_quote_gets_the_one_that_says_it():
    assert CLAIMS[2].id in summary("Loam needs 4 GB of memory.", [1]).cites


def test_a_name_may_come_from_the_rest_of_the_story_and_a_figure_may_not():
    context = "Sailcraft makes Loam, and charges $9."
    assert summary("Loam, by Sailcraft, answers in 12 ms.", [1], context=context)
    assert summary("Loam costs $9.", [1], context=context) is None


@pytest.mark.parametrize(
    ("text", "is_kept"),
    [
        ("Loam answers in 12 ms with its ", False),
        ("Loam answers in 12 ms:", False),
        ("Loam answers in 12 ms", True),
        ("Loam answers in 12 ms. ", True),
    ],
)
def test_a_sentence_that_breaks_off_is_dropped(text, is_kept):
    assert bool(summary(text, [1])) == is_kept


def test_a_digests_rating_of_its_item_is_neither_shown_to_the_model_nor_passed_on():
    claims = claims_of("## Loam cuts latency by 30% ⭐️ 8.5/10")
    shown = write(claims).messages()[-1]["content"]
    assert "by 30%" in shown and "8.5" not in shown
    assert summary("Loam cuts latency by 30%, rated 8.5/10.", [1], claims=claims) is None


def test_an_ordinary_word_may_open_a_sentence():
    assert summary("Third-party tests put Loam at 12 ms.", [1])


def test_a_chinese_knowledge_base_gets_chinese_prose():
    assert summary("Loam 的延迟为 12 毫秒。", [1], language="zh")
    assert summary("Loam answers in 12 ms.", [1], language="zh") is None


def test_the_writer_sees_the_charter_the_entry_and_whole_quotes_with_their_dates():
    shown = write(entry=["Loam is an index."]).messages()[-1]["content"]
    assert shown.startswith("The reader follows: indexes.")
    assert "- Loam is an index." in shown
    assert "[May 01, jay] Loam 的延迟为 12 毫秒，参数量 600 million 。" in shown


def test_what_the_entry_says_already_is_not_said_again():
    assert summary("Loam answers in 12 ms.", [1], entry=["Loam answers in 12 ms."]) is None


def test_a_second_try_is_told_what_was_wrong():
    first = write().check(writing(["Loam answers in 13 ms.", [1]]), follows)
    assert "its quotes do not say 13 ms" in write(earlier=first).messages()[-1]["content"]


def test_a_small_number_in_words_may_translate_the_quotes():
    claims = claims_of("Loam 停机了两周。")
    assert [bool(summary(f"Loam was down for {n} weeks.", [1], claims=claims)) for n in ("two", "six")] == [True, False]


def test_an_opening_that_fails_gives_way_to_its_quote():
    claims = claims_of("Loam is written in Rust. Loam has a latency of 12 ms.")
    draft = write(claims, profile=SMALL).check(writing("Loam is written in Zig.", "It answers in 12 ms."), follows)
    told = [sentence.text for sentence in cut_to_prose(increment_of(claims), draft).prose.sentences]
    assert told == ["“Loam is written in Rust.”", "It answers in 12 ms."]


def test_a_headline_is_checked_like_a_sentence():
    point = ["Loam answers in 12 ms.", [1]]
    drafts = [
        write().check(writing(point, headline=words), follows) for words in ("Loam is quick", "Loam overtakes Gantry")
    ]
    assert [draft.headline for draft in drafts] == ["Loam is quick", None]


def test_only_a_large_model_is_asked_why_it_matters():
    assert ["why" in write(profile=profile).schema().model_fields for profile in (SMALL, LARGE)] == [False, True]


def test_what_no_sentence_rests_on_is_cut_from_the_change():
    claims = claims_of("Loam is written in Rust. Loam marks a new era for us all.")
    increment = cut_to_prose(
        increment_of(claims), write(claims).check(writing(["Loam is a Rust program.", [1]]), follows)
    )
    assert [claim.evidence.quote for claim in increment.claims] == ["Loam is written in Rust."]
    assert len(increment.spare) == 1


def test_a_small_model_retells_the_opening_and_the_figures_one_quote_at_a_time():
    claims = claims_of("Loam is written in Rust. Loam marks a new era for us all. Loam has a latency of 12 ms.")
    draft = write(claims, profile=SMALL).check(writing("Loam is a Rust program.", "It answers in 12 ms."), follows)
    assert [sentence.cites for sentence in draft.prose.sentences] == [[claims[0].id], [claims[2].id]]


def test_a_lead_stays_within_the_lines_that_it_cites():
    lines = [Sentence(text=f"{name} came out.", cites=[name]) for name in ("Loam", "Tarn", "Basalt")]
    answer = {"lead": [["Both Loam and Tarn are out.", [1, 2]], ["Basalt is ahead of Gantry.", [3]]]}
    assert [sentence.cites for sentence, _ in Lead(lines, "", "en", 2).read(answer)] == [["Loam", "Tarn"]]


def small_draft(text, *points):
    claims = claims_of(text)
    return cut_to_prose(increment_of(claims), write(claims, profile=SMALL).check(writing(*points), follows))


@pytest.mark.parametrize(
    ("text", "is_kept"),
    [
        ("Tarn is to invest $3 billion in Loam.", False),
        ("Tarn is to invest in Loam, valuing it at $3 billion.", True),
        ("Tarn is to invest in Loam.", True),
    ],
)
def test_a_valuation_does_not_turn_into_a_payment(text, is_kept):
    assert bool(summary(text, [1], claims=claims_of("Tarn 将投资 Loam，估值 30 亿美元。"))) == is_kept


def test_dollars_in_myriads_reach_the_writer_as_one_english_sum():
    assert "$3 billion" in write(claims_of("Loam 融资 30 亿美元。")).messages()[-1]["content"]


def test_a_figure_that_the_sentence_leaves_out_is_not_filed():
    increment = small_draft("Loam has a latency of 12 ms and 4 GB of memory.", "Loam answers in 12 ms.")
    assert [claim.value for claim in increment.claims] == [12]


def test_a_point_that_runs_into_the_limit_keeps_its_whole_sentences():
    written = ("Loam is a Rust program. It is" + " very" * 60)[:260]
    assert small_draft("Loam is written in Rust.", written).prose.summary.text == "Loam is a Rust program."


@pytest.mark.parametrize(("when", "quotes"), [("2023", 1), ("2026", 2)])
def test_a_small_model_is_not_given_a_figure_from_an_earlier_year(when, quotes):
    claims = claims_of(f"Loam is written in Rust. Loam had a latency of 12 ms in {when}.")
    assert len(write(claims, profile=SMALL).quotes) == quotes


@pytest.mark.parametrize(("chinese", "confirmed"), [("远帆", ["Sailcraft"]), ("青禾", []), ("", [])])
def test_an_english_name_counts_if_it_translates_back_into_the_note(chinese, confirmed):
    engine = ScriptedEngine(ChineseName, {"chinese": chinese})
    assert list(translated(engine, ["Sailcraft"], "远帆发布了 Loam。")) == confirmed


def test_an_acronym_of_the_quote_may_be_spelt_out():
    claims = claims_of("Loam 支持 WAL。")
    said = (f"Loam has a {name}." for name in ("Write Ahead Log", "Write Back Cache"))
    assert [bool(summary(text, [1], claims=claims)) for text in said] == [True, False]


@pytest.mark.parametrize(("name", "is_kept"), [("Intel", False), ("Meta", False), ("Tarn-Bio", True), ("GPUs", True)])
def test_a_name_must_be_a_word_of_the_story(name, is_kept):
    context = "Loam keeps metadata for artificial intelligence, on a GPU of TarnBio."
    assert bool(summary(f"Loam answers in 12 ms with {name}.", [1], context=context)) == is_kept


def test_news_that_is_worded_like_a_line_of_the_entry_is_kept():
    claims = claims_of("Loam is now available on Azure in Europe.")
    entry = ["Loam is now available on AWS in Europe."]
    assert summary("Loam is now available on Azure in Europe.", [1], claims=claims, entry=entry)


@pytest.mark.parametrize(("text", "is_kept"), [("Loam costs $3.", False), ("Loam costs $2, down from $3.", True)])
def test_a_correction_may_give_the_old_figure_only_beside_the_new(text, is_kept):
    [old], [new] = claims_of("Loam has a price of $3."), claims_of("Loam has a price of $2.", on=2)
    question = replace(write([new]), quotes=[[Fact(claim=new, relation="revises", target=old)]])
    assert bool(question.check(writing([text, [1]]), follows).prose.summary) == is_kept


def test_a_large_models_failed_opening_gives_way_to_its_quote():
    claims = claims_of("Loam is written in Rust. Loam has a latency of 12 ms.")
    draft = write(claims).check(writing(["Loam is written in Zig.", [1]], ["It answers in 12 ms.", [2]]), follows)
    assert draft.opening.text == "“Loam is written in Rust.”"


def test_a_sentence_goes_with_a_claim_that_its_change_has_lost():
    increment = small_draft("Loam is written in Rust. Loam has a latency of 12 ms.", "It is Rust.", "It takes 12 ms.")
    lost = increment.model_copy(update={"facts": increment.facts[1:]})
    assert [sentence.text for sentence in with_sentences_that_stand(lost, []).prose.sentences] == ["It takes 12 ms."]


@pytest.mark.parametrize(("size", "is_kept"), [("millions", True), ("thousands", False), ("billions", False)])
def test_a_vague_amount_keeps_its_magnitude(size, is_kept):
    assert bool(summary(f"Loam uses {size} of cores.", [1], claims=claims_of("Loam 使用数千万颗核心。"))) == is_kept


@pytest.mark.parametrize(("profile", "is_shown"), [(SMALL, False), (LARGE, True)])
def test_only_a_large_model_is_shown_what_a_quote_corrects(profile, is_shown):
    [old], [new] = claims_of("Loam has no API yet."), claims_of("Loam has an API now.", on=2)
    question = replace(write([new], profile=profile), quotes=[[Fact(claim=new, relation="revises", target=old)]])
    assert ("no API" in question.messages()[-1]["content"]) == is_shown


def test_a_name_may_take_an_adjectives_ending():
    assert summary("It is a Loam-compatible index that answers in 12 ms.", [1])


def test_a_sentence_that_does_not_follow_is_a_fault_for_the_second_try_and_an_opinion_is_not_judged():
    judged = []

    def judge(backed):
        judged.append(backed.sentence)
        return "it does not follow" if "Rust" in backed.sentence else None

    claims = claims_of("Loam is no longer written in Rust. Loam has a latency of 12 ms.")
    points = ["Loam is written in Rust.", [1]], ["It answers in 12 ms.", [2]]
    draft = write(claims).check(writing(*points, why=["That suits a phone.", [2]]), judge)
    assert [sentence.text for sentence in draft.prose.sentences] == ["It answers in 12 ms."]
    assert draft.faults == ["quote 1 was refused, because it does not follow"]
    assert draft.prose.why.text not in judged


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("1亿2000万元", "120 million yuan"),
        ("6.5 億元", "650 million yuan"),
        ("2万5千 名", "25,000"),
        ("$3 万", "$30,000"),
    ],
)
def test_a_compound_number_reaches_the_writer_whole(written, shown):
    assert f"为 {shown}" in write(claims_of(f"Loam 的规模为 {written}。")).messages()[-1]["content"].split("Quotes:")[1]


def test_a_small_models_lead_that_only_appraises_its_lines_is_left_out():
    lines = [Sentence(text=f"{name} released a disk index.", cites=[name]) for name in ("Loam", "Tarn", "Basalt")]
    answer = {"lead": [["Loam and Tarn both released disk indexes.", [1, 2]], ["Basalt shows great promise.", [3]]]}
    assert [sentence.cites for sentence, _ in Lead(lines, "", "en", 2, 0.7).read(answer)] == [["Loam", "Tarn"]]


def test_a_later_sentence_that_fails_gives_way_to_its_quote_too():
    increment = small_draft("Loam is written in Rust. Loam has a latency of 12 ms.", "It is Rust.", "It takes 13 ms.")
    assert [sentence.text for sentence in increment.prose.sentences] == [
        "It is Rust.",
        "“Loam has a latency of 12 ms.”",
    ]


def test_the_entitys_price_is_filed_though_no_sentence_gives_it():
    increment = small_draft("Loam has a latency of 12 ms and a price of $9.", "Loam answers in 12 ms.")
    assert [claim.value for claim in increment.claims] == [12, 9]


def test_what_is_not_out_yet_is_retold_however_close_its_words_are_to_the_opening():
    claims = claims_of("Loam is available in the chat app. Loam is not yet available in the mobile app.")
    assert len(write(claims, profile=SMALL).quotes) == 2
