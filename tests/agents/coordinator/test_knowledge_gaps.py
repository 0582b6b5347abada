import pytest

from relaykb.agents.coordinator import settle
from relaykb.agents.coordinator.knowledge_gaps import MOST_OPEN
from relaykb.engines.rules import RulesEngine
from relaykb.operations.adopt import adopt
from relaykb.operations.stories import promote_story
from relaykb.schemas.errors import EngineError
from tests.scripted import says
from tests.support import Angles, day

NAMES = ["Loam", "Osprey", "Basalt", "Tarn", "Quarry", "Gantry", "Dovetail", "Marlin", "Tessel"]
PAGE = "https://loam.example/release"
KEPT = "Loam runs on every major operating system.\n\nLoam comes with a manual in several languages."


def gaps(relay, on, engine=None):
    return relay.check(on, "knowledge_gap", engine)


def file_plans(relay, model, names=("Loam",), when="May 10"):
    plans = {name: f"{name} will open to all on {when}." for name in names}
    for name, plan in plans.items():
        relay.drop(1, plan, name)
    model.reads(*(says(plan, name, stance="planned", when=when) for name, plan in plans.items()))
    relay.shift(1, model.engine())
    relay.approve(at=day(1))
    model.script(Reading={})


def tell(relay, model, on, text, *relations, **note):
    relay.drop(on, text, **note)
    return relay.shift(on, model.relates(*relations).engine())


