"""The `small` profile, on the answers of a 2B model."""

from types import SimpleNamespace

from relaykb.agents.cards.describe import Describe
from relaykb.engines.base import Odds
from relaykb.schemas.cards import Card
from relaykb.text.patterns import is_chinese
from tests.recall.support import ask
from tests.support import Angles, FixedOdds, checked_by, day

AGREEING = FixedOdds(follows=1, conflicts=1)
"""In the place of the bundled checker, so that the model's own answers decide."""


def test_a_real_model_tells_the_subject_from_a_nearer_name_and_writes_it_up(relay, recorded):
    relay.drop(1, "After it had replaced Basalt, Quarry reached a latency of 45 ms.")
    with recorded("granite-shift") as engine:
        run = relay.shift(1, engine)
    [change] = relay.changes()
    claim = change.action.claims[0]
    assert [(figure.subject[:6], figure.metric, figure.value) for figure in claim.figures] == [
        ("Quarry", "latency", 45)
    ]
    assert f"{claim.text}[^1]" in relay.brief(run)


def test_a_real_model_revises_a_figure_and_the_checker_refuses_its_false_contradiction(relay, recorded):
    def odds(pairs):
        return [Odds(follows=1, conflicts="parameters" in sentence) for _, sentence in pairs]

    relay.drop(1, "Quarry has a model of 7B parameters. Quarry has an office of 40 people.")
    relay.shift(1)
    relay.drop(2, "Quarry has a model of 9B parameters. Quarry has an office of 40 square metres.", agent="tom")
    with recorded("granite-check") as engine:
        engine.embedder = Angles({"parameters": 0, "office": 90})
        brief = relay.brief(relay.shift(2, checked_by(SimpleNamespace(odds=odds), engine)))
    assert [fact.relation for fact in relay.changes()[-1].increment.facts] == ["revises", "new"]
    assert (relay.check(2, "contradiction"), "left out 1 thing" in brief) == ([], True)


def test_a_real_model_describes_a_card(relay, recorded):
    abstract = "We present QuarryBench, a test set of 400 repair tasks for coding agents, and find that most fail them."
    card = Card(paper="p", seen_at=day(1), title="QuarryBench: Can Agents Repair Builds?", abstract=abstract)
    with recorded("granite-card") as engine:
        [fields] = engine.ask("Describing", [Describe(card, relay.kb.settings)])
    assert (fields["form"], is_chinese(fields["chinese_title"]), fields["tldr"][0] == "“") == ("benchmark", True, False)


def test_a_real_model_answers_across_languages_and_declines_what_no_quote_says(relay, recorded):
    relay.drop(1, "Quarry 完成了 3000 万美元的融资。")
    relay.shift(1)
    relay.approve()
    with recorded("granite-ask") as engine:
        checked_by(AGREEING, engine)
        known, unknown = (ask(relay.kb, q, engine) for q in ("How much did Quarry raise?", "Who founded Quarry?"))
    assert "$30 million" in known.sentences[0].text and known.sentences[0].cites == [known.facts[0].claims[0].id]
    assert (unknown.is_known, unknown.unreviewed) == (False, [])
