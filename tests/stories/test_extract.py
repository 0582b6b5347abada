import pytest
from hypothesis import given
from hypothesis import strategies as st

from relaykb.engines.profiles import SMALL
from relaykb.stories.extract import NoteReader
from relaykb.stories.read import Read
from relaykb.text.origins import GENERATED_MARK
from tests.support import ScriptedEngine, claims_of, note, reading


def figures(text, **options):
    return [(c.subject, c.metric, c.value, c.unit, c.conditions) for c in claims_of(text, **options) if c.value]


def questions(text, profile=SMALL):
    reader = NoteReader(note(text))
    return [question for cut in reader.cuts for question in reader.questions(cut, profile)]


def shown_to_the_model(text):
    return "\n".join(question.messages()[-1]["content"] for question in questions(text))


@pytest.mark.parametrize(
    "table",
    [
        "| Engine | Latency (ms) | Memory |\n|---|--:|---|\n| Loam | 12 | 4 GB |\n| Basalt | 30 | 9 GB |",
        "Engine | Latency (ms) | Memory\n--- | --- | ---\nLoam | 12 | 4 GB\nBasalt | 30 | 9 GB",
        "Engine\tLatency (ms)\tMemory\nLoam\t12\t4 GB\nBasalt\t30\t9 GB",
        "Engine Latency (ms) Memory\nLoam 12 4 GB\nBasalt 30 9 GB",
        "| | Loam | Basalt |\n|---|---|---|\n| Latency (ms) | 12 | 30 |\n| Memory | 4 GB | 9 GB |",
    ],
)
def test_a_cell_keeps_its_row_and_column_however_the_table_is_written(table):
    assert sorted(figures(table)) == [
        ("Basalt", "Latency", 30, "ms", None),
        ("Basalt", "Memory", 9, "GB", None),
        ("Loam", "Latency", 12, "ms", None),
        ("Loam", "Memory", 4, "GB", None),
    ]


def test_rows_that_are_settings_become_conditions_of_the_subject_above():
    text = "## Loam\n\n| batch | Latency (ms) |\n|---|---|\n| 8 | 12 |\n| 64 | 30 |"
    assert figures(text) == [("Loam", "Latency", 12, "ms", "batch 8"), ("Loam", "Latency", 30, "ms", "batch 64")]


@pytest.mark.parametrize(
    ("header", "cells", "conditions"),
    [
        ("Engine | Model", "Loam | Orin 3 70B", "Model Orin 3 70B"),
        ("Model | Benchmark | GPU", "Loam | GPQA | A100", "Benchmark GPQA, GPU A100"),
        ("Model | Vendor | Licence | Paper", "Loam | Acme | MIT | Indexes for all", None),
    ],
)
def test_a_second_name_a_test_or_hardware_after_the_name_is_a_condition_and_a_remark_is_not(header, cells, conditions):
    table = f"{header} | Latency\n--- {'| --- ' * (header.count('|') + 1)}\n{cells} | 12 ms"
    assert figures(table) == [("Loam", "Latency", 12, "ms", conditions)]


@pytest.mark.parametrize("heading", ["## Loam", "Loam\n====", "Loam", "---\ntitle: Loam\n---", "一、Loam 的结果"])
def test_the_subject_may_be_in_a_heading_with_or_without_its_marks(heading):
    assert figures(f"{heading}\n\n- latency is now 12 ms") == [("Loam", "latency", 12, "ms", None)]


@pytest.mark.parametrize("name", ["美的集团", "星辰向量"])
def test_a_chinese_name_may_look_a_little_like_a_description(name):
    engine = ScriptedEngine(Read, reading({"3 亿元": [name, "revenue", ""]}))
    [found] = claims_of(f"远帆科技宣布，{name}营收达到 3 亿元。", engine=engine)
    assert found.subject == name


def test_a_claims_heading_is_without_a_digests_rating():
    [found] = claims_of("## Loam is out ⭐️ 8.5/10\n\n- latency is now 12 ms")
    assert found.heading == "Loam is out"


