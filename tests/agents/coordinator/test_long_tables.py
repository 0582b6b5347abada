from relaykb.agents import conflict
from relaykb.agents.coordinator import contradictions, pairs


def test_a_long_table_is_not_compared_row_with_row_and_still_disputes_the_file(relay, monkeypatch):
    relay.drop(1, "Loam has 70B parameters.")
    relay.shift(1)
    relay.approve()
    rows = "".join(f"| {batch} | {batch + 1000} ms |\n" for batch in range(1, 61))
    relay.drop(2, f"# Loam\n\n| Batch | Latency |\n| --- | --- |\n{rows}\nLoam has 9B parameters.")
    relay.shift(2)
    compared = []
    monkeypatch.setattr(pairs, "NEAREST", 2)
    for module in (pairs, contradictions):
        monkeypatch.setattr(
            module, "surely_conflict", lambda *two: compared.append(two) or conflict.surely_conflict(*two)
        )
    assert [[claim.value for claim in flag.claims] for flag in relay.check(2, "contradiction")] == [[70e9, 9e9]]
    assert 60 < len(compared) < 60 * 5
