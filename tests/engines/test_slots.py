"""Prefixes that are kept on disk. The server is a mock of llama.cpp's slots, with a word for a token."""

import json
import os

import httpx
import pytest

from relaykb.engines import slots
from relaykb.engines.endpoint import Saving
from relaykb.engines.meter import Usage
from relaykb.engines.slots import Slots

READ, WRITE = ([{"role": "system", "content": words}] for words in ("You index news.", "You put news into English."))


class Llama:
    def __init__(self, folder):
        self.folder, self.held, self.steps = folder, {}, []
        self.can_save, self.intruder = True, None

    def __call__(self, request):
        body = json.loads(request.content)
        self.steps.append(action := request.url.params.get("action", "read"))
        if action == "read":
            words = " ".join(message["content"] for message in body["messages"]).split()
            self.held[body["id_slot"]] = self.intruder or words
            return httpx.Response(200, json={"usage": {"prompt_tokens": len(words)}})
        slot, file = int(request.url.path.rpartition("/")[2]), self.folder / body["filename"]
        if not self.can_save or (action == "restore" and not file.read_text()):
            return httpx.Response(400)
        if action == "save":
            file.write_text(" ".join(self.held[slot]))
        self.held[slot] = file.read_text().split()
        return httpx.Response(200, json={"n_saved": len(self.held[slot])})


@pytest.fixture
def llama(tmp_path, monkeypatch):
    server = Llama(tmp_path)
    monkeypatch.setattr(slots, "http_client", lambda *_: httpx.Client(transport=httpx.MockTransport(server)))
    return server


def start(llama, weights="a"):
    llama.held = {}
    return Slots("http://127.0.0.1:1/v1", "key", Saving(llama.folder, 2, weights))


def use(pool, prefix):
    with pool.holding(prefix, spent := Usage()) as field:
        return field["id_slot"], spent.prompt_tokens


def test_a_prefix_is_read_once_for_all_slots_and_later_starts(llama):
    pool = start(llama)
    with pool.holding(READ, Usage()):
        assert use(pool, READ) == (1, 0)
    assert use(start(llama), READ) == (0, 0)
    assert (llama.steps, llama.held) == (["read", "save", "restore", "restore"], {0: ["You", "index", "news."]})


def test_a_request_goes_to_the_slot_that_has_its_prefix(llama):
    pool = start(llama)
    with pool.holding(READ, Usage()):
        assert use(pool, WRITE) == (1, 5)
    assert [use(pool, prefix) for prefix in (WRITE, READ)] == [(1, 0), (0, 0)]
    assert "restore" not in llama.steps


def test_other_weights_and_a_damaged_file_have_the_prefix_read_again(llama):
    use(start(llama), READ)
    next(llama.folder.iterdir()).write_text("")
    assert [use(start(llama, weights), READ)[1] for weights in "aabb"] == [3, 0, 3, 0]


def test_a_server_that_cannot_save_is_still_asked(llama):
    llama.can_save = False
    assert use(start(llama), READ) == (0, 3)


def test_what_another_command_has_put_in_the_slot_is_not_kept(llama):
    llama.intruder = ["the", "text", "of", "a", "private", "note"]
    use(start(llama), READ)
    assert list(llama.folder.iterdir()) == []


def test_the_files_that_were_used_longest_ago_make_room(llama, monkeypatch):
    monkeypatch.setattr(slots, "BYTES_KEPT", 30)
    use(pool := start(llama), READ)
    os.utime(next(llama.folder.iterdir()), (0, 0))
    use(pool, WRITE)
    assert [file.read_text() for file in llama.folder.iterdir()] == [WRITE[0]["content"]]
