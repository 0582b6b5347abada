"""What HTML means must hold in Markdown, by way of a feed and by way of a page."""

import pytest

from relaykb.sources.markdown import from_html
from relaykb.sources.merged_cells import MAX_COLUMNS
from relaykb.sources.pages import read_file, read_page
from relaykb.text.markup import plain

PROSE = "<p>We measured both servers on the same machines, under the same three loads, in the course of April.</p>"


@pytest.fixture(params=["feed", "page"])
def convert(request, tmp_path):
    def as_page(html):
        path = tmp_path / "page.html"
        path.write_text(f"<html><body><article><h1>Loam</h1>{PROSE * 3}{html}{PROSE}</article></body></html>", "utf-8")
        return read_file(path).body

    return from_html if request.param == "feed" else as_page


def rows(markdown):
    lines = [line for line in markdown.split("\n") if line.startswith("|") and "---" not in line]
    return [[plain(cell) for cell in line[1:-1].split("|")] for line in lines]


def test_a_merged_cell_holds_for_each_row_and_column(convert):
    table = (
        "<table><tr><th>Model</th><th>Latency</th><th>Throughput</th></tr>"
        "<tr><td rowspan=2>Loam</td><td>35 ms</td><td>900 tok/s</td></tr><tr><td>48 ms</td><td>700 tok/s</td></tr>"
        "<tr><td>Marl</td><td colspan=2>not run</td></tr><tr><td colspan=3>At 8 users</td></tr></table>"
    )
    assert rows(convert(table))[1:] == [
        ["Loam", "35 ms", "900 tok/s"],
        ["Loam", "48 ms", "700 tok/s"],
        ["Marl", "not run", "not run"],
        ["At 8 users", "", ""],
    ]


@pytest.mark.parametrize("cell", ["th", "td"])
def test_two_rows_of_headers_become_one(convert, cell):
    table = (
        "<table><tr><th colspan=5>April</th></tr>"
        "<tr><th rowspan=2>Model</th><th colspan=2>Latency (ms)</th><th colspan=2>H100</th></tr>"
        "<tr><th>p50</th><th>p99</th><th>Throughput</th><th>Memory</th></tr>"
        "<tr><td>Loam</td><td>35</td><td>48</td><td>900</td><td>9 GB</td></tr></table>"
    )
    assert rows(convert(table.replace("<th", f"<{cell}").replace("</th", f"</{cell}"))) == [
        ["Model", "Latency p50 (ms)", "Latency p99 (ms)", "Throughput (H100)", "Memory (H100)"],
        ["Loam", "35", "48", "900", "9 GB"],
    ]


@pytest.mark.parametrize("wide", [f"<td colspan={MAX_COLUMNS}>48</td>", "<td colspan=90 rowspan=0>48</td>"])
def test_a_table_too_large_to_unmerge_is_kept_as_lines(wide):
    markdown = from_html(f"<table><tr><td>35</td>{wide}</tr>{'<tr><td>a</td></tr>' * 300}</table>")
    assert markdown.startswith("35 · 48\n")
    assert "|" not in markdown


@pytest.mark.parametrize(
    ("html", "words"),
    [
        ("10<sup>12</sup> at 900<sup>1</sup> tok/s", "10^12 at 900 tok/s"),
        ("10<sup><a href='#n2'>2</a></sup> users", "10 users"),
        ("$<del>20</del>15 or <s>$49</s> $29 or <strike>7</strike> 8", "$15 or $29 or 8"),
        ("<span style='text-decoration:line-through'>$49</span> $29", "$29"),
        ("35<br>480 ms", "35 · 480 ms"),
        ("101<sub>2</sub> of CO<sub>2</sub>", "101₂ of CO2"),
        ("&lt;br&gt; and ~~5~~", "<br> and ~~5~~"),
    ],
)
@pytest.mark.parametrize(
    "place", ["<p>It is {} now.</p>", "<table><tr><th>A</th></tr><tr><td>It is {} now.</td></table>"]
)
def test_marks_keep_their_meaning(convert, html, words, place):
    assert f"It is {words} now." in plain(convert(place.format(html)))


def test_paragraphs_in_a_cell_stay_apart(convert):
    table = "<table><tr><th>Model</th><th>Latency</th></tr><tr><td>Loam</td><td><p>35</p><p>480</p></td></tr></table>"
    assert rows(convert(table))[1] == ["Loam", "35 · 480"]


ONE = "<h2><a href='https://loam.example'>Loam ships</a></h2><p>Loam has a latency of 12 ms on one machine.</p>"
TWO = "<h2><a href='https://tarn.example'>潭影发布</a></h2><p>潭影今天发布了新的版本，延迟降到了 45 毫秒。</p>"


@pytest.mark.parametrize(
    "layout",
    [
        f"<table><tr><td>{ONE}</td></tr><tr><td>{TWO}</td></tr></table>",
        f"<table><tr><td><img src='a.png'></td><td>{ONE}</td></tr><tr><td>&nbsp;</td><td>{TWO}</td></tr></table>",
        f"<table><tr><td colspan=2></td></tr><tr><td>{ONE}</td><td>{TWO}</td></tr></table>",
        f"<table role=presentation><tr><th>{ONE}</th><th>{TWO}</th></tr></table>",
    ],
)
def test_a_newsletter_reads_as_it_would_without_its_layout(layout):
    assert from_html(layout) == from_html(ONE + TWO)


@pytest.mark.parametrize("role", ["", "role=presentation"])
def test_a_table_of_data_inside_a_layout_stays_a_table(role):
    data = (
        f"<table {role}><tr><td>Load</td><td>Avg. Latency</td></tr><tr><td><p>Chat</p></td><td>45 ms</td></tr></table>"
    )
    page = from_html(f"<table role=presentation><tr><td>{ONE}{data}</td></tr></table>")
    assert page.endswith("machine.\n\n| Load | Avg. Latency |\n| --- | --- |\n| Chat | 45 ms |")


def test_a_newsletter_on_the_web_keeps_its_linked_headlines(site, web):
    page = f"<html><body><table><tr><td>{ONE}</td></tr><tr><td>{TWO}</td></tr></table><footer>Leave</footer></html>"
    url = site.serve((200, {"Content-Type": "text/html; charset=utf-8"}, page))
    assert read_page(web, url, allow_private=True).body == from_html(ONE + TWO)


def test_short_items_beside_pictures_and_linked_items_side_by_side_are_no_data():
    beside = "<tr><td><img src='a.png'></td><td>Loam takes 12 ms</td></tr>"
    item = "<td><a href='https://loam.example'>Loam</a> has a latency of 12 ms on one machine.</td>"
    for rows in (beside * 2, f"<tr><td>The weekly</td><td>View online</td></tr><tr>{item * 2}</tr>"):
        page = from_html(f"<table>{rows}</table>")
        assert (page.count("12 ms"), "|" in page) == (2, False)
