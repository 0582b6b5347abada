import io
import tarfile

import pytest

from relaykb.engines.base import Progress
from relaykb.engines.llama_runtime import RELEASE, find_or_set_up
from relaykb.schemas.errors import EngineError


def release(exit_status):
    script, archive = f"#!/bin/sh\nexit {exit_status}\n".encode(), io.BytesIO()
    entry = tarfile.TarInfo(f"llama-{RELEASE}/llama-server")
    entry.size, entry.mode = len(script), 0o755
    with tarfile.open(fileobj=archive, mode="w:gz") as packed:
        packed.addfile(entry, io.BytesIO(script))
    return 200, archive.getvalue()


@pytest.fixture(autouse=True)
def bare_machine(monkeypatch, server, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("RELAYKB_LLAMA_RELEASES", server.url)


def test_a_server_on_the_path_is_used_as_it_is(tmp_path):
    (tmp_path / "llama-server").touch(mode=0o755)
    assert find_or_set_up(tmp_path / "cache", Progress()) == tmp_path / "llama-server"


def test_a_prebuilt_release_is_downloaded_once(server, tmp_path):
    server.reply = lambda path: release(0)
    first = find_or_set_up(tmp_path / "cache", Progress())
    server.reply = lambda path: (404, b"")
    assert first.is_file()
    assert find_or_set_up(tmp_path / "cache", Progress()) == first


@pytest.mark.parametrize(
    "reply", [(404, b""), (200, b"<html>"), release(1)], ids=["missing", "not an archive", "does not run"]
)
def test_without_a_working_release_it_turns_to_building(server, tmp_path, reply):
    server.reply = lambda path: reply
    with pytest.raises(EngineError, match=r"no C\+\+ compiler"):
        find_or_set_up(tmp_path / "cache", Progress())
