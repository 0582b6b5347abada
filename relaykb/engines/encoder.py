"""Runs an XLM-RoBERTa model on CTranslate2, which needs no server, no compiler and no PyTorch."""

import json
import shutil
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import ctranslate2
import ml_dtypes  # noqa: F401  (teaches numpy bfloat16, in which the weights are saved)
import numpy as np
from filelock import FileLock
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from relaykb.engines.embedding import Vectors
from relaykb.engines.llama_runtime import usable_cores
from relaykb.schemas.claims import digest
from relaykb.schemas.errors import EngineError

MODEL_TYPE = "xlm-roberta"
LONGEST_TEXT = 256
"""In tokens."""


class Encoder:
    """Gives a vector for each text: the state of its first token."""

    def __init__(self, folder: Path, cache: Path) -> None:
        config, weights, tokenizer = (folder / name for name in ("config.json", "model.safetensors", "tokenizer.json"))
        is_whole = all(file.exists() for file in (config, weights, tokenizer))
        sizes = json.loads(config.read_text(encoding="utf-8")) if is_whole else {}
        if sizes.get("model_type") != MODEL_TYPE:
            raise EngineError(f"{folder} is no {MODEL_TYPE} model, the only kind that relaykb can run here.")
        # A text to each core. Threads that share one text wait for each other whenever the language model has a core.
        self._cores = usable_cores()
        converted = _converted(weights, sizes, cache)
        self._model = ctranslate2.Encoder(str(converted), inter_threads=self._cores, intra_threads=1)
        self._tokenizer = Tokenizer.from_file(str(tokenizer))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(LONGEST_TEXT)

    def __call__(self, texts: Sequence[str]) -> Vectors:
        with ThreadPoolExecutor(self._cores) as pool:
            return np.stack(list(pool.map(self._encode, texts)))

    def _encode(self, text: str) -> Vectors:
        states = self._model.forward_batch([self._tokenizer.encode(text).ids]).last_hidden_state
        return np.array(np.asarray(states)[0, 0], np.float32)


def _converted(weights: Path, sizes: dict[str, Any], cache: Path) -> Path:
    """The model in CTranslate2's format, at eight bits. It is made once, in a few seconds."""
    folder = cache / "embedders" / digest(str(weights), weights.stat().st_mtime_ns)[:16]
    with FileLock(cache / "embedders.lock"):
        if not folder.exists():
            shutil.rmtree(unfinished := folder.with_name("partial"), ignore_errors=True)
            unfinished.mkdir(parents=True)
            spec = _spec(load_file(weights), sizes)
            spec.validate()
            spec.optimize("int8")
            spec.save(str(unfinished))
            unfinished.rename(folder)
    return folder


def _spec(weights: dict[str, Any], sizes: dict[str, Any]) -> Any:
    """Puts each weight where CTranslate2 looks for it. Its own converter does the same, but by way of PyTorch."""

    def table(name: str) -> Any:
        return weights[f"embeddings.{name}_embeddings.weight"].astype(np.float32)

    def joined(*names: str) -> Any:
        kinds = ("weight", "bias")
        return (np.concatenate([weights[f"{name}.{kind}"] for name in names]).astype(np.float32) for kind in kinds)

    specs, layers, heads = ctranslate2.specs, sizes["num_hidden_layers"], sizes["num_attention_heads"]
    encoder = specs.TransformerEncoderSpec(
        layers, heads, pre_norm=False, activation=specs.Activation.GELU, layernorm_embedding=True
    )
    encoder.scale_embeddings = False
    encoder.embeddings[0].weight = table("word")
    # Positions are counted from after the padding's, and every token is of the first type.
    encoder.position_encodings.encodings = table("position")[sizes["pad_token_id"] + 1 :] + table("token_type")[0]
    encoder.layernorm_embedding.gamma, encoder.layernorm_embedding.beta = joined("embeddings.LayerNorm")
    for number, layer in enumerate(encoder.layer):
        at, attention, ffn = f"encoder.layer.{number}", layer.self_attention, layer.ffn
        projections = (f"{at}.attention.self.{part}" for part in ("query", "key", "value"))
        attention.linear[0].weight, attention.linear[0].bias = joined(*projections)
        attention.linear[1].weight, attention.linear[1].bias = joined(f"{at}.attention.output.dense")
        attention.layer_norm.gamma, attention.layer_norm.beta = joined(f"{at}.attention.output.LayerNorm")
        ffn.linear_0.weight, ffn.linear_0.bias = joined(f"{at}.intermediate.dense")
        ffn.linear_1.weight, ffn.linear_1.bias = joined(f"{at}.output.dense")
        ffn.layer_norm.gamma, ffn.layer_norm.beta = joined(f"{at}.output.LayerNorm")
    spec = specs.TransformerEncoderModelSpec(encoder)
    spec.config.layer_norm_epsilon = sizes["layer_norm_eps"]
    # It wants a name for each word, though it is only ever given their numbers.
    spec.register_vocabulary(map(str, range(spec.get_vocabulary_size())))
    return spec
