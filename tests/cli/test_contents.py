import shlex

import pytest
from typer.main import get_command
from typer.testing import CliRunner

from relaykb.cli import app
from relaykb.cli.contents import CONTENTS

EXAMPLES = [example for examples in CONTENTS.values() for example in examples.items()]


def test_every_command_stands_under_one_heading():
    assert sorted(name for name, _ in EXAMPLES) == sorted(get_command(app).commands)


@pytest.mark.parametrize(("name", "example"), EXAMPLES)
def test_an_example_is_a_valid_use_of_its_command(name, example, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    command, words = get_command(app), shlex.split(example)
    assert words[0] == name
    while words and words[0] in getattr(command, "commands", ()):
        command = command.commands[words.pop(0)]
    assert not command.make_context(name, words).args


@pytest.mark.parametrize("words", [[], ["source"], ["story"], ["entity"], ["card"], ["queue"], ["engine"]])
def test_no_sentence_is_cut_short(words):
    listed = CliRunner().invoke(app, [*words, "--help"], terminal_width=60).output.partition("--help")[2]
    assert listed.count(".\n") > 2 and "...\n" not in listed
