import pytest

from relaykb.text.items import Layout
from tests.support import claims_of

NEWS = [
    ("Loam adds a disk index for large sets", "It keeps its vectors on disk.", "https://a.example/loam"),
    ("港口罢工进入第三天，航运全面受阻", "工会表示将继续谈判。", "https://b.example/strike"),
    ("A court rules against the northern dam", "The builder will appeal.", "https://c.example/dam"),
]


def items(text):
    """As the layout alone gives them."""
    layout = Layout(text)
    assert layout.starts is not None
    return layout.cuts(layout.starts)


@pytest.mark.parametrize(
    "entry",
    [
        "## [{headline}]({url})\n\n{body}\n\n**Background**: nothing much.\n\n",
        "### {n}. {headline}\n\n{body}\n\nSource: {url}\n\n",
        "- **{headline}**\n  - {body}\n  - 来源：[site]({url})\n",
        "{n}. [{headline}]({url}) {body}\n",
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


@pytest.mark.parametrize(
    "text",
    [
        "Loam is out.",
        "# Loam is out\n\nIt is quick.\n\n- It is small.\n- It is free.",
        "---\nurl: https://loam.example/2\n---\n# Loam 2\n\n## Speed\n\nIt is quick.\n\n## Price\n\nIt is free.",
        "---\ntitle: A flaw in Loam\n---\nIt overflows.\n\nVersion 2.1 fixes that.",
    ],
)
def test_a_note_with_one_title_or_one_address_is_one_item(text):
    [cut] = items(text)
    assert cut.end == len(text)


def test_release_notes_that_link_each_change_to_their_repository_are_no_digest():
    changes = "".join(f"- Fix fault {n} in https://github.com/kiln/loam/pull/{n}\n" for n in range(5))
    assert not Layout(f"# Loam 2.1\n\n{changes}").starts


def test_the_references_under_a_story_do_not_make_it_a_digest():
    body = "Loam now keeps its vectors on disk, so that a laptop can search a set that once took a server. " * 4
    references = "".join(f"- [A long title of reference {n} here](https://r{n}.example/x)\n" for n in range(3))
    assert not Layout(f"## Loam adds a disk index for large sets\n\n{body}\n\n{references}").starts


@pytest.mark.parametrize("marks", [("⭐ 7/10", "⭐ 9/10", "⭐ 8/10"), ("★★☆☆☆", "★★★★★", "★★★☆☆")])
def test_a_rating_is_an_items_place_among_those_of_its_note(marks):
    entries = (f"## [{h}]({url}) {mark}\n\n{body}\n\n" for (h, body, url), mark in zip(NEWS, marks, strict=True))
    found = items("".join(entries))
    assert [cut.rating for cut in found] == pytest.approx([1 / 6, 5 / 6, 3 / 6])
    assert [cut.headline for cut in found] == [headline for headline, _, _ in NEWS]


def test_a_claim_in_an_entrys_subsection_has_the_entrys_link_as_its_origin():
    entry = "## {0} gets faster\n- Source: https://{0}.example/x\n\n### Summary\n{0} has a latency of 12 ms.\n\n"
    names = ("loam", "tarn", "osprey")
    found = claims_of("".join(entry.format(name.title()) for name in names))
    assert [claim.origin for claim in found if claim.figures] == [f"https://{name}.example/x" for name in names]
