# mypy: disable-error-code="import-not-found"
"""OpenAI's Whisper weights as faster-whisper wants them. CTranslate2's own converter would need PyTorch.

python whisper.py PUBLISHED_FOLDER NEW_FOLDER
"""

import json
import shutil
import sys
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from safetensors.numpy import load_file
from tokenizers import Tokenizer


def convert(published: Path, folder: Path) -> None:
    config, generation = (json.loads((published / f"{name}config.json").read_text()) for name in ("", "generation_"))
    weights = load_file(published / "model.safetensors")
    spec = WhisperSpec(
        *(config[f"{half}_{size}"] for half in ("encoder", "decoder") for size in ("layers", "attention_heads"))
    )

    def linear(layer: Any, *names: str) -> None:
        layer.weight = np.concatenate([weights[f"{name}.weight"] for name in names])
        no_bias = np.zeros(config["d_model"], np.float32)
        layer.bias = np.concatenate([weights.get(f"{name}.bias", no_bias) for name in names])

    def norm(layer: Any, name: str) -> None:
        layer.gamma, layer.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]

    def attention(layer: Any, name: str, *fused: str) -> None:
        norm(layer.layer_norm, f"{name}_layer_norm")
        for each, projections in zip(layer.linear, fused, strict=True):
            linear(each, *(f"{name}.{projection}_proj" for projection in projections.split()))

    for half, prefix in ((spec.encoder, "model.encoder"), (spec.decoder, "model.decoder")):
        half.position_encodings.encodings = weights[f"{prefix}.embed_positions.weight"]
        norm(half.layer_norm, f"{prefix}.layer_norm")
        for number, layer in enumerate(half.layer):
            name = f"{prefix}.layers.{number}"
            attention(layer.self_attention, f"{name}.self_attn", "q k v", "out")
            if half is spec.decoder:
                attention(layer.attention, f"{name}.encoder_attn", "q", "k v", "out")
            norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")
            linear(layer.ffn.linear_0, f"{name}.fc1")
            linear(layer.ffn.linear_1, f"{name}.fc2")
    linear(spec.encoder.conv1, "model.encoder.conv1")
    linear(spec.encoder.conv2, "model.encoder.conv2")
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = weights["model.decoder.embed_tokens.weight"]

    vocabulary = Tokenizer.from_file(str(published / "tokenizer.json")).get_vocab()
    times = [f"<|{0.02 * step:.2f}|>" for step in range(config["vocab_size"] - len(vocabulary))]
    spec.register_vocabulary(sorted(vocabulary, key=vocabulary.__getitem__) + times)
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.config.lang_ids = sorted(generation["lang_to_id"].values())
    spec.validate()
    spec.optimize(quantization="float16")  # as the models that pipecat downloads are
    spec.save(str(folder))
    shutil.copy(published / "tokenizer.json", folder)


if __name__ == "__main__":
    convert(*map(Path, sys.argv[1:]))
