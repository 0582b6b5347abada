"""A gap in the knowledge, wherever a person or an agent meets it."""

import pytest
from typer.testing import CliRunner

from relaykb.agents.cards import queue
from relaykb.cli import app
from relaykb.engines.rules import RulesEngine
from tests.agents.coordinator.test_knowledge_gaps import file_plans, gaps, tell
from tests.support import Angles, day


@pytest.mark.parametrize(
    ("language", "kind", "advice"),
    [("en", "Knowledge gap", "slipped or been dropped"), ("zh", "知识缺口", "推迟还是取消")],
)
def test_the_terminal_the_desk_and_the_queue_say_what_to_look_for(relay, model, make_client, language, kind, advice):
    file_plans(relay, model)
    relay.configure('language = "en"', f'language = "{language}"')
    [flag] = gaps(relay, 13)
    listed = CliRunner().invoke(app, ["--kb", str(relay.kb.root), "flags"]).output
    desk, work = (make_client().get(page).text for page in ("/flags", "/queue"))
    assert all(advice in text and "Loam will open to all" in text for text in (listed, desk, work))
    assert ("general · for spark" in listed, kind in desk, f"fill:{flag.id}" in work) == (True, True, True)


def test_an_agent_takes_its_own_gaps_first_and_one_that_is_done_returns_while_its_flag_is_open(relay, model):
    file_plans(relay, model, ["Loam", "Tarn"])
    relay.configure('jay = { about = ""', 'jay = { about = "Lakes"')
    (engine := RulesEngine()).embedder = Angles({"Tarn": 0, "Lakes": 0})
    gaps(relay, 13, engine)
    with relay.kb.db.write() as session:
        for agent, subject in (("jay", "Tarn"), ("spark", "Loam")):
            work = queue.claim(session, "fill", agent, day(14))
            assert (work.flag.agent, work.flag.claims[0].subject) == (agent, subject)
            queue.release(session, work.id, agent, day(14), is_done=False)
        queue.release(session, work.id, "spark", day(14), is_done=True)
        assert [queue.read(session, day(on)).totals["fill"] for on in (14, 16)] == [1, 2]


def test_a_brief_does_not_ask_for_what_its_shift_has_brought(relay, model):
    file_plans(relay, model, ["Loam", "Tarn"])
    gaps(relay, 13)
    brief = relay.brief(tell(relay, model, 14, "Loam is open to all.", ("is open", "revises", "Loam will open")))
    assert ("Loam: a plan was due" in brief, "Tarn: a plan was due" in brief) == (False, True)