def edit(relay, old, new):
    path = relay.kb.root / "organized/knowledge/general.md"
    path.write_text(path.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")


def test_a_plan_is_flagged_two_days_after_its_date_while_no_change_revises_it(relay, model):
    file_plans(relay, model)
    assert gaps(relay, 12) == []
    [flag] = gaps(relay, 13)
    assert flag.message == "Loam: a plan was due by 2026-05-10, and the file does not say what came of it."
    assert (flag.agent, flag.topic, flag.deadline) == ("spark", "general", None)
    tell(relay, model, 14, "Loam is open to all.", ("is open", "revises", "will open"))
    assert gaps(relay, 14) == []
    relay.reject()
    assert gaps(relay, 15) == [flag]


@pytest.mark.parametrize(("on", "left"), [(5, 1), (11, 0)])
def test_only_news_from_its_date_on_follows_a_plan_up(relay, model, on, left):
    file_plans(relay, model)
    tell(relay, model, on, "Loam has a waiting list.", ("waiting list", "adds", "will open"))
    assert len(gaps(relay, 13)) == left


def test_a_plan_without_a_date_and_one_that_nobody_approved_are_no_gaps(relay, model):
    file_plans(relay, model, when="a later day")
    relay.drop(2, plan := "Tarn will close on May 10.")
    relay.shift(2, model.reads(says(plan, "Tarn", stance="planned", when="May 10")).engine())
    assert (relay.subjects(), gaps(relay, 20)) == (["Tarn"], [])


def test_a_few_gaps_are_open_at_once_and_a_dismissed_one_makes_room_for_good(relay, model):
    file_plans(relay, model, NAMES[: MOST_OPEN + 1])
    first, *others = gaps(relay, 13)
    assert len(others) == MOST_OPEN - 1
    relay.dismiss(first)
    later = gaps(relay, 14)
    assert (later[:-1], later[-1] in (first, *others), gaps(relay, 20)) == (others, False, later)


@pytest.mark.parametrize(
    ("language", "line"),
    [
        ("en", "**spark** · Loam: a plan was due by 2026-05-10, and the file does not say what came of it. *Planned:*"),
        ("zh", "**spark** · Loam：一项计划已于 2026-05-10 到期，文件尚未记录结果。"),
    ],
)
def test_a_brief_gives_a_gap_with_its_claim_in_the_bases_language(relay, model, language, line):
    file_plans(relay, model)
    gaps(relay, 13)
    relay.configure('language = "en"', f'language = "{language}"')
    brief = relay.brief(relay.shift(14))
    assert line in brief
    assert "Loam will open to all on May 10.[^1]" in brief


def file_page(relay, model):
    tell(relay, model, 1, f"Loam is safe to use. {KEPT}", url=PAGE)
    relay.approve(at=day(1))


@pytest.mark.parametrize("instead", ["", "~~Loam is safe to use.~~ "])
def test_a_quote_is_missed_from_an_edited_note_until_it_is_back(relay, model, instead):
    file_page(relay, model)
    relay.drop(1, instead + KEPT, url=PAGE)
    [flag] = gaps(relay, 2)
    assert (flag.cause, [claim.text for claim in flag.claims]) == ("removed_quote", ["Loam is safe to use."])
    relay.drop(1, f"Loam is **safe**\nto use. {KEPT}", url=PAGE)
    assert gaps(relay, 3) == []


def test_a_quote_is_missed_from_a_page_that_is_fetched_again_until_its_fact_is_struck(relay, model):
    file_page(relay, model)
    tell(relay, model, 2, KEPT, url=PAGE)
    [flag] = gaps(relay, 2)
    assert "Look in inbox/jay/2026-05-02-note.md for a correction." in flag.advice
    edit(relay, next(line for line in relay.file().split("\n") if "safe to use" in line) + "\n", "")
    assert gaps(relay, 3) == []


def test_a_teaser_a_digest_and_a_deleted_note_take_nothing_back(relay, model):
    file_page(relay, model)
    relay.drop(2, f"[Loam]({PAGE})\n\n{KEPT}", "digest")
    tell(relay, model, 2, "Loam is out.", url=PAGE)
    (relay.kb.root / "inbox/jay/2026-05-01-note.md").unlink()
    assert gaps(relay, 2) == []


def test_a_quote_that_is_only_reworded_is_not_missed_once_the_model_has_read_it(relay, model):
    file_page(relay, model)
    relay.drop(1, f"Loam can be used safely. {KEPT}", url=PAGE)
    relay.shift(2, model.relates(("used safely", "repeats", "safe to use")).engine())
    assert gaps(relay, 2) == []


def test_a_fact_that_a_second_origin_bears_out_does_not_miss_its_first_quote(relay, model):
    file_page(relay, model)
    agrees = ("used safely", "corroborates", "safe to use")
    tell(relay, model, 2, "Loam can be used safely.", agrees, url="https://lab.example/test")
    relay.approve(at=day(2))
    relay.drop(1, KEPT, url=PAGE)
    assert gaps(relay, 3) == []


def test_a_gap_leaves_the_changes_that_wait_as_they_are(relay, model):
    file_plans(relay, model)
    tell(relay, model, 5, "Loam has a waiting list.", ("waiting list", "adds", "will open"), url=PAGE)
    waiting = relay.changes()
    assert (len(gaps(relay, 13)), relay.changes()) == (1, waiting)


def rule(relay, name, side):
    settle.resolve(relay.kb, settle.Ruling(name, "keep_one", "ana", day(4), side=side), lambda increment: "")


@pytest.mark.parametrize(
    "mend", [lambda relay: rule(relay, "D1", 1), lambda relay: edit(relay, "Only Loam is written in Rust.", "Hm.")]
)
def test_a_lead_that_rests_on_one_side_of_a_dispute_is_flagged_until_a_ruling_or_an_edit(relay, model, mend):
    for name, language in zip(NAMES, ("Rust", "Go", "Zig"), strict=False):
        relay.drop(1, f"{name} is written in {language}.", name)

    def lead(request):
        cited = [number for number, line in request.passages.items() if "Rust" in line]
        return {"lead": [{"cite": cited, "text": "Only Loam is written in Rust."}]}

    relay.shift(1, model.script(Lead=lead).engine())
    relay.approve(at=day(1))
    tell(relay, model, 2, "Loam is written in Python.", ("Python", "contradicts", "Rust"))
    assert gaps(relay, 2) == []
    relay.approve(at=day(2))
    [flag] = gaps(relay, 3)
    assert "says “Only Loam is written in Rust”, and leaves out the other side of dispute D1." in flag.message
    assert [claim.text for claim in flag.claims] == ["Loam is written in Python."]
    mend(relay)
    assert gaps(relay, 4) == []


@pytest.fixture(params=["", "## Summary\n", "```\n## 1. Models\n```\n\n"])
def adopted(relay, model, tmp_path, request):
    (path := tmp_path / "old/organized/knowledge/general.md").parent.mkdir(parents=True)
    prose = f"# Engines\n\n{request.param}Loam is written in Rust.\n\n## 1. Models\nLoam is free of charge.\n"
    path.write_text(prose, encoding="utf-8")
    adopt(relay.kb, tmp_path / "old", model.engine(), "ana", day(1))
    return relay


def test_adopted_prose_that_has_been_revised_is_flagged_in_the_opening_alone_until_it_is_reworded(adopted, model):
    revisions = ("Python", "revises", "Rust"), ("a fee", "revises", "free of charge")
    tell(adopted, model, 2, "Loam is now written in Python. Loam now has a fee.", *revisions)
    adopted.approve(at=day(2))
    [flag] = gaps(adopted, 2)
    assert flag.message.startswith("The opening of general still says “Loam is written in Rust”")
    edit(adopted, "Loam is written in Rust.", "Loam has left Rust.")
    assert gaps(adopted, 3) == []


def test_adopted_prose_is_one_sided_in_a_dispute_and_outdated_once_it_has_lost(adopted, model):
    tell(adopted, model, 2, "Loam is written in Python.", ("Python", "contradicts", "Rust"))
    adopted.approve(at=day(2))
    assert [flag.cause for flag in gaps(adopted, 2)] == ["one_sided_opening"]
    rule(adopted, "D1", 2)
    adopted.approve(at=day(4))
    assert [(f.cause, f.claims[0].text) for f in gaps(adopted, 4)] == [
        ("outdated_opening", "Loam is written in Python.")
    ]


@pytest.mark.parametrize(("worth", "flagged"), [("major", 1), ("notable", 0)])
def test_a_major_story_that_found_no_room_is_flagged_after_two_days_until_it_is_promoted(relay, model, worth, flagged):
    for name in NAMES:
        relay.drop(1, f"{name} has been recalled.", name)
    relay.shift(1, model.script(Triage={"recalled": {"worth": worth}}).engine())
    [left] = [story for story in relay.stories() if story.fate == "no_room"]
    assert gaps(relay, 2) == []
    found = [(f.claims[0].text, f"relaykb promote general {left.id}." in f.advice) for f in gaps(relay, 3)]
    assert found == [(f"{left.about} has been recalled.", True)] * flagged
    assert gaps(relay, 16) == []
    promote_story(relay.kb, "general", left.id, day(3))
    assert gaps(relay, 4) == []


def test_a_major_story_whose_claims_were_all_refused_is_flagged(relay, model):
    relay.drop(1, "Loam has been recalled.")
    relay.drop(1, "Tarn has a new logo.", "other")
    model.reads(says("Loam has been recalled 7 times.", "Loam", cite="recalled"))
    relay.shift(1, model.script(Triage={"recalled": {"worth": "major"}}).engine())
    assert [(flag.cause, flag.claims[0].is_headline) for flag in gaps(relay, 3)] == [("refused_story", True)]


class Down(Angles):
    def embed(self, texts):
        raise EngineError("down")


@pytest.mark.parametrize(
    ("agent", "embedder", "chosen"),
    [
        ("jay", Angles({"Loam": 0, "Launches": 10}), "jay"),
        ("jay", Angles({"Loam": 0, "Launches": 85}), "spark"),
        ("tom", Angles({"Loam": 0, "Launches": 10}), "spark"),
        ("jay", Down({}), "spark"),
    ],
)
def test_a_gap_goes_to_an_agent_at_work_whose_charter_fits_or_else_to_its_topics(relay, model, agent, embedder, chosen):
    file_plans(relay, model)
    relay.configure(f'{agent} = {{ about = "', f'{agent} = {{ about = "Launches ')
    (engine := RulesEngine()).embedder = embedder
    assert [flag.agent for flag in gaps(relay, 13, engine)] == [chosen]
