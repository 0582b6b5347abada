import pytest

from relaykb.text.items import cut_items, in_sentence_case
from relaykb.text.passages import cut_passages
from tests.support import claims_of

NEWS = [
    ("Loam adds a disk index for large sets", "It keeps its vectors on disk.", "https://a.example/loam"),
    ("港口罢工进入第三天，航运全面受阻", "工会表示将继续谈判。", "https://b.example/strike"),
    ("A court rules against the northern dam", "The builder will appeal.", "https://c.example/dam"),
]


def items(text):
    return cut_items(text, cut_passages(text))


@pytest.mark.parametrize(
    "entry",
    [
        "## [{headline}]({url})\n\n{body}\n\n**Background**: nothing much.\n\n",
        "### {n}. {headline}\n\n{body}\n\nSource: {url}\n\n",
        "- **{headline}**\n  - {body}\n  - 来源：[site]({url})\n",
        "{n}. [{headline}]({url}) {body}\n",
        "**{headline}**\n\n{body} {url}\n\n",
        "## {n}. {headline}\n- Link: {url}\n\n### Summary\n{body}\n\n### Points\n- It goes on.\n- It ends.\n\n",
        "### {headline}\n- Section: World\n- URL: {url}\n- Published: 2026-05-01\n- Summary: {body}\n\n",
        "### Hardware\n\n- **{headline}** — {body} [site]({url})\n\n",
    ],
)
def test_a_digest_gives_one_item_for_each_entry_however_it_is_laid_out(entry):
    entries = (entry.format(n=n, headline=h, body=body, url=url) for n, (h, body, url) in enumerate(NEWS, 1))
    found = items("# Morning digest, 2026-05-01\n\n" + "".join(entries))
    assert [(cut.headline, cut.link) for cut in found] == [(headline, url) for headline, _, url in NEWS]
    assert all(body[:-1] in cut.gist for cut, (_, body, _) in zip(found, NEWS, strict=True))


def test_contents_advertising_and_a_digests_own_bookkeeping_are_no_items():
    contents = "".join(f"{n}. [{headline}](#item-{n})\n" for n, (headline, _, _) in enumerate(NEWS, 1))
    entries = "".join(f"## [{headline}]({url})\n\n{body}\n\n" for headline, body, url in NEWS)
    text = f"> picked 3 of 90 posts\n\n{contents}\n{entries}## Sponsored: DeskMind\n\nBuy DeskMind today.\n"
    assert [cut.headline for cut in items(text)] == [headline for headline, _, _ in NEWS]


def test_a_headline_about_advertising_is_news():
    assert len(items("## [Ad revenue falls at Sailcraft](https://a.example/x)\n\nIt fell by a third.")) == 1


def test_a_short_note_is_one_item_until_it_turns_to_another_subject():
    text = "Loam is out.\n\nIt is quick.\n\nLoam needs little memory.\n\nTarn has been discontinued."
    assert [cut.headline for cut in items(text)] == ["Loam is out.", "Tarn has been discontinued."]


def test_the_references_under_a_story_are_no_items_of_their_own():
    body = "Loam now keeps its vectors on disk, so that a laptop can search a set that once took a server. " * 2
    references = "".join(f"- [A long title of reference {n} here](https://r.example/{n})\n" for n in range(3))
    assert len(items(f"## Loam adds a disk index for large sets\n\n{body}\n\n{references}")) == 1


@pytest.mark.parametrize("marks", [("⭐ 7/10", "⭐ 9/10", "⭐ 8/10"), ("★★☆☆☆", "★★★★★", "★★★☆☆")])
def test_a_rating_is_an_items_place_among_those_of_its_note(marks):
    entries = (f"## [{h}]({url}) {mark}\n\n{body}\n\n" for (h, body, url), mark in zip(NEWS, marks, strict=True))
    found = items("".join(entries))
    assert [cut.rating for cut in found] == pytest.approx([1 / 6, 5 / 6, 3 / 6])
    assert [cut.headline for cut in found] == [headline for headline, _, _ in NEWS]


def test_a_bold_headline_is_no_part_of_the_sentence_after_it():
    text = "- **[Loam halves its price for all users](https://a.example/x)** Loam now has a price of $2."
    assert [c.evidence.quote for c in claims_of(text) if c.value] == ["Loam now has a price of $2."]


@pytest.mark.parametrize("line", ["- {headline} [↗]({url})\n", "{n}. {headline} / Its other title\n"])
def test_an_overview_that_announces_the_entries_is_no_item(line):
    overview = "".join(line.format(n=n, headline=h, url=url) for n, (h, _, url) in enumerate(NEWS, 1))
    entries = "".join(f"## [{headline}]({url})\n\n{body}\n\n" for headline, body, url in NEWS)
    found = items(f"# Morning digest\n\n## 概览\n\n{overview}\n{entries}")
    assert [cut.gist for cut in found] == [f"{headline} {body}" for headline, body, _ in NEWS]


def test_an_entrys_category_and_date_stay_out_of_its_gist():
    [cut] = items("### Loam adds a disk index\n- Section: World\n- By: wire\n- Published: 2026-05-01\n\nIt is quick.")
    assert cut.gist == "Loam adds a disk index It is quick."


def test_a_headline_in_title_case_keeps_the_capitals_of_its_names():
    headline = in_sentence_case("Sailcraft Patches Critical Loam Flaws in Orin 4", "The flaws let Loam crash.")
    assert headline == "Sailcraft patches critical Loam flaws in Orin 4"


def test_a_claim_in_an_entrys_subsection_has_the_entrys_link_as_its_origin():
    entry = "## {0} gets faster\n- Found at https://{0}.example/x\n\n### Summary\n{0} has a latency of 12 ms.\n\n"
    figures = [claim for claim in claims_of(entry.format("Loam") + entry.format("Tarn")) if claim.value]
    assert [claim.origin for claim in figures] == ["https://loam.example/x", "https://tarn.example/x"]
