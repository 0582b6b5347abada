import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from relaykb.text.identifiers import find_identifiers
from relaykb.text.passages import cut_passages
from relaykb.text.quantities import find_quantities

PIECES = ["1", "0", ",", ".", " ", "\n", "-", "~", "$", "%", "x", "万", "三", "９", "ms", "/", "e", "a", "(", ")", "["]
PIECES += ["]", "|", "#", "*", "`", "<", ">", "。", "http://", "10.1000/", "arXiv:", "2501.", "CVE-", "v1", "\t", "\\"]
PARSERS = [find_quantities, find_identifiers, cut_passages]

REPEAT = """
import random, signal, sys, time
from tests.faults.test_parsers import PARSERS, PIECES

seeded = random.Random(1)
mixes = ["".join(seeded.choices(PIECES, k=seeded.randint(2, 3))) for _ in range(15)]
for unit in [*PIECES, *mixes]:
    print(repr(unit), flush=True)
    parse, first, started = PARSERS[int(sys.argv[1])], seeded.choice(PIECES), time.process_time()
    parse(first + unit * (1200 // len(unit)) + "!")
    # The next text is 100 times as long. A slow machine gets room; a pattern that takes 10,000 times as long does not.
    signal.setitimer(signal.ITIMER_VIRTUAL, 8 + 500 * (time.process_time() - started))
    parse(first + unit * (120_000 // len(unit)) + "!")
"""


@pytest.mark.parametrize("parse", PARSERS)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=30).map("".join))
def test_what_a_parser_finds_lies_within_the_text(parse, text):
    assert all(0 <= found.start < found.end <= len(text) for found in parse(text))


@pytest.mark.simulation
@pytest.mark.parametrize("parse", PARSERS)
def test_no_repeated_piece_makes_a_parser_hang(parse, pytestconfig):
    """The text is so long that a quadratic pattern runs out of processor time, and the timer ends its process."""
    command = [sys.executable, "-c", REPEAT, str(PARSERS.index(parse))]
    run = subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, text=True)
    assert run.returncode == 0, (run.stdout.splitlines()[-1:], run.stderr)
