"""Whisper's safetensors rewritten as the one file that whisper.cpp reads.

The file holds the model's sizes, the mel filters, the vocabulary and then the tensors, in 32-bit little-endian fields.
"""

import json
import struct
from pathlib import Path

import numpy as np

from dutyline.inference.weights import Tensor, Weights
from dutyline.speech.spectrum import mel_filters

FILE = "model.bin"
RATE = 16000

_MAGIC = 0x67676D6C
_FLOAT32, _FLOAT16, _INT8_BLOCKS = 0, 1, 8
_MOSTLY_INT8_BLOCKS = 2007  # layout 2 of ggml's quantised types (the thousands), file type 7
_BLOCK = 32

_SIZES = (
    "vocab_size",
    *("max_source_positions", "d_model", "encoder_attention_heads", "encoder_layers"),
    *("max_target_positions", "d_model", "decoder_attention_heads", "decoder_layers"),
    "num_mel_bins",
)

# From the names that `transformers` gave the tensors back to OpenAI's, applied in this order.
_RENAMES = {
    "model.": "",
    "layers": "blocks",
    "encoder.layer_norm": "encoder.ln_post",
    "decoder.layer_norm": "decoder.ln",
    "final_layer_norm": "mlp_ln",
    "_layer_norm": "_ln",
    "self_attn": "attn",
    "encoder_attn": "cross_attn",
    "q_proj": "query",
    "k_proj": "key",
    "v_proj": "value",
    "out_proj": "out",
    "fc1": "mlp.0",
    "fc2": "mlp.2",
    "embed_positions.weight": "positional_embedding",
    "embed_tokens": "token_embedding",
}


def convert(files: dict[str, Path], folder: Path) -> None:
    config = json.loads(files["config.json"].read_bytes())
    vocabulary = json.loads(files["vocab.json"].read_bytes())
    weights = Weights(files["model.safetensors"])
    filters = mel_filters(config["num_mel_bins"], 400, RATE)
    with (folder / FILE).open("wb") as file:
        file.write(_fields(_MAGIC, *(config[size] for size in _SIZES), _MOSTLY_INT8_BLOCKS))
        file.write(_fields(*filters.shape) + filters.astype("<f4").tobytes())
        file.write(_fields(len(vocabulary)))
        for token in _as_bytes(sorted(vocabulary, key=vocabulary.get)):
            file.write(_fields(len(token)) + token)
        for name in weights.names():
            file.write(_record(name, weights[name]))


def _fields(*values: int) -> bytes:
    return struct.pack(f"<{len(values)}i", *values)


def _as_bytes(tokens: list[str]) -> list[bytes]:
    """The vocabulary writes a printable byte as itself, and the others, in order, as the characters from 256 on."""
    unprintable = [*range(33), *range(127, 161), 173]
    return [token.translate(dict(enumerate(unprintable, 256))).encode("latin-1") for token in tokens]


def _record(name: str, tensor: Tensor) -> bytes:
    for old, new in _RENAMES.items():
        name = name.replace(old, new)
    if tensor.ndim == 3:
        kind, values = _FLOAT16, tensor.astype("<f2").tobytes()
    elif tensor.ndim == 2 and name.endswith(".weight"):
        kind, values = _INT8_BLOCKS, _quantised(tensor)
    else:
        kind, values = _FLOAT32, tensor.astype("<f4").tobytes()
    shape = (1, len(tensor)) if ".conv" in name and tensor.ndim == 1 else tensor.shape[::-1]
    return _fields(len(shape), len(name), kind, *shape) + name.encode() + values


def _quantised(tensor: Tensor) -> bytes:
    """ggml's Q8_0: each run of 32 weights is a half-precision scale and 32 signed bytes."""
    runs = tensor.reshape(-1, _BLOCK)
    scales = np.maximum(np.abs(runs).max(axis=1), 1e-12) / 127
    blocks = np.empty(len(runs), [("scale", "<f2"), ("integers", "i1", _BLOCK)])
    blocks["scale"], blocks["integers"] = scales, np.rint(runs / scales[:, None])
    return blocks.tobytes()
