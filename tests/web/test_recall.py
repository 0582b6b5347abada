import html
import re

from relaykb.operations.stories import mute
from relaykb.store import stories
from tests.recall.support import answering


def test_the_count_is_of_all_pages_and_the_next_page_keeps_the_filter(relay, client, model):
    for number in range(33):
        relay.drop(1, f"Engine{number} is quick.", f"n{number}", "tom" if number else "jay")
    relay.shift(1, model.engine())
    first = client.get("/search?q=quick&agent=tom").text
    assert "32 results for" in first and first.count("data-stop") == 30
    second = client.get(html.unescape(re.search(r'rel="next" href="(.*?)"', first)[1])).text
    assert second.count("data-stop") == 2 and "31 to 32 of 32" in second and 'rel="next"' not in second


def test_an_answer_leads_to_its_marked_quote_and_a_question_stays_text(waiting, client):
    waiting.approve()
    page = client.get("/ask", params={"q": "What is FoldKV's latency? <b>"}).text
    assert "<b>" not in page
    note = client.get(html.unescape(re.search(r'href="(/notes/.*?)"', page)[1])).text
    assert re.search(r"<mark[^>]*>FoldKV has a latency of 38 ms on A100.</mark>", note)


def test_what_only_a_note_says_stands_apart_and_can_be_promoted(relay, client):
    mute(relay.kb, "entities", "Gorse")
    relay.append("")
    relay.drop(1, "Gorse has a latency of 7 ms.")
    relay.drop(1, "Whin is out.", "whin")
    relay.shift(1)
    page = client.get("/ask?q=Gorse+latency").text
    assert 'id="unreviewed"' in page and 'id="answer"' not in page
    address = re.search(r'action="(/stories/\d+/promote)"', page)[1]
    client.post(address, data={"topic": "general"}, headers={"Origin": "http://127.0.0.1:8737"}).raise_for_status()
    with relay.kb.db.read() as session:
        assert stories.get(session, 1).is_promoted


def test_a_page_says_that_the_model_is_reading_and_then_what_it_was_refused(waiting, client, served_model):
    page = client.get("/ask?q=FoldKV+latency")
    assert "Reading the quotes" in page.text and not served_model.requests
    served_model.script(Answer=answering(("FoldKV answers in 38 ms.", "38 ms"), ("FoldKV takes 99 ms.", "38 ms")))
    answer = client.get(page.headers["Refresh"].removeprefix("0; url=")).text
    assert "answers in 38 ms" in answer and "99 ms" not in answer and "One sentence that the model wrote" in answer
