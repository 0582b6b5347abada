"""Runs the checker on ONNX Runtime, since CTranslate2 has no DeBERTa.

`classifier.onnx` is the network without its weights, which are read from the published model.
`tools/export_checker.py` writes it.
"""

import json
import os
from pathlib import Path
from typing import Any

# Or the library reports to Microsoft as soon as it is imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import numpy as np
import onnxruntime
from safetensors import safe_open
from tokenizers import Tokenizer

from relaykb.engines.llama_runtime import usable_cores
from relaykb.schemas.errors import EngineError

MODEL_TYPE = "deberta-v2"
LONGEST_PAIR = 512
"""In tokens."""
_WORDS = "deberta.embeddings.word_embeddings.weight"
_UNUSED = "deberta.embeddings.position_ids"


class PairClassifier:
    """Gives the probability of each of its labels, for two texts read together."""

    def __init__(self, folder: Path) -> None:
        config = json.loads((folder / "config.json").read_text(encoding="utf-8"))
        if config.get("model_type") != MODEL_TYPE:
            raise EngineError(f"{folder} is no {MODEL_TYPE} model, the only kind that relaykb can run here.")
        self._labels: dict[str, int] = config["label2id"]
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(LONGEST_PAIR)
        file: Any = safe_open(folder / "model.safetensors", "numpy")
        # Most of the file is the table of words, of which a text needs only a few rows.
        self._words = file.get_slice(_WORDS)
        # They are given with each pair, since a session that owns its weights takes 600 MB more.
        names = set(file.keys()) - {_WORDS, _UNUSED}
        self._weights = {name: file.get_tensor(name).astype(np.float32) for name in names}
        options = onnxruntime.SessionOptions()
        options.enable_cpu_mem_arena = False
        options.intra_op_num_threads = usable_cores()
        # The language model needs the cores too.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        network = Path(__file__).with_suffix(".onnx")
        self._session = onnxruntime.InferenceSession(network, options, providers=["CPUExecutionProvider"])

    def __call__(self, first: str, second: str) -> dict[str, float]:
        words = np.concatenate([self._words[one : one + 1] for one in self._tokenizer.encode(first, second).ids])
        [[logits]] = self._session.run(None, self._weights | {"words": words[None].astype(np.float32)})
        shares = np.exp(logits - np.logaddexp.reduce(logits))
        return {label.lower(): float(shares[place]) for label, place in self._labels.items()}
