import gc
import importlib
import os
import pkgutil
import shutil
import socket
from functools import cache

import pytest
from hypothesis import HealthCheck, settings

import relaykb
from relaykb.cli import collect_garbage_seldom
from relaykb.engines.base import Progress
from relaykb.engines.external import ExternalServer
from relaykb.engines.model import ModelEngine
from relaykb.schemas.settings import EngineSettings
from relaykb.sources.tokens import SERVICES
from relaykb.sources.web import Web
from relaykb.store.answers import AnswerCache
from relaykb.store.base import DATABASE_FILE, KnowledgeBase, default_settings
from relaykb.store.database import Database
from tests.mailbox import Mailbox
from tests.scripted import ScriptedModel
from tests.sources.support import Site
from tests.support import MockServer, Relay, day

settings.register_profile(
    "seeded",
    derandomize=True,
    max_examples=150,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
collect_garbage_seldom()


def pytest_collection_modifyitems(items):
    """The long simulations go first, so that no worker is left with one at the end."""
    items.sort(key=lambda item: not item.get_closest_marker("simulation"))


def pytest_collection_finish(session):
    # Hypothesis draws on the constants of each loaded module, so its examples would depend on the tests run before.
    if any(item.get_closest_marker("hypothesis") for item in session.items):
        for module in pkgutil.walk_packages(relaykb.__path__, "relaykb."):
            if module.name != "relaykb.__main__":
                importlib.import_module(module.name)
    # What is loaded stays to the end, and each full collection would spend a second on it.
    gc.freeze()


@pytest.fixture(autouse=True)
def no_model_unless_asked(request, monkeypatch, tmp_path):
    for name in ("KB", "MODEL", "BASE_URL", "API_KEY", "EMBEDDER", "PROFILE", "CHECKER", "CONCURRENCY", "KV_CACHE"):
        monkeypatch.delenv(f"RELAYKB_{name}", raising=False)
    monkeypatch.setenv("RELAYKB_ENGINE", "rules")
    monkeypatch.setenv("RELAYKB_LLAMA_RELEASES", "off")
    monkeypatch.setenv("RELAYKB_USER", "ana")
    if not request.node.get_closest_marker("real_engine"):
        monkeypatch.setenv("RELAYKB_EMBEDDER", "words")
        monkeypatch.setenv("RELAYKB_CHECKER", "model")
        monkeypatch.setenv("RELAYKB_CACHE", str(tmp_path / "cache"))


@pytest.fixture(autouse=True)
def only_loopback(request, monkeypatch):
    """A broken guard must fail its test, and not reach anything."""
    if request.node.get_closest_marker("real_engine"):
        return
    for name in [*(token.variable for token in SERVICES), *(n for n in os.environ if n.lower().endswith("_proxy"))]:
        monkeypatch.delenv(name, raising=False)
    connect = socket.create_connection

    def guarded(address, *arguments, **options):
        assert address[0] == "127.0.0.1"
        return connect(address, *arguments, **options)

    monkeypatch.setattr(socket, "create_connection", guarded)


@pytest.fixture(autouse=True)
def no_waiting_for_a_busy_engine(monkeypatch):
    monkeypatch.setattr("relaykb.engines.model.BUSY_PAUSES", (0, 0, 0))


@pytest.fixture
def site():
    served = Site()
    yield served
    served.close()


@pytest.fixture
def web():
    """Not shared: it remembers a port that asked for a pause, and a later site may get that port."""
    with Web() as fresh:
        yield fresh


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """Migrated once, and copied for each base."""
    Database(path := tmp_path_factory.mktemp("empty") / DATABASE_FILE)
    return path


@pytest.fixture(scope="session")
def settings_text():
    return cache(default_settings)


@pytest.fixture
def make_relay(tmp_path, empty_database, settings_text):
    def make(*, bare=True, language="en", timezone="UTC"):
        (tmp_path / "kb").mkdir(exist_ok=True)
        shutil.copy(empty_database, tmp_path / "kb")
        text = settings_text(bare=bare, language=language, timezone=timezone)
        return Relay(KnowledgeBase.create(tmp_path / "kb", text, day(1, 0, 0)))

    return make


@pytest.fixture
def relay(make_relay):
    return make_relay()


@pytest.fixture
def server():
    mock = MockServer()
    yield mock
    mock.close()


@pytest.fixture
def connect(server, tmp_path):
    """Each call is the engine of a new command, on the same answer cache."""

    def make(concurrency=2):
        settings = EngineSettings(base_url=server.url, model="m", concurrency=concurrency, profile="small")
        return ModelEngine(ExternalServer(settings, "secret"), AnswerCache(tmp_path / "answers.db"), Progress())

    return make


@pytest.fixture
def model(server, tmp_path):
    scripted = ScriptedModel(server, tmp_path / "answers.db")
    yield scripted
    scripted.finish()


@pytest.fixture
def news(relay, model):
    """Approves one note on its day, each from another site. A relation is as `model.relates` takes it."""

    def approve(on, text, *relations, name="note", **reading):
        relay.drop(on, text, name, url=f"https://{name}{on}.example/news")
        relay.shift(on, model.script(Reading=reading).relates(*relations).engine())
        return relay.approve(at=day(on, 20))

    return approve


@pytest.fixture
def mailbox(relay):
    """Notices go to it."""
    box = Mailbox()
    relay.append(f'[notify]\nurls = ["{box.address}"]')
    yield box
    box.close()


@pytest.fixture
def served_model(model, monkeypatch):
    """The same, as the engine that the commands, the desk and the API choose."""
    for name, value in {"ENGINE": "external", "BASE_URL": model.url, "MODEL": "scripted", "PROFILE": "large"}.items():
        monkeypatch.setenv(f"RELAYKB_{name}", value)
    return model
