from itertools import zip_longest
from textwrap import wrap

import pytest

from relaykb.schemas.sources import SourceError
from relaykb.sources.pdf import read_pdf
from relaykb.text.markup import plain
from relaykb.text.quantities import find_quantities

TIDAL = (
    "Vestrel moored its tidal turbine in the sound last autumn, and says that in the strongest currents of the winter "
    "it gave a steady 12 MW to the island, which is more than the diesel plant ever did."
)
SOLAR = (
    "Ombra covered the old quarry with panels that follow the sun, and its owners expect that the field will reach "
    "85 MW once the last of the rows has been wired to the new substation in the valley."
)
WIND = "Kestrel put up nine masts on the ridge above the town, and measured the wind there for two whole years."
HELVETICA = "/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding"


def at(x, y, text, size=10):
    """`y` runs down. A `text` in brackets is given as the PDF's own operators."""
    shown = text[1:-1] if text[0] == "[" else f"({text}) Tj"
    return f"BT /F {size} Tf {x} {800 - y} Td {shown} ET "


def column(x, y, lines, leading=12):
    return [at(x, y + row * leading, text) for row, text in enumerate(lines)]


def read(*pages, font=HELVETICA):
    kids = "".join(f"{4 + 2 * n} 0 R " for n in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>"]
    objects.append(f"<</Type/Font{font}>>")
    for drawn in map("".join, pages):
        resources = f"/Resources<</Font<</F 3 0 R>>>>/Contents {len(objects) + 2} 0 R"
        objects.append(f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]{resources}>>")
        objects.append(f"<</Length {len(drawn)}>>stream\n{drawn}\nendstream")
    body = "".join(f"{n} 0 obj\n{one}\nendobj\n" for n, one in enumerate(objects, 1))
    return read_pdf(f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>\n%%EOF".encode("cp1252"), "it").body.split("\n\n")


def by_row(*columns):
    return [one for row in zip_longest(*columns, fillvalue="") for one in row]


@pytest.mark.parametrize("drop", [0, 5])
@pytest.mark.parametrize("texts", [(TIDAL, SOLAR), (TIDAL, SOLAR, WIND)])
@pytest.mark.parametrize("order", [by_row, lambda *columns: [line for one in columns for line in one]])
def test_columns_are_read_one_after_the_other(order, texts, drop):
    title = "What the islands and the valleys have built since the last of our reports came out"
    columns = [column(40 + 180 * n, 100 + drop * (n % 2), wrap(text, 34)) for n, text in enumerate(texts)]
    title_first = read([at(40, 60, title, 13), *order(*columns)])
    assert (title_first[0], " ".join(title_first[1:])) == (title, " ".join(texts))


def test_a_table_keeps_its_rows_its_ranks_and_its_numbers_apart():
    rows = [["Rank", "Site", "Age", "Homes"], *([str(n), f"The farm on hill {n}", "65", f"41{n}"] for n in range(1, 6))]
    cells = [
        at(x, 100 + 14 * n, cell) for n, row in enumerate(rows) for x, cell in zip((40, 90, 250, 300), row, strict=True)
    ]
    [table] = read(cells)
    assert [row.strip("| ").split(" | ") for row in table.split("\n") if "---" not in row] == rows


def test_a_table_of_words_is_no_pair_of_columns():
    rows = [(f"The farm on {hill} hill", f"Sold to the {hill} family") for hill in ("Ash", "Elm", "Oak")]
    cells = by_row(column(40, 100, [a for a, _ in rows]), column(250, 100, [b for _, b in rows]))
    assert read(cells) == [" ".join(row) for row in rows]


@pytest.mark.parametrize(
    ("x", "first", "every", "leading"), [(20, 1, 1, 12), (30, 97, 1, 24), (320, 412, 1, 12), (20, 1, 5, 12)]
)
@pytest.mark.parametrize("order", [by_row, lambda numbers, lines: lines + numbers])
def test_line_numbers_are_left_out(order, x, first, every, leading):
    lines = wrap(text := " ".join([TIDAL, SOLAR, WIND, TIDAL]), 48)
    pages = []
    for start, some in ((first, lines[:-1]), (first + len(lines) - 1, lines[-1:])):
        numbers = [at(x, 80 + leading * n, str(start + n), 7) * ((start + n) % every == 0) for n in range(len(some))]
        pages.append(order(numbers, column(60, 80, some, leading)))
    assert " ".join(read(*pages)) == text


def test_two_numbered_columns_are_read_without_their_numbers():
    left, right = (
        [f"{first + n} {text}" for n, text in enumerate(wrap(t, 36))] for first, t in ((1, TIDAL), (11, SOLAR))
    )
    assert " ".join(read(by_row(column(40, 90, left), column(300, 90, right)))) == f"{TIDAL} {SOLAR}"


def test_the_years_of_a_timeline_stay():
    events = ["the first mast goes up on the ridge", "the town buys half of the farm", "the last mast is taken down"]
    drawn = by_row(column(40, 100, ["2019", "2020", "2021"]), column(80, 100, events))
    assert "2020 the town buys" in " ".join(read(drawn))


@pytest.mark.parametrize(
    "around",
    [
        lambda n: [at(60, 30, "Island Power Letters 7"), at(280, 770, f"- {n + 340} -")],
        lambda n: [at(60, 30, ["Sand and Berg", "Tides of 2026"][n % 2]), at(500, 30, str(n + 88))],
        lambda n: [
            at(60, 30, "Preprint"),
            at(60, 42, "Posted on 3 May 2026"),
            at(60, 770, f"Sheet {n + 1}/3, draft 2"),
        ],
        lambda n: [at(60, 30, "Sand and Berg"), at(500, 30, "2")] * (n == 1),
        lambda n: [at(280, 770, ["ix", "x", "xi"][n])],
    ],
)
def test_a_sentence_runs_on_past_headers_footers_and_page_numbers(around):
    lines = wrap(text := f"{TIDAL} {SOLAR}", 45)
    pages = [around(n) + column(60, 90, some) for n, some in enumerate([lines[:3], lines[3:6], lines[6:]])]
    assert " ".join(read(*pages)) == text


def test_what_opens_each_page_with_another_figure_is_no_header():
    pages = [[at(60, 40, f"Output: {mw} MW"), *column(60, 90, wrap(t, 45))] for mw, t in ((12, TIDAL), (85, SOLAR))]
    assert read(*pages) == ["Output: 12 MW", TIDAL, "Output: 85 MW", SOLAR]


def test_a_footnote_and_a_stamp_come_after_the_sentence_that_they_break():
    lines, stamp = wrap(TIDAL, 45), "BT /F 14 Tf 0 1 -1 0 30 300 Tm (Received 4 June) Tj ET "
    first = [*column(60, 600, lines[:3]), stamp, at(60, 700, "As its makers say.", 8)]
    assert read(first, column(60, 90, lines[3:])) == [TIDAL, "As its makers say.", "Received 4 June"]


@pytest.mark.parametrize(
    ("before", "raised", "after", "text", "values"),
    [
        ("It has 64", "3", " cells.", "It has 64³ cells.", []),
        ("It takes 2 × 10", "-4", " s.", "It takes 2 × 10⁻⁴ s.", [0.0002]),
        ("It has 30 m", "2", " of sail.", "It has 30 m<sup>2</sup> of sail.", [30]),
    ],
)
def test_a_raised_digit_is_no_digit_of_the_number_before_it(before, raised, after, text, values):
    drawn = f"[({before}) Tj /F 7 Tf 4 Ts ({raised}) Tj /F 10 Tf 0 Ts ({after}) Tj]"
    assert read([at(60, 90, drawn)]) == [text]
    assert [one.value for one in find_quantities(plain(text))] == values


def test_a_soft_hyphen_parts_no_word():
    lines = ["Vestrel moored its tidal tur\xad", "bine in the sound."]
    assert read(column(60, 90, lines)) == ["Vestrel moored its tidal turbine in the sound."]


def test_chinese_lines_are_joined_without_a_space():
    font = (
        "/Subtype/Type0/BaseFont/STSong-Light/Encoding/UniGB-UCS2-H/DescendantFonts[<</Type/Font/Subtype/CIDFontType0"
        "/BaseFont/STSong-Light/CIDSystemInfo<</Registry(Adobe)/Ordering(GB1)/Supplement 2>>>>]"
    )
    lines = [f"[<{text.encode('utf-16-be').hex()}> Tj]" for text in ["摘要", "本文把缓存折叠起来，显存", "因此减半。"]]
    assert read(column(60, 90, lines), font=font) == ["## 摘要", "本文把缓存折叠起来，显存因此减半。"]


@pytest.mark.parametrize(
    ("font", "drawn"),
    [
        (f"/Subtype/Type1/BaseFont/Own/Encoding<</Differences[32 {''.join(f'/g{n}' for n in range(95))}]>>", WIND),
        (
            "/Subtype/Type0/BaseFont/Own/Encoding/Identity-H/DescendantFonts[<</Type/Font/Subtype/CIDFontType2"
            "/BaseFont/Own/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>>>]",
            "[<003100320033004400450046> Tj]",
        ),
    ],
    ids=["names", "numbers"],
)
def test_glyphs_without_letters_are_refused(font, drawn):
    with pytest.raises(SourceError, match="which letters they draw"):
        read([at(60, 90, drawn)], font=font)
