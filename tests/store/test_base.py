import pytest

from relaykb.schemas.errors import UsageError
from relaykb.store.base import read_settings


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ('kind = "auto"', 'kind = "gpu"', "engine.kind"),
        ('kind = "auto"', 'knid = "auto"', "engine.knid: no such setting"),
        ('at = "18:40"', 'at = "25:00"', "topics.general.at"),
        ('agent = "spark"', 'agent = "sprak"', "topics.general.agent"),
        ('timezone = "UTC"', 'timezone = "Mars/Olympus"', "timezone"),
        ("topics.general", 'topics."../x"', r"topics\.\.\./x"),
        ('kind = "auto"', "kind = auto", "line"),
    ],
)
def test_a_wrong_setting_names_its_key_and_file(relay, old, new, named):
    path = relay.kb.root / "relaykb.toml"
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    with pytest.raises(UsageError, match=rf"relaykb\.toml.*{named}"):
        read_settings(relay.kb.root)


def test_pinning_a_model_keeps_the_comments(relay):
    relay.kb.pin_model("cpu", "acme/small")
    assert read_settings(relay.kb.root).engine.model == "acme/small"
    assert "# Each agent has a folder" in (relay.kb.root / "relaykb.toml").read_text(encoding="utf-8")


def test_a_model_pinned_for_one_engine_is_not_passed_to_another(relay, monkeypatch):
    relay.kb.pin_model("cpu", "acme/small")
    monkeypatch.setenv("RELAYKB_ENGINE", "sglang")
    assert read_settings(relay.kb.root).engine.with_environment().model is None
