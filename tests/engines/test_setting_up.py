from types import SimpleNamespace

import huggingface_hub
import pytest

from relaykb.engines import checker, embedders, hub
from relaykb.engines.base import Progress
from relaykb.engines.external import ExternalServer
from relaykb.engines.installing import MB, Download
from relaykb.engines.setting_up import SetUp, forecast
from relaykb.schemas.errors import EngineError
from relaykb.schemas.settings import EmbedderSettings, EngineSettings


@pytest.fixture
def published(monkeypatch, tmp_path):
    """For each model that can be had, the megabytes of a file that is in no cache."""
    sizes = {embedders.MODEL: 200, checker.MODEL: 900}

    (snapshot := tmp_path / "snapshots/main").mkdir(parents=True)

    def snapshot_download(model, dry_run=False, **options):
        if model not in sizes:
            raise OSError("refused")
        files = [(sizes[model] * MB, True), (7 * MB, False)]
        return [SimpleNamespace(file_size=size, will_download=will) for size, will in files] if dry_run else snapshot

    monkeypatch.setattr(huggingface_hub, "snapshot_download", snapshot_download)
    for name in ("EMBEDDER", "CHECKER", "ENGINE"):
        monkeypatch.delenv(f"RELAYKB_{name}")
    return sizes


@pytest.fixture
def set_up(server):
    def make(profile="small", **options):
        settings = EngineSettings(base_url=server.url, profile=profile)
        return SetUp(ExternalServer(settings), settings, EmbedderSettings(), **options)

    return make


def test_only_what_is_needed_and_missing_is_announced(set_up, published):
    assert [one.size for one in set_up().downloads()] == [200 * MB, 900 * MB]
    assert [one.size for one in set_up("large").downloads()] == [200 * MB]
    set_up().run(Progress())
    assert forecast(set_up().downloads()) == "There is nothing to download."


def test_a_small_model_that_cannot_be_had_fails_the_set_up_unless_it_may_be_lacking(set_up, published, tmp_path):
    del published[checker.MODEL]
    assert "no telling how long" in forecast(set_up().downloads())
    with pytest.raises(EngineError, match="cannot be downloaded"):
        set_up().run(Progress())
    set_up(may_lack=True).run(Progress())
    assert hub.place_for(embedders.MODEL, tmp_path / "cache").exists()


def test_a_whole_download_clears_away_the_parts_that_interrupted_ones_left(published, tmp_path):
    (blobs := tmp_path / "blobs").mkdir()
    for name in ("whole", "whole.1a.incomplete", "under-way.2b.incomplete"):
        (blobs / name).touch()
    hub.download(embedders.MODEL, Progress())
    assert {file.name for file in blobs.iterdir()} == {"whole", "under-way.2b.incomplete"}


def test_the_forecast_gives_each_size_their_sum_and_the_time_with_and_without_the_work():
    assert forecast([Download("a model", 1100 * MB), Download("a server", 30 * MB, seconds=200)]).splitlines() == [
        "These are downloaded once:",
        "   1.1 GB  a model",
        "    30 MB  a server",
        "That is about 1.1 GB. At 100 Mbit/s, setting up takes 2 to 5 minutes.",
    ]
    assert forecast([Download("a model", 200 * MB)]).endswith("takes about 1 minute.")
