import random
import re

import pytest

from relaykb.text.faithful import misshown
from relaykb.text.markup import plain, strip_marks
from relaykb.text.passages import cut_passages
from relaykb.text.sentences import sentence_spans
from relaykb.text.showing import shown, shown_in_markdown

READ = [
    ("**bold**, *slanted*, __bold__ and _slanted_", "bold, slanted, bold and slanted"),
    ("模型**“海豚”**发布，**参数：**70B，*（约）*三成", "模型“海豚”发布，参数:70B，(约)三成"),
    ("**The first sentence.", "The first sentence."),
    ("The last one.** And on", "The last one. And on"),
    ("2**17 or 2**20 tokens", "2**17 or 2**20 tokens"),
    ("**A window of 2**17 tokens.", "A window of 2**17 tokens."),
    ("**A window of 2**17 tokens**", "A window of 2**17 tokens"),
    ("x**2 + y**2, 2 ** 17, 2*3*4, max_seq_len", "x**2 + y**2, 2 ** 17, 2*3*4, max_seq_len"),
    ("3~~5 天或 7~~9 天", "3~~5 天或 7~~9 天"),
    ("35<br>480 ms", "35 · 480 ms"),
    ("35 ms <BR/> 48 ms", "35 ms · 48 ms"),
    ("35  \n48 ms", "35 · 48 ms"),
    ("MMLU<br>(5-shot)", "MMLU (5-shot)"),
    ("<td>35</td><td>48</td>", "35 · 48"),
    ("10<sup>12</sup>, 3×10<sup>&minus;4</sup>, 5 m<sup>2</sup>", "10^12, 3×10^-4, 5 m^2"),
    ("2<sup>n+1</sup> on the 2<sup>nd</sup>", "2^(n+1) on the 2nd"),
    ("900<sup>1</sup> tok/s, 70B<sup>2,3</sup>, 900[^1] ms", "900 tok/s, 70B, 900 ms"),
    ('10<sup>[2]</sup> or 10<sup><a href="#f">2</a></sup> or 10<sup>[2](https://a.example)</sup>', "10 or 10 or 10"),
    ("CO<sub>2</sub>, 101<sub>2</sub>, log<sub>2</sub>8", "CO2, 101₂, log2 · 8"),
    ("**3**5 and 1<!-- -->2 and **4**.5", "3 · 5 and 1 · 2 and 4 · .5"),
    ("**70**B at **35** ms", "70B at 35 ms"),
    ("`<think>`, `__init__`, `a**b**`, `` `&amp;` ``", "<think>, __init__, a**b**, `&amp;`"),
    ("<think> in List<T>, <s> first, a<b and c>d", "<think> in List<T>, <s> first, a<b and c>d"),
    ("Vec<U> is <B>fast</B>", "Vec<U> is fast"),
    ("R&amp;D &lt;5&nbsp;ms \\*", "R&D <5 ms *"),
    ('[Loam](https://a.example/1 "title") ![7](a.png) **https://a.example/2** wins', "Loam wins"),
    ("$~~20~~15", "$15"),
    ("costs ~~$49~~ $29", "costs $29"),
    ("~~20%~~15%, 原价~~￥99，~~现价 59", "15%, 原价现价 59"),
    ("<s>1 ms</s> <del>2 ms</del> <strike>3 **ms**</strike> 4 ms", "4 ms"),
    ('<span style="text-decoration: line-through">$9</span> $7', "$7"),
    ("~~~5 ms~~ ~4 ms", "~4 ms"),
]


@pytest.mark.parametrize(("source", "words"), READ)
def test_the_words_to_read_are_what_the_marks_mean(source, words):
    assert plain(source) == words == " ".join(strip_marks(source).text.split())
    assert misshown(source, shown_in_markdown(source)) is None