def test_a_sentence_wrapped_over_two_lines_is_one_quote():
    [found] = claims_of("Loam answers a query with a latency\nof 12 ms.")
    assert (found.subject, found.evidence.quote) == ("Loam", "Loam answers a query with a latency\nof 12 ms.")


def test_code_and_front_matter_hold_no_claims():
    assert claims_of("---\nscore: Loam 80%\n---\n```\nLoam took 12 ms\n```\n") == []


def test_runaway_repetition_and_duplicates_reach_neither_the_model_nor_a_quote():
    text = "Loam 的延迟为 12 ms " + "稳态锚定" * 300 + " Basalt 的延迟为 30 ms。\n\n"
    assert shown_to_the_model(text * 2).count("12 ms") == 1
    assert shown_to_the_model(text).count("稳态锚定") == 1
    assert [(c.value, len(c.evidence.quote) < 40) for c in claims_of(text)] == [(12, True), (30, True)]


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


def test_a_digest_has_one_origin_for_each_item():
    text = (
        "## [Loam](https://loam.example/post)\n\nLoam takes 12 ms.\n\n## News\n\n"
        "- Basalt takes 30 ms.\n  - Source: [blog](https://blog.example/basalt)\n- Tarn takes 50 ms.\n"
    )
    origins = {c.subject: c.origin for c in claims_of(text) if c.value}
    assert origins == {
        "Loam": "https://loam.example/post",
        "Basalt": "https://blog.example/basalt",
        "Tarn": "note:a.md",
    }


def test_another_relays_brief_adds_no_origin_and_our_own_adds_nothing():
    brief = "Read inbox/jay/a.md and inbox/tom/b.md, 9 files.\n\nLoam takes 12 ms.\n"
    assert [(c.value, c.origin) for c in claims_of(brief)] == [(12, None)]
    assert claims_of(f"Loam takes 12 ms.\n\n{GENERATED_MARK}\n") == []


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        (["loam", "query latency", "a100"], ("Loam", "query latency", "A100")),
        (["Invented-9", "latency", "H200"], ("Basalt", "latency", "A100")),
        (["Loam", "latency at 4096 tokens", ""], ("Loam", "latency", "A100")),
        (["Loam", "see https://evil.example", ""], ("Loam", "latency", "A100")),
    ],
)
def test_the_model_chooses_but_cannot_add_a_word_or_number(answer, expected):
    engine = ScriptedEngine(Read, reading({"12 ms": answer}))
    [found] = claims_of("Loam, unlike Basalt, has a latency of 12 ms on A100.", engine=engine)
    assert (found.subject, found.metric, found.conditions) == expected


@pytest.mark.parametrize("answer", ["环比下降", "出货量", "平台"])
def test_what_is_measured_or_a_common_noun_is_not_taken_for_a_chinese_name(answer):
    engine = ScriptedEngine(Read, reading({"12%": [answer, "shipments", ""]}))
    [found] = claims_of("远帆科技宣布，新的工厂迁入平台后，出货量环比下降 12%。", engine=engine)
    assert found.subject == "远帆科技"


@pytest.mark.parametrize(
    ("title", "subjects"),
    [
        ("Lantern Weekly, 2026-03-02", []),
        ("Lantern Digest 2026-03-02 (EN)", []),
        ("Loam, 2026-03-02", ["Loam"]),
        ("Lantern Daily 2026-03-02: Loam is out", ["Loam"]),
    ],
)
def test_the_name_of_a_digest_is_not_the_subject_of_what_it_reports(title, subjects):
    assert [claim.subject for claim in claims_of(f"# {title}\n\n- latency is now 12 ms")] == subjects


@pytest.mark.parametrize(("metric", "values"), [("version", []), ("score", [4.2])])
def test_a_number_that_the_model_calls_a_version_is_no_measurement(metric, values):
    engine = ScriptedEngine(Read, reading({"4.2": ["Loam", metric, ""]}))
    assert [claim.value for claim in claims_of("Loam is now at 4.2", engine=engine)] == values


