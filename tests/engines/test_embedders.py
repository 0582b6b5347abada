import json

import numpy as np
import pytest
from safetensors.numpy import save_file
from tokenizers import Tokenizer, models, pre_tokenizers

from relaykb.engines.base import Progress
from relaykb.engines.embedders import embedder_for
from relaykb.engines.encoder import Encoder
from relaykb.engines.opening import open_relay_engine
from relaykb.schemas.errors import EngineError
from relaykb.schemas.settings import EmbedderSettings


@pytest.fixture(autouse=True)
def as_configured(monkeypatch):
    monkeypatch.delenv("RELAYKB_EMBEDDER", raising=False)


def embedder(tmp_path, *, has_model=True, **settings):
    return embedder_for(EmbedderSettings(**settings), tmp_path / "vectors.db", Progress(), has_model=has_model)


def tiny_model(folder, loam=(5, 1)):
    """Its one layer adds nothing, so that a text's vector is its first word's, normalised."""
    folder.mkdir(exist_ok=True)
    config = {"num_hidden_layers": 1, "num_attention_heads": 1, "layer_norm_eps": 1e-12, "pad_token_id": 1}
    (folder / "config.json").write_text(json.dumps(config | {"model_type": "xlm-roberta"}))
    tokenizer = Tokenizer(models.WordLevel({"?": 0, "loam": 1}, unk_token="?"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    tokenizer.save(str(folder / "tokenizer.json"))
    tables = {"word": [[1, 3], loam], "position": np.zeros((300, 2)), "token_type": [[0, 0]]}
    weights = {f"embeddings.{name}_embeddings.weight": table for name, table in tables.items()}
    for norm in ("embeddings", "encoder.layer.0.attention.output", "encoder.layer.0.output"):
        weights |= {f"{norm}.LayerNorm.weight": [1, 1], f"{norm}.LayerNorm.bias": [0, 0]}
    attention = [f"attention.{name}" for name in ("self.query", "self.key", "self.value", "output.dense")]
    for name in (*attention, "intermediate.dense", "output.dense"):
        weights |= {f"encoder.layer.0.{name}.weight": np.zeros((2, 2)), f"encoder.layer.0.{name}.bias": [0, 0]}
    save_file({name: np.array(value, np.float32) for name, value in weights.items()}, folder / "model.safetensors")
    return str(folder)


def test_under_rules_no_model_is_loaded_unless_it_is_asked_for(tmp_path):
    assert embedder(tmp_path, has_model=False).name == "words"
    local = embedder(tmp_path, has_model=False, kind="local", model=tiny_model(tmp_path / "model"))
    assert local.embed(["loam", "tarn " * 999]).tolist() == [[1, -1], [-1, 1]]


def test_a_model_is_converted_again_only_if_its_weights_change(tmp_path):
    for loam, vector in (((5, 1), [1, -1]), ((1, 5), [-1, 1])):
        tiny_model(tmp_path / "model", loam)
        for _ in range(2):
            assert Encoder(tmp_path / "model", tmp_path)(["loam"])[0] == pytest.approx(vector)
    assert len(list((tmp_path / "embedders").iterdir())) == 2


def test_an_external_embedder_is_asked_once_for_each_text(tmp_path, server):
    server.reply = lambda asked: (
        200,
        {"data": [{"index": n, "embedding": [len(t), 1]} for n, t in enumerate(asked["input"])]},
    )
    for _ in range(2):
        vectors = embedder(tmp_path, base_url=server.url, model="e").embed(["ab", "c", "ab"])
    assert (vectors.tolist(), [asked["input"] for asked in server.requests]) == (
        [[2, 1], [1, 1], [2, 1]],
        [["ab", "c"]],
    )


@pytest.mark.parametrize("reply", [(500, {}), (200, {"data": []}), (200, b"<html>")])
def test_an_external_embedder_that_gives_no_vectors_is_named(tmp_path, server, reply):
    server.reply = lambda asked: reply
    with pytest.raises(EngineError, match="gave no vectors"):
        embedder(tmp_path, base_url=server.url, model="e").embed(["a"])


def test_without_its_embedder_a_shift_goes_by_words_and_says_so_unless_one_was_demanded(relay, tmp_path):
    (tmp_path / "other").mkdir()
    (tmp_path / "other/config.json").write_text("{}")
    with pytest.raises(EngineError, match="no xlm-roberta"):
        embedder(tmp_path, kind="local", model=str(tmp_path / "other")).embed(["a"])
    relay.drop(1, "Loam is written in Rust.")
    with open_relay_engine(relay.kb, tmp_path / "answers.db", Progress()) as engine:
        engine.embedder = embedder(tmp_path, model=str(tmp_path / "other"))
        assert "linked by their words alone" in relay.brief(relay.shift(1, engine))


def test_an_agent_with_a_model_of_its_own_asks_that_one_and_may_let_it_think(
    relay, tmp_path, server, model, monkeypatch
):
    monkeypatch.delenv("RELAYKB_ENGINE")
    monkeypatch.setenv("RELAYKB_EMBEDDER", "words")
    relay.configure('kind = "auto"', f'base_url = "{server.url}/main"\nmodel = "common"\nthinking = true')
    relay.configure("spark = { ", f'spark = {{ model = "own", base_url = "{server.url}/own", ')
    for name in ("Loam", "Tarn", "Osprey"):
        relay.drop(1, f"{name} is written in Rust.", name)
    with open_relay_engine(relay.kb, tmp_path / "answers.db", Progress()) as engine:
        assert "Model: own." in relay.brief(relay.shift(1, engine))
    assert {asked["model"] for asked in server.requests} == {"own"}
    thinking = [asked for asked in server.requests if asked["chat_template_kwargs"]["enable_thinking"]]
    assert {asked["response_format"]["json_schema"]["name"] for asked in thinking} == {"Relating", "Lead"}


@pytest.mark.real_engine
def test_the_bundled_embedder_knows_a_story_in_the_other_language(tmp_path):
    told = ["The dockers' strike has closed the port for a third day.", "The central bank has cut its rate."]
    close = embedder(tmp_path, kind="local").closeness(["码头工人罢工，港口已连续关闭三天。"], told)[0]
    assert close[0] > 0.66 > 0.4 > close[1]
