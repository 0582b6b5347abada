import re

import pytest

from relaykb.store import roster
from relaykb.store.base import KnowledgeBase
from tests.support import day

AGENTS = "# Who\n[agents]\njay = {}  # me\n"
TABLES = f"""{AGENTS}
# First
[topics.a]
title = "A"  # short
agent = "jay"
at = "09:00"

# Its parts
[topics.a.sections]
One = ["x"]

# Feeds
[[sources]]
url = "https://a.example/feed"
agent = "jay"

# ---- Second ----

[topics.b]
title = "B"
agent = "jay"
at = "09:00"
sections = {{ One = [] }}

# Mine
[[sources]]
url = "https://b.example/feed"
agent = "jay"
# The end"""
INLINE = f"""sources = [
  # Feeds
  {{ url = "https://a.example/feed", agent = "jay" }},
  # Mine
  {{ url = "https://b.example/feed", agent = "jay" }},
]
{AGENTS}
# Topics
[topics]
a = {{ title = "A", agent = "jay", at = "09:00", sections = {{ One = ["x"] }} }}  # short
b.title = "B"
b.agent = "jay"
b.at = "09:00"
b.sections.One = []
# The end
"""


@pytest.mark.parametrize(
    "saved", [TABLES, INLINE, "\ufeff" + TABLES.replace("\n", "\r\n")], ids=["tables", "inline", "crlf"]
)
def test_however_the_settings_are_laid_out_an_edit_keeps_their_comments(tmp_path, saved):
    (path := tmp_path / "relaykb.toml").write_bytes(saved.encode())
    kb, sections = KnowledgeBase(tmp_path), {"Two": [], "One": ["y", "x"]}
    for name in "ab":
        roster.edit_topic(kb, name, {"title": "New", "about": "this", "sections": sections}, day(1))
    roster.edit_source(kb, kb.settings.sources[0], {"name": "Lab"})
    roster.add_topic(kb, "c", {"title": "C", "agent": "jay", "at": "09:00", "sections": sections}, day(1))
    roster.add_sources(kb, [{"url": "https://c.example/feed", "agent": "jay"}])
    roster.edit_base(kb, {"language": "zh"}, day(1))
    edited = KnowledgeBase(tmp_path).settings
    assert all(list(topic.sections.items()) == list(sections.items()) for topic in edited.topics.values())
    assert [edited.topics[name].about for name in "abc"] == ["this", "this", ""]

    assert re.search(r"# (Its parts\s+\[topics.a.sections|Topics\s+\[topics)]", path.read_text(encoding="utf-8"))

    roster.remove_source(kb, "https://b.example/feed")
    roster.remove_topic(kb, "b", day(1))
    left = KnowledgeBase(tmp_path).settings
    assert (list(left.topics), [one.label for one in left.sources]) == (["a", "c"], ["Lab", "c.example/feed"])
    assert sorted(re.findall("#.*", path.read_text(encoding="utf-8"))) == sorted(re.findall(r"#[^\r\n]*", saved))


@pytest.mark.parametrize("end", ["\r", "\n"])
def test_a_topic_written_by_hand_needs_no_sections_and_any_line_end_will_do(tmp_path, end):
    topic = '\n[topics.wind]\ntitle = "Wind power"\nagent = "jay"\nat = "09:00"\n'
    (tmp_path / "relaykb.toml").write_bytes((AGENTS + topic).replace("\n", end).encode())
    roster.edit_topic(KnowledgeBase(tmp_path), "wind", {"about": "Turbines"}, day(1))
    wind = KnowledgeBase(tmp_path).settings.topics["wind"]
    assert (wind.about, wind.sections) == ("Turbines", {"Wind power": []})


@pytest.mark.parametrize("bare", [True, False])
def test_only_the_default_roster_comes_with_charters(make_relay, bare):
    assert [bool(agent.about) for agent in make_relay(bare=bare).kb.settings.agents.values()] == [not bare] * 5
