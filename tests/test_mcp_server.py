import asyncio
import json
import os
import sys

import pytest
from mcp import Client, StdioServerParameters

from relaykb.engines.rules import RulesEngine
from relaykb.graphs.shift import run_shift
from relaykb.mcp_server import make_server
from relaykb.schemas.cards import Card
from relaykb.schemas.errors import UsageError
from relaykb.store import cards
from relaykb.text.dates import date_in_name
from tests.support import day


def test_a_real_client_reads_and_submits_a_note_that_the_next_shift_proposes(relay):
    relay.drop(1, "Loam 的延迟为 12 毫秒。")
    relay.shift(1)
    relay.approve()
    [missed] = relay.check(2, "missed_shift")
    with relay.kb.db.write() as session:
        cards.save(session, Card(paper="arXiv:2605.04321", seen_at=day(1), title="Folded Caches"), day(1))
    arguments = ["-m", "relaykb", "--kb", str(relay.kb.root), "mcp", "--agent", "tom"]
    note = {"text": "Tarn has 4 GB of memory.", "title": "Tarn", "url": "https://a.example/tarn"}

    async def visit():
        async with Client(
            StdioServerParameters(command=sys.executable, args=arguments, env=dict(os.environ))
        ) as client:

            async def call(tool, is_error=False, **given):
                result = await client.call_tool(tool, given)
                assert result.is_error == is_error, result.content
                return [block.text for block in result.content]

            tools = (await client.list_tools()).tools
            assert [tool.name for tool in tools if not tool.annotations.read_only_hint] == [
                "submit_note",
                "submit_question",
            ]
            await call("submit_question", True, topic="general", text=" ")
            assert {json.loads(hit)["kind"] for hit in await call("search", words="延迟")} == {"knowledge", "claim"}
            assert (await client.call_tool("search", {"words": "延迟", "limit": 1})).structured_content["total"] == 2
            assert "“Loam 的延迟为 12 毫秒。”" in (await call("ask", question="What is Loam's latency?"))[0]
            [story] = await call("list_stories", since="2026-05-01")
            whole = json.loads(*await call("read_story", number=json.loads(story)["id"]))
            assert [claim["text"] for claim in whole.pop("claims")] == ["Loam 的延迟为 12 毫秒。"]
            assert whole == json.loads(story) | {"links": []}
            assert json.loads(*await call("list_entities"))["name"] == "Loam"
            assert json.loads(*await call("list_changes", since="2026-05-01"))["changes"][0]["subject"] == "Loam"
            assert list(json.loads(*await call("list_topics"))) == ["general"]
            assert await call("read_knowledge", topic="general") == [relay.file()]
            assert (await call("read_card", card="2605.04321"))[0].startswith("# Folded Caches")
            assert missed.id in [json.loads(flag)["id"] for flag in await call("list_flags")]
            assert "no topic 'x'" in (await call("read_knowledge", True, topic="x"))[0]
            await call("submit_note", True, agent="jay", **note)
            return await call("submit_note", **note)

    [path] = asyncio.run(visit())
    run_shift(relay.kb, RulesEngine(), "general", date_in_name(path, relay.kb.settings.timezone))
    [claim] = [claim for change in relay.changes() for claim in change.action.claims]
    assert (claim.subject, claim.agent, claim.origin, claim.evidence.path) == ("Tarn", "tom", note["url"], path)
    assert "Tarn" not in relay.file()


def test_a_card_is_read_in_the_language_that_the_settings_now_name(relay):
    with relay.kb.db.write() as session:
        card = Card(paper="arXiv:2605.04321", seen_at=day(1), title="Folded Caches", abstract="It folds.")
        cards.save(session, card, day(1))
    server, path = make_server(relay.kb.root), relay.kb.root / "relaykb.toml"
    path.write_text(path.read_text(encoding="utf-8").replace('language = "en"', 'language = "zh"'), encoding="utf-8")
    assert "## 摘要" in asyncio.run(server.call_tool("read_card", {"card": 1})).content[0].text


def test_an_unknown_agent_stops_the_server_before_it_starts(relay):
    with pytest.raises(UsageError, match="no agent"):
        make_server(relay.kb.root, "nobody")
