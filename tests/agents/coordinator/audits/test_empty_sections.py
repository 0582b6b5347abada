import pytest

from tests.agents.coordinator.audits.support import findings


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("# Week\n\n## Papers\n\n## Tools\n\nTwo.\n", "Papers"),
        ("## Papers\n\n## Tools\n\nTwo.\n", "Papers"),
        ("# Week\n\nIntro.\n\n## Risks\n", "Risks"),
        ("# 周报\n\n## 论文\n\n### 检索\n\n<!-- 待补 -->\n\n---\n\n## 工具\n\n两个。\n", "检索"),
        ("周报\n\n一、背景\n\n很长。\n\n二、方法\n\n三、结果\n\n很好。\n", "二、方法"),
    ],
)
def test_a_heading_with_nothing_under_it_is_flagged(text, title):
    assert findings(text) == [("empty_section", title)]


@pytest.mark.parametrize(
    "body",
    [
        "### Child\n\nWords.",
        "```\n# a comment\n```",
        "![chart](chart.png)",
        "| a | b |\n|---|---|",
        "- [Tools](#tools)",
        "Same words.",
    ],
)
def test_anything_under_a_heading_fills_it(body):
    assert findings(f"# Week\n\n## Papers\n\nSame words.\n\n## Papers\n\n{body}\n\n## Tools\n\nTwo.\n") == []


@pytest.mark.parametrize(
    "text",
    [
        "# Weekly notes\n\n# Caching, mostly\n\nWords.\n",
        "# Week\n\n## Latest news\n## 最新动态\n\nWords.\n",
        "# Week\n\n## [Alder ships](https://alder.example)\n\n## Tools\n\nTwo.\n",
        "# Week\n\nWords.[^1]\n\n## Notes\n\n[^1]: More words.\n",
        "Week\n\nAda Lovelace\n\nReading\n\nSome words.\n",
        "周报\n\n一、背景\n\n1.1 起因\n\n1.1.1 细节\n\n很长。\n",
    ],
)
def test_a_line_that_only_looks_like_an_empty_section_is_let_be(text):
    assert findings(text) == []


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("Week\n====\n\nPapers\n------\n\nTools\n-----\n\nTwo.\n", "Papers"),
        ("Week\n====\n\nPapers\n------\n\nTwo.\n\nRisks\n-----\n", "Risks"),
        ("# Week\n\n## Papers\n\n<!--\nto come\n-->\n\n<br>\n\n-\n\n## Tools\n\nTwo.\n", "Papers"),
        ("# Week\n\n**Papers**\n\nTwo.\n\n**Gardens**\n\n**Tools**\n\nOne.\n", "Gardens"),
        ("# Week\n\n**Papers**\n\nTwo.\n\n**Open questions:**\n\n## Tools\n\nOne.\n", "Open questions:"),
        ("**一、青松**\n\n很高。\n\n**二、白桦**\n\n---\n", "二、白桦"),
        ("周报\n\n一、青松\n\n很高。\n\n二、白桦\n", "二、白桦"),
        ("# 周报\n\n一、青松\n很高。\n二、白桦\n三、红杉\n很老。\n", "二、白桦"),
        ("周报\n\n一、树\n\n1.1 青松\n\n很高。\n\n1.2 白桦\n\n二、草\n\n很绿。\n", "1.2 白桦"),
        ("周报\n\n一、树\n\n很高。\n\n二、花\n\n2.1 月季\n\n三、草\n\n很绿。\n", "2.1 月季"),
        ("周报\n\n一、树\n\n很高。\n\n二、花\n\n三、草\n\n3.1 狗尾\n\n很绿。\n", "二、花"),
        ("周报\n\n（一）青松\n\n很高。\n\n（二）白桦\n\n（三）红杉\n\n很老。\n", "(二)白桦"),
        ("周报\n\n一、树\n\n增量 1:青松\n\n很高。\n\n增量 2:白桦(⭐⭐)\n\n二、草\n\n很绿。\n", "增量 2:白桦(⭐⭐)"),
        ("Week\n\nQ1: Alder\n\nIt is tall.\n\nQ2: Birch\n\nQ3: Cedar\n\nIt is old.\n", "Q2: Birch"),
        ("Week\n\nI. Alder\n\nIt is tall.\n\nII. Birch\n\nIII. Cedar\n\nIt is old.\n", "II. Birch"),
        ("Week\n\n1. Summary\n\nIt rained.\n\n2. Gardens\n\n3. Risks\n\nFloods.\n", "2. Gardens"),
        ("Week\n\nSummary\n\nIt rained.\n\nOpen questions\n\nNext steps\n\nDig.\n", "Open questions"),
    ],
)
def test_an_empty_section_is_found_however_its_heading_is_written(text, title):
    assert findings(text) == [("empty_section", title)]


@pytest.mark.parametrize(
    "text",
    [
        "周报\n\n一、青松\n\n二、白桦\n\n三、红杉\n\n一、青松\n\n很高。\n\n二、白桦\n\n很白。\n\n三、红杉\n\n很老。\n",
        "理由如下：\n\n一、太慢\n\n二、太贵\n\n所以不用。\n",
        "周报\n\n一、青松\n\n暂无\n\n二、白桦（无）\n\n三、红杉\n\n很老。\n",
        "周报\n\n1.1 青松\n\n1. 浇水\n\n每天。\n\n1.2 白桦\n\n很白。\n\n7.5 倍增长\n",
        "# Week\n\n**A wet one**\n\n## Trees\n\n**Alder**\n\nTall.\n\n**Birch**\n\nPale.\n\n**Thanks for reading**\n",
        "# Week\n\n**Papers**\n\n**None**\n\n**Tools**\n\nTwo.\n",
        "1. Dig\n\nUse a spade.\n\n2. Plant\n\nGo deep.\n\n3. Water\n",
    ],
)
def test_a_list_a_table_of_contents_or_a_bold_remark_is_no_empty_section(text):
    assert findings(text) == []
