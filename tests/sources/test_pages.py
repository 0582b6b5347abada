import httpx
import pytest

from relaykb.schemas.sources import SourceError
from relaykb.sources.pages import read_file, read_page
from relaykb.sources.pdf import MAX_PAGES
from relaykb.store.files import MAX_BYTES
from tests.sources.support import Network, may, pdf

PROSE = "<p>Marlin keeps its cache on disk, so a restart no longer costs the warm prefixes of all its users.</p>"
ARTICLE = (
    "<html><head><title>Marlin 2</title><meta property='article:published_time' content='2026-05-02'></head><body>"
    f"<nav><a href='/'>Home</a></nav><article><h1>Marlin 2</h1>{PROSE}<h2>\n\t<span>\n\t\tResults</span></h2>"
    "<p>With <code>max_len</code> at 10<sup>6</sup>, 延迟 falls to 45 ms on our own machines, as "
    "<a href='table'>the table</a> shows for each of the three loads that we tried in the course of April.</p>"
    "<table><tr><th>Load</th><th>Latency</th></tr><tr><td>Chat</td><td>45 ms</td></tr></table>"
    "<p>The next release will share that cache between machines, and we will measure it again then.</p>"
    "</article><footer>Cookies</footer></body></html>"
)


def test_an_article_comes_without_the_page_around_it(site, web):
    url = site.serve((200, {"Content-Type": "text/html; charset=gbk"}, ARTICLE.encode("gbk")), "/posts/marlin")
    item = read_page(web, url, allow_private=True)
    assert (item.title, item.link, item.published) == ("Marlin 2", url, may(2))
    assert "## Results\n\nWith `max_len` at 10^6, 延迟 falls to 45 ms" in item.body
    assert f"[the table]({site.url}/posts/table)" in item.body
    assert "| Chat | 45 ms |" in item.body
    assert "Home" not in item.body
    assert "Cookies" not in item.body


def test_a_link_from_a_feed_may_not_be_private():
    with pytest.raises(SourceError, match="private address"):
        read_page(Network().web, "http://10.0.0.8/post")


@pytest.mark.parametrize(
    ("media_type", "body", "cause"),
    [("image/png", "PNG", "is image/png"), ("text/html", "<html><script>a()</script></html>", "no article")],
)
def test_a_page_without_text_is_a_failure(site, web, media_type, body, cause):
    with pytest.raises(SourceError, match=cause):
        read_page(web, site.serve((200, {"Content-Type": media_type}, body)), allow_private=True)


def test_an_arxiv_address_gives_the_paper():
    tags = {"title": "FoldKV", "abstract": "It folds keys.", "date": "2026/05/02", "author": "Reyes, Ana"}
    page = "".join(f"<meta name='citation_{name}' content='{value}'>" for name, value in tags.items())
    answers = iter([httpx.Response(200, html=page), httpx.Response(200, content=pdf(["FoldKV"]))])
    web = Network(lambda request: next(answers)).web
    abstract, whole = (read_page(web, f"https://arxiv.org/{kind}/2605.00002v3") for kind in ("abs", "pdf"))
    assert (abstract.body, abstract.published, abstract.authors) == ("It folds keys.", may(2), ["Ana Reyes"])
    assert {(item.paper, item.title) for item in (abstract, whole)} == {("arXiv:2605.00002", "FoldKV")}


def test_a_pdfs_lines_are_joined_into_paragraphs(tmp_path):
    first = ["FoldKV", "1 Introduction", "A long-context model spends its memory on atten-"]
    first += ["tion, and we halve it for models as large as the"]
    second = ["70B one, which is the best that we know of long-", "context work.", "We use 8 GPUs."]
    (path := tmp_path / "paper.PDF").write_bytes(pdf(first, second))
    item = read_file(path)
    assert item.title == "FoldKV"
    assert item.body.split("\n\n")[1:] == [
        "## 1 Introduction",
        "A long-context model spends its memory on attention, and we halve it for models as large as the "
        "70B one, which is the best that we know of long-context work.",
        "We use 8 GPUs.",
    ]


def test_text_is_kept_as_it_is(tmp_path):
    (path := tmp_path / "note.md").write_bytes("\ufeff# 周报\r\n\r\nOne\r\nline_1\r\n".encode())
    assert (read_file(path).title, read_file(path).body) == ("周报", "# 周报\n\nOne\nline_1")


def test_a_saved_page_is_read_as_an_article(tmp_path):
    (path := tmp_path / "saved.html").write_text(ARTICLE, encoding="utf-8")
    assert "延迟 falls to 45 ms on our own machines, as the table shows" in read_file(path).body


@pytest.mark.parametrize(
    ("name", "make", "cause"),
    [
        ("a.pdf", lambda: pdf(["Text"], password="p"), "encrypted"),
        ("a.pdf", lambda: pdf([]), "If it is a scan"),
        ("a.pdf", lambda: pdf(["Text"])[:200], "damaged"),
        ("a.pdf", lambda: pdf(*[[]] * (MAX_PAGES + 1)), "301 pages"),
        ("a.txt", lambda: b"PK\x03\x04\0\0", "binary"),
        ("a.txt", lambda: b" \n", "empty"),
        ("a.txt", lambda: bytes(MAX_BYTES + 1), "larger than"),
        ("a.html", lambda: b"", "no article"),
    ],
)
def test_a_file_that_cannot_be_read_says_why(tmp_path, name, make, cause):
    (tmp_path / name).write_bytes(make())
    with pytest.raises(SourceError, match=f"{name} .*{cause}"):
        read_file(tmp_path / name)


def test_a_missing_file_says_so(tmp_path):
    with pytest.raises(SourceError, match="No such file"):
        read_file(tmp_path / "gone.md")
