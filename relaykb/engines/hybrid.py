"""Divides a GPU's memory for a hybrid model, such as Qwen3.5, which keeps a recurrent state beside its KV cache.

SGLang gives the states one pool and the KV cache another, and runs only as many requests as the first has room for.
Its own division suits requests many times as long as relaykb's.
"""

import json
from pathlib import Path
from typing import Any

TOKENS_PER_REQUEST = 3000
"""About a story of middling length, with its answer."""
# With the lazy strategy. The default one holds five.
STATES_PER_REQUEST = 4


def memory_flags(weights: Path, kv_number_bytes: int) -> list[str]:
    """Those that make both pools run out together. None for any other kind of model."""
    try:
        config = json.loads((weights / "config.json").read_text(encoding="utf-8"))
        state, token = _sizes(config.get("text_config", config), kv_number_bytes)
    except (OSError, ValueError, KeyError):
        return []
    ratio = STATES_PER_REQUEST * state / (TOKENS_PER_REQUEST * token)
    return ["--mamba-radix-cache-strategy", "extra_buffer_lazy", "--mamba-full-memory-ratio", f"{ratio:.1f}"]


def _sizes(config: dict[str, Any], kv_number_bytes: int) -> tuple[int, int]:
    """The bytes of one state, and of one token in the KV cache."""
    layers = config["num_hidden_layers"]
    attending = layers // config.get("full_attention_interval", 4)
    keys = config["linear_num_key_heads"] * config["linear_key_head_dim"]
    values = config["linear_num_value_heads"] * config["linear_value_head_dim"]
    recurrent = (
        values * config["linear_key_head_dim"] * (4 if config.get("mamba_ssm_dtype", "float32") == "float32" else 2)
    )
    convolution = (2 * keys + values) * (config["linear_conv_kernel_dim"] - 1) * 2
    token = attending * 2 * config["num_key_value_heads"] * config["head_dim"] * kv_number_bytes
    return (layers - attending) * (recurrent + convolution), token
