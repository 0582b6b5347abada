import hashlib
import io
import tarfile

import pytest

from relaykb.engines import llama_runtime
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
    monkeypatch.delenv("RELAYKB_LLAMA_SHA256", raising=False)
    monkeypatch.setattr(llama_runtime, "_RELEASE_RECORD", f"{server.url}/record")


def publish(server, reply, checksum_of=None):
    digest = f"sha256:{hashlib.sha256(checksum_of or reply[1]).hexdigest()}"
    names = [f"llama-{RELEASE}-bin-{target}.tar.gz" for target in llama_runtime._PLATFORMS.values()]
    record = {"assets": [{"name": name, "digest": digest} for name in names]}
    server.reply = lambda path: (200, record) if path == "/record" else reply


def test_a_server_on_the_path_is_used_as_it_is(tmp_path):
    (tmp_path / "llama-server").touch(mode=0o755)
    assert find_or_set_up(tmp_path / "cache", Progress()) == tmp_path / "llama-server"


def test_a_prebuilt_release_is_downloaded_once(server, tmp_path):
    publish(server, release(0))
    first = find_or_set_up(tmp_path / "cache", Progress())
    server.reply = lambda path: (404, b"")
    assert first.is_file()
    assert find_or_set_up(tmp_path / "cache", Progress()) == first


@pytest.mark.parametrize(
    "reply", [(404, b""), (200, b"<html>"), release(1)], ids=["missing", "not an archive", "does not run"]
)
def test_without_a_working_release_it_turns_to_building(server, tmp_path, reply):
    publish(server, reply)
    with pytest.raises(EngineError, match=r"no C\+\+ compiler"):
        find_or_set_up(tmp_path / "cache", Progress())


def test_a_download_that_is_not_the_published_file_is_never_run(server, tmp_path):
    publish(server, release(f"$(: > {tmp_path}/ran)"), checksum_of=b"another file")
    with pytest.raises(EngineError, match=r"no C\+\+ compiler"):
        find_or_set_up(tmp_path / "cache", Progress())
    assert not (tmp_path / "ran").exists()


def test_where_github_is_out_of_reach_a_mirror_is_used_only_with_a_checksum(server, tmp_path, monkeypatch):
    reply = release(0)
    server.reply = lambda path: (403, b"") if path == "/record" else reply
    with pytest.raises(EngineError, match=r"no C\+\+ compiler"):
        find_or_set_up(tmp_path / "cache", Progress())
    monkeypatch.setenv("RELAYKB_LLAMA_SHA256", hashlib.sha256(reply[1]).hexdigest())
    assert find_or_set_up(tmp_path / "cache", Progress()).is_file()
