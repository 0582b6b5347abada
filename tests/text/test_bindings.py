import pytest

from relaykb.text.bindings import find_bindings
from relaykb.text.passages import cut_passages
from tests.support import claims_of

ID = "arXiv:2501.01234"
URL = "https://arxiv.org/abs/2501.01234"


def bound(text):
    return [(binding.title, binding.identifier) for binding in find_bindings(text, cut_passages(text))]


@pytest.mark.parametrize(
    "text",
    [
        f"Loam, which halves memory on H100, is listed as {ID}.",
        f"Anyone who wants the Loam paper should open {URL}v2.",
        f"{ID} introduces Loam, a router for sparse experts.",
        f"Chen et al. call their scheduler Loam; the write-up is {ID}.",
        f"Tarnsoft released Loam, a long-context benchmark ({ID}).",
        f"Loam ([paper]({URL})) prunes attention heads.",
        f"I finally read Loam. It is short. You can find the preprint under {ID}.",
        f"New today: {ID}. The system, called Loam, plans tool calls.",
        f"Loam proposes speculative prefill.\n\nPaper: {ID}",
        f"## 3. Loam\n\nA cache for vision encoders.\n\nSource: {URL}",
        f"- **Loam**\n  - Why it matters: it is small.\n  - Source: [Hugging Face]({URL})",
        f"- Title: Loam\n- Authors: Li, Okafor\n- Link: {URL}",
        f"1. Loam – a small sampler\n   {URL}",
        "|ID|Paper|Remark|\n|-|-|-|\n|2501.01234|Loam|Faster than Basalt|",
        "组会讲的是 Loam，一种稀疏注意力方法。论文编号是 2501.01234。",
        "编号 2501.01234 对应的是 Loam，讲多模态检索。",
        f"Loam 是一个基于图的记忆方法，详见 {URL}。",
    ],
)
def test_binds_a_work_that_is_named_at_a_distance_and_quotes_both(text):
    [claim] = [claim for claim in claims_of(text) if claim.kind == "identifier"]
    assert (claim.subject, claim.written) == ("Loam", ID)
    assert "Loam" in claim.evidence.quote
    assert "2501.01234" in claim.evidence.quote


@pytest.mark.parametrize(
    "text",
    [
        f"Loam builds on a sparse index ({ID}).",
        f"Loam is twice as fast as Basalt ({ID}).",
        f"Loam is fast. Its baseline is described in {ID}.",
        f"A follow-up to Loam is at {ID}.",
        f"Loam adds a cache to the index of {ID}.",
        f"{ID} finds that Loam wastes memory.",
        f"Loam and Basalt are out ({ID}).",
        f"Loam and Basalt ({ID}, 2501.05678) are indexes.",
        f"Loam now has [a disk index]({URL}).",
        f"- Loam is out\n- {ID}",
        f"## Loam\n\nA sampler.\n\n### References\n\n- {ID}",
        f"## Loam\n\nSource: {ID}\n\nSource: arXiv:2501.05678",
        "| Method | Baseline ID |\n|---|---|\n| Loam | 2501.01234 |",
        f"Loam 的局限在 {ID} 中有讨论。",
        f"Loam 基于一种磁盘索引（{ID}）。",
    ],
)
def test_binds_nothing_where_the_identifier_might_be_another_works(text):
    assert bound(text) == []


@pytest.mark.parametrize(
    "text",
    [
        f"Okafor et al. ({ID}) build an index.",
        f"Okafor's paper is at {ID}.",
        f"Maya recommended it: {ID}.",
        f"The index from Tarn Labs is at {ID}.",
        f"Accepted at SIGMOD 2027 ({ID}).",
        f"Fascinating stuff: {ID}.",
        f"[Hugging Face Papers]({URL})",
        f"## Speculative Decoding\n\nSource: {ID}",
        f"这篇论文研究 Loam 的剪枝，编号 {ID}。",
        "Tarnsoft patched CVE-2025-12345 on Monday.",
    ],
)
def test_a_person_a_venue_or_a_topic_is_no_work(text):
    assert bound(text) == []


