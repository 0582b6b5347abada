import pytest

from relaykb.agents.coordinator.card_numbers import card_collisions
from relaykb.agents.coordinator.causes import in_words
from relaykb.agents.coordinator.collisions import find_collisions
from tests.support import claims_of, note

ONE, TWO, CVE = "arXiv:2501.01234", "arXiv:2501.05678", "CVE-2025-12345"


def collisions(*texts):
    """Every text must bind something, or silence would prove nothing."""
    notes = [[c for c in claims_of(text, f"{n}.md") if c.kind == "identifier"] for n, text in enumerate(texts)]
    assert all(notes)
    return list(find_collisions([claim for claims in notes for claim in claims]))


def cards(*texts):
    return list(card_collisions([note(text, f"{n}.md") for n, text in enumerate(texts)]))


@pytest.mark.parametrize(
    ("a", "b"),
    [
        (f"Loam ({ONE}) is an index.", f"{ONE} introduces Basalt, a router."),
        (f"“Pruning Heads Without Labels”, {ONE}", f"“A Census of Web Crawlers” is at {ONE}."),
        (f"《无标签的剪枝》（{ONE}）", f"《网页爬虫普查》的编号是 {ONE}。"),
        (f"Loam: An Index on Disk ({ONE})", f"《Basalt：专家路由》（{ONE}）"),
        (f"{CVE} is an SSRF in Loam.", f"Basalt 存在路径穿越，编号 {CVE}。"),
        (f"{CVE} affects Loam.", f"A bug in Basalt is tracked as {CVE}."),
    ],
)
def test_flags_one_identifier_on_two_works(a, b):
    [flag] = collisions(a, b)
    assert (flag.kind, flag.cause) == ("id_collision", "id_on_two_works")
    assert [[claim.evidence.path for claim in side] for side in flag.sides] == [["0.md"], ["1.md"]]


@pytest.mark.parametrize(
    ("a", "b"),
    [
        (f"Loam ({ONE})", f"Loam 的编号是 {TWO}。"),
        (f"Loam: An Index on Disk ({ONE})", f"Loam: A Disk Index ({TWO})"),
        ("Loam (doi:10.5555/a.1)", "Cite Loam as https://doi.org/10.5555/a.2"),
    ],
)
def test_flags_one_work_under_two_identifiers(a, b):
    [flag] = collisions(a, b)
    assert (flag.cause, len(flag.sides)) == ("work_under_two_ids", 2)


@pytest.mark.parametrize(
    ("a", "b"),
    [
        (f"“Indexes Without Memory” ({ONE})", f"《无需内存的索引》（{ONE}）"),
        (f"“Indexes Without Memory at Scale” ({ONE})", f"“Scaling Memory-Free Indexes” ({ONE})"),
        (f"SPR ({ONE})", f"SparsePrefixRouter ({ONE})"),
        (f"Loam ({ONE})", f"Loam-7B ({ONE}v2)"),
        (f"Loam ({ONE})", f"“Indexes Without Memory” ({ONE})"),
        (f"Loam ({ONE})", f"Basalt ({ONE}) is the benchmark that comes with Loam."),
        (f"{CVE} is an SSRF in Loam.", f"Tarnsoft 的网关存在 SSRF（{CVE}）。"),
        (f"{CVE} affects Loam.", f"{CVE}, known as HeapHowl, is being exploited."),
    ],
)
def test_two_names_for_one_work_are_no_collision(a, b):
    assert collisions(a, b) == []


@pytest.mark.parametrize(
    ("a", "b"),
    [
        (f"Loam ({ONE}v1)", f"Loam ({ONE}v3)"),
        (f"Loam ({ONE})", "Loam (doi:10.5555/a.1)"),
        ("Loam (doi:10.5281/zenodo.1)", "Loam (doi:10.5555/a.1)"),
        (f"Loam ({CVE})", "Loam (CVE-2025-54321)"),
        (f"Loam ({ONE})", f"Loam 2 ({TWO})"),
        (f"Loam v0.1 ({ONE})", f"Loam v0.2 ({TWO})"),
        (f"Loam ({ONE})", f"Loam ({TWO}) is the newest of the family."),
        (f"The Loam technical report is {ONE}.", f"The Loam safety report is {TWO}."),
        (f"Loam: An Index on Disk ({ONE})", f"Loam: Scheduling Radio Telescopes ({TWO})"),
        (f"SPR ({ONE})", f"SPR ({TWO})"),
    ],
)
def test_a_name_may_rightly_have_several_identifiers(a, b):
    assert collisions(a, b) == []


def test_a_short_acronym_means_one_work_within_a_note():
    assert [flag.cause for flag in collisions(f"- SPR ({ONE})\n- SPR ({TWO})")] == ["work_under_two_ids"]


def test_one_disagreement_is_one_flag_however_many_notes_repeat_it():
    texts = [f"Loam ({ONE})", f"Basalt ({ONE})", f"Loam: An Index on Disk ({ONE})", f"Basalt is at {ONE}."]
    [first], [later] = collisions(*texts[:2]), collisions(*texts)
    assert later.id == first.id
    assert [len(side) for side in later.sides] == [2, 2]
    assert all("Loam / Basalt" in in_words(later, language)[0] for language in ("en", "zh"))


@pytest.mark.parametrize(
    "other",
    ["paper_cards/12-2501-05678.md", f"Basalt ({TWO}) is on card no. 12.", f"卡片 12：{TWO}", f"{TWO} paper_card 12"],
)
def test_flags_one_card_on_two_papers(other):
    [flag] = cards(f"Card 12 holds {ONE}.\nSee 12-2501-01234.md", other)
    assert flag.message == f"Card 12 is given to different papers: {ONE} / {TWO}."
    assert [(passage.path, "12" in passage.quote) for passage in flag.passages] == [("0.md", True), ("1.md", True)]


def test_flags_one_paper_on_two_cards_within_a_note():
    [flag] = cards(f"paper_cards/12-2501-01234.md\n\n{ONE} (card 31)")
    assert flag.message == f"{ONE} is on different cards: 12 / 31."
    assert [passage.line for passage in flag.passages] == [1, 3]


@pytest.mark.parametrize(
    "other",
    [
        f"card 12: {ONE}v2",
        f"card 12 + {TWO}",
        f"Card 12 builds on {TWO}.",
        f"Cards 12 and 13 hold {TWO}.",
        f"新增卡片 12 张，包括 {TWO}",
        f"{TWO} has a card 12-03 08:00",
        f"{TWO} ran on graphics card 12",
        "Order 12-2501-05678 has shipped.",
    ],
)
def test_a_number_that_is_not_that_papers_card_is_no_collision(other):
    assert cards("paper_cards/12-2501-01234.md", other) == []


def test_flags_one_flaw_under_two_cves():
    [flag] = collisions(
        f"The path traversal in Loam's upload handler was assigned {CVE}.",
        "Loam's upload handler path traversal is tracked as CVE-2025-54321.",
    )
    assert flag.cause == "work_under_two_ids"


@pytest.mark.parametrize(
    "other",
    [
        "The path traversal in Loam's backup tool is tracked as CVE-2025-54321.",
        "A second path traversal in Loam's upload handler is tracked as CVE-2025-54321.",
        "The overflow in Loam's upload handler is tracked as CVE-2025-54321.",
        "The path traversal in Loam's upload handler is tracked as CVE-2023-54321.",
    ],
)
def test_a_product_may_have_two_flaws(other):
    assert collisions(f"The path traversal in Loam's upload handler was assigned {CVE}.", other) == []
