import httpx
import pytest

from relaykb.schemas.sources import Posting, SourceError
from relaykb.sources.arxiv import EMPTY_PAGE_RETRIES, MAX_PAGES
from tests.sources.support import ARXIV_ERROR, Network, arxiv_entry, arxiv_page, items_at, may, rss

BY_DATE = "?search_query=ti:cache&sortBy=submittedDate"
DAYS = [9, 8, 7, 6, 5, 4, 3]


def results(empty_at=(), days=DAYS, size=2):
    """A page is empty once for each time that its start is in `empty_at`."""
    empty_at = list(empty_at)

    def page(request):
        if (start := int(request.url.params.get("start", 0))) in empty_at:
            empty_at.remove(start)
            return arxiv_page(total=0 if start else len(days))
        return arxiv_page(*map(arxiv_entry, days[start : start + size]), total=len(days))

    return page


def days_of(items):
    return [item.published.day for item in items]


def test_a_paper_has_its_canonical_id_and_its_abstract(site, web):
    assert items_at(web, site.serve(arxiv_page(arxiv_entry(2), "<title>No ID</title>"))) == [
        Posting(
            title="Paper 2",
            link="https://arxiv.org/abs/2605.00002",
            guid="arXiv:2605.00002",
            paper="arXiv:2605.00002",
            body="It holds for k <n and n> 4.",
            published=may(2, 12),
            authors=["Ana Reyes"],
        )
    ]


def test_the_rss_feed_loses_its_preamble(site, web):
    entry = (
        "<title>FoldKV</title><guid isPermaLink='false'>oai:arXiv.org:2605.00002v1</guid>"
        "<description>arXiv:2605.00002v1 Announce Type: replace-cross \nAbstract: For k &lt;n and n&gt; 4."
        "</description><dc:creator>Ana Reyes, Bo Lin</dc:creator>"
    )
    [item] = items_at(web, site.serve(rss(entry, link="http://rss.arxiv.org/rss/cs.CL")))
    assert (item.guid, item.body, item.authors) == ("arXiv:2605.00002", "For k <n and n> 4.", ["Ana Reyes", "Bo Lin"])


def test_a_blog_that_links_to_a_paper_is_not_the_paper(site, web):
    [item] = items_at(web, site.serve(rss("<title>Worth a read</title><link>https://arxiv.org/abs/2605.00002</link>")))
    assert item.paper is None


@pytest.mark.parametrize("page", [rss(link="http://rss.arxiv.org/rss/cs.CL"), arxiv_page()])
def test_a_weekend_or_a_query_without_results_is_quiet(site, web, page):
    assert (items_at(web, site.serve(page) + BY_DATE), len(site.requests)) == ([], 1)


def test_it_pages_back_to_since_three_seconds_apart():
    page = results()
    network = Network(lambda request: httpx.Response(200, text=page(request)))
    items = items_at(network.web, "https://export.arxiv.org/api/query" + BY_DATE, since=may(6))
    assert (days_of(items), network.sleeps) == ([9, 8, 7, 6, 5, 4], [3, 3])
    assert network.requests[2].url.params["search_query"] == "ti:cache"


@pytest.mark.parametrize("query", ["?sortBy=relevance", BY_DATE + "&sortOrder=ascending"])
def test_results_that_are_not_newest_first_are_not_paged(site, web, query):
    assert days_of(items_at(web, site.serve(results()) + query)) == [9, 8]


def test_an_empty_page_among_results_is_asked_for_again(site, web):
    assert days_of(items_at(web, site.serve(results(empty_at=[0, 2, 2])) + BY_DATE)) == DAYS


def test_a_page_that_stays_empty_is_a_failure_and_not_the_end(site, web):
    with pytest.raises(SourceError, match="empty page before the end"):
        items_at(web, site.serve(results(empty_at=[2] * (EMPTY_PAGE_RETRIES + 1))) + BY_DATE)


def test_paging_stops_where_a_server_ignores_start(site, web):
    url = site.serve(arxiv_page(arxiv_entry(9), arxiv_entry(8), total=500)) + BY_DATE
    assert (days_of(items_at(web, url)), len(site.requests)) == ([9, 8], 2)


def test_paging_stops_at_the_limit(site, web):
    assert len(items_at(web, site.serve(results(days=range(30, 1, -1), size=1)) + BY_DATE)) == MAX_PAGES


@pytest.mark.parametrize("status", [200, 400])
def test_its_error_entry_is_a_failure_in_its_own_words(site, web, status):
    with pytest.raises(SourceError, match="arXiv refused the query: bad id"):
        items_at(web, site.serve((status, {}, ARXIV_ERROR)))
