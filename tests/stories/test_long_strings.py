"""No server is told how long a string may be."""

import pytest

from relaykb.stories.extract import extract
from tests.scripted import says
from tests.support import note

TRUE = says("Loam answers in 12 ms.", "Loam", cite="answers in")


@pytest.mark.parametrize("profile", ["large", "small"])
@pytest.mark.parametrize(
    ("text", "about"), [(f"Loam is written in Rust{', and so on' * 50}.", "Loam"), ("Loam is in Rust.", "Loam " * 20)]
)
def test_a_string_that_is_too_long_costs_only_its_claim(model, profile, text, about):
    engine = model.reads(TRUE, says(text, about, cite="Rust")).engine(profile)
    [found] = extract([note("# Loam is out\n\nIt answers in 12 ms. It is written in Rust.")], engine)
    assert ([claim.text for claim in found.claims], [one.text for one in found.refused]) == ([TRUE["text"]], [text])
