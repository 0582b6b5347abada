from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from relaykb.engines.base import Failure, RulesEngine
from relaykb.engines.profiles import LARGE, SMALL
from relaykb.schemas.claims import Note
from relaykb.stories.extract import NoteReader, extract
from relaykb.stories.read import Read
from relaykb.stories.stance import Weigh
from tests.support import Counting, ScriptedEngine, Weighing, claims_of, note, reading


def weighed(text, answers, profile=SMALL):
    engine = Weighing(answers)
    engine.profile = profile
    return claims_of(text, engine=engine)


@pytest.mark.parametrize(
    ("text", "answers", "expected"),
    [
        ("Orin has 72B parameters, not 70B.", {"70B": "false"}, [("stated", None), ("denied", None)]),
        ("Orin 的价格从 30 美元降至 20 美元。", {"30 美元": "former"}, [("past", None), ("stated", None)]),
        ("Back in 2021, Orin charged $12.", {"$12": "former"}, [("past", "2021")]),
        ("Orin wants 5 million users by 2028.", {"5 million": "plan"}, [("planned", "2028")]),
        ("Insiders put Orin at 900B parameters.", {"900B parameters": "rumour"}, [("hedged", None)]),
        ("Orin plans to spend $4 billion next year.", {"$4 billion": "rumour"}, [("planned", "2027")]),
        ("Orin opened its doors yesterday.", {}, [("stated", "2026-04-30")]),
    ],
)
def test_each_claim_has_a_stance_and_a_time_of_its_own(text, answers, expected):
    assert [(claim.stance, claim.period) for claim in weighed(text, answers)] == expected


@pytest.mark.parametrize(
    ("text", "stance"),
    [
        ("Last year, Orin had 20,000 users.", "past"),
        ("Orin 去年的营收为 3 亿元。", "past"),
        ("Founded in 2019, Orin has 20,000 users.", "stated"),
        ("Orin raised $4 million last week.", "stated"),
        ("2023 年发布的 Orin 目前有 9 万用户。", "stated"),
        ("Orin has 90,000 stars after its launch last year.", "stated"),
        ("Orin had 20,000 stars in January 2026.", "past"),
        ("2024 年发布的 Orin 有 700 亿参数。", "stated"),
    ],
)
def test_a_figure_that_moves_is_past_if_its_clause_puts_it_back_whatever_the_model_says(text, stance):
    assert [claim.stance for claim in weighed(text, {})] == [stance]


@pytest.mark.parametrize(
    ("text", "key", "stance"),
    [
        ("Loam reportedly runs on phones.", "point", "hedged"),
        ("Loam plans to run on phones.", "point", "planned"),
        ("Loam has changed its personal plan.", "point", "stated"),
        ("Loam 更新了个人计划，并暂停注册。", "point", "stated"),
        ("Loam cuts memory by 30-50%.", "30-50%", "stated"),
        ("Loam · latency 12 ms · quick", "12 ms", "stated"),
    ],
)
def test_a_small_models_doubt_about_a_statement_a_range_or_a_jotting_needs_words_to_show_it(text, key, stance):
    assert [claim.stance for claim in weighed(text, {key: "rumour"})] == [stance]


def test_a_large_model_is_believed_and_may_call_any_number_a_label():
    assert [c.stance for c in weighed("Loam runs on phones, one hears.", {"point": "rumour"}, LARGE)] == ["hedged"]
    assert weighed("Loam was read in 14 files.", {"14": "label"}, LARGE) == []


@pytest.mark.parametrize(
    ("who", "speaker"), [("Ida Voss", "Ida Voss"), ("Jo Nobody", None), ("the company", None), ("", None)]
)
def test_who_says_so_is_kept_if_the_sentence_names_them(who, speaker):
    [claim] = weighed("Orin has 800 users, Ida Voss of the company said.", {"who": who})
    assert claim.speaker == speaker


def test_a_denial_in_the_next_sentence_is_shown_with_the_figure():
    engine = Counting()
    claims_of("Orin is raising $2 billion. Its founder denies that.", engine=engine)
    first = next(question for question in engine.questions if isinstance(question, Weigh))
    assert first.messages()[-1]["content"] == "Orin is raising [$2 billion]. Its founder denies that."


def test_a_claim_that_got_no_stance_is_not_filed_as_a_fact():
    class Silent(RulesEngine):
        def ask(self, task, questions):
            return [Failure("no answer") if isinstance(q, Weigh) else q.by_rules() for q in questions]

    [found] = extract([note("Orin does not have 70B parameters.")], Silent())
    assert (found.claims, [problem.reason for problem in found.problems]) == ([], ["no answer"])


def test_the_day_of_a_note_is_that_of_the_knowledge_bases_time_zone():
    late = Note.of("a.md", "Orin opened its doors yesterday.", datetime(2026, 4, 30, 17, tzinfo=UTC))
    reader = NoteReader(late, ZoneInfo("Asia/Shanghai"))
    assert str(reader.questions(reader.cuts[0], SMALL)[0].today) == "2026-05-01"


def test_a_number_that_nothing_vouches_for_may_be_called_a_label():
    class Both(Weighing):
        def ask(self, task, questions):
            reads = ScriptedEngine(Read, reading({"8": ["Loam", "batch", ""], "12 ms": ["Loam", "latency", ""]}))
            return (reads if task == "Reading" else super()).ask(task, questions)

    assert [c.value for c in claims_of("With batch=8, Loam takes 12 ms.", engine=Both({"8": "label"}))] == [12]


@pytest.mark.parametrize(
    ("text", "answers", "stance"),
    [
        ("Orin will reportedly have:\n\n- Price: $50", {"$50": "rumour"}, "hedged"),
        ("## Rumoured specs of Orin\n\n- 70B parameters", {"70B parameters": "rumour"}, "hedged"),
        ("| Model | Price |\n| --- | --- |\n| Orin | was $50 |", {"$50": "former"}, "past"),
    ],
)
def test_a_list_or_a_cell_is_weighed_with_the_words_that_qualify_it(text, answers, stance):
    assert [claim.stance for claim in weighed(text, answers) if claim.value] == [stance]


def test_an_opening_time_holds_for_the_whole_sentence():
    assert [claim.period for claim in weighed("In 2024, Orin had 20,000 users and 500 stars.", {})] == ["2024"] * 2
