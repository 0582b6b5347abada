import re

import pytest

from tests.scripted import says
from tests.support import problems


@pytest.fixture
def tell(relay, model):
    days = iter(range(1, 28))

    def told(*texts, about="Loam", approve=True, engine=None, **claim):
        on = next(days)
        for number, text in enumerate(texts):
            relay.drop(on, text, f"note{number}", url=f"https://site{on}-{number}.example/news")
        sentences = [one for text in texts for one in re.split(r"(?<=\.) ", text)]
        model.reads(*(says(one, about or one.split()[0], **claim) for one in sentences))
        brief = relay.brief(relay.shift(on, engine or model.engine()))
        if approve:
            relay.approve()
        return brief

    yield told
    assert problems(relay.kb.root) == []


@pytest.fixture
def tracking(relay):
    relay.configure("takes_all = true", 'takes_all = true\ntracks = ["price", "licence"]')