def test_the_model_is_shown_numbers_that_no_pattern_knows():
    text = "Orvastine 使复发风险下降（HR 0.62），试验共入组 412 名患者。"
    answers = {"0.62": ["Orvastine", "hazard ratio", ""], "412 名": ["Orvastine", "patients", ""]}
    found = figures(text, engine=ScriptedEngine(Read, reading(answers)))
    assert [(subject, metric, value) for subject, metric, value, *_ in found] == [
        ("Orvastine", "hazard ratio", 0.62),
        ("Orvastine", "patients", 412),
    ]


def test_the_model_may_pick_every_sentence_of_an_item():
    text = " ".join(f"Loam now runs in {city}." for city in ("Oslo", "Lima", "Pune", "Kobe", "Nice", "Perth"))
    assert len(claims_of(text, engine=ScriptedEngine(Read, reading(about="Loam", news=range(1, 7))))) == 6


@pytest.mark.parametrize(
    ("text", "answer", "subject"),
    [
        ("北辰生物医药研究所的 Loam 项目获得 30 万元。", "北辰生物医药研究所", "北辰生物医药研究所"),
        ("The Loam 2024 raised 30 万元.", "Loam 2024", "Loam 2024"),
        ("Loam 检索引擎的售价为 30 万元。", "Loam 检索引擎", "Loam"),
        ("Orin 2 mini costs 30 万元.", "Orin", "Orin 2 mini"),
    ],
)
def test_a_name_that_the_text_bears_out_is_kept_whole(text, answer, subject):
    assert (
        claims_of(text, engine=ScriptedEngine(Read, reading({"30 万元": [answer, "price", ""]})))[0].subject == subject
    )


def test_a_figure_that_the_model_gives_no_owner_belongs_to_what_the_item_is_about():
    engine = ScriptedEngine(Read, reading({"20%": ["token use", "saving", ""]}, about="Loam"))
    assert claims_of("Loam 会压缩 Logs 和 Traces，可节省 20%。", engine=engine)[0].subject == "Loam"


def test_the_prompts_prefix_is_the_same_for_every_passage():
    first, second = (questions(text)[0].messages() for text in ("Loam: 12 ms", "Tarn 为 3 GB"))
    assert first[:-1] == second[:-1]
    assert first[-1] != second[-1]


PIECES = ["Loam ", "12 ms", "3.5 万", "。", ". ", "\n", "\n\n", "| ", "|---|", "## ", "- ", "**", "[", "](", ")", "\t"]
PIECES += ["https://a.example/x", " arXiv:2501.01234", "😀", "９％", ":", "啊啊啊啊啊啊啊啊啊", "<b>", "$", "-", "~"]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=40).map("".join))
def test_every_quote_is_its_slice_of_any_text(text):
    for found in claims_of(text):
        assert found.evidence.quote
        assert found.evidence.quote == text[found.evidence.start : found.evidence.end]


def test_a_unit_that_names_its_metric_outranks_a_vague_word_from_the_model():
    engine = ScriptedEngine(Read, reading({"900 tok/s": ["Loam", "performance", ""]}))
    assert claims_of("Loam does 900 tok/s.", engine=engine)[0].metric == "throughput"


@pytest.mark.parametrize("label", ["model size", "number of parameters"])
def test_a_loose_label_for_a_figure_of_the_thing_itself_gives_way_to_the_notes_own(label):
    engine = ScriptedEngine(Read, reading({"70B parameters": ["Loam", label, ""]}))
    assert claims_of("Loam has 70B parameters.", engine=engine)[0].metric == "parameters"


@pytest.mark.parametrize(
    ("text", "answered", "subject"),
    [
        ("Acme released Osprey, which answers in 12 ms.", "Acme", "Osprey"),
        ("Osprey 发布：不再依赖 Tarn，延迟 12 ms。", "Osprey", "Osprey"),
        ("Osprey released: no more Tarn, and answers in 12 ms.", "Osprey", "Osprey"),
        ("Osprey launches with Tarn support, and answers in 12 ms.", "Osprey", "Osprey"),
    ],
)
def test_what_is_itself_released_is_not_taken_for_the_maker_of_the_next_name(text, answered, subject):
    [question] = questions(text)
    read = question.read(reading({"12 ms": [answered, "latency", ""]}, about=answered))
    assert (read.about, read.assignments[-1].subject) == (subject, subject)
