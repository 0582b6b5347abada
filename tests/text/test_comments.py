import pytest

from relaykb.text.faithful import misshown
from relaykb.text.markup import plain
from relaykb.text.passages import cut_passages
from relaykb.text.showing import shown_in_markdown


def read(text):
    quotes = [text[passage.start : passage.end] for passage in cut_passages(text, with_code=True)]
    assert [misshown(quote, shown_in_markdown(quote)) for quote in quotes] == [None] * len(quotes)
    return " ".join(map(plain, quotes))


@pytest.mark.parametrize(("opening", "closing"), [("%%", "%%"), ("<!--", "-->")])
@pytest.mark.parametrize(
    "note",
    [
        "Loam takes 12 ms. {}It costs $9. Or $8.{} Tarn takes 31 ms.",
        "Loam takes {}or ~~7~~ 9{} 12 ms. Tarn takes 31 ms.",
        "Loam takes 12 ms.\n\n{}\nIt costs $9.\n\n## Draft\n\n- It has 4 GB.\n{}\n\nTarn takes 31 ms.",
        "Loam takes 12 ms. {} It costs $9.\n\nIt has 4 GB. {} Tarn takes 31 ms.",
        "Loam takes {}9\n\nor 8{} 12 ms.\n\nTarn takes 31 ms.",
        "- Loam takes 12 ms.\n  {}- It costs $9.{}\n- Tarn takes 31 ms.",
        "> Loam takes 12 ms.\n> {}\n> It costs $9.\n>\n> {}\n\nTarn takes 31 ms.",
        "Loam takes 12 ms.\n\n{}\n```\nsleep 9\n```\n{}\n\nTarn takes 31 ms.",
    ],
)
def test_a_comment_is_not_read(note, opening, closing):
    assert read(note.format(opening, closing)) == "Loam takes 12 ms. Tarn takes 31 ms."


def test_a_comment_may_follow_a_digit():
    assert (
        read("Loam is at version 2%% or 3? %% now.\n\nTarn takes 31 ms. %%A guess.%%")
        == "Loam is at version 2 now. Tarn takes 31 ms."
    )


def test_a_row_that_is_commented_out_parts_no_table():
    rows = cut_passages("| Model | Latency |\n|---|---|\n%%| Flint | 9 ms |%%\n| Loam | 12 ms |")
    assert [[cell.column for cell in row.cells] for row in rows] == [["Model", "Latency"]]


@pytest.mark.parametrize(
    "note",
    [
        "Run `%%time` first. Loam takes 12 ms. %%A guess.%%",
        "Write `<!--` first.\n\nLoam takes 12 ms.\n\nThen write `-->`.",
        "```\n%%time\n```\n\nLoam takes 12 ms.\n\n```\n%%time\n```",
        "It is 50%% full. Loam takes 12 ms. It was 40%% full.",
        "Write \\%% first. Loam takes 12 ms. Then \\%% again.",
        "One %% is no pair.\n\nLoam takes 12 ms.",
    ],
)
def test_what_opens_no_comment_hides_nothing(note):
    assert "Loam takes 12 ms." in read(note)


def test_a_soft_hyphen_parts_no_word():
    assert read("Ves\xadtrel's tur&shy;bine has a di\u2060am\xad\neter.") == "Vestrel's turbine has a diameter."