def test_an_identifier_goes_to_the_cited_work_that_it_touches():
    assert bound(f"Loam builds on Basalt ({ID}).") == [("Basalt", ID)]


@pytest.mark.parametrize(
    "text",
    [
        f"Loam ({ID}) and Basalt (arXiv:2501.05678) are indexes.",
        f"{ID} Loam, arXiv:2501.05678 Basalt",
        f"Loam is at {ID} and Basalt is at arXiv:2501.05678.",
        f"Loam is an index. It is at {ID}. Basalt is a router. It is at arXiv:2501.05678.",
    ],
)
def test_each_identifier_in_a_list_keeps_its_own_work(text):
    assert bound(text) == [("Loam", ID), ("Basalt", "arXiv:2501.05678")]


def test_a_work_takes_both_its_doi_and_its_arxiv_id():
    assert bound(f"Loam ({ID}, doi:10.5555/loam.1)") == [("Loam", ID), ("Loam", "doi:10.5555/loam.1")]


def test_a_cve_goes_to_the_product_and_not_to_the_kind_of_flaw():
    assert bound("An SSRF in the Loam gateway is tracked as CVE-2025-12345.") == [("Loam", "CVE-2025-12345")]


@pytest.mark.parametrize(
    "text",
    [
        f"If you need Loam, grab {ID} from the archive.",
        f"Loam was published with the number {ID} last spring.",
        f"{ID} — a benchmark for spreadsheets that its makers call Loam.",
        f"A survey of tokenizers named Loam is out: {ID}.",
        f"- Loam: folding proteins by diffusion\n- Preprint: {ID}",
        f"Loam 的论文终于放出来了，大家可以搜 {ID}。",
        f"{ID} 这篇讲作文评分，作者给它起名 Loam。",
    ],
)
def test_a_short_item_with_one_name_and_one_identifier_binds_them(text):
    assert bound(text) == [("Loam", ID)]


def test_a_chinese_name_shows_where_its_sentence_says_what_it_is():
    assert bound(f"青岚是一个法律检索基准，编号 {ID}。") == [("青岚", ID)]
    assert bound(f"这也是一个法律检索基准，编号 {ID}。") == []


@pytest.mark.parametrize(
    "text",
    [
        f"Loam is slow on long inputs, as {ID} shows.",
        f"Loam attacks {ID}.",
        f"Loam was taken apart by {ID}.",
        f"Loam 很慢，{ID} 指出了原因。",
        f"{ID} got a card today + we kept using Loam",
        f"- [ ] P1 reread the proofs, {ID}",
    ],
)
def test_an_only_name_is_not_bound_to_a_work_that_speaks_of_it(text):
    assert bound(text) == []


@pytest.mark.parametrize(
    "text",
    [
        f"## Key Takeaways This Week\n\nSource: {ID}",
        f"## Editor's Top Picks\n\n{URL}",
        f"## Paper of the Day\n\n{ID}",
        f"## Long Context\n\nSource: {ID}",
        f"## Summary\n\nQuiet.\n\n## Hardware\n\nSource: {ID}\n\n## Next steps\n\nNone.",
        f"**Deep Dive**: {ID}",
        f"《延伸阅读》（{ID}）",
        f"建议归入 §2.3 Sparse Expert Routing（{ID}）",
        f"归入 §4.(2) 路由 / Sparse Experts {ID}",
        f"Filed under the Sparse Expert Routing section ({ID}).",
    ],
)
def test_a_sections_name_is_no_title(text):
    assert bound(text) == []


def test_a_work_under_a_rubric_keeps_its_identifier():
    assert bound(f"**Top Pick**: Loam, a small sampler ({ID})") == [("Loam", ID)]
