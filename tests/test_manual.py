import re
import shlex
import shutil
from itertools import chain
from pathlib import Path

import pytest
from typer.testing import CliRunner

from relaykb.cli import app
from relaykb.demo.preview import Recording, replay

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]


def text_of(name):
    return (ROOT / name).read_text(encoding="utf-8")


def prose_of(page):
    return re.sub(r"```.*?```", "", text_of(page), flags=re.DOTALL)


def anchors_of(page):
    headings = re.findall(r"^#+ (.+)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_the_readme_shows_the_recorded_brief_unedited(tmp_path):
    rest = " ".join(replay(Recording.bundled(), tmp_path).split())
    [excerpt] = re.findall(r"```markdown\n(.*?)```", text_of("README.md"), re.DOTALL)
    for piece in filter(None, (" ".join(piece.split()) for piece in excerpt.split("[…]"))):
        assert piece in rest
        rest = rest.partition(piece)[2]


def test_the_walk_through_can_be_followed_word_for_word(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "docs/walk-through", tmp_path / "docs/walk-through")
    monkeypatch.chdir(tmp_path)
    script = "".join(re.findall(r"```sh\n(.*?)```", text_of("docs/walk-through.md"), re.DOTALL))
    printed = {}
    for program, *arguments in map(shlex.split, script.replace("\\\n", "").splitlines()):
        if program == "cd":
            monkeypatch.chdir(*arguments)
        elif program == "export":
            monkeypatch.setenv(*arguments[0].split("="))
        elif program == "cp":
            for note in Path().glob(arguments[0]):
                shutil.copy(note, arguments[1])
        else:
            result = CliRunner().invoke(app, arguments, "a\na\n", catch_exceptions=False)
            assert (program, result.exit_code) == ("relaykb", 0), result.output
            printed.setdefault(arguments[0], []).append(result.stdout)

    first_day, second_day = printed["run"]
    assert "wind (tom): done" in first_day and "storage (jay): done" in first_day and "No open flags" in first_day
    assert "840 MW vs 640 MW?" in second_day
    disputed, settled = printed["show"]
    assert "1 open dispute" in disputed and "What stands: “Skarv Bank has a capacity of 640 MW" in settled
    [answer] = printed["ask"]
    assert "640 MW" in answer and "840 MW" not in answer

    briefs = [brief.read_text(encoding="utf-8") for brief in Path("organized/briefs").iterdir()]
    everything = " ".join(" ".join(chain(briefs, *printed.values())).split())
    _the_note, *excerpts = re.findall(r"```(?:text|markdown)\n(.*?)```", text_of("docs/walk-through.md"), re.DOTALL)
    for piece in chain.from_iterable(excerpt.split("[…]") for excerpt in excerpts):
        assert " ".join(piece.split()) in everything


def test_the_walk_through_shows_its_first_note_as_it_is():
    assert text_of("docs/walk-through/2026-05-04-skarv-bank.md") in text_of("docs/walk-through.md")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    outside_code = re.sub(r"`[^`]*`", "", prose_of(page))
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", outside_code):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in anchors_of(target), f"{name}#{anchor}"


def test_the_table_of_formats_has_a_commit_for_each_migration():
    listed = re.findall(r"^\| `(\d{4})` \| [\d.]+ \| `[0-9a-f]{7}` \|", text_of("docs/architecture.md"), re.MULTILINE)
    assert listed == sorted(path.name[:4] for path in ROOT.glob("relaykb/store/migrations/versions/*.py"))
