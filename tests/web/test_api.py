import re

import pytest

from tests.support import day
from tests.web.support import client_of


def decide(client, patch, verdict="approved", who="ana", **more):
    body = {"verdict": verdict, "revision": patch["revision"], **more}
    return client.post(f"/api/patches/{patch['id']}/decisions", params={"who": who}, json=body)


def test_a_patch_is_listed_approved_read_and_undone(waiting, client):
    [patch] = client.get("/api/patches?who=bo").json()
    outcome = decide(client, patch, who="bo").json()
    assert "approved by bo" in client.get("/api/knowledge/general").json()["markdown"]
    assert client.get("/api/search?q=Marlin").json()[0]["kind"] == "knowledge"
    undo = f"/api/decisions/{outcome['decision']}/undo"
    assert [client.post(undo).status_code for _ in range(2)] == [204, 409]
    assert client.get("/api/status").json()["changes"] == {"general": 2}


def test_the_second_of_two_reviewers_is_told_who_came_first(waiting, client):
    [patch], _ = client.get("/api/patches").json(), client.get("/api/patches?who=bo")
    decide(client, patch, "rejected", "bo", reason="noise")
    late = decide(client, patch)
    assert late.status_code == 409 and "bo rejected" in late.json()["error"]


def test_a_change_that_was_edited_meanwhile_is_not_approved_unseen(waiting, client):
    [patch] = client.get("/api/patches").json()
    change = patch["changes"][0]
    edit = {"change": change["id"], "revision": change["revision"], "section": "Kernels"}
    assert client.post("/api/edits?who=bo", json=edit).json()["section"] == "Kernels"
    assert client.post("/api/edits", json=edit).status_code == 409
    assert decide(client, patch, changes=[change["id"]]).status_code == 409


@pytest.mark.parametrize("field", ["summary", "text"])
def test_a_change_is_reworded_by_the_sentence_or_as_a_whole(waiting, client, field):
    [patch] = client.get("/api/patches").json()
    change = next(change for change in patch["changes"] if change["subject"] == "FoldKV")
    words = {field: "It answers in 38 ms."}
    edit = words if field == "summary" else {"facts": {change["claims"][0]["id"]: words}}
    client.post("/api/edits?who=bo", json={"change": change["id"], "revision": change["revision"], **edit})
    assert ('name="summary"' in client.get("/review").text) == (field == "summary")
    decide(client, client.get("/api/patches").json()[0])
    assert re.search(r"· It answers in 38 ms.\S+ \*— bo\*\n", waiting.file())


@pytest.mark.parametrize(
    ("body", "status"),
    [({"change": [1]}, 422), ({"changes": []}, 422), ({"changes": [99]}, 400), ({"verdict": "rejected"}, 400)],
)
def test_a_faulty_decision_decides_nothing(waiting, client, body, status):
    assert decide(client, client.get("/api/patches").json()[0], **body).status_code == status
    assert len(waiting.changes()) == 2


def test_an_id_too_large_for_the_database_is_bad_input(client):
    assert client.post("/api/edits", json={"change": 10**30, "revision": 1}).status_code == 422


def test_a_flag_is_settled_once(contradiction, client):
    assert len(client.get("/api/flags").json()[0]["sides"]) == 2
    [patch] = client.post(f"/api/flags/{contradiction.id}/resolve", json={"kind": "keep_one", "side": 2}).json()
    assert patch["changes"][0]["op"] == "keep_one"
    assert client.post(f"/api/flags/{contradiction.id}/dismiss", json={"reason": "x"}).status_code == 409
    assert client.post("/api/flags/nothing/dismiss", json={"reason": "x"}).status_code == 404


def test_the_reference_has_every_route_and_loads_nothing_from_outside(client):
    page, paths = client.get("/api").text, client.get("/openapi.json").json()["paths"]
    assert len(paths) == 15 and all(path in page for path in paths)
    assert "://" not in page and client.get("/docs").status_code == 404


def test_search_counts_all_pages_and_questions_stories_entities_and_changes_can_be_read(relay):
    relay.drop(1, "Loam has a latency of 12 ms.\n\nTarn has a latency of 9 ms.")
    relay.shift(1)
    relay.approve(at=day(2))
    client = client_of(relay.kb, day(3))
    found = client.get("/api/search", params={"q": "latency", "limit": 1, "offset": 1, "since": "this week"})
    assert (len(found.json()), found.headers["X-Total-Count"]) == (1, "4")
    assert client.get("/api/search?q=latency&until=2026-04-30").json() == []
    assert "is not a date" in client.get("/api/search?q=latency&until=soon").json()["error"]
    [fact] = client.get("/api/ask", params={"q": "Tarn 的延迟是多少？"}).json()["facts"]
    assert fact["claims"][0]["evidence"]["quote"] == "Tarn has a latency of 9 ms."
    stories = client.get("/api/stories").json()
    whole = client.get(f"/api/stories/{stories[0]['id']}").json()
    assert [claim["subject"] for claim in whole.pop("claims")] == [whole["about"]]
    assert len(stories) == 2 and whole == stories[0] | {"links": []}
    assert client.get("/api/stories/99").status_code == 404
    assert {entity["name"] for entity in client.get("/api/entities").json()} == {"Loam", "Tarn"}
    [changed] = client.get("/api/changes?since=2026-05-02").json()
    assert (changed["version"], changed["who"], {one["subject"] for one in changed["changes"]}) == (
        1,
        "ana",
        {"Loam", "Tarn"},
    )
    assert client.get("/api/changes?since=2026-05-02T19:00").json() == []


def test_no_two_types_of_the_reference_share_a_name(client):
    names = client.get("/openapi.json").json()["components"]["schemas"]
    assert "Flag" in names and not [name for name in names if "__" in name]


def test_an_answer_gives_its_flags_as_the_list_of_flags_does(contradiction, client):
    assert client.get("/api/ask?q=What+is+disputed").json()["flags"] == [
        flag for flag in client.get("/api/flags").json() if flag["id"] == contradiction.id
    ]
