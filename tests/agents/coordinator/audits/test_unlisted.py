import pytest

from tests.agents.coordinator.audits.support import bullets, findings


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("We read five papers this week:\n", "five papers"),
        ("# Week\n\n## Trees\n\n**We planted 4 young oaks:**\n\n---\n\n## Tools\n\n" + bullets(5), "4 young oaks"),
        (
            "# Week\n\n## Trees\n\n### Oaks\n\nThree *fixes*:\n<!-- later -->\n\n## Ponds\n\n" + bullets(3),
            "Three fixes",
        ),
        ("周报\n\n一、论文\n\n本周新增 3 篇：\n\n二、工具\n\n" + bullets(3), "3 篇"),
        ("周报\n\n1.1 论文\n\n待核实的编号（两个）：\n\n1.2 工具\n\n很多。\n", "两个"),
        ("新增编号(3 个):\n\n沿用编号(2 个):\n\n" + bullets(2), "3 个"),
        ("新增编号(2 个):\n\n沿用编号(4 个): 甲 · 乙 · 丙 · 丁\n", "2 个"),
        ("一、青松\n\n要点(3 条):\n\n可信度:高\n\n二、白桦\n\n要点:很白\n\n可信度:低\n", "3 条"),
        ("Five new papers:\n\nCarried over from the last shift:\n\n" + bullets(2), "Five new papers"),
        ("- Trees\n  - Three fixes:\n- Docs\n- Tests\n- Builds\n", "Three fixes"),
        ("1. Three fixes:\n2. Docs\n3. Tests\n4. Builds\n", "Three fixes"),
        ("We found three problems:\n\nThe team meets again on Friday.\n", "three problems"),
    ],
)
def test_a_count_with_a_colon_and_no_list_is_flagged(text, said):
    assert findings(text) == [("unlisted", said)]


@pytest.mark.parametrize(
    "text",
    [
        "Three trees:\n\n" + bullets(3),
        "Three tools:\n\nAlder, Birch and Cedar.\n",
        "Two reasons:\n\nIt is slow. It leaks.\n",
        "Three steps:\n\n```\nmake\n```\n",
        "Three examples:\n\n![chart](chart.png)\n",
        "# Week\n\n## Lessons\n\nTwo lessons:\n\n### Measure\n\nOften.\n\n### Cache\n\nRarely.\n",
        "# Week\n\n## Reading\n\nTwo papers:\n\n## Alder\n\nShort.\n\n## Birch\n\nLong.\n",
        "周报\n\n一、增量\n\n共 2 条：\n\n增量 1:青松\n\n很高。\n\n增量 2:白桦\n\n很白。\n",
        "Five papers:\n\nThree papers on trees:\n\n" + bullets(3) + "\nTwo papers on ponds:\n\n" + bullets(2),
        "Two papers:\n\nTitle: Alder\nPages: nine\n\nTitle: Birch\nPages: ten\n",
        "• 新增 3 件:\n• 青松\n• 白桦\n• 红杉\n",
        "新增 0 件:\n",
        "After 3 hours:\n",
        "Results on three benchmarks:\n\nIt won.\n",
    ],
)
def test_a_list_in_any_form_bears_out_its_colon(text):
    assert findings(text) == []
