import csv
import io
import json
import re

import pytest
from typer.testing import CliRunner

from relaykb.cli import app
from relaykb.render.interchange import write_bibtex, write_csv
from relaykb.schemas.cards import Card
from relaykb.schemas.errors import UsageError
from relaykb.store import cards
from tests.support import claim, day


def export(relay, *arguments):
    result = CliRunner().invoke(app, ["--kb", str(relay.kb.root), "export", *arguments], catch_exceptions=False)
    return result.stdout_bytes


def row(**fields):
    write_csv([claim("Loam has a latency of 12 ms.").model_copy(update=fields)], file := io.StringIO(newline=""))
    return next(csv.DictReader(io.StringIO(file.getvalue(), newline="")))


def bibtex(*papers, **fields):
    write_bibtex([Card(paper=paper, seen_at=day(1), **fields) for paper in papers], file := io.StringIO())
    return file.getvalue()


@pytest.mark.parametrize("text", ["=1+1", "+A1", "-2+3", "@SUM(A1)", "  =1", "\t1", "\r=1", "＝1", "\u3000＠x", "－A1"])
def test_a_cell_that_looks_like_a_formula_stays_text(text):
    cells = row(subject=text, text=text)
    assert cells["subject"] == cells["text"] == f"'{text}"


def test_negative_numbers_and_ordinary_text_are_left_alone():
    cells = row(value=-3.5, written="-3.5", subject='a=b, "c"\n延迟')
    assert (cells["value"], cells["written"], cells["subject"]) == ("-3.5", "-3.5", 'a=b, "c"\n延迟')


def test_claims_are_exported_whole_by_approval_or_by_topic(make_relay, tmp_path):
    relay = make_relay()
    relay.append('[topics.birds]\ntitle = "B"\nagent = "jay"\nat = ["09:00"]\nsections = { Terns = ["tern"] }')
    relay.drop(1, "Loam 的延迟为 12 毫秒。")
    relay.shift(1)
    relay.approve()
    relay.drop(2, "Tern has 4 GB of memory.")
    relay.shift(2, topic="birds")
    for options, subjects in {"": ["Loam", "Tern"], "--approved": ["Loam"], "--topic birds": ["Tern"]}.items():
        assert [json.loads(line)["subject"] for line in export(relay, *options.split()).splitlines()] == subjects
    export(relay, "claims", "--format", "csv", "--output", str(tmp_path / "out.csv"))
    written = (tmp_path / "out.csv").read_bytes()
    assert written == export(relay, "--format", "csv")
    assert (
        written.startswith(b"\xef\xbb\xbfid,") and "12 毫秒。,stated,,,,Loam 的延迟为 12 毫秒。\r\n".encode() in written
    )


def test_cards_are_exported_as_bibtex_only(relay):
    with relay.kb.db.write() as session:
        cards.save(session, Card(paper="arXiv:2605.04321", seen_at=day(1), title="Folds", published=day(1)), day(1))
    assert export(relay, "cards").startswith(b"@misc{arxiv-2605.04321,\n  title = {{Folds}},\n  year = {2026},")
    with pytest.raises(UsageError):
        export(relay, "cards", "--format", "csv")


def test_bibtex_escapes_tex_and_keeps_a_group_as_one_author():
    entry = bibtex("doi:10.1000/a_b", title=r"5% & $x_1^2$ #~ } \input", authors=["Salt and Peat Lab", "A. B"])
    assert r"5\% \& \$x\_1\textasciicircum{}2\$ \#\textasciitilde{} \textbraceright{} \textbackslash{}input" in entry
    assert "author = {{Salt and Peat Lab} and A. B}" in entry and "doi = {10.1000/a_b}" in entry


def test_a_key_is_unique_and_does_not_depend_on_the_other_cards():
    keys = re.findall(r"@misc\{([\w.-]+),", bibtex("doi:10.1000/a(b)", "doi:10.1000/a{b)"))
    assert len(set(keys)) == 2 and keys[1] in bibtex("doi:10.1000/a{b)", title="Renamed")


@pytest.mark.parametrize(("what", "name"), [("cards", "refs.bib"), ("tables", "a.csv"), ("claims", "relaykb.toml")])
def test_an_export_overwrites_no_file_that_relaykb_did_not_write(relay, what, name):
    with (file := relay.kb.root / name).open("a") as mine:
        mine.write("# Mine\n")
    before = file.read_bytes()
    result = CliRunner().invoke(app, ["--kb", str(relay.kb.root), "export", what, "--output", str(file)])
    assert ("Choose another name" in str(result.exception), file.read_bytes()) == (True, before)


def test_an_export_replaces_its_last_one_until_that_is_edited(relay, tmp_path):
    arguments = ["--kb", str(relay.kb.root), "export", "--output", str(file := tmp_path / "claims.jsonl")]
    for on in (1, 2, 3):
        relay.drop(on, f"Kelp{on} has a latency of {on}7 ms.")
        relay.shift(on)
        if on == 3:
            file.write_bytes(file.read_bytes() + b"{}\n")
        is_done = CliRunner().invoke(app, arguments).exit_code == 0
        assert (is_done, f"{on}7 ms" in file.read_text(encoding="utf-8")) == (on < 3, on < 3)
