"""Runs a small BERT-style encoder in this process, so that the embedder needs no server, no GPU and no PyTorch."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import ml_dtypes  # noqa: F401  (teaches numpy bfloat16, in which the weights are saved)
import numpy as np
from safetensors import safe_open
from tokenizers import Tokenizer

from relaykb.engines.embedding import Vectors
from relaykb.schemas.errors import EngineError

LONGEST_TEXT = 256
"""In tokens."""
_WORDS = "embeddings.word_embeddings.weight"


class Encoder:
    def __init__(self, folder: Path) -> None:
        config = json.loads((folder / "config.json").read_text(encoding="utf-8"))
        if config.get("model_type") != "xlm-roberta":
            raise EngineError(f"{folder} is no XLM-RoBERTa model. Serve it yourself, as an external embedder.")
        self._layers, self._heads = config["num_hidden_layers"], config["num_attention_heads"]
        self._epsilon, self._first_position = config["layer_norm_eps"], config["pad_token_id"] + 1
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(LONGEST_TEXT)
        file: Any = safe_open(folder / "model.safetensors", "numpy")
        # Nine tenths of the file is the table of words, of which a text needs only a few rows.
        self._words = file.get_slice(_WORDS)
        self._weights = {name: file.get_tensor(name).astype(np.float32) for name in set(file.keys()) - {_WORDS}}

    def __call__(self, texts: Sequence[str]) -> Vectors:
        return np.stack([self._encode(self._tokenizer.encode(text).ids) for text in texts])

    def _encode(self, ids: list[int]) -> Vectors:
        """The state of the first token, which stands for the text."""
        state = np.concatenate([self._words[one : one + 1] for one in ids]).astype(np.float32)
        state += self._weights["embeddings.position_embeddings.weight"][self._first_position :][: len(ids)]
        state += self._weights["embeddings.token_type_embeddings.weight"][0]
        state = self._norm("embeddings", state)
        for layer in (f"encoder.layer.{number}" for number in range(self._layers)):
            state = self._add(f"{layer}.attention.output", state, self._attend(f"{layer}.attention.self", state))
            state = self._add(f"{layer}.output", state, _gelu(self._linear(f"{layer}.intermediate.dense", state)))
        first: Vectors = state[0]
        return first

    def _attend(self, name: str, state: Vectors) -> Vectors:
        query, key, value = (
            self._linear(f"{name}.{part}", state).reshape(len(state), self._heads, -1).swapaxes(0, 1)
            for part in ("query", "key", "value")
        )
        scores = query @ key.swapaxes(1, 2) / query.shape[-1] ** 0.5
        shares = np.exp(scores - scores.max(-1, keepdims=True))
        mixed: Vectors = shares / shares.sum(-1, keepdims=True) @ value
        return mixed.swapaxes(0, 1).reshape(state.shape)

    def _add(self, name: str, state: Vectors, update: Vectors) -> Vectors:
        return self._norm(name, state + self._linear(f"{name}.dense", update))

    def _linear(self, name: str, state: Vectors) -> Vectors:
        result: Vectors = state @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]
        return result

    def _norm(self, name: str, state: Vectors) -> Vectors:
        scaled = (state - state.mean(-1, keepdims=True)) / np.sqrt(state.var(-1, keepdims=True) + self._epsilon)
        result: Vectors = scaled * self._weights[f"{name}.LayerNorm.weight"] + self._weights[f"{name}.LayerNorm.bias"]
        return result


def _gelu(x: Vectors) -> Vectors:
    result: Vectors = 0.5 * x * (1 + np.tanh(0.7978845608 * (x + 0.044715 * x * x * x)))
    return result
