"""Installs all that an engine needs, and says beforehand what that will take."""

import math
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from relaykb.engines import embedders, hub
from relaykb.engines.base import Progress
from relaykb.engines.bundled import BundledServer
from relaykb.engines.checker import checker_for
from relaykb.engines.external import ExternalServer
from relaykb.engines.installing import MB, Download
from relaykb.engines.launch import cache_folder
from relaykb.engines.stopping import at_once
from relaykb.schemas.errors import EngineError
from relaykb.schemas.settings import EmbedderSettings, EngineSettings

MEGABITS_A_SECOND = 100


class SetUp:
    def __init__(
        self,
        server: BundledServer | ExternalServer,
        engine: EngineSettings,
        embedder: EmbedderSettings,
        *,
        may_lack: bool = False,
    ) -> None:
        """With `may_lack`, an embedder or a checker that cannot be had is left for its first use to explain."""
        self._server = server if isinstance(server, BundledServer) else None
        self._excused = (EngineError,) if may_lack else ()
        checker = checker_for(engine, server.profile, Progress())
        self.embedder = embedders.bundled_model(embedder)
        roles = {
            self.embedder: "which links items by their meaning",
            checker and checker.name: "which checks sentences",
        }
        self._small_models = {model: role for model, role in roles.items() if model}

    def downloads(self) -> list[Download]:
        """What is still missing."""
        missing = self._server.downloads() if self._server else []
        for model, role in self._small_models.items():
            missing += hub.to_keep(model, cache_folder(), role)
        return missing

    def run(self, progress: Progress) -> None:
        at_once(progress, self._install_server, *(partial(self._keep, model) for model in self._small_models))

    def _install_server(self, progress: Progress) -> None:
        if self._server:
            self._server.install()

    def _keep(self, model: str, progress: Progress) -> None:
        with suppress(*self._excused):
            hub.kept(model, cache_folder(), progress)


def forecast(downloads: Sequence[Download]) -> str:
    if not downloads:
        return "There is nothing to download."
    lines = ["These are downloaded once:", *(f"  {_size(one.size):>7}  {one.what}" for one in downloads)]
    if not all(one.size for one in downloads):
        return "\n".join([*lines, "Hugging Face did not give every size, so there is no telling how long that takes."])
    size = sum(one.size for one in downloads)
    transfer = size * 8 / (MEGABITS_A_SECOND * MB)
    least, most = (math.ceil(seconds / 60) for seconds in (transfer, transfer + sum(d.seconds for d in downloads)))
    minutes = f"{least} to {most} minutes" if least < most else f"about {most} minute{'s' * (most > 1)}"
    return "\n".join(
        [*lines, f"That is about {_size(size)}. At {MEGABITS_A_SECOND} Mbit/s, setting up takes {minutes}."]
    )


def _size(size: int) -> str:
    if not size:
        return "?"
    return f"{size / 1000 / MB:.1f} GB" if size >= 1000 * MB else f"{math.ceil(size / MB)} MB"
