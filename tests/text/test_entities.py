import pytest

from relaykb.text.entities import Entities, stated_aliases
from tests.support import claim


@pytest.mark.parametrize(
    ("one", "other"),
    [("Orin V4", "orin-ai/Orin-V4"), ("Sédge", "Sedge"), ("the Orin model", "Orin"), ("Orin API", "orin")],
)
def test_spellings_of_one_name_are_one_entity(one, other):
    assert Entities().same(one, other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Sedge 2312", "Sedge 2406"),
        ("Osprey 3", "Osprey 3 mini"),
        ("Osprey 3.1", "Osprey 3.10"),
        ("kiln/Sprocket", "anvil/Sprocket"),
    ],
)
def test_another_version_size_or_owner_is_another_entity(one, other):
    subjects = [claim(f"{name} has 70B parameters.").subject for name in (one, other)]
    assert subjects == [one, other]
    assert not Entities().same(*subjects)


@pytest.mark.parametrize(
    ("text", "aliases"),
    [
        ("Sparse Loam Index (SLI) is out.", [("SLI", "Sparse Loam Index")]),
        ("Sparse Loam Index is out. Its makers call it SLI.", [("SLI", "Sparse Loam Index")]),
        ("Tarn, formerly Basalt, is out.", [("Basalt", "Tarn")]),
        ("Basalt was renamed to Tarn.", [("Basalt", "Tarn")]),
        ("Basalt 更名为 Tarn。", [("Basalt", "Tarn")]),
        ("Loam (Sailcraft) is out.", []),
        ("Deep Loam (DL) is out.", []),
    ],
)
def test_an_alias_is_taken_only_where_the_text_states_it(text, aliases):
    assert list(stated_aliases(text)) == aliases
