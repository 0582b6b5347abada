"""Whole exchanges, recorded from the site on loopback. To record one anew, delete its cassette and set RECORD=1."""

import gzip
import os
from pathlib import Path

import pytest
import vcr

from relaykb.schemas.sources import Validators
from relaykb.sources.catalogues import look_up
from relaykb.sources.harvest import harvest
from tests.sources.support import arxiv_entry, arxiv_page, items_at, may, rss, source


@pytest.fixture
def cassette(site):
    recording = bool(os.environ.get("RECORD"))
    yield lambda name: vcr.use_cassette(
        Path(__file__).with_name("cassettes") / f"{name}.yaml",
        record_mode="once" if recording else "none",
        match_on=["method", "path", "query", "body"],
    )
    assert recording or not site.requests


def test_a_blog_that_has_moved_is_read_and_then_unchanged(site, web, cassette):
    feed = gzip.compress(rss("<title>推理周报</title>", encoding="gb2312").encode("gb2312"))
    answers = iter([(200, {"ETag": '"1"', "Content-Encoding": "gzip"}, feed), (304, {}, "")])
    site.serve(lambda request: next(answers), "/new")
    blog = source(site.serve((301, {"Location": "/new"}, "")))
    with cassette("moved-blog"):
        first = harvest(web, blog, Validators(), may(1), may(31))
        second = harvest(web, blog, first.validators, may(1), may(31))
    assert ([item.title for item in first.items], second.items, second.validators.etag) == (["推理周报"], [], '"1"')


def test_arxiv_is_paged_past_an_empty_page(site, web, cassette):
    pages = iter([arxiv_page(arxiv_entry(9), total=2), arxiv_page(total=2), arxiv_page(arxiv_entry(8), total=2)])
    url = site.serve(lambda request: next(pages), "/api/query") + "?sortBy=submittedDate"
    with cassette("arxiv-pages"):
        assert [item.paper for item in items_at(web, url)] == ["arXiv:2605.00009", "arXiv:2605.00008"]


def test_citations_come_from_semantic_scholar(site, web, cassette):
    paper = {"externalIds": {"ArXiv": "2605.00002"}, "title": "FoldKV", "citationCount": 9}
    site.serve([None, paper], "/graph/v1/paper/batch")
    with cassette("semantic-scholar"):
        found = look_up(web, "semantic-scholar", ["arXiv:2605.00001", "arXiv:2605.00002"], site.url)
    assert {key: paper.signals for key, paper in found.items()} == {"arXiv:2605.00002": {"citations": 9}}
