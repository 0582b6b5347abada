import pytest

from relaykb.text.entities import Entities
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
