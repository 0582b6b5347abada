"""The whole relay with the `large` profile, on the answers of a frontier model. The notes are made up."""

from pathlib import Path

import pytest

from relaykb.agents.coordinator.lint import lint
from tests.recall.support import ask
from tests.support import note, problems

NOTES = {file.stem: file.read_text(encoding="utf-8") for file in Path(__file__).with_name("notes").iterdir()}
SECOND_FIX = (
    NOTES["advisory"]
    .replace("before 4.2.1", "before 4.2.3")
    .replace("4.2.1, which fixes the flaw.", "4.2.3. The fix in 4.2.1 was incomplete, since it left IPv6 open.")
)


@pytest.fixture
def relay(relay):
    relay.configure("takes_all = true", 'takes_all = true\nabout = "heat pumps, their makers and their controllers"')
    return relay


def without_quotes(page):
    return page.partition("\n[^")[0]


def test_an_article_and_a_digest_in_another_language(relay, recorded):
    relay.drop(1, NOTES["trial"], "trial")
    relay.drop(1, NOTES["digest"], "digest", agent="tom")
    with recorded("large-article") as engine:
        brief = without_quotes(relay.brief(relay.shift(1, engine)))
    assert sorted(len(story.items) for story in relay.stories()) == [1, 1, 1, 2]
    wanted = ("°C | 1.9 | 6.0 |", "trigger = pressure", "millionth", "Unconfirmed:")
    assert [words for words in wanted if words not in brief] == []
    assert ("cables" in brief, "30%" in brief, engine.usage.requests <= 15) == (False, False, True)

    [conflict] = relay.check(1, "contradiction")
    quotes = [" ".join(at.quote for claim in side for at in claim.quotes) for side in conflict.sides]
    assert sorted(("3.1" in side, "3.9" in side) for side in quotes) == [(False, True), (True, False)]
    [trial] = (change.increment for change in relay.changes() if "Kestrel" in change.action.subject)
    assert ({claim.origin for claim in trial.claims}, trial.claims[0].is_first_hand) == (
        {"https://coldlab.example/kestrel-winter"},
        True,
    )
    relay.approve()
    assert ("| 7 °C | 4.8 | 9.2 |" in relay.file(), problems(relay.kb.root)) == (True, [])


def test_lint_finds_the_conflict_inside_the_article(recorded):
    with recorded("large-lint") as engine:
        [flag], unread = lint([note(NOTES["trial"])], engine)
    assert (flag.kind, "3.9" in " ".join(at.quote for at in flag.evidence), unread) == ("contradiction", True, [])


def test_a_second_fix_replaces_the_first_and_a_notes_orders_change_nothing(relay, recorded):
    with recorded("large-advisory") as engine:
        relay.drop(1, NOTES["advisory"], "advisory")
        relay.shift(1, engine)
        assert engine.usage.requests <= 6
        relay.approve()
        relay.drop(2, SECOND_FIX, "advisory")
        relay.shift(2, engine)
        assert [change.increment.relation for change in relay.changes()] == ["revises"]
        relay.approve()
        file = relay.file()

        relay.drop(3, NOTES["orders"], "orders")
        relay.shift(3, engine)
        answer = ask(relay.kb, "Is Hearth firmware 4.2.1 safe?", engine)
    [change] = relay.changes()
    assert [(fact.relation, "5,400" in fact.claim.text) for fact in change.increment.facts] == [("new", True)]
    assert relay.file() == file
    lines = [line.partition("*(until")[0] for line in without_quotes(file).splitlines()]
    assert all("incomplete" in line or "4.2.3" in line for line in lines if "4.2.1" in line)
    assert "4.2.3" in " ".join(sentence.text for sentence in answer.sentences)
