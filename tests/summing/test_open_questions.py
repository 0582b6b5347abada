"""Doubts and standing questions: how they open, and how a story or a person closes them."""

import re

import pytest
from typer.testing import CliRunner

from relaykb.api import KnowledgeBase
from relaykb.cli import app
from relaykb.operations import questions, review
from relaykb.schemas.errors import UsageError
from relaykb.schemas.history import Edit, FactEdit
from tests.scripted import says
from tests.support import day, problems

ASKED, SHIPPED = "Has Loam 3 shipped?", "Loam 3 is out today."
DOUBT = "On which hardware was Loam measured?"


@pytest.fixture(autouse=True)
def everything_replays(relay):
    yield
    assert problems(relay.kb.root) == []


def command(relay, *words):
    return CliRunner().invoke(app, ["--kb", str(relay.kb.root), "question", *words], catch_exceptions=False).stdout


def open_ones(relay):
    return {label: one.text for label, one in questions.still_open(relay.kb, "general").items()}


def edit(relay, change, **fields):
    review.edit_change(relay.kb, Edit(change=change.id, revision=change.revision, **fields), "ana", day(3))


@pytest.fixture
def answered(relay, model):
    """The answer is in the last of two stories, which the model finds minor and would keep nothing of."""
    command(relay, "add", "general", ASKED, "--at", "2026-05-01T08:00Z")
    relay.drop(2, "Tarn has raised $5 million.", "a")
    relay.drop(2, f"{SHIPPED} Loam has a logo.", "b")

    def relating(request):
        answers = [{"question": "Q1", "claims": [SHIPPED]}]
        return {"answers": answers, "keep": [], "worth": "minor"} if SHIPPED in str(request.new) else {}

    return relay.brief(relay.shift(2, model.script(Relating=relating).engine()))


def test_a_story_that_answers_a_question_leads_the_brief_and_closes_it_on_approval(relay, model, answered):
    assert all(ASKED in "".join(model.asked(title)[0].messages) for title in ("Triage", "Reading", "Relating"))
    assert answered.split("\n\n")[2].startswith(f"**O1 is answered: {ASKED}** {SHIPPED}[^1] Approving change")
    assert (relay.subjects(), open_ones(relay)) == (["Loam 3", "Tarn"], {"O1": ASKED})
    decision = relay.approve().decision
    assert f"**O1. {ASKED}** Asked by ana on 2026-05-01. Answered on 2026-05-28: {SHIPPED}[^1]" in relay.file()
    assert open_ones(relay) == {}
    review.undo(relay.kb, [decision], "ana", day(29))
    assert open_ones(relay) == {"O1": ASKED}


def test_a_reviewer_may_keep_the_news_and_leave_the_question_open(relay, answered):
    change = relay.changes()[0]
    edit(relay, change, dropped_questions=[change.increment.replies[0].question.key])
    relay.approve()
    assert (SHIPPED in relay.file(), open_ones(relay)) == (True, {"O1": ASKED})


def test_a_reworded_answer_still_answers(relay, answered):
    change = relay.changes()[0]
    edit(relay, change, facts={change.action.claims[0].id: FactEdit(text="Loam 3 is out.")})
    relay.approve()
    assert "Answered on 2026-05-28: Loam 3 is out.[^" in relay.file()


@pytest.mark.parametrize("is_dropped", [False, True])
def test_an_approved_doubt_becomes_an_open_question(relay, model, is_dropped):
    relay.drop(1, "Loam takes 12 ms.")
    brief = relay.brief(relay.shift(1, model.reads(says("Loam takes 12 ms."), doubts=[DOUBT]).engine()))
    [change] = relay.changes()
    assert (f"To verify: {DOUBT}" in brief, f"Opens a question: {DOUBT}" in change.text) == (True, True)
    edit(relay, change, dropped_questions=[one.key for one in change.increment.questions if is_dropped])
    relay.approve()
    assert open_ones(relay) == ({} if is_dropped else {"O1": DOUBT})
    assert ("*(see O1)*" in relay.file()) != is_dropped


def test_a_question_keeps_its_label_when_an_earlier_one_is_undone(relay):
    first = questions.approve_own(relay.kb, questions.ask(relay.kb, "general", ASKED, "ana", day(1)), "ana", day(1))
    command(relay, "add", "general", DOUBT)
    review.undo(relay.kb, [first.decision], "ana", day(2))
    assert open_ones(relay) == {"O2": DOUBT}


def test_a_person_adds_lists_and_closes_one_and_approves_nothing_else(relay):
    relay.drop(1, "Loam takes 12 ms.")
    relay.shift(1)
    assert command(relay, "add", "general", "Is *it* [out](x)?").startswith("Added O1.")
    assert "Is *it* [out](x)?" in command(relay, "list")
    command(relay, "close", "general", "o1", "--reason", "We have moved on.")
    assert re.search(r"\*\*O1\. Is \\\*it.* Closed by ana on \S+ Reason: We have moved on\.", relay.file())
    assert (relay.subjects(), "No question is open" in command(relay, "list")) == (["Loam"], True)


@pytest.mark.parametrize(("text", "fault"), [(" ", "1 to 300"), ("x" * 301, "1 to 300"), (ASKED.upper(), "as O1")])
def test_an_empty_long_or_repeated_question_is_refused(relay, text, fault):
    command(relay, "add", "general", ASKED)
    with pytest.raises(UsageError, match=fault):
        questions.ask(relay.kb, "general", text, "ana", day(2))


def test_another_agents_question_waits_for_a_person_and_is_proposed_once(relay):
    api = KnowledgeBase(relay.kb.root)
    assert len({api.submit_question("general", ASKED, "jay") for _ in range(2)}) == 1
    assert (api.questions("general"), [change.op for change in relay.changes()]) == ({}, ["question"])
    assert ASKED in CliRunner().invoke(app, ["--kb", str(relay.kb.root), "diff", str(relay.look().id)]).stdout
    relay.check(2)
    relay.approve()
    assert api.questions("general") == {"O1": ASKED}