@pytest.mark.parametrize(
    ("source", "text", "markdown"),
    [
        ("$~~20~~15", "$~~20~~ 15", r"\$~~20~~ 15"),
        ("now<del>20%</del>15%", "now ~~20%~~ 15%", "now ~~20%~~ 15%"),
        ("900<sup>1</sup> or 80[^a]", "900[1] or 80[a]", r"900\[1\] or 80\[a\]"),
        ("`<think>` 2**17", "<think> 2**17", r"\<think> 2\*\*17"),
        ("**参数**：（约）70B", "参数：（约）70B", "参数：（约）70B"),
        ("[a](javascript:x()) <img src=x> https://a.example", "a https://a.example", r"a https\://a.example"),
        ("&lt;script&gt;&#91;a](b)", "<script>[a](b)", r"\<script>\[a\](b)"),
    ],
)
def test_a_quote_is_shown_with_its_own_characters(source, text, markdown):
    assert (shown(source), shown_in_markdown(source)) == (text, markdown)


@pytest.mark.parametrize(
    ("source", "markdown"),
    [
        ("35<br>48 ms", "3548 ms"),
        ("10<sup>12</sup>", "1012"),
        ("2**17 or 2**20", "217 or 220"),
        ("$~~20~~15", r"\$2015"),
        ("costs ~~$49~~ $29", r"costs \$49 \$29"),
        ("costs ~~$49~~ $29", r"costs \$29"),
        ("the `<think>` tag", "the tag"),
        ("the `<think>` tag", "the <think> tag"),
        ("is not 12 ms", "is 12 ms"),
        ("12 ms, 30 GB", "30 GB, 12 ms"),
        ("1.5 ms", "15 ms"),
    ],
)
def test_the_check_on_a_shown_quote_can_fail(source, markdown):
    assert misshown(source, markdown)


def test_a_sentence_is_quoted_with_whole_marks_and_reads_the_same_alone():
    note = "# T\n\n**It is Q&amp;a.&nbsp;It costs ~~$49. Or so~~ $29.**<br>It has 10<sup>12</sup> cells[^1]."
    words = strip_marks(note, 5)
    quotes = [note[slice(*words.source_span(*span))] for span in sentence_spans(words.text)]
    assert quotes == ["**It is Q&amp;a.", "It costs ~~$49. Or so~~ $29.", "It has 10<sup>12</sup> cells[^1]."]
    assert [plain(quote) for quote in quotes] == ["It is Q&a.", "It costs $29.", "It has 10^12 cells."]


@pytest.mark.parametrize(
    "note",
    [
        "~~Loam costs $49.\nIt has 70B.\nOr 80B.~~ Marl has 9B.",
        "Marl has 9B. <del>Loam costs $49.\nIt has 70B.</del>",
        "<del>\n\nLoam costs $49.\n\n- It has 70B.\n\n</del>\n\nMarl has 9B.",
    ],
)
def test_striking_out_holds_over_the_ends_of_lines(note):
    assert [plain(note[passage.start : passage.end]) for passage in cut_passages(note)] == ["Marl has 9B."]


def test_a_table_without_marks_does_not_lift_a_figure_out_of_its_striking():
    note = "Model Price Speed\nLoam ~~20~~ 15\nMarl ~~30~~ 25\n"
    assert not any(passage.cells for passage in cut_passages(note))


MARKS = ["**", "*", "__", "_", "~~", "`", "<br>", "<sup>", "</sup>", "<sub>", "</sub>", "<b>", "</b>", "<del>"]
MARKS += ["</del>", "<s>", "</s>", "<!-- -->", "[^a]", "[", "](u)", "![](u)", "\u200b", "\x07", "&#x200b;", "\\\n"]


def test_marks_never_join_digits():
    seeded = random.Random(12)
    for _ in range(1500):
        numbers = [str(number) for number in seeded.sample([2, 10, 35, 480, 7, 900, 61], 4)]
        source = "".join(number + "".join(seeded.choices(MARKS, k=seeded.randint(1, 3))) for number in numbers)
        words = strip_marks(source)
        assert len(words.text) == len(words.offsets)
        assert list(words.offsets) == sorted(words.offsets)
        for text in (plain(source), shown(source).replace("~~ ", "~~").replace(" ~~", "~~")):
            assert set(re.findall(r"\d+(?: \d{3})*", text)) <= {*numbers, "200"}, (source, text)
