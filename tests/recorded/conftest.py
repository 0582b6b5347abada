"""Cassettes hold the answers of real servers: `large-*` a frontier model's, and `granite-*` those of
granite-3.3-2b-instruct at Q4_0 on llama.cpp.

When a prompt changes, delete the cassette, and run its test with RECORD set to the address of a server.
"""

import pytest

from tests.recorded.support import engine_on_cassette


@pytest.fixture
def recorded(tmp_path):
    return lambda name: engine_on_cassette(name, tmp_path)
