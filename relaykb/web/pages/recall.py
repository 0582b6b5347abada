"""Search."""

from fastapi import APIRouter
from fastapi.responses import Response

from relaykb.recall.search import search
from relaykb.web.visit import Text, Visiting

router = APIRouter()


@router.get("/search")
def find(visit: Visiting, q: Text = "") -> Response:
    return visit.page("search", query=q, hits=search(visit.kb, q) if q else [])
