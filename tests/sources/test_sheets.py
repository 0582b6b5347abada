import csv
from datetime import date
from io import BytesIO, StringIO

import pytest
from openpyxl import Workbook

from relaykb.schemas.sources import SourceError
from relaykb.sources.sheets import MAX_CELLS, read_csv, read_xlsx

ROWS = [["Site", "Output, MW", "Remark"], ["Vestrel; north", "1,5", 'The "old"\none'], ["Ombra", "85", "a|b <!-- c"]]
TABLE = """| Site | Output, MW | Remark |
| --- | --- | --- |
| Vestrel; north | 1,5 | The "old" one |
| Ombra | 85 | a\\|b \\<!-- c |"""


@pytest.mark.parametrize("separator", ",;\t|，")
@pytest.mark.parametrize("above", [[], [["Sites, 2026", "", ""], []]])
def test_any_separator_gives_the_same_table(separator, above):
    csv.writer(text := StringIO(), delimiter=separator, lineterminator="\n").writerows(above + ROWS)
    assert read_csv(text.getvalue(), "it").body == "Sites, 2026\n\n" * bool(above) + TABLE


@pytest.mark.parametrize("text", ["Site;Output\nVestrel;1,5\n", "sep=!\nSite!Output\nVestrel!1,5"])
def test_a_decimal_comma_parts_no_cells(text):
    assert read_csv(text, "it").body.endswith("| Vestrel | 1,5 |")


@pytest.mark.parametrize(
    ("text", "blocks"),
    [
        ("Site;MW;Homes\nOmbra;1,5;4.100\nTarn;1,250;#DIV/0!", ["Site MW Homes Ombra 1,5 4100 Tarn 1.250"]),
        ("Site;MW;Homes\nOmbra;1.5;4.100", ["Site MW Homes Ombra 1.5 4.100"]),
        ("Made by,Ana\n\nSite,MW,Homes\nOmbra,8,90", ["Made by · Ana", "Site MW Homes Ombra 8 90"]),
        (
            "Site,MW\nOmbra,8\n\nTarn,9\n\nCosts\nSite,USD\nTarn,4",
            ["Site MW Ombra 8 Tarn 9", "Costs", "Site USD Tarn 4"],
        ),
        (",MW,\nSite,2025,2026\nOmbra,8,9", ["Site MW 2025 MW 2026 Ombra 8 9"]),
        ("```csv\nSite,MW\nOmbra,8\n```\n", ["Site MW Ombra 8"]),
    ],
)
def test_a_sheet_is_read_as_people_lay_it_out(text, blocks):
    body = read_csv(text, "it").body
    assert [" ".join(block.replace("|", "").replace("---", "").split()) for block in body.split("\n\n")] == blocks


@pytest.mark.parametrize(
    ("text", "cause"),
    [('a,b\n"c,d\ne,f\n', "do not pair up"), (",,\n", "empty"), (("1," * 999 + "1\n") * 501, f"{MAX_CELLS} cells")],
    ids=["quote", "empty", "large"],
)
def test_a_sheet_that_cannot_be_read_says_why(text, cause):
    with pytest.raises(SourceError, match=cause):
        read_csv(text, "it")


def read(book):
    book.save(data := BytesIO())
    return read_xlsx(data.getvalue(), "it").body


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (0.1 + 0.2, "General", "0.3"),
        (0.745, "0.0%", "74.5%"),
        (-1200.5, '"$"#,##0.00_);[Red]("$"#,##0.00)', "-$1200.50"),
        (40, "#,##0\\ [$€-407]", "40 €"),
        (12, '0" MW"', "12 MW"),
        (2_500_000, '0.0,,"M"', "2.5M"),
        (2.5, "0", "3"),
        (1e-7, "0.00E+00", "0.0000001"),
        (date(2026, 5, 3), "dd/mm/yy", "2026-05-03"),
    ],
)
def test_a_cell_is_read_as_its_sheet_shows_it(value, number_format, shown):
    sheet = (book := Workbook()).active
    sheet.append(["Site", "Value"])
    sheet.append(["Ombra", value])
    sheet["B2"].number_format = number_format
    assert read(book).endswith(f"| Ombra | {shown} |")


def test_merged_cells_name_each_row_and_column_and_a_hidden_sheet_is_not_read():
    sheet = (book := Workbook()).active
    sheet.title = "Tides"
    for row in (["Output"], ["Owner", "MW"], [None, 2025, 2026], ["Vestrel", 9, 12], [None, 3, 4]):
        sheet.append(row)
    for cells in ("A1:C1", "A2:A3", "B2:C2", "A4:A5"):
        sheet.merge_cells(cells)
    sheet["XFD1048576"].number_format = "0%"
    (hidden := book.create_sheet("Guesses")).append(["Ombra", 85])
    hidden.sheet_state = "hidden"
    table = "| Owner | MW 2025 | MW 2026 |\n| --- | --- | --- |\n| Vestrel | 9 | 12 |\n| Vestrel | 3 | 4 |"
    assert read(book) == f"## Tides\n\nOutput\n\n{table}"
